"""The rows found in a roster, made into checked fighters that each have their own name."""

from typing import Any, NamedTuple

from fracas.engine.errors import BadEncounter
from fracas.engine.limits import FIGHTERS
from fracas.engine.model.forms import Switches
from fracas.engine.model.roster import read_roster as members_of
from fracas.engine.model.system import System
from fracas.files.spelling import entry_fields, respell_table
from fracas.files.stat_lines import Place, counted_out, read_line, settle
from fracas.files.variants import switches_of
from fracas.importing.findings import WHOLE_FILE, Findings, Row, quoted
from fracas.importing.layouts.cells import typed
from fracas.importing.layouts.columns import UNCOUNTED
from fracas.importing.names import NameBook, singular
from fracas.kit.stat_lines import is_prose, name_and_count

DEFAULT_SIDE = "imported"
_SHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#ERROR!")


class Origin(NamedTuple):
    """Where a fighter came from: its place, its text and its sheet, and the doubts about it."""

    where: str
    source: str
    sheet: str
    doubts: list[str]
    unused: list[str]


def fighters_in(
    found: Findings, side: str | None, *, exact: bool
) -> list[tuple[dict[str, Any], Origin]]:
    """`[[fighter]]` entries. TOML has types and fields already, so it is `exact`."""
    fighters, names, switches = [], NameBook(), switches_of(found.system, found.rules)
    sides: dict[str, str] = {}
    read = _read_rows(found, exact)
    several_sheets = len({row.sheet for _, _, row in read}) > 1
    for entry, at, row in read:
        usual = row.sheet if several_sheets else DEFAULT_SIDE
        given = str(side or entry.get("side", usual))
        if not (side or exact) and (tidy := given.strip(" .,;:")) not in ("", given):
            at.assume(f"The side {quoted(given)} was taken as {quoted(tidy)}")
            given = tidy
        if "name" not in entry:
            entry["name"] = "Fighter"
            at.assume("It has no name, so it is called Fighter")
        elif not exact and entry.get("count", 1) not in (1, "1") and isinstance(entry["name"], str):
            entry["name"] = singular(entry["name"])
        sideless = not (side or "side" in entry)
        entry = at.with_notes(entry) | {"side": sides.setdefault(given.casefold(), given)}
        try:
            group = [_checked(found.system, switches, one) for one in counted_out(entry)]
        except BadEncounter as error:
            found.skip(at.where, f"{_called(entry)}{_without_place(error)}")
            continue
        group = [names.enter(one, at) for one in group]
        if at.kept:
            at.assume(f"No rule plays this, so it is in its notes: {'; '.join(at.kept)[:300]}")
        origin = Origin(at.where, row.source, row.sheet, [why for _, why in at.remarks()], at.left)
        fighters += [(one, origin) for one in group]
        if sideless:
            at.assume(f"No side is given, so it is {usual!r}. --side names another")
        if at.left:
            at.assume(f"Not used: {'; '.join(dict.fromkeys(at.left))}")
        at.where = f"{entry['name']} ({at.where})"
        found.assumed += at.remarks()
    return fighters


def _read_rows(found: Findings, exact: bool) -> list[tuple[dict[str, Any], Place, Row]]:
    read = []
    for row in found.rows:
        at = Place(row.where, found.options, found.rules)
        try:
            read.append((_fields(found.system, row, at, exact), at, row))
        except (ValueError, BadEncounter) as error:
            found.skip(row.where, f"{_called(row.cells)}{error}")
        for words in row.kept:
            at.keep(words)
        for words in row.left:
            at.leave(words)
    whole = Place(WHOLE_FILE, found.options)
    settle(found.system, [(entry, at) for entry, at, _ in read], whole)
    found.assumed += whole.remarks()
    return read


def _fields(system: System, row: Row, at: Place, exact: bool) -> dict[str, Any]:
    if not isinstance(row.cells, dict):
        raise ValueError("this should be a [[fighter]] table")
    cells = {"line" if key.casefold() == "line" else key: v for key, v in row.cells.items()}
    if not exact and cells.keys() != {"line"}:
        cells = _from_cells(system, cells, at)
    cells = dict(respell_table(cells, entry_fields(system), "its fields"))
    if "line" not in cells:
        return cells
    fields = read_line(system, cells.pop("line"), cells, at)
    if not exact and "name" not in cells and is_prose(fields.get("name", "")):
        raise ValueError("it reads as a sentence, and not as a stat block")
    return fields


def _from_cells(system: System, cells: dict[str, Any], at: Place) -> dict[str, Any]:
    fields = entry_fields(system)
    if parts := [str(cells.pop(key)) for key in ("_first_name", "_last_name") if key in cells]:
        cells.setdefault("name", " ".join(parts))
    if not cells.keys() - {"name", "side", "count"}:
        if len(cells) < 2:
            raise ValueError("it has no stats")
        at.assume("It has no stats, so it has the sheet's defaults")
    for key, cell in cells.items():
        if isinstance(cell, str) and cell.startswith(_SHEET_ERRORS):
            heading = key.lstrip("_")
            raise ValueError(f"{heading}: the cell holds the spreadsheet's error {quoted(cell)}")
    _read_count(cells, at)
    cells = system.rosters.read_row(cells, at)
    return {k: typed(v, fields[k].annotation) if k in fields else v for k, v in cells.items()}


def _read_count(cells: dict[str, Any], at: Place) -> None:
    """A name may hold the count, as it does in a stat line."""
    name, count = cells.get("name"), cells.get("count")
    if count == UNCOUNTED:
        at.assume("Its count is no number, so it was taken as 1")
        del cells["count"]
    elif isinstance(count, str):
        cells["count"] = count.strip("xX× ") or count
    if not isinstance(name, str) or not (both := name_and_count(name)).keys() > {"count"}:
        return
    if str(cells.get("count", both["count"])) == str(both["count"]):
        at.assume(f"The {both['count']} in {quoted(name)} was taken as their number")
        cells |= both
    elif cells["count"] == "1":
        del cells["count"]


def _checked(system: System, switches: Switches, entry: dict[str, Any]) -> dict[str, Any]:
    entry = dict(respell_table(entry, entry_fields(system), ""))
    common = members_of(system, switches, [alone(entry)])[0].common
    return entry | {"name": common.name, "side": common.side}


def alone(entry: Any) -> Any:
    """One of a group is enough to check, so long as the count is sound."""
    count = entry.get("count") if isinstance(entry, dict) else None
    return entry | {"count": 1} if type(count) is int and 1 < count <= FIGHTERS else entry


def _without_place(error: BadEncounter) -> str:
    return " ".join(str(fault._replace(place="")) for fault in error.faults)


def _called(cells: Any) -> str:
    label = isinstance(cells, dict) and (cells.get("name") or cells.get("line"))
    return f"{quoted(label)}: " if label else ""
