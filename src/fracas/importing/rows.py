"""The rows found in a roster, made into checked fighters that each have their own name."""

from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.engine.limits import FIGHTERS
from fracas.engine.model.forms import Switches
from fracas.engine.model.roster import read_roster as members_of
from fracas.engine.model.system import System
from fracas.files.spelling import entry_fields, respell_table
from fracas.files.stat_lines import Place, counted_out, read_line, settle
from fracas.importing.findings import WHOLE_FILE, Findings, Row, quoted
from fracas.importing.layouts.cells import typed
from fracas.importing.names import NameBook

DEFAULT_SIDE = "imported"
_SHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#ERROR!")


def fighters_in(found: Findings, side: str | None, *, exact: bool) -> list[dict[str, Any]]:
    """`[[fighter]]` entries. TOML has types and fields already, so it is `exact`."""
    fighters, names, switches = [], NameBook(), found.system.switches()
    sides: dict[str, str] = {}
    for entry, at in _read_rows(found, exact):
        if not (side or "side" in entry):
            at.assume(f"No side is given, so it is {DEFAULT_SIDE!r}. --side names another")
        given = str(side or entry.get("side", DEFAULT_SIDE))
        entry["side"] = sides.setdefault(given.casefold(), given)
        if "name" not in entry:
            entry["name"] = "Fighter"
            at.assume("It has no name, so it is called Fighter")
        try:
            group = [_checked(found.system, switches, one) for one in counted_out(entry)]
        except BadEncounter as error:
            found.skip(at.where, f"{_called(entry)}{_without_place(error)}")
            continue
        fighters += [names.enter(one, at) for one in group]
        found.assumed += at.remarks()
    return fighters


def _read_rows(found: Findings, exact: bool) -> list[tuple[dict[str, Any], Place]]:
    read = []
    for row in found.rows:
        at = Place(row.where, found.options)
        try:
            read.append((_fields(found.system, row, at, exact), at))
        except (ValueError, BadEncounter) as error:
            found.skip(row.where, f"{_called(row.cells)}{error}")
    whole = Place(WHOLE_FILE, found.options)
    settle(found.system, read, whole)
    found.assumed += whole.remarks()
    return read


def _fields(system: System, row: Row, at: Place, exact: bool) -> dict[str, Any]:
    if not isinstance(row.cells, dict):
        raise ValueError("this should be a [[fighter]] table")
    cells = {"line" if key.casefold() == "line" else key: v for key, v in row.cells.items()}
    if not exact and cells.keys() != {"line"}:
        cells = _from_cells(system, cells, at)
    cells = dict(respell_table(cells, entry_fields(system), "its fields"))
    return read_line(system, cells.pop("line"), cells, at) if "line" in cells else cells


def _from_cells(system: System, cells: dict[str, Any], at: Place) -> dict[str, Any]:
    fields = entry_fields(system)
    if not cells.keys() - {"name", "side", "count"}:
        if len(cells) < 2:
            raise ValueError("it has no stats")
        at.assume("It has no stats, so it has the sheet's defaults")
    for key, cell in cells.items():
        if isinstance(cell, str) and cell.startswith(_SHEET_ERRORS):
            heading = key.lstrip("_")
            raise ValueError(f"{heading}: the cell holds the spreadsheet's error {quoted(cell)}")
    if isinstance(count := cells.get("count"), str):
        cells["count"] = count.strip("xX× ") or count
    cells = system.rosters.read_row(cells, at)
    return {k: typed(v, fields[k].annotation) if k in fields else v for k, v in cells.items()}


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
