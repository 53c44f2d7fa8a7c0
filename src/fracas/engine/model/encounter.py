"""A checked encounter, from which any number of fights can start."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Self

from pydantic import Field

from fracas.engine.core.card_text import read_cards
from fracas.engine.core.fighter import TARGETINGS, Entry, Lineup
from fracas.engine.errors import BadEncounter
from fracas.engine.model.checking import brief, checked
from fracas.engine.model.forms import Form, Name, Note, Whole
from fracas.engine.model.plain_data import plain_copy
from fracas.engine.model.registry import find_system
from fracas.engine.model.roster import Member, read_roster

FILE_VERSION = 1


class Heading(Form):
    """The top level of an encounter file."""

    version: Whole = Field(FILE_VERSION, ge=1, description="The version of the file format.")
    system: Name = Field(description="The rules that the fight is played by.")
    title: Note = Field("", description="What the fight is called.")
    description: Note = Field("", description="A line or two that sets the scene.")
    rules: dict[str, Any] = Field({}, description="Any of the system's switches.")
    fighter: list[Any] = Field(description="Everyone in the fight, in order.")


class CheckedEncounter:
    """Who fights, and by which rules. Made from the data of an encounter file; never changes."""

    def __init__(self, data: Mapping[str, Any], assumed: Sequence[str] = ()) -> None:
        # What the reader of its stat lines had to assume.
        self._assumed = tuple(assumed)
        version = data.get("version") if isinstance(data, Mapping) else None
        if isinstance(version, int) and version > FILE_VERSION:
            raise BadEncounter(
                f"This encounter is in format version {brief(version)}, and this Fracas reads up "
                f"to {FILE_VERSION}. Upgrade Fracas to open it."
            )
        heading = checked(Heading, data, "The encounter")
        self.system = find_system(heading.system)
        self.title = heading.title or self.system.title
        self.description = heading.description
        self.switches = checked(self.system.switches, heading.rules, "[rules]", at=("rules",))
        self.members: list[Member] = []
        self._entries: list[Any] = []
        self._enrol(heading.fighter)

    def _enrol(self, entries: list[Any]) -> None:
        # Each list is replaced and never changed, so a larger encounter can start from these.
        self.members = read_roster(self.system, self.switches, entries, self.members)
        self._entries = self._entries + plain_copy(entries, "The encounter", BadEncounter)
        self.sides = list(dict.fromkeys(member.side for member in self.members))
        self._check_sides()
        self.lineup = self.lineup_of(self.switches.rules(), self.members)
        self.fixes_luck = any(m.common.draws or m.common.rolls for m in self.members)

    def _check_sides(self) -> None:
        if len(self.sides) < 2:
            found = f"everyone is on the side {self.sides[0]!r}" if self.sides else "it has nobody"
            raise BadEncounter(f"The encounter: a fight needs two sides or more, and {found}.")
        spellings: dict[str, str] = {}
        for side in self.sides:
            if (other := spellings.setdefault(side.casefold(), side)) != side:
                raise BadEncounter(
                    f"The encounter: the sides {other!r} and {side!r} differ only in letter case. "
                    "Spell them alike if they are one side."
                )

    def lineup_of(self, rules: Any, members: list[Member]) -> Lineup:
        return Lineup(
            rules,
            self.switches.max_rounds,
            self.sides,
            [self._entry(who, member) for who, member in enumerate(members)],
            [_fixed_hand(member) for member in members],
        )

    def _entry(self, who: int, member: Member) -> Entry:
        side, targeting = self.sides.index(member.side), TARGETINGS.index(member.common.targeting)
        return Entry(who, member.name, side, member.profile, targeting)

    def __repr__(self) -> str:
        return f"<Encounter {self.title!r}: {self.system.id}, {len(self.members)} fighters>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.data(),)

    @property
    def names(self) -> list[str]:
        return [member.name for member in self.members]

    def data(self) -> dict[str, Any]:
        """The encounter as an encounter file's data, with every switch filled in."""
        return {
            "version": FILE_VERSION,
            "system": self.system.id,
            "title": self.title,
            **({"description": self.description} if self.description else {}),
            "rules": self.switches.model_dump(mode="json", by_alias=True, exclude_none=True),
            "fighter": deepcopy(self._entries),
        }

    def with_rules(self, rules: Mapping[str, Any]) -> Self:
        """The same fighters under other switches."""
        if not isinstance(rules, Mapping):
            raise BadEncounter(f"[rules]: {brief(rules)} should be a table of keys and values.")
        data = self.data()
        return type(self)({**data, "rules": {**data["rules"], **rules}}, self._assumed)

    def with_fighters(self, fighters: Sequence[Mapping[str, Any]]) -> Self:
        """The same encounter with more `[[fighter]]` entries."""
        larger = object.__new__(type(self))
        vars(larger).update(vars(self))
        larger._enrol(list(fighters))
        return larger

    def warnings(self) -> list[str]:
        """What a referee should hear before the fight starts."""
        return [*self._assumed, *self.system.warnings(self)]


def _fixed_hand(member: Member) -> list[int] | None:
    return None if member.common.hand is None else read_cards(member.common.hand)
