"""A checked encounter, from which any number of fights can start."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from pydantic import Field

from fracas.engine.card_text import read_cards
from fracas.engine.checking import brief, checked
from fracas.engine.dealer import Dealer
from fracas.engine.errors import BadEncounter
from fracas.engine.events import Witness
from fracas.engine.fight import Fight
from fracas.engine.fighter import TARGETINGS, Entry, Lineup
from fracas.engine.game import Game
from fracas.engine.luck import Luck
from fracas.engine.plain_data import plain_copy
from fracas.engine.registry import find_system
from fracas.engine.roster import Member, read_roster
from fracas.engine.sheets import Form, Name, Note, Whole
from fracas.engine.stream import CHANCE_STREAM, Stream

FILE_VERSION = 1


class Heading(Form):
    """The top level of an encounter file."""

    version: Whole = Field(FILE_VERSION, ge=1, description="The version of the file format.")
    system: Name = Field(description="The rules that the fight is played by.")
    title: Note = Field("", description="What the fight is called.")
    description: Note = Field("", description="A line or two that sets the scene.")
    rules: dict[str, Any] = Field({}, description="Any of the system's switches.")
    fighter: list[Any] = Field(description="Everyone in the fight, in order.")


class Encounter:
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
        self.switches = checked(self.system.switches, heading.rules, "[rules]")
        self.members: list[Member] = []
        self._entries: list[Any] = []
        self._enrol(heading.fighter)

    def _enrol(self, entries: list[Any]) -> None:
        # Each list is replaced and never changed, so a larger encounter can start from these.
        self.members = read_roster(self.system, self.switches, entries, self.members)
        self._entries = self._entries + plain_copy(entries, "The encounter", BadEncounter)
        self.sides = list(dict.fromkeys(member.side for member in self.members))
        self._check_sides()
        self.lineup = self._lineup(self.switches.rules(), self.members)
        self._fixes_luck = any(m.billing.draws or m.billing.rolls for m in self.members)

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

    def _lineup(self, rules: Any, members: list[Member]) -> Lineup:
        return Lineup(
            rules,
            self.switches.max_rounds,
            self.sides,
            [self._entry(who, member) for who, member in enumerate(members)],
            [_fixed_hand(member) for member in members],
        )

    def _entry(self, who: int, member: Member) -> Entry:
        side, targeting = self.sides.index(member.side), TARGETINGS.index(member.billing.targeting)
        return Entry(who, member.name, side, member.profile, targeting)

    def __repr__(self) -> str:
        return f"<Encounter {self.title!r}: {self.system.id}, {len(self.members)} fighters>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Encounter, (self.data(),)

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

    def with_rules(self, rules: Mapping[str, Any]) -> "Encounter":
        """The same fighters under other switches."""
        if not isinstance(rules, Mapping):
            raise BadEncounter(f"[rules]: {brief(rules)} should be a table of keys and values.")
        data = self.data()
        return Encounter({**data, "rules": {**data["rules"], **rules}}, self._assumed)

    def with_fighters(self, fighters: Sequence[Mapping[str, Any]]) -> "Encounter":
        """The same encounter with more `[[fighter]]` entries."""
        larger = object.__new__(Encounter)
        vars(larger).update(vars(self))
        larger._enrol(list(fighters))
        return larger

    def warnings(self) -> list[str]:
        """What a referee should hear before the fight starts."""
        return [*self._assumed, *self.system.warnings(self)]

    def start(self, seed: int | None = None, *, manual: bool = False) -> Fight:
        """Begin a fight. With `manual` it waits to be told each card and die."""
        return Fight.begin(self, seed, manual)

    def new_game(self, seed: int, witness: Witness | None = None) -> Game[Any]:
        """The bare game of `start(seed)`, with no story and no record, for playing in bulk."""
        return self._begun(self.lineup, self.members, seed, witness)

    def new_game_with(self, members: list[Member], seed: int) -> Game[Any]:
        """`new_game`, with other checked members on the same sides."""
        return self._begun(self._lineup(self.lineup.rules, members), members, seed, None)

    def _begun(
        self, lineup: Lineup, members: list[Member], seed: int, witness: Witness | None
    ) -> Game[Any]:
        game = self.system.game(lineup)
        stream = Stream(seed, CHANCE_STREAM)
        game.luck = Dealer(stream, members) if self._fixes_luck else Luck(stream)
        game.witness = witness
        game.begin()
        return game


def _fixed_hand(member: Member) -> list[int] | None:
    return None if member.billing.hand is None else read_cards(member.billing.hand)
