"""The sheets of an xlsx workbook, as rows of cells."""

import io
import re
import warnings
import zipfile
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.importing.findings import Findings, Grid, check_rows

_LAST_ROW = 1_048_576
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>|</c>)")


def read_workbook(content: bytes, found: Findings) -> list[Grid]:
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


def _grids(content: bytes, found: Findings | None, *, formulas: bool) -> list[Grid]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=not formulas)
    grids: list[Grid] = []
    total = 0
    sheet: Any
    for sheet in book.worksheets:
        title = f"sheet {sheet.title[:40]!r}"
        if sheet.sheet_state != "visible":
            if found:
                found.skip(title, "it is hidden")
            continue
        # Some programs state a wrong size.
        sheet.reset_dimensions()
        grid = []
        for number, cells in enumerate(sheet.iter_rows(max_row=_LAST_ROW, values_only=True), 1):
            if cells and cells.count(None) < len(cells):
                total += 1
                check_rows(total - 1)
                where = f"{title}, row {number}" if len(book.worksheets) > 1 else f"row {number}"
                most = limits.ROSTER_COLUMNS
                if cells[most:].count(None) < len(cells) - most:
                    raise BadEncounter(f"{where}: a roster has at most {most} columns.")
                grid.append((where, [*cells[:most], *[None] * (most - len(cells))]))
        grids.append(grid)
    return grids


def _with_formulas(results: list[Grid], formulas: list[Grid]) -> list[Grid]:
    """A formula with no result is shown as it is, and so refused, rather than taken as blank."""
    known = {where: cells for grid in results for where, cells in grid}
    return [
        [
            (
                where,
                [f if v is None else v for v, f in zip(known.get(where, row), row, strict=True)],
            )
            for where, row in grid
        ]
        for grid in formulas
    ]
