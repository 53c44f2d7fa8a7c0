"""The things about an encounter that can be varied: a switch, a count or a sheet's field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fracas.engine.errors import BadEncounter, FracasError, nearest
from fracas.engine.history.fight import Encounter
from fracas.engine.history.views import REFEREE
from fracas.lab.reports.wording import value_text

COUNT = "count"


@dataclass(frozen=True)
class Variable:
    """`entries` are places among the `[[fighter]]` entries. With none, `path` is a switch
    or a cell of its table.
    """

    name: str
    path: str
    entries: tuple[int, ...] = ()

    def value_in(self, encounter: Encounter) -> Any:
        """Its value now, for the first of its fighters."""
        if not self.entries:
            value = rules_in_force(encounter)
            for key in self.path.split("."):
                value = value.get(_key_in(value, key), {}) if isinstance(value, dict) else {}
            return value
        return field_of(encounter, self.entries[0], self.path)

    def choices(self, encounter: Encounter) -> list[Any] | None:
        """A switch's values, if they can be listed."""
        switches = [] if self.entries else encounter.system.switches.described()
        return next((each["values"] for each in switches if each["name"] == self.path), None)


def rules_in_force(encounter: Encounter) -> dict[str, Any]:
    """Every switch, with the rows that a table has without listing them."""
    rules: dict[str, Any] = encounter.data()["rules"]
    stock = {one["name"]: one["stock"] for one in encounter.system.switches.described()}
    return rules | {name: rows | rules[name] for name, rows in stock.items() if rows}


def find_variable(encounter: Encounter, text: str) -> Variable:
    """`SWITCH`, `TABLE.ROW.CELL`, `FIGHTER.FIELD` or `SIDE.FIELD`. A name alone is its count."""
    switches = [switch["name"] for switch in encounter.system.switches.described()]
    if (switch := text.strip().removeprefix("rules.")) in switches:
        return Variable(switch, switch)
    if isinstance(rules_in_force(encounter).get(switch.partition(".")[0]), dict):
        return Variable(switch, switch)
    owners: dict[str, set[int]] = {}
    for member in encounter.members:
        owners.setdefault(member.common.name, set()).add(member.source)
    names = list(owners)
    for member in encounter.members:
        if member.side not in names:
            owners.setdefault(member.side, set()).add(member.source)
    # The longest first, since a name may hold a full stop.
    for owner in sorted(owners, key=len, reverse=True):
        head, rest = text.strip()[: len(owner)], text.strip()[len(owner) :]
        if head.casefold() == owner.casefold() and rest[:1] in ("", "."):
            path = rest[1:] or COUNT
            if path in ("name", "side"):
                raise FracasError(f"A fighter's {path} cannot be varied.")
            return Variable(f"{owner}.{path}", path, tuple(sorted(owners[owner])))
    hint = nearest(text.partition(".")[0], [*owners, *switches])
    raise FracasError(
        f"Cannot vary {text[:60]!r}: name a switch, or a fighter or side and its field, as in "
        f"{names[-1]}.count. {hint}"
    )


def varied(encounter: Encounter, settings: Mapping[Variable, Any]) -> Encounter:
    """The encounter with each variable at its value. A count of 0 leaves the entry out."""
    data = encounter.data()
    for variable, value in settings.items():
        if not variable.entries:
            _set_rule(encounter, data["rules"], variable.path, value)
        for place in variable.entries:
            put(data["fighter"][place], variable.path, value)
    data["fighter"] = [entry for entry in data["fighter"] if str(entry.get(COUNT)) != "0"]
    try:
        changed = Encounter(data)
        if missing := [side for side in encounter.sides if side not in changed.sides]:
            raise BadEncounter(f"nobody is left on the side {missing[0]!r}.")
    except BadEncounter as error:
        at = ", ".join(f"{key.name} = {value_text(v)[:40]}" for key, v in settings.items())
        raise BadEncounter(f"With {at}: {error}") from None
    return changed


def _set_rule(encounter: Encounter, rules: dict[str, Any], path: str, value: Any) -> None:
    name, _, cell = path.partition(".")
    if not cell:
        rules[name] = value
        return
    table = rules_in_force(encounter)[name] | rules[name]
    row, _, within = cell.partition(".")
    row = _key_in(table, row)
    rules[name] = dict(rules[name]) | ({row: table[row]} if row in table else {})
    put(rules[name], cell, value)
    try:
        encounter.with_rules(rules)
    except BadEncounter:
        # A table may insist that rows which are alike stay so, as two cards of one effect must.
        alike = [key for key in table if within and table[key] == table.get(row)]
        rules[name] |= dict.fromkeys(alike, rules[name][row])


def put(entry: dict[str, Any], path: str, value: Any) -> None:
    *outer, last = path.split(".")
    for key in outer:
        # A copy, since two fighters may share one table.
        entry[key] = dict(entry[key]) if isinstance(entry.get(key), dict) else {}
        entry = entry[key]
    entry[_key_in(entry, last)] = value


def _key_in(fields: Mapping[str, Any], key: str) -> str:
    """The key as the file spells it, where it is one that people choose, such as a skill."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    return next((known for known in fields if letters(known) == letters(key)), key)


def field_of(encounter: Encounter, entry: int, path: str) -> Any:
    """A field's value. One that the sheet leaves to be worked out is read from the view."""
    member = next(member for member in encounter.members if member.source == entry)
    value: Any = member.sheet.model_dump(by_alias=True) | member.common.model_dump()
    for key in path.split("."):
        value = value.get(_key_in(value, key)) if isinstance(value, dict) else None
    if value is None:
        value = encounter.start(0).view(REFEREE, log=False)["fighters"][member.name].get(path)
    return 0 if value is None else value
