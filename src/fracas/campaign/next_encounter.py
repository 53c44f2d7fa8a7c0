"""The encounter that a party goes on to, and its place there. The file may list only foes."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from fracas.engine.errors import BadEncounter, FracasError, nearest
from fracas.engine.history.fight import Encounter
from fracas.engine.model.checking import checked
from fracas.engine.model.encounter import FILE_VERSION, Heading
from fracas.engine.model.roster import Member, read_roster
from fracas.engine.model.sayings import listed
from fracas.files.decoding import decode
from fracas.files.encounters import content_of, naming, tidied
from fracas.files.rule_tables import typed_over
from fracas.files.spelling import bare
from fracas.files.toml_text import parse_toml, toml_value

# An encounter, a path, the name of an example, or an encounter file's bytes or data.
Source = Encounter | str | os.PathLike[str] | bytes | Mapping[str, Any]
Fields = dict[str, Any]


def check_sides(named: Iterable[str | None], sides: Iterable[str], among: str) -> None:
    known = list(dict.fromkeys(sides))
    for side in filter(None, named):
        side_called(known, side, among)


def side_called(sides: Sequence[str], side: str, among: str) -> str:
    for known in sides:
        if known.casefold() == side.strip().casefold():
            return known
    raise FracasError(f"{among} has no side {side[:40]!r}. {nearest(side, sides)}")


def rules_of(heading: Heading) -> Fields:
    """A file's switches over its variant's. Where both give a table, it has the rows of both."""
    under = {} if isinstance(heading.variant, str) else heading.variant.rules
    return under | {
        key: under[key] | value if {type(value), type(under.get(key))} == {dict} else value
        for key, value in heading.rules.items()
    }


class NextEncounter:
    """Where `side` of the encounter `before` goes next. `notes` says all that had to be settled.

    They take the places of the side `replace` if there is one, and otherwise of their own side.
    """

    def __init__(
        self,
        source: Source,
        before: Encounter,
        side: str,
        replace: str | None = None,
        rules: Mapping[str, Any] | None = None,
    ) -> None:
        self.system, self.side = before.system, side
        self.notes: list[str] = []
        self._label = source if isinstance(source, str | os.PathLike) else "The next encounter"
        content = content_of(source) if isinstance(source, str | os.PathLike) else source
        party = [member for member in before.members if member.side == side]
        with naming(self._label):
            self._heading = self._read(content)
            self._rules = self._settle_rules(before, party, rules or {})
            self.switches = checked(self.system.switches, self._rules, "[rules]")
            members = read_roster(self.system, self.switches, self._heading.fighter)
        self.title = self._heading.title or self.system.title
        self.sides = list(dict.fromkeys(member.side for member in members))
        vacated = self._vacated(members, party, replace)
        self._replaced = [member for member in members if member.side == vacated]
        self._others = [member for member in members if member.side != vacated]
        # The first side stays the first, since a system may place it by that.
        self._place = members.index(self._replaced[0]) if self._replaced else 0
        self._check_others()
        self._note_places(party)
        self._note_rules(before)

    def _read(self, content: bytes | Encounter | Mapping[str, Any]) -> Heading:
        if isinstance(content, bytes):
            text, guess = decode(content)
            content = parse_toml(text)
            self.notes += [f"The file is not UTF-8, so it was read as {guess}."] * bool(guess)
        if not isinstance(content, Encounter | Mapping):
            raise BadEncounter("this should be an encounter, a path, an example or a file's data.")
        data, assumed = tidied(content.data() if isinstance(content, Encounter) else content)
        self.notes += assumed
        if isinstance(version := data.get("version"), int) and version > FILE_VERSION:
            # It will say what is wrong.
            Encounter(data)
        heading = checked(Heading, data, "The encounter")
        if heading.system != self.system.id:
            raise BadEncounter(
                f"this is for {heading.system}, and the party fought by {self.system.id}. "
                "One fight after another needs one system."
            )
        return heading

    def _settle_rules(
        self, before: Encounter, party: list[Member], over: Mapping[str, Any]
    ) -> Fields:
        """The file's switches, and any rows of the earlier one's tables that the party names."""
        own = rules_of(self._heading)
        # Only a cell needs the file's own switches, which may be sound only with `over`.
        beneath = own if any("." in str(key) for key in over) else {}
        rules: Fields = own | typed_over(checked(self.system.switches, beneath, "[rules]"), over)
        here = checked(self.system.switches, rules, "[rules]").model_dump(by_alias=True)
        named = {bare(word) for member in party for word in _words(member.sheet.model_dump())}
        for table, rows in _switches(before).items():
            if not isinstance(rows, dict) or not isinstance(here.get(table), dict):
                continue
            known = {bare(name) for name in here[table]}
            for name, row in rows.items():
                if bare(name) in named - known and not bare(name).isdigit():
                    rules[table] = {**rules.get(table, {}), name: row}
                    self.notes.append(f"{name!r} comes along in [rules.{table}].")
        return rules

    def _vacated(self, members: list[Member], party: list[Member], replace: str | None) -> str:
        """The side named, or theirs, or else the one of several that has their namesakes."""
        spelt = {side.casefold(): side for side in self.sides}
        for side in (replace or "", self.side):
            if side.strip().casefold() in spelt:
                return spelt[side.strip().casefold()]
        # The file may know a fighter by the name that it had before a referee changed it.
        names = {one.name.casefold() for now in party for one in (now, now.unedited) if one}
        shared = {member.side for member in members if member.name.casefold() in names}
        return shared.pop() if len(shared) == 1 < len(self.sides) else ""

    def _check_others(self) -> None:
        if not self._others:
            raise BadEncounter(f"{self._label}: it has nobody for {self.side} to fight.")
        if any(member.side.casefold() == self.side.casefold() for member in self._others):
            raise BadEncounter(
                f"{self._label}: it has a side {self.side!r} besides the one to replace."
            )

    def _note_places(self, party: list[Member]) -> None:
        names = {member.name for member in party}
        strangers = [member for member in self._replaced if member.name not in names]
        sides = list(dict.fromkeys(member.side for member in self._others))
        if strangers or any(member.side != self.side for member in self._replaced):
            gone = dict.fromkeys(member.common.name for member in strangers or self._replaced)
            self.notes.append(
                f"They take the place of {listed(list(gone))}, of {self._replaced[0].side}."
            )
        elif not self._replaced and len(sides) > 1:
            self.notes.append(
                f"It has no side {self.side!r}, so they join as one more, against "
                f"{listed(sides)}. To stand in for one of those, name it as the side to replace."
            )

    def _note_rules(self, before: Encounter) -> None:
        was = before.switches.model_dump(mode="json", by_alias=True)
        changes = [
            name if isinstance(now, dict | None) else f"{name} = {toml_value(now)}"
            for name, now in self.switches.model_dump(mode="json", by_alias=True).items()
            if now != was[name]
        ]
        if changes:
            self.notes.append(f"Its switches differ from the last fight's: {listed(changes)}.")

    def staged(self, name: str) -> Fields:
        """Where a fighter starts, and the like: as its namesake here, or the first it replaces."""
        namesakes = [m for m in self._replaced if m.name.casefold() == name.casefold()]
        models = namesakes or self._replaced
        entry = self._heading.fighter[models[0].source] if models else {}
        return {key: entry[key] for key in self.system.staging if key in entry}

    def seated(self, party: list[Member]) -> list[Member]:
        """The members of `encounter`, for a party that is already checked."""
        return [*self._others[: self._place], *party, *self._others[self._place :]]

    def encounter(self, party: Sequence[Fields]) -> Encounter:
        taken = {member.name.casefold() for member in self._others}
        for entry in party:
            if entry["name"].casefold() in taken:
                raise BadEncounter(
                    f"{self._label}: one of the foes is called {entry['name']!r}, and so is one "
                    f"of {self.side}. Rename the foe."
                )
        fighters = [
            *self._entries(self._others[: self._place]),
            *(entry | self.staged(entry["name"]) for entry in party),
            *self._entries(self._others[self._place :]),
        ]
        with naming(self._label):
            return Encounter(
                self._heading.model_dump() | {"rules": self._rules, "fighter": fighters}
            )

    def _entries(self, members: list[Member]) -> list[Fields]:
        """Entries that count out to these very names, even if the replaced shared the numbers."""
        shared = {member.common.name for member in self._replaced}
        entries: dict[object, Fields] = {}
        for member in members:
            entry = self._heading.fighter[member.source]
            if member.common.name in shared:
                entries[member.name] = entry | {"name": member.name, "count": 1}
            else:
                entries[member.source] = entry
        return list(entries.values())


def _switches(encounter: Encounter) -> Fields:
    return encounter.switches.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _words([*value, *value.values()])
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)


Venue = NextEncounter
