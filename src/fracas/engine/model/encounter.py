"""A checked encounter, from which any number of fights can start."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, Self

from pydantic import Field

from fracas.engine import limits
from fracas.engine.core.card_text import read_cards
from fracas.engine.core.fighter import TARGETINGS, Entry, Lineup
from fracas.engine.core.rule import Rule
from fracas.engine.errors import BadEncounter, Fault
from fracas.engine.model.changes import changes
from fracas.engine.model.checking import brief, checked
from fracas.engine.model.forms import BadField, Form, Name, Note, Whole
from fracas.engine.model.plain_data import plain_copy
from fracas.engine.model.registry import find_system
from fracas.engine.model.roster import Member, edited, read_roster

FILE_VERSION = 1


class VariantTable(Form):
    """A variant, written out in an encounter."""

    title: Note = Field(description="What the variant is called.")
    description: Note = Field("", description="A line on what it changes.")
    rules: dict[str, Any] = Field({}, description="Its switches.")


class Heading(Form):
    """The top level of an encounter file."""

    version: Whole = Field(FILE_VERSION, ge=1, description="The version of the file format.")
    system: Name = Field(description="The rules that the fight is played by.")
    title: Note = Field("", description="What the fight is called.")
    description: Note = Field("", description="A line or two that sets the scene.")
    variant: Note | VariantTable = Field(
        "", description="A named set of switches: a bundled one, or a file."
    )
    at_hand: list[Name] = Field(
        [], max_length=limits.THINGS, description="The weapons lying about, for anyone to grab."
    )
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
        variant = heading.variant or VariantTable(title="")
        if isinstance(variant, str):
            raise BadEncounter("The encounter, variant: only `fracas.load` looks one up by name.")
        self.variant = variant.title
        rules = _over(variant.rules, heading.rules)
        self.switches = checked(self.system.switches, rules, "[rules]", at=("rules",))
        self.at_hand = [
            self.thing(name, Fault("", "The encounter", "at_hand", ("at_hand", place)))
            for place, name in enumerate(heading.at_hand)
        ]
        self.sides: list[str] = []
        self.members: list[Member] = []
        self._entries: list[Any] = []
        self._enrol(heading.fighter)

    def _enrol(self, entries: list[Any]) -> None:
        # Each list is replaced and never changed, so a larger encounter can start from these.
        self.members = read_roster(self.system, self.switches, entries, self.members)
        self._entries = self._entries + plain_copy(entries, "The encounter", BadEncounter)
        self._line_up()

    def _line_up(self) -> None:
        # A side keeps its place, even when an edit leaves nobody on it.
        self.sides = list(dict.fromkeys([*self.sides, *(member.side for member in self.members)]))
        self._check_sides()
        self._endings = frozenset(verb.form.partition(" T ")[2] for verb in self.system.verbs)
        self.lineup = self.lineup_of(self.switches.rules(), self.members)
        try:
            self.switches.check_lineup(self.lineup)
        except BadField as fault:
            at = ("rules", fault.field)
            raise BadEncounter(Fault(str(fault), "[rules]", fault.field, at)) from None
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

    def lineup_of(self, rules: Any, members: list[Member], leads: bool = False) -> Lineup:
        return Lineup(
            rules,
            self.switches.max_rounds,
            self.sides,
            [self._entry(who, member) for who, member in enumerate(members)],
            [_fixed_hand(member) for member in members],
            self.at_hand,
            leads,
            self.system.instead or None,
            self._endings,
        )

    def _entry(self, who: int, member: Member) -> Entry:
        side, targeting = self.sides.index(member.side), TARGETINGS.index(member.common.targeting)
        first = self._entry(who, member.unedited) if member.unedited else None
        return Entry(
            who, member.name, side, member.profile, targeting, member.common.neutral, first
        )

    def thing(self, name: str, where: Fault) -> str:
        """A thing at hand, as the system spells it. A refusal is placed `where`."""
        try:
            if self.system.thing is None:
                raise ValueError(f"{self.system.title} has no things at hand.")
            return self.system.thing(self.switches, name)
        except ValueError as error:
            raise BadEncounter(where._replace(cause=str(error))) from None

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
            **({"variant": {"title": self.variant}} if self.variant else {}),
            **({"at_hand": list(self.at_hand)} if self.at_hand else {}),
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
        larger = self._twin()
        larger._enrol(list(fighters))
        return larger

    def led(self) -> Self:
        """The same, with the first move given to the first side. It is not for recording."""
        twin = self._twin()
        twin.lineup = self.lineup_of(self.lineup.rules, self.members, leads=True)
        return twin

    def _twin(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def entry_of(self, who: int) -> dict[str, Any]:
        """The `[[fighter]]` entry for this fighter alone."""
        member = self.members[who]
        entry: dict[str, Any] = deepcopy(self._entries[member.source])
        entry.pop("count", None)
        return entry | {"name": member.name}

    def with_edit(self, who: int, fields: Mapping[str, Any]) -> Self:
        """The same encounter with one fighter's fields changed. None restores a field's default."""
        before = self.members[who]
        entry, after = edited(
            self.system, self.switches, self.members, who, self.entry_of(who), fields
        )
        # Those who shared its entry get one each.
        alike = [place for place, one in enumerate(self.members) if one.source == before.source]
        own = [entry if place == who else self.entry_of(place) for place in alike]
        twin = self._twin()
        twin._entries = [*self._entries[: before.source], *own, *self._entries[before.source + 1 :]]
        twin.members = [
            replace(
                after if place == who else one,
                source=one.source + sum(a <= place for a in alike[1:]),
            )
            for place, one in enumerate(self.members)
        ]
        twin._line_up()
        return twin

    def rulebook(self) -> list[Rule]:
        """Every rule, giving the numbers in force."""
        return self.system.rules_under(self.switches)

    def differences(self) -> list[str]:
        """A line for each way in which its switches differ from the game as written."""
        return changes(self.system.switches(), self.switches)

    def left_out(self) -> list[str]:
        """What odds must own up to: the fighters' notes, which no rule reads."""
        notes = {
            one.source: f"Left out, since no rule plays it. {one.common.name}: {one.common.notes}"
            for one in self.members
            if one.common.notes and not one.common.neutral
        }
        return list(notes.values())

    def warnings(self) -> list[str]:
        """What a referee should hear before the fight starts."""
        fighting = {member.side for member in self.members if not member.common.neutral}
        idle = ["Bystanders aside, there are not two sides, so the fight is over at once."]
        return [*self._assumed, *(self.system.warnings(self) if len(fighting) > 1 else idle)]


def _over(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Both sets of switches. Where both give a table, it has the rows of both."""
    tables = [key for key in over if all(isinstance(s.get(key), dict) for s in (under, over))]
    return under | over | {key: under[key] | over[key] for key in tables}


def _fixed_hand(member: Member) -> list[int] | None:
    return None if member.common.hand is None else read_cards(member.common.hand)
