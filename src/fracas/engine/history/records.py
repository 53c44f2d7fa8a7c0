"""A fight as plain JSON data that outlives the code. `docs/records.md` gives the format."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from fracas.engine import limits
from fracas.engine.core.game import GOING
from fracas.engine.core.luck import Luck
from fracas.engine.core.moves import NO_ONE
from fracas.engine.core.rule import ROUNDS
from fracas.engine.core.stream import SEED_LIMIT, Stream
from fracas.engine.core.window import Picker, Window
from fracas.engine.errors import BadEncounter, BadRecord, FracasError
from fracas.engine.history.checkpoints import Checkpoint
from fracas.engine.history.questions import question_for
from fracas.engine.history.story import Line, Story
from fracas.engine.history.timeline import Timeline
from fracas.engine.history.views import fighters_for, result_of
from fracas.engine.model.checking import checked
from fracas.engine.model.encounter import CheckedEncounter
from fracas.engine.model.forms import Form
from fracas.engine.model.plain_data import plain_copy

FORMAT = "fracas-record"
VERSION = 2
# By the checksum. The seed is left out, so that it can be removed before a record is shared.
VOUCHED_FOR = ("encounter", "history", "log", "position", "result")
# Strings with no control characters, so that a record cannot drive a terminal.
_Text = Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]*$")]
_Card = Annotated[str, Field(pattern=r"^(JK|(JK=)?(10|[2-9JQKA])[CDHS])$")]
_Count = Annotated[StrictInt, Field(ge=0, le=limits.RECORD_ENTRIES)]
# What the rules raise in a position that they could never have reached.
MISFITS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError)
_TRIAL_MOVES = 50


_Wordings = list[tuple[list[_Text], _Text]]


class _Secret(Form):
    veiled: _Wordings = Field(default_factory=list)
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
    tone: Literal["", "round", "quiet", "hit", "fall", "end", "referee", "speech"] = ""
    secret: _Secret | None = None
    veiled: _Wordings = Field(default_factory=list)
    dice_of: _Text = ""


class _Placed(Form):
    status: str
    hand: StrictInt = Field(ge=-1)
    marks: dict[str, Any]
    conditions: list[tuple[_Text, _Count, StrictBool]] = Field(default_factory=list)


class _Edit(Form):
    moment: _Count
    joined: _Count
    fighter: _Count
    sheet: dict[str, Any]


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
    edits: list[_Edit] = Field(default_factory=list)
    at_hand: list[_Text] = Field(default_factory=list)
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
    veils_from: _Count = 0
    result: dict[str, Any] | None
    checksum: str | None = None
    # The fighters that each person at a terminal plays. The fight does not depend on it.
    people: list[list[_Text]] | None = None
    table: dict[str, Any] | None = None


def head_of(timeline: Timeline) -> dict[str, Any]:
    """All of a record but its history, log and checksum: the part that does not grow.

    It shares its lists with the timeline, so it is for writing out and not for keeping.
    """
    return {
        "format": FORMAT,
        "version": VERSION,
        "revision": timeline.system.revision,
        "encounter": timeline.opening.data(),
        "manual": timeline.dealer.manual,
        "seed": timeline.seed,
        "chance_place": timeline.dealer.stream.place,
        "position": timeline.checkpoint(),
        "origin": timeline.origin,
        "veils_from": timeline.veils_from,
        "result": result_of(timeline.game),
    }


def encoded(value: object) -> str:
    """The one spelling of a value that the checksum is taken over."""
    return json.dumps(value, sort_keys=True)


def checksum_of(vouched: Iterable[str]) -> str:
    """Of the `encoded` parts that `VOUCHED_FOR` names."""
    return hashlib.sha256(f"[{', '.join(vouched)}]".encode()).hexdigest()[:16]


def timeline_from(
    data: object, read_encounter: Callable[[Any], CheckedEncounter], fresh_seed: Callable[[], int]
) -> Timeline:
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
    for revision, switches in sorted(encounter.system.earlier.items(), reverse=True):
        if record.revision <= revision:
            encounter = encounter.with_rules({**switches, **record.encounter.get("rules", {})})
    seed = fresh_seed() if record.seed is None else record.seed

    def replayed(origin: Checkpoint | None) -> Timeline:
        timeline = Timeline(encounter, seed, record.manual, record.chance_place)
        lines: list[Line] = list(data["log"])
        timeline.veils_from = len(lines) if record.version == 1 else record.veils_from
        try:
            if origin is not None and _Origin.model_validate(origin).moment > len(record.history):
                raise BadRecord("its stored position lies beyond its history")
            timeline.replay(record.history, lines, deepcopy(origin))
            if origin is not None:
                _try_out(timeline)
        except MISFITS:
            if origin is None:
                raise
            raise BadRecord("its stored position cannot be played from") from None
        return timeline

    try:
        same_rules = record.revision == encounter.system.revision
        timeline = _whole(record, replayed) if same_rules else _across_revisions(record, replayed)
    except BadRecord as error:
        raise BadRecord(f"The record is damaged or was edited: {str(error).rstrip('.')}.") from None
    if record.checksum not in (None, checksum_of(encoded(data[key]) for key in VOUCHED_FOR)):
        raise BadRecord("The record was edited: its contents no longer match its checksum.")
    return timeline


def _try_out(timeline: Timeline) -> None:
    """No history vouches for a stored position, so see that it can be shown and played on."""
    system = timeline.system
    result_of(timeline.game)
    for who in timeline.awaited()[:1]:
        question_for(timeline, who, ())
    game = timeline.game.copy()
    game.luck, game.witness = Luck(Stream(0)), Story(system, int, lambda: None)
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


_Replayer = Callable[[Checkpoint | None], Timeline]


def _whole(record: _Record, replayed: _Replayer) -> Timeline:
    timeline = replayed(record.origin)
    if result_of(timeline.game) != record.result or not _agrees(
        timeline.checkpoint(), record.position
    ):
        raise BadRecord("its history does not lead to the position that it stores")
    return timeline


def _agrees(reached: Any, stored: Any) -> bool:
    """Equal, but for any marks that were added to the code since."""
    if isinstance(reached, dict) and isinstance(stored, dict):
        return all(key in reached and _agrees(reached[key], stored[key]) for key in stored)
    if isinstance(reached, list) and isinstance(stored, list) and len(reached) == len(stored):
        return all(map(_agrees, reached, stored))
    return bool(reached == stored)


def _across_revisions(record: _Record, replayed: _Replayer) -> Timeline:
    """Keep what today's rules still allow: the whole fight, its last round, or its position."""
    try:
        return _whole(record, replayed)
    except FracasError:
        if record.position is None:
            raise
    try:
        timeline = replayed(record.position)
        if result_of(timeline.game) == record.result:
            return timeline
    except FracasError:
        pass
    moment = len(record.history)
    timeline = replayed({**record.position, "moment": moment})
    text = "The rules have been corrected since, so this round is played again from its start."
    line = {"moment": moment, "round": timeline.game.round, "rule": ROUNDS.name, "text": text}
    timeline.story.lines.append(line | {"tone": "referee"})
    return timeline
