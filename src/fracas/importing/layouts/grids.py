"""Tables of fighters: which way up a table is, and which of its rows are fighters."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, takewhile, zip_longest
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.files.spelling import bare
from fracas.importing.findings import Findings, Grid, quoted, trial
from fracas.importing.layouts.cells import read_cell
from fracas.importing.layouts.columns import by_field, choose_columns
from fracas.importing.layouts.headings import HEADER_WITHIN, as_header, as_side_header, fields_under

_MOST_STRAYS = 5
_NUMBERING = ("number", "no", "nr", "num", "")
_SUMS = re.compile(
    r"(?:(?:\w+ )?(?:sub)?totals?|totals? (?:\W.*|\w{1,4})|sum|average|summe|gesamt|totale):?", re.I
)


def read_grid(grid: Grid, found: Findings) -> bool:
    """Adds a table's rows, none of them blank. Returns whether it has a header."""
    if _read_character_sheet(grid, found):
        return True
    system, grid = found.system, _upright(grid, found)
    fitness = [as_header(system, cells) for _, cells in grid[:HEADER_WITHIN]]
    if not any(fitness):
        return False
    # A band of group titles may stand above the true header.
    start = next(n for n, fit in enumerate(fitness) if fit and fit >= max(fitness[n : n + 2]))
    for where, cells in grid[:start]:
        if not (str(cells[0]).startswith("sep=") or _add_stat_line(where, cells, found)):
            found.assume(where, f"{_shown(cells)} is above the header, so it was taken as a title")
    # One sheet may hold several tables, each under its own header.
    tables: list[list[tuple[str, Sequence[Any]]]] = []
    for where, cells in grid[start:]:
        cells = within_reach(where, cells, found)
        again = tables and cells == tables[-1][0][1]
        if not tables or again or as_header(system, cells) > max(len(_filled(cells)) / 2, 1):
            tables.append([])
        tables[-1].append((where, cells))
    if len(tables) == len(grid) - start:
        found.skip(grid[start][0], "it is a header with no rows below it")
    for table in tables:
        _read_table(table, found)
    return True


def within_reach(where: str, cells: Sequence[Any], found: Findings) -> Sequence[Any]:
    """A few cells far to the right are strays. Many would be columns that are lost."""
    most = limits.ROSTER_COLUMNS
    strays = _filled(cell for cell in cells[most:] if cell is not None)
    if len(strays) > _MOST_STRAYS:
        raise BadEncounter(f"{where}: a roster has at most {most} columns.")
    if strays:
        found.assume(where, f"{_shown(strays)} is past column {most}, and was not used")
    return cells[:most]


def _read_character_sheet(grid: Grid, found: Findings) -> bool:
    """One fighter, laid out as a printed sheet is: label, value, label, value."""
    rows = [_filled(cells[: limits.ROSTER_COLUMNS]) for _, cells in grid[:HEADER_WITHIN]]
    if not 1 < len(grid) <= HEADER_WITHIN or any(len(row) % 2 for row in rows):
        return False
    cells = [cell for row in rows for cell in row]
    labels, values = (fields_under(found.system, cells[start::2]) for start in (0, 1))
    known = [label for label in labels if label]
    if "name" not in known or len(set(known)) < len(known) or any(values):
        return False
    if len(labels) == len(rows) or labels.count(None) > len(labels) / 4:
        return False
    where = grid[0][0]
    found.add(where, by_field(choose_columns(cells[::2], where, found), cells[1::2]))
    return True


