"""One fight after another: who goes on from a finished fight, and how, after a rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from fracas.campaign.creation import Chooser, SeededMaker
from fracas.campaign.next_encounter import Fields, NextEncounter, Source, check_sides, side_called
from fracas.engine.core.fighter import DEAD
from fracas.engine.core.game import Game
from fracas.engine.core.stream import spawn
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter, Fight, checked_seed
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Rest
from fracas.engine.model.roster import Member
from fracas.engine.model.system import Maker, System
from fracas.files.spelling import fields_of, respell_table
from fracas.files.toml_text import toml_value

Carry = Callable[[Any, Any, Any, Any, Maker], Fields | None]

# Purposes 1 and 2 of a fight's seed are its chance and its bots.
_REST_LUCK = 3


class Lot(NamedTuple):
    """What became of one fighter. `said` is any Draw or choice that the rest brought."""

    name: str
    comes: bool
    text: str
    said: list[str]


@dataclass(frozen=True)
class Survivors:
    """`fighters` are `[[fighter]]` entries, for those who come."""

    side: str
    rest: Rest
    lots: list[Lot]
    fighters: list[Fields]

    def data(self) -> Fields:
        return {
            "side": self.side,
            "rest": self.rest.model_dump(mode="json", by_alias=True),
            "account": [lot._asdict() for lot in self.lots],
            "fighters": self.fighters,
        }


@dataclass(frozen=True)
class Sequel:
    """The next encounter. `notes` says how the survivors were fitted into it."""

    encounter: Encounter
    survivors: Survivors
    notes: list[str]

    @property
    def account(self) -> list[str]:
        """Who comes and how they are, who does not and why, and then the notes."""
        return [
            *(line for lot in self.survivors.lots for line in [*lot.said, lot.text]),
            *self.notes,
        ]


def carry_of(system: System) -> Carry:
    if system.carry is None:
        raise FracasError(f"{system.title} has no rules for carrying fighters to another fight.")
    return system.carry


def rest_fields(system: System) -> list[tuple[str, str]]:
    """Each field of the system's rest as `key=default`, with its sentence."""
    defaults = system.rest.model_construct().model_dump(mode="json", by_alias=True)
    shown = {key: toml_value(value) for key, value in defaults.items() if value is not None}
    return [
        (f"{key}={shown.get(key, '')}", field.description or "")
        for key, field in fields_of(system.rest).items()
    ]


def read_rest(system: System, rest: Mapping[str, Any] | None) -> Rest:
    carry_of(system)
    try:
        given = respell_table(rest or {}, fields_of(system.rest), "The rest")
        return checked(system.rest, given, "The rest")
    except FracasError as error:
        rows = rest_fields(system)
        width = max((len(setting) for setting, _ in rows), default=0)
        fields = [f"  {setting.ljust(width)}  {text}" for setting, text in rows]
        opening = f"A rest in {system.id} has" + (", by default:" if fields else " no fields.")
        raise FracasError("\n".join([str(error), opening, *fields])) from None


def rest_in_words(rest: Rest) -> str:
    named = rest.model_dump(mode="json", by_alias=True, exclude_none=True).items()
    return ", ".join(f"{key}={toml_value(value)}" for key, value in named)


def rest_seed(fight_seed: int) -> int:
    """A rest's luck follows from the fight's, so that asking again is no second Draw."""
    return spawn(fight_seed, _REST_LUCK)


def entry_of(system: System, member: Member, fields: Fields) -> Fields:
    """A member under its own name with these sheet fields, and with no fixed luck or place."""
    lasting = {"side", "bot", "targeting", "notes"}
    common = member.common.model_dump(include=lasting, exclude_defaults=True)
    own = {key: value for key, value in fields.items() if key not in system.staging}
    return {"name": member.name, **common, **own}


def going_on(fight: Fight, side: str | None) -> str:
    """The side of that name, or the winner, or else the first."""
    sides = fight.encounter.sides
    if fight.result is None:
        raise FracasError(f"The fight is not over: it stands in round {fight.round}.")
    first = fight.encounter.members[0].side
    return side_called(sides, side or fight.result["winner"] or first, "The fight")


def survivors_of(
    fight: Fight,
    rest: Mapping[str, Any] | None = None,
    side: str | None = None,
    seed: int | None = None,
    choose: Chooser | None = None,
    say: Callable[[str], object] = lambda _: None,
    manual: bool = False,
) -> Survivors:
    encounter, game = fight.encounter, fight.game
    system, named = encounter.system, read_rest(encounter.system, rest)
    side = going_on(fight, side)
    said: list[str] = []

    def note(text: str) -> None:
        said.append(text)
        say(text)

    luck = rest_seed(fight.seed) if seed is None else checked_seed(seed)
    maker = SeededMaker(luck, choose, note, encounter.switches, manual)
    lots, fighters = [], []
    for member, me in zip(encounter.members, game.fighters, strict=True):
        if member.side != side:
            continue
        said.clear()
        fields = carry_of(system)(game, me, member.sheet, named, maker)
        if fields is None:
            lots.append(Lot(me.name, False, _why_not(system, game, me), [*said]))
            continue
        sheet = checked(system.sheet, fields, me.name)
        # What is at its default is left out, unless the fighter's file spelt it out.
        telling = sheet.model_dump(by_alias=True, exclude_defaults=True).keys()
        spelt = member.sheet.model_dump(by_alias=True, exclude_unset=True).keys()
        kept = {key: value for key, value in fields.items() if key in telling | spelt}
        # A bystander who was never drawn in is still one.
        fighters.append(
            entry_of(system, member, kept | ({"neutral": True} if member.common.neutral else {}))
        )
        back = ", back from the dead," if me.status == DEAD else ""
        text = f"{me.name}{back} {system.condition(sheet) or 'goes on'}."
        lots.append(Lot(me.name, True, text, [*said]))
    return Survivors(side, named, lots, fighters)


def _why_not(system: System, game: Game[Any], me: Any) -> str:
    if me.status == DEAD:
        return f"{me.name} is dead."
    left = system.aftermath(game, me).removesuffix(".")
    return f"{left}, and cannot go on." if left else f"{me.name} cannot go on."


def next_for(
    fight: Fight,
    encounter: Source,
    side: str | None,
    replace: str | None,
    rules: Mapping[str, Any] | None = None,
) -> NextEncounter:
    following = NextEncounter(encounter, fight.encounter, going_on(fight, side), replace, rules)
    check_sides([replace], following.sides, "The next encounter")
    return following


def sequel_for(survivors: Survivors, following: NextEncounter) -> Sequel:
    if not survivors.fighters:
        whys = [lot.text for lot in survivors.lots[:20]]
        raise FracasError("\n  ".join([f"Nobody of {survivors.side} can go on.", *whys]))
    return Sequel(following.encounter(survivors.fighters), survivors, following.notes)


def next_encounter(
    fight: Fight,
    encounter: Source,
    rest: Mapping[str, Any] | None = None,
    *,
    side: str | None = None,
    replace: str | None = None,
    seed: int | None = None,
) -> Sequel:
    """Carry a side of a finished fight, by default the winner or else the first, into `encounter`.

    Chance makes any choices that the rest brings.
    """
    survivors = survivors_of(fight, rest, side, seed)
    return sequel_for(survivors, next_for(fight, encounter, side, replace))
