"""The things about an encounter that can be varied: a switch, a count or a sheet's field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fracas.engine.errors import BadEncounter, FracasError, nearest
from fracas.engine.history.fight import Encounter
from fracas.engine.history.views import REFEREE
from fracas.files.rule_tables import key_in, put, rules_in_force, typed_over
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
            value = rules_in_force(encounter.switches)
            for key in self.path.split("."):
                value = value.get(key_in(value, key), {}) if isinstance(value, dict) else {}
            return value
        return field_of(encounter, self.entries[0], self.path)

    def choices(self, encounter: Encounter) -> list[Any] | None:
        """A switch's values, if they can be listed."""
        switches = [] if self.entries else encounter.system.switches.described()
        return next((each["values"] for each in switches if each["name"] == self.path), None)


def find_variable(encounter: Encounter, text: str) -> Variable:
    """`SWITCH`, `TABLE.ROW.CELL`, `FIGHTER.FIELD` or `SIDE.FIELD`. A name alone is its count."""
    switches = [switch["name"] for switch in encounter.system.switches.described()]
    if (switch := text.strip().removeprefix("rules.")) in switches:
        return Variable(switch, switch)
    if isinstance(rules_in_force(encounter.switches).get(switch.partition(".")[0]), dict):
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
    rules = {variable.path: value for variable, value in settings.items() if not variable.entries}
    data["rules"] |= typed_over(encounter.switches, rules) if rules else {}
    for variable, value in settings.items():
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


def field_of(encounter: Encounter, entry: int, path: str) -> Any:
    """A field's value. One that the sheet leaves to be worked out is read from the view."""
    member = next(member for member in encounter.members if member.source == entry)
    value: Any = member.sheet.model_dump(by_alias=True) | member.common.model_dump()
    for key in path.split("."):
        value = value.get(key_in(value, key)) if isinstance(value, dict) else None
    if value is None:
        value = encounter.start(0).view(REFEREE, log=False)["fighters"][member.name].get(path)
    return 0 if value is None else value
