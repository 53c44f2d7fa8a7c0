"""Rosters in JSON or YAML: a list, a table keyed by id or name, or either inside a wrapper."""

from collections.abc import Iterator
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.engine.history.records import FORMAT
from fracas.importing.findings import WHOLE_FILE, Findings, check_rows, quoted, trial
from fracas.importing.layouts.actors import is_actor, read_actor
from fracas.importing.layouts.columns import by_field, choose_columns
from fracas.importing.layouts.grids import read_grid
from fracas.importing.layouts.headings import field_for

_GROUPS = ("stats", "attributes", "abilities", "characteristics", "sheet")
_NO_STATS = {None, "", "name", "side", "count", "notes", "_first_name", "_last_name"}


def read_data(data: Any, found: Findings, where: str = "", name: str = "") -> None:
    """`name` is for a lone fighter that has none of its own."""
    if isinstance(data, dict) and data.get("format") == FORMAT:
        raise BadEncounter("This is the record of a fight, not a roster.")
    entries = list(_entries(data, where, name, found))
    keys = list(dict.fromkeys(key for _, _, entry in entries for key in entry))
    if len(keys) > limits.ROSTER_COLUMNS:
        raise BadEncounter(f"A roster has at most {limits.ROSTER_COLUMNS} different keys.")
    # Unlike a table's columns, a key may be spelt one way here and another there.
    choose_columns([key for key in keys if not field_for(found.system, key)], WHOLE_FILE, found)
    for where, label, entry in entries:
        known = {key: value for key, value in entry.items() if field_for(found.system, key)}
        cells = by_field(choose_columns(list(known), where, found), known.values())
        named = {"name": label} if label and "_last_name" not in cells else {}
        found.add(where, named | cells, entry)


def _entries(
    data: Any, where: str, label: str, found: Findings
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each fighter's place, the key that it is filed under, and its own keys."""
    within = f"{where}, " if where else ""
    data = _by_row(data, found) if isinstance(data, dict) else data
    if isinstance(data, list):
        check_rows(len(data))
        rows = [(f"{within}entry {number}", item) for number, item in enumerate(data, 1)]
        table = all(isinstance(item, list) for item in data)
        if table and read_grid([row for row in rows if row[1]], found):
            return
        for place, item in rows:
            if isinstance(item, str):
                yield place, "", {"line": item}
            else:
                yield from _entries(item, place, "", found)
    elif not isinstance(data, dict):
        if isinstance(data, str) and trial(found, data).reads:
            yield where, label, {"line": data}
        else:
            found.skip(where or WHOLE_FILE, f"{quoted(data)} is not a fighter")
    elif is_actor(data):
        read_actor(data, where or "entry 1", found)
    elif _is_fighter(flat := _flattened(data, found), found, listed=where[-1:].isdigit()):
        yield where or "entry 1", label, flat
    else:
        check_rows(len(data))
        for key, item in data.items():
            yield from _entries(item, f"{within}{quoted(key)}", key.strip(), found)


def _by_row(data: dict[str, Any], found: Findings) -> Any:
    """A data frame is saved a column at a time, or with its header apart from its rows."""
    if isinstance(data.get("columns"), list) and isinstance(data.get("data"), list):
        return [data["columns"], *data["data"]]
    if len(data) > limits.ROSTER_COLUMNS or "name" not in _fields(data, found):
        return data
    columns = [dict(enumerate(c)) if isinstance(c, list) else c for c in data.values()]
    if len(columns) < 2 or not all(isinstance(column, dict) for column in columns):
        return data
    if any(column.keys() != columns[0].keys() for column in columns):
        return data
    check_rows(len(columns[0]))
    return [{key: c[row] for key, c in zip(data, columns, strict=True)} for row in columns[0]]


def _fields(entry: dict[str, Any], found: Findings) -> list[str | None]:
    return [field_for(found.system, key[:100]) for key in entry]


def _flattened(entry: dict[str, Any], found: Findings, *, named: bool = False) -> dict[str, Any]:
    """Lifts the keys of a group such as `"stats": {...}` to the fighter's own level."""
    named = named or any(k.casefold() == "name" and isinstance(v, str) for k, v in entry.items())
    flat: dict[str, Any] = {}
    for (key, value), field in zip(entry.items(), _fields(entry, found), strict=True):
        if isinstance(value, dict) and "value" in value and "max" not in value and field:
            value = value["value"]
        group = key.casefold() in _GROUPS or (named and field is None)
        if group and isinstance(value, dict) and not any(map(_has_name, value.values())):
            inner = _flattened(value, found, named=named)
            if any(_fields(inner, found)):
                flat = {k: v for k, v in inner.items() if k.casefold() != "name"} | flat
                continue
        flat[key[:100]] = value
    return flat


def _has_name(value: Any) -> bool:
    return isinstance(value, dict) and "name" in map(str.casefold, value) and "value" not in value


def _is_fighter(entry: dict[str, Any], found: Findings, *, listed: bool) -> bool:
    """A wrapper may have a name and even a `level`, but holds fighters under some other key."""
    cells = list(zip(_fields(entry, found), entry.values(), strict=True))
    plain = [field for field, cell in cells if not isinstance(cell, list | dict)]
    stats = {field for field, _ in cells if field in plain or "name" in plain} - _NO_STATS
    lists = [cell for field, cell in cells if isinstance(cell, list) and field is None]
    if len(stats) == 1 and any(_has_stats(items[0], found) for items in lists if items):
        return False
    return bool(stats) or (listed and len(plain) == len(entry))


def _has_stats(item: Any, found: Findings) -> bool:
    return _has_name(item) and len({*_fields(_flattened(item, found), found)} - _NO_STATS) > 1
