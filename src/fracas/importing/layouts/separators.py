"""A table in text, cut into cells at its commas, semicolons, tabs, bars or aligned columns."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.engine.model.system import System
from fracas.files.markup import unmarked
from fracas.importing.findings import Grid, check_rows
from fracas.importing.layouts.headings import HEADER_WITHIN, as_header, as_side_header

_ALIGNED = "  "
_RULED = re.compile(r"(?m)^[-=|:+ \u2500-\u257f]+$")
_OUTER_BARS = re.compile(r"(?m)^ *\|(.*)\| *$")
_ALIGNED_CELL = re.compile(r"\S+(?: \S+)*")


def split(system: System, text: str, above: int = 0) -> Grid | None:
    """The text's rows, by whichever separator shows a header, or None if none does.

    `above` is how many lines of the file come before it.
    """
    opening = "\n".join(islice(filter(str.strip, text[:50_000].split("\n")), HEADER_WITHIN))

    def fitness(separator: str) -> int:
        rows = [cells for _, cells in _rows(system, opening, separator)]
        return max([as_side_header(system, rows), *(as_header(system, cells) for cells in rows)])

    separator = max(("\t", ",", ";", "|", _ALIGNED), key=fitness)
    if not fitness(separator):
        return None
    grid = list(islice(_rows(system, text, separator), limits.ROSTER_ROWS + HEADER_WITHIN))
    check_rows(len(grid) - HEADER_WITHIN + 1)
    return [(f"line {above + number}", cells) for number, cells in grid]


def _rows(system: System, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == _ALIGNED:
        return _aligned_rows(system, _RULED.sub("", text))
    if separator == "|":
        text = _OUTER_BARS.sub(r"\1", _RULED.sub("", re.sub("[│┃║]", "|", unmarked(text))))
    return _separated_rows(text, separator)


def _separated_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadEncounter(f"Line {line}: a cell is far too long. Is a quote left open?") from None


def _aligned_rows(system: System, text: str) -> Iterator[tuple[int, list[str]]]:
    """A blank cell leaves no mark, so each cell of a short row goes under the nearest heading."""
    header: list[re.Match[str]] = []
    for number, line in enumerate(io.StringIO(text), 1):
        found = list(islice(_ALIGNED_CELL.finditer(line), limits.ROSTER_COLUMNS + 1))
        cells = [cell[0] for cell in found]
        if as_header(system, cells):
            header = found
        elif 1 < len(found) < len(header):
            nearest = {_nearest(cell, header): cell[0] for cell in found}
            if len(nearest) == len(found):
                cells = [nearest.get(column, "") for column in range(len(header))]
        if cells:
            yield number, cells


def _nearest(cell: re.Match[str], header: list[re.Match[str]]) -> int:
    gaps = [max(heading.start() - cell.end(), cell.start() - heading.end()) for heading in header]
    return gaps.index(min(gaps))
