"""The one reader of rosters: text, CSV, TSV, xlsx, JSON and TOML in; checked fighters out."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fracas.encounters.blocks import read_blocks
from fracas.encounters.cells import typed
from fracas.encounters.columns import read_grid, split
from fracas.encounters.decoding import ZIP, check_size, decode
from fracas.encounters.files import from_data, system_called
from fracas.encounters.json_rosters import looks_like_json, read_json
from fracas.encounters.lines import counted_out, read_line, settle
from fracas.encounters.name_book import NameBook
from fracas.encounters.reading import (
    WHOLE_FILE,
    Findings,
    Place,
    Remark,
    Row,
    checked_options,
    entry_fields,
    quoted,
    remark,
)
from fracas.encounters.spelling import fields_of, respell_table
from fracas.encounters.toml_text import parse_toml
from fracas.encounters.workbooks import read_workbook
from fracas.engine.checking import checked
from fracas.engine.errors import BadEncounter
from fracas.engine.limits import FIGHTERS
from fracas.engine.registry import system_ids
from fracas.engine.roster import read_roster as members_of
from fracas.engine.sheets import Form, Name, Switches
from fracas.engine.system import System

DEFAULT_SIDE = "imported"


@dataclass(frozen=True)
class Roster:
    """`fighters` are `[[fighter]]` entries that run as they are, each with its own name."""

    system: System
    fighters: list[dict[str, Any]]
    skipped: list[Remark]
    assumed: list[Remark]

    def data(self) -> dict[str, Any]:
        """As JSON data, with the fields that follow from each sheet spelt out."""
        sheet, habits = self.system.sheet, self.system.rosters
        own = fields_of(sheet)
        sheets = [
            sheet.model_validate({key: entry[key] for key in own if key in entry})
            for entry in self.fighters
        ]
        return {
            "system": self.system.id,
            "fighters": [e | habits.implied(s) for e, s in zip(self.fighters, sheets, strict=True)],
            "skipped": [note._asdict() for note in self.skipped],
            "assumed": [note._asdict() for note in self.assumed],
        }


class _Side(Form):
    side: Name


def read_roster(
    content: bytes | str,
    system: System | str | None,
    *,
    side: str | None = None,
    options: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> Roster:
    """Reads whatever a referee brings; its kind is told by its content.

    `side` puts everyone on that side. `options` are the system's own, such as a scale. Only an
    encounter file needs no `system`. A row that cannot be read is skipped, with its cause; a
    file that cannot be read at all raises `BadEncounter`.
    """
    check_size(content)
    system = system_called(system) if isinstance(system, str) else system
    side = None if side is None else checked(_Side, {"side": side}, "The roster").side
    workbook = content if isinstance(content, bytes) and content.startswith(ZIP) else None
    text, guess = ("", None) if workbook else decode(content, encoding)
    data = parse_toml(text) if re.search(r"(?im)^[ \t]*+\[\[ *+fighter *+\]\]", text) else {}
    if "system" in map(str.casefold, data):
        return _of_encounter(data, system, side)
    if system is None:
        raise BadEncounter(f"Say whose roster this is, with --system: {', '.join(system_ids())}.")
    found = Findings(system, checked_options(system, options or {}))
    if guess:
        found.assume(WHOLE_FILE, f"It is not UTF-8, so it was read as {guess} (see --encoding)")
    if workbook:
        _find_in_workbook(workbook, found)
    elif data:
        for number, entry in enumerate(data.get("fighter", []), 1):
            found.add(f"fighter {number}", entry)
    elif looks_like_json(text):
        read_json(text, found)
    elif not ((grid := split(system, text)) and read_grid(grid, found)):
        read_blocks(((f"line {n}", line) for n, line in enumerate(io.StringIO(text), 1)), found)
    return _understand(found, side, exact=bool(data))


def _of_encounter(data: dict[str, Any], system: System | None, side: str | None) -> Roster:
    encounter = from_data(data)
    if system and system.sheet is not encounter.system.sheet:
        raise BadEncounter(f"This is an encounter for {encounter.system.id}, not {system.id}.")
    fighters = [entry | {"side": side or entry["side"]} for entry in encounter.data()["fighter"]]
    notes = [remark(WHOLE_FILE, warning) for warning in encounter.warnings()]
    return Roster(encounter.system, fighters, [], notes)


def _find_in_workbook(content: bytes, found: Findings) -> None:
    for grid in read_workbook(content, found):
        if not read_grid(grid, found):
            lines = ((at, " ".join(str(c) for c in cells if c is not None)) for at, cells in grid)
            read_blocks(lines, found)


def _understand(found: Findings, side: str | None, *, exact: bool) -> Roster:
    system, read = found.system, []
    for row in found.rows:
        at = Place(row.where, found.options)
        try:
            read.append((_fields(system, row, at, exact), at))
        except (ValueError, BadEncounter) as error:
            found.skip(row.where, f"{_called(row.cells)}{error}")
    whole = Place(WHOLE_FILE, found.options)
    settle(system, read, whole)
    assumed = [*found.assumed, *whole.remarks()]
    fighters, names, switches = [], NameBook(), system.switches()
    sides: dict[str, str] = {}
    for entry, at in read:
        unsided = not (side or "side" in entry)
        given = str(side or entry.get("side", DEFAULT_SIDE))
        entry["side"] = sides.setdefault(given.casefold(), given)
        if "name" not in entry:
            entry["name"] = "Fighter"
            at.assume("It has no name, so it is called Fighter")
        try:
            group = [_checked(system, switches, one) for one in counted_out(entry)]
        except BadEncounter as error:
            found.skip(at.where, f"{_called(entry)}{_without_place(error)}")
            continue
        fighters += [names.enter(one, at) for one in group]
        if unsided:
            at.assume(f"No side is given, so it is {DEFAULT_SIDE!r}. --side names another")
        assumed += at.remarks()
    return Roster(system, fighters, sorted(found.skipped, key=_in_order), assumed)


def _fields(system: System, row: Row, at: Place, exact: bool) -> dict[str, Any]:
    """A row's cells as fields. TOML has types and fields already, so it is `exact`."""
    fields = entry_fields(system)
    if not isinstance(row.cells, dict):
        raise ValueError("this should be a [[fighter]] table")
    cells = {key: cell for key, cell in row.cells.items() if key.casefold() != "line"}
    lines = [cell for key, cell in row.cells.items() if key.casefold() == "line"]
    if not (lines or cells.keys() - {"name", "side", "count"} or exact):
        if len(cells) < 2:
            raise ValueError("it has no stats")
        at.assume("It has no stats, so it has the sheet's defaults")
    if cells and not exact:
        for key, cell in cells.items():
            if key in fields and isinstance(cell, str) and cell.startswith(("#N/A", "#REF!")):
                raise ValueError(f"{key}: the cell holds the spreadsheet's error {quoted(cell)}")
        cells = system.rosters.read_row(cells, at)
        cells = {k: typed(v, fields[k].annotation) if k in fields else v for k, v in cells.items()}
    cells = dict(respell_table(cells, fields, "its fields"))
    return read_line(system, lines[0], cells, at) if lines else cells


def _checked(system: System, switches: Switches, entry: dict[str, Any]) -> dict[str, Any]:
    entry = dict(respell_table(entry, entry_fields(system), "Fighter 1"))
    # One of a group is enough to check, so long as the count is sound.
    count = entry.get("count")
    trial = entry | {"count": 1} if type(count) is int and 1 < count <= FIGHTERS else entry
    billing = members_of(system, switches, [trial])[0].billing
    return entry | {"name": billing.name, "side": billing.side}


def _without_place(error: BadEncounter) -> str:
    return re.sub(r"(?m)^Fighter 1(?: \(.{0,80}?\))?[,:] ", "", str(error))


def _called(cells: Any) -> str:
    label = isinstance(cells, dict) and (cells.get("name") or cells.get("line"))
    return f"{quoted(label)}: " if label else ""


def _in_order(note: Remark) -> list[str]:
    return [part.zfill(9) for part in re.split(r"(\d+)", note.where)]
