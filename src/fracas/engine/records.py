"""A fight as plain JSON data that outlives the code. `docs/records.md` gives the format."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from fracas.engine import limits
from fracas.engine.bout import Bout, Checkpoint
from fracas.engine.checking import checked
from fracas.engine.chronicle import Chronicle, Line
from fracas.engine.errors import BadEncounter, BadRecord, FracasError
from fracas.engine.foresight import question_for
from fracas.engine.game import GOING
from fracas.engine.luck import Luck
from fracas.engine.moves import NO_ONE
from fracas.engine.plain_data import plain_copy
from fracas.engine.rule import ROUNDS
from fracas.engine.sheets import Form
from fracas.engine.stream import SEED_LIMIT, Stream
from fracas.engine.views import fighters_for, result_of
from fracas.engine.window import Picker, Window

if TYPE_CHECKING:
    from fracas.engine.encounter import Encounter

FORMAT = "fracas-record"
VERSION = 1
# By the checksum. The seed is left out, so that it can be removed before a record is shared.
VOUCHED_FOR = ("encounter", "history", "log", "position", "result")
# Strings with no control characters, so that a record cannot drive a terminal.
_Text = Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]*$")]
_Card = Annotated[str, Field(pattern=r"^(JK|(JK=)?(10|[2-9JQKA])[CDHS])$")]
_Count = Annotated[StrictInt, Field(ge=0, le=limits.RECORD_ENTRIES)]
# What the rules raise in a position that they could never have reached.
MISFITS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError)
_TRIAL_MOVES = 50


class _Secret(Form):
    audience: list[_Text]
    text: _Text
    cards: list[_Card]


class _Line(Form):
    moment: _Count
    round: _Count
    rule: _Text
    text: _Text
    who: _Text = ""
    target: _Text = ""
    cards: list[_Card] = Field(default_factory=list)
    # Screens draw a back for each.
    face_down: StrictInt = Field(0, ge=0, le=limits.FIXED_OUTCOMES)
    dice: list[_Count] = Field(default_factory=list)
    lays: Literal["", "lead", "add", "answer", "show"] = ""
    tone: Literal["", "round", "quiet", "hit", "fall", "end", "referee"] = ""
    secret: _Secret | None = None


class _Placed(Form):
    status: str
    hand: StrictInt = Field(ge=-1)
    marks: dict[str, Any]


class _Origin(Form):
    """A position that is played from. Any other is only compared with where the history leads."""

    rounds_played: _Count
    decisions: _Count
    outcome: str
    winner: StrictInt = Field(ge=-1)
    marks: dict[str, Any]
    fighters: list[_Placed]
    piles: list[str]
    moment: _Count
    joined: list[dict[str, Any]]
    draws: dict[str, str]
    rolls: dict[str, list[Annotated[StrictInt, Field(ge=1)]]]


class _Record(Form):
    format: str
    version: StrictInt
    revision: StrictInt
    encounter: dict[str, Any]
    manual: StrictBool
    seed: StrictInt | None = Field(None, ge=0, le=SEED_LIMIT)
    chance_place: StrictInt = Field(0, ge=0, le=2**40)
    history: list[tuple[Literal["move", "card", "die", "ruling"], _Text, Any]] = Field(
        max_length=limits.RECORD_ENTRIES, fail_fast=True
    )
    log: list[_Line] = Field(max_length=limits.RECORD_ENTRIES, fail_fast=True)
    position: dict[str, Any] | None
    origin: dict[str, Any] | None = None
    result: dict[str, Any] | None
    checksum: str | None = None
    # The fighters that each person at a terminal plays. The fight does not depend on it.
    people: list[list[_Text]] | None = None


def head_of(bout: Bout) -> dict[str, Any]:
    """All of a record but its history, log and checksum: the part that does not grow.

    It shares its lists with the bout, so it is for writing out and not for keeping.
    """
    return {
        "format": FORMAT,
        "version": VERSION,
        "revision": bout.system.revision,
        "encounter": bout.opening.data(),
        "manual": bout.dealer.manual,
        "seed": bout.seed,
        "chance_place": bout.dealer.stream.place,
        "position": bout.checkpoint(),
        "origin": bout.origin,
        "result": result_of(bout.game),
    }


def encoded(value: object) -> str:
    """The one spelling of a value that the checksum is taken over."""
    return json.dumps(value, sort_keys=True)


def checksum_of(vouched: Iterable[str]) -> str:
    """Of the `encoded` parts that `VOUCHED_FOR` names."""
    return hashlib.sha256(f"[{', '.join(vouched)}]".encode()).hexdigest()[:16]


def bout_from(
    data: object, read_encounter: Callable[[Any], "Encounter"], fresh_seed: Callable[[], int]
) -> Bout:
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise BadRecord("This is not a Fracas record.")
    data = plain_copy(data, "The record is damaged", BadRecord)
    assert isinstance(data, dict)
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
        lines: list[Line] = list(data["log"])
        try:
            if origin is not None and _Origin.model_validate(origin).moment > len(record.history):
                raise BadRecord("its stored position lies beyond its history")
            bout.replay(record.history, lines, deepcopy(origin))
            if origin is not None:
                _try_out(bout)
        except MISFITS:
            if origin is None:
                raise
            raise BadRecord("its stored position cannot be played from") from None
        return bout

    try:
        same_rules = record.revision == encounter.system.revision
        bout = _whole(record, replayed) if same_rules else _across_revisions(record, replayed)
    except BadRecord as error:
        raise BadRecord(f"The record is damaged or was edited: {str(error).rstrip('.')}.") from None
    if record.checksum not in (None, checksum_of(encoded(data[key]) for key in VOUCHED_FOR)):
        raise BadRecord("The record was edited: its contents no longer match its checksum.")
    return bout


def _try_out(bout: Bout) -> None:
    """No history vouches for a stored position, so see that it can be shown and played on."""
    system = bout.system
    result_of(bout.game)
    for who in bout.awaited()[:1]:
        question_for(bout, who, ())
    game = bout.game.copy()
    game.luck, game.witness = Luck(Stream(0)), Chronicle(system, int, lambda: None)
    bot = system.tactician(game.lineup.rules)
    window: Window[Any] = Window(game, Picker(Stream(0)))
    for _ in range(_TRIAL_MOVES):
        fighters_for(system, game, None)
        system.scene(game)
        if game.outcome != GOING or game.asking == NO_ONE:
            break
        window.turn_to(game.asking)
        game.answer(game.asking, bot.choose(window))
    for me in game.fighters if game.outcome != GOING else []:
        system.aftermath(game, me)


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
