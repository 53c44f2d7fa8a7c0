"""The sheets of an xlsx workbook, as rows of cells."""

import io
import re
import warnings
import zipfile
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.importing.findings import Findings, Grid, check_rows
from fracas.importing.layouts.grids import within_reach

_LAST_ROW = 1_048_576
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>|</c>)")
# How Excel stores a formula whose result is "".
_EMPTY_TEXT = re.compile(
    rb'<c r="([A-Z]+[0-9]+)"[^>]* t="str"[^>]*><f(?:[^>]*/>|[^>]*>[^<]*</f>)<v(?: ?/>|></v>)'
)
_HIDDEN_ROW = re.compile(rb'<row r="([0-9]+)"[^>]* hidden="(?:1|true)"')


def read_workbook(content: bytes, found: Findings) -> dict[str, Grid]:
    """By each sheet's name."""
    try:
        uncalculated = _inspect(content)
        with warnings.catch_warnings():
            # They are about styles and extensions, which a roster does not need.
            warnings.simplefilter("ignore")
            grids = _grids(content, found, formulas=False)
            if uncalculated:
                return _with_formulas(grids, _grids(content, None, formulas=True))
            return grids
    except BadEncounter:
        raise
    except Exception as error:
        # A damaged workbook can fail in any way, in zipfile, the XML parser or openpyxl.
        raise BadEncounter("This workbook is damaged or cut short. Save it again.") from error


def _inspect(content: bytes) -> bool:
    """Refuses what is no workbook or is too big. Returns whether a formula lacks its result."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
            raise BadEncounter("This is not an xlsx workbook. Save it as xlsx, CSV or plain text.")
        # zipfile never gives more than a part's stated size, if it is read a little at a time.
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // 10**6
            raise BadEncounter(f"This is too big: a workbook unpacks to at most {most} MB.")
        uncalculated = False
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("no spreadsheet packs it so")
            with archive.open(part) as file:
                xml = file.read(part.file_size + 1)
            if b"<!ENTITY" in xml:
                raise ValueError("no spreadsheet declares entities")
            uncalculated = uncalculated or bool(_UNCALCULATED.search(xml))
        return uncalculated


def _grids(content: bytes, found: Findings | None, *, formulas: bool) -> dict[str, Grid]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=not formulas)
    grids: dict[str, Grid] = {}
    total, most = 0, limits.ROSTER_COLUMNS
    sheet: Any
    for sheet in book.worksheets:
        title = f"sheet {sheet.title[:40]!r}"
        if sheet.sheet_state != "visible":
            if found:
                found.skip(title, "it is hidden")
            continue
        hidden, empty = _marks(content, sheet._worksheet_path)
        # Some programs state a wrong size.
        sheet.reset_dimensions()
        grid = []
        for number, cells in enumerate(sheet.iter_rows(max_row=_LAST_ROW, values_only=True), 1):
            if cells and cells.count(None) < len(cells):
                check_rows((total := total + 1) - 1)
                where = f"{title}, row {number}" if len(book.worksheets) > 1 else f"row {number}"
                near = within_reach(where, cells, found) if found else cells[:most]
                row = [None if (number, n) in empty else cell for n, cell in enumerate(near, 1)]
                if found and number in hidden:
                    found.assume(where, "This row is hidden in the workbook, and was read anyway")
                if row.count(None) < len(row):
                    grid.append((where, row + [None] * (most - len(row))))
        grids[sheet.title] = grid
    return grids


def _marks(content: bytes, part: str) -> tuple[set[int], set[tuple[int, int]]]:
    """What openpyxl does not tell: the hidden rows, and the cells whose formula gives no text."""
    from openpyxl.utils import coordinate_to_tuple

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        xml = archive.read(part)
    empty = {coordinate_to_tuple(cell.decode()) for cell in _EMPTY_TEXT.findall(xml)}
    return {int(row) for row in _HIDDEN_ROW.findall(xml)}, empty


def _with_formulas(results: dict[str, Grid], formulas: dict[str, Grid]) -> dict[str, Grid]:
    """A formula with no result is shown as it is, and so refused, rather than taken as blank."""
    known = {where: cells for grid in results.values() for where, cells in grid}

    def filled(where: str, row: Any) -> list[Any]:
        return [f if v is None else v for v, f in zip(known.get(where, row), row, strict=True)]

    return {name: [(at, filled(at, row)) for at, row in grid] for name, grid in formulas.items()}
