"""A fight as plain JSON data that outlives the code. `docs/records.md` gives the format."""

import hashlib
import json
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from fracas.engine import limits
from fracas.engine.bout import Bout, Checkpoint
from fracas.engine.checking import checked
from fracas.engine.chronicle import Line
from fracas.engine.errors import BadEncounter, BadRecord, FracasError
from fracas.engine.rule import ROUNDS
from fracas.engine.sheets import Form
from fracas.engine.stream import SEED_LIMIT
from fracas.engine.views import result_of

if TYPE_CHECKING:
    from fracas.engine.encounter import Encounter

FORMAT = "fracas-record"
VERSION = 1
# Strings with no control characters, so that a record cannot drive a terminal.
_PRINTABLE = r"^[^\x00-\x1f\x7f-\x9f]*$"


class _Secret(Form):
    audience: list[str]
    text: str = Field(pattern=_PRINTABLE)
    cards: list[str]


class _Line(Form):
    moment: StrictInt
    round: StrictInt
    rule: str = Field(pattern=_PRINTABLE)
    text: str = Field(pattern=_PRINTABLE)
    who: str = Field("", pattern=_PRINTABLE)
    target: str = Field("", pattern=_PRINTABLE)
    cards: list[str] = Field([])
    face_down: StrictInt = 0
    dice: list[StrictInt] = Field([])
    lays: Literal["", "lead", "add", "answer", "show"] = ""
    tone: Literal["", "round", "quiet", "hit", "fall", "end", "referee"] = ""
    secret: _Secret | None = None


class _Record(Form):
    format: str
    version: StrictInt
    revision: StrictInt
    encounter: dict[str, Any]
    manual: StrictBool
    seed: StrictInt | None = Field(None, ge=0, le=SEED_LIMIT)
    chance_place: StrictInt = Field(0, ge=0, le=2**40)
    history: list[tuple[Literal["move", "card", "die", "ruling"], str, Any]] = Field(
        max_length=limits.RECORD_ENTRIES
    )
    log: list[_Line] = Field(max_length=limits.RECORD_ENTRIES)
    position: dict[str, Any] | None
    origin: dict[str, Any] | None = None
    result: dict[str, Any] | None
    checksum: str | None = None
    # The fighters that each person at a terminal plays. The fight does not depend on it.
    people: list[list[str]] | None = None


def head_of(bout: Bout) -> dict[str, Any]:
    """All of a record but its history, log and checksum: the part that does not grow."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "revision": bout.system.revision,
        "encounter": bout.opening.data(),
        "manual": bout.dealer.manual,
        "seed": bout.seed,
        "chance_place": bout.dealer.stream.place,
        "position": deepcopy(bout.checkpoint()),
        "origin": deepcopy(bout.origin),
        "result": result_of(bout.game),
    }


def record_of(bout: Bout) -> dict[str, Any]:
    text = json.dumps({"history": bout.history, "log": bout.chronicle.lines})
    record: dict[str, Any] = head_of(bout) | json.loads(text)
    return record | {"checksum": _checksum(record)}


def _checksum(record: Mapping[str, Any]) -> str:
    # The seed is left out, so that it can be removed before a record is shared.
    past = [record[key] for key in ("encounter", "history", "log", "position", "result")]
    return hashlib.sha256(json.dumps(past, sort_keys=True).encode()).hexdigest()[:16]


def bout_from(
    data: object, read_encounter: Callable[[Any], "Encounter"], fresh_seed: Callable[[], int]
) -> Bout:
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise BadRecord("This is not a Fracas record.")
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadRecord(
            f"This record is in format version {version}, and this Fracas reads up to {VERSION}. "
            "Upgrade Fracas to open it."
        )
    record = checked(_Record, data, "The record is damaged", error=BadRecord)
    try:
        encounter = read_encounter(record.encounter)
    except BadEncounter as error:
        raise BadRecord(f"The record's encounter is damaged. {error}") from None
    if record.revision > encounter.system.revision:
        raise BadRecord(
            f"This record was played under revision {record.revision} of {encounter.system.title}, "
            f"and this Fracas has revision {encounter.system.revision}. Upgrade it to go on."
        )
    seed = fresh_seed() if record.seed is None else record.seed

    def replayed(origin: Checkpoint | None) -> Bout:
        bout = Bout(encounter, seed, record.manual, record.chance_place)
        lines: list[Line] = json.loads(json.dumps(data["log"]))
        try:
            bout.replay(record.history, lines, deepcopy(origin))
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError, AssertionError):
            if origin is None:
                raise
            raise BadRecord("its stored position cannot be played from") from None
        return bout

    try:
        same_rules = record.revision == encounter.system.revision
        bout = _whole(record, replayed) if same_rules else _across_revisions(record, replayed)
    except BadRecord as error:
        raise BadRecord(f"The record is damaged or was edited: {str(error).rstrip('.')}.") from None
    if record.checksum is not None and record.checksum != _checksum(data):
        raise BadRecord("The record was edited: its contents no longer match its checksum.")
    return bout


_Replayer = Callable[[Checkpoint | None], Bout]


def _whole(record: _Record, replayed: _Replayer) -> Bout:
    bout = replayed(record.origin)
    if result_of(bout.game) != record.result or not _agrees(bout.checkpoint(), record.position):
        raise BadRecord("its history does not lead to the position that it stores")
    return bout


def _agrees(reached: Any, stored: Any) -> bool:
    """Equal, but for any marks that were added to the code since."""
    if isinstance(reached, dict) and isinstance(stored, dict):
        return all(key in reached and _agrees(reached[key], stored[key]) for key in stored)
    if isinstance(reached, list) and isinstance(stored, list) and len(reached) == len(stored):
        return all(map(_agrees, reached, stored))
    return bool(reached == stored)


def _across_revisions(record: _Record, replayed: _Replayer) -> Bout:
    """Keep what today's rules still allow: the whole fight, its last round, or its position."""
    try:
        return _whole(record, replayed)
    except FracasError:
        if record.position is None:
            raise
    try:
        bout = replayed(record.position)
        if result_of(bout.game) == record.result:
            return bout
    except FracasError:
        pass
    moment = len(record.history)
    bout = replayed({**record.position, "moment": moment})
    text = "The rules have been corrected since, so this round is played again from its start."
    line = {"moment": moment, "round": bout.game.round, "rule": ROUNDS.name, "text": text}
    bout.chronicle.lines.append(line | {"tone": "referee"})
    return bout