def _upright(grid: Grid, found: Findings) -> Grid:
    """With a fighter to a row, and without the blank columns to the table's left."""
    opening = [cells[: limits.ROSTER_COLUMNS] for _, cells in grid[:HEADER_WITHIN]]
    margin = min((len([*takewhile(lambda c: c in (None, ""), row)]) for row in opening), default=0)
    if margin and not any(any(cells[:margin]) for _, cells in grid):
        grid = [(where, cells[margin:] or [None]) for where, cells in grid]
    rows = [cells for _, cells in grid]
    best = max((as_header(found.system, cells) for cells in opening), default=0)
    if best >= as_side_header(found.system, rows):
        return grid
    if len(rows) > limits.ROSTER_COLUMNS or any(any(row[limits.ROSTER_COLUMNS :]) for row in rows):
        raise BadEncounter(f"A roster has at most {limits.ROSTER_COLUMNS} columns.")
    rows[0] = [rows[0][0] or "name", *rows[0][1:]]
    turned = enumerate(islice(zip_longest(*rows), limits.ROSTER_COLUMNS), margin + 1)
    return [(f"column {number}", cells) for number, cells in turned if any(cells)]


def _read_table(table: Grid, found: Findings) -> None:
    (header_at, header), *rows = table
    fields = _header(header, header_at, [cells for _, cells in rows], found)
    above: dict[str, Any] = {}
    for where, cells in rows:
        filled, row = _filled(cells), by_field(fields, cells)
        if len(filled) == 1 and "line" not in row:
            if not _add_stat_line(where, cells, found):
                found.skip(where, f"{_shown(cells)} stands alone in its row, with no stats")
        elif why := _why_not(cells, header, row, above):
            found.skip(where, why)
        elif filled:
            # A side is often merged down its rows, or written once.
            if "side" in above and "side" not in row:
                row["side"] = above["side"]
                found.assume(where, "Its side is blank, so it is that of the row above")
            found.add(
                where,
                above := row,
                {h: c for h, c in zip(header, cells, strict=False) if read_cell(c)},
            )


def _why_not(
    cells: Sequence[Any], header: Sequence[Any], row: dict[str, Any], above: dict[str, Any]
) -> str:
    """Why a row is no fighter, or "" if it may be one."""
    filled = _filled(cells)
    if _filled(cells[len(header) :]):
        return "it has more cells than the header. Put quotes round any with a comma"
    if any(_swallows_rows(cell, header) for cell in filled):
        return "a quote is left open, so the rows after it were read as one cell"
    if filled and _SUMS.fullmatch(str(filled[0])[:100]):
        return f"{_shown(cells)} sums up the other rows"
    if filled and "name" in above and not row.keys() & {"name", "line"}:
        return f"{_shown(cells)} has no name. If it is a fighter and not a total, give it one"
    return ""


def _add_stat_line(where: str, cells: Sequence[Any], found: Findings) -> bool:
    """A post may have stat lines above or below its table."""
    filled = _filled(cells)
    if len(filled) != 1 or not re.search(r"\d", line := str(filled[0])):
        return False
    if whole := trial(found, line).whole:
        found.add(where, {"line": line}, line)
    return whole


def _header(
    headings: Sequence[Any], where: str, rows: Sequence[Sequence[Any]], found: Findings
) -> list[str | None]:
    fields = fields_under(found.system, headings)
    if fields[0] is None and {"name", "line", "_last_name"}.isdisjoint(fields):
        found.assume(where, "No column is headed Name, so the first was taken for it")
        headings = ["name", *headings[1:]]
    fields = choose_columns(headings, where, found)
    if "count" in fields and bare(headings[place := fields.index("count")]) in _NUMBERING:
        numbers = [cell for cells in rows for cell in _filled(cells[place : place + 1])]
        if len(numbers) > 1 and numbers == [str(n) for n in range(1, len(numbers) + 1)]:
            found.assume(
                where, f"{headings[place]} was taken to number the rows. For a count, head it Count"
            )
            fields[place] = None
    return fields


def _filled(cells: Iterable[Any]) -> list[Any]:
    return [cell for cell in map(read_cell, cells) if cell is not None]


def _swallows_rows(cell: Any, header: Sequence[Any]) -> bool:
    """An open quote runs to the end of the file, and so ends with a line break and a whole row."""
    later = str(cell).split("\n")[1:]
    marks = max(len(header) - 1, 2)
    return bool(later) and any(all(line.count(s) == marks for line in later) for s in ",;\t")


def _shown(cells: Sequence[Any]) -> str:
    return quoted(" ".join(str(cell) for cell in cells if cell is not None))
