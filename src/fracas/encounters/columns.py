"""Tables of fighters: finding the header, and the field that each column stands for."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, zip_longest
from typing import Any, get_origin

from fracas.encounters.cells import read_cell
from fracas.encounters.reading import Findings, check_rows, entry_fields, quoted
from fracas.encounters.spelling import bare, is_form, kinds_of
from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.engine.system import System

Grid = Sequence[tuple[str, Sequence[Any]]]

_ALIASES = {
    "name": "character charactername charname fullname monster monstername creature creaturename "
    "npc npcname pc pcname hero who combatant",
    "side": "team faction party allegiance",
    "count": "number qty quantity howmany",
    "line": "statline statblock stats",
}
_COMMON = {alias: key for key, aliases in _ALIASES.items() for alias in [key, *aliases.split()]}
_SUMS = ("total", "totals", "subtotal", "grand total", "sum", "average")
_HEADER_WITHIN = 50


@lru_cache(maxsize=4096)
def field_for(system: System, heading: str) -> str | None:
    """The field under a heading, such as `hp` or `stun.dex`. "" is known and of no use."""
    fields = entry_fields(system)
    titles = {bare(field.title): key for key, field in fields.items() if field.title}
    # A plural counts too, so that `Sword` is as good as `Swords`.
    own = {bare(key): key for key in fields}
    for word in filter(None, (bare(heading), bare(heading.partition("(")[0]))):
        for found in (own.get(word), system.rosters.column(word), titles.get(word)):
            if found is not None:
                return found
        if found := _COMMON.get(word) or own.get(f"{word}s") or own.get(word.removesuffix("s")):
            return found
    outer, _, inner = heading.partition(".")
    if inner and (key := own.get(bare(outer))):
        kinds = kinds_of(fields[key].annotation)
        return f"{key}.{inner}" if any(is_form(k) or get_origin(k) is dict for k in kinds) else None
    return None


def _fields(system: System, headings: Iterable[Any]) -> list[str | None]:
    return [field_for(system, str(heading or "")[:100].strip()) for heading in headings]


def _fitness(system: System, cells: Sequence[Any]) -> int:
    """How much a row looks like a header: 0 for not at all."""
    headings = [str(cell)[:100] for cell in cells[: limits.ROSTER_COLUMNS] if cell]
    words = [heading for heading in headings if not re.search(r"\d|:.", heading)]
    known = {field for field in _fields(system, words) if field}
    if len(known) < 2:
        return 0
    if "name" in map(bare, words):
        return len(known)
    # A stat line has commas too, between figures and between words such as `armor, ranged`.
    figures = sum(field_for(system, h) is None for h in headings if h not in words)
    flags = {
        key for key, field in entry_fields(system).items() if bool in kinds_of(field.annotation)
    }
    return len(known) if len(known - flags) > 1 + 2 * figures else 0


def split(system: System, text: str) -> Grid | None:
    """The text's rows, by whichever separator shows a header, or None if none does."""
    opening = "\n".join(islice(filter(str.strip, text[:50_000].split("\n")), _HEADER_WITHIN))

    def fitness(separator: str) -> int:
        rows = [cells for _, cells in _rows(opening, separator)]
        return max([_sideways(system, rows), *(_fitness(system, cells) for cells in rows)])

    separator = max(("\t", ",", ";", "|", "  "), key=fitness)
    if not fitness(separator):
        return None
    grid = list(islice(_rows(text, separator), limits.ROSTER_ROWS + _HEADER_WITHIN))
    check_rows(len(grid) - _HEADER_WITHIN + 1)
    return grid


def _rows(text: str, separator: str) -> Iterator[tuple[str, list[str]]]:
    if separator == "  ":
        text, separator = re.sub(r"(?<=\S) {2,}+", "\t", text), "\t"
    elif separator == "|":
        # The bold type and the ruled line of a Markdown table.
        text = re.sub(r"(?m)^[-|:+ ]++$", "", text.replace("**", ""))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield f"line {line}", cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadEncounter(f"Line {line}: a cell is far too long. Is a quote left open?") from None


def _sideways(system: System, rows: Sequence[Sequence[Any]]) -> int:
    """How much the first column looks like a header, with a fighter in each other column."""
    labels = list(filter(None, _fields(system, [cells[0] for cells in rows[:_HEADER_WITHIN]])))
    wide = sum(len(cells) > 2 for cells in rows) >= max(len(labels), 3)
    return len(labels) if wide and "name" in labels and len(set(labels)) == len(labels) > 2 else 0


def read_grid(grid: Grid, found: Findings) -> bool:
    """Adds a table's rows, none of them blank. Returns whether it has a header."""
    system = found.system
    fitness = [_fitness(system, cells) for _, cells in grid[:_HEADER_WITHIN]]
    if max(fitness, default=0) < _sideways(system, [cells for _, cells in grid]):
        rows = (cells[: limits.ROSTER_COLUMNS] for _, cells in grid)
        turned = enumerate(zip_longest(*islice(rows, limits.ROSTER_COLUMNS)), 1)
        grid, fitness = [(f"column {n}", cells) for n, cells in turned if any(cells)], [1]
    if not any(fitness):
        return False
    # A band of group titles may stand above the true header.
    start = next(n for n, fit in enumerate(fitness) if fit and fit >= max(fitness[n : n + 2]))
    for where, cells in grid[:start]:
        if not str(cells[0]).startswith("sep="):
            found.assume(where, f"{_shown(cells)} is above the header, so it was taken as a title")
    header: Sequence[Any] = ()
    for where, cells in grid[start:]:
        if any(map(read_cell, cells[limits.ROSTER_COLUMNS :])):
            raise BadEncounter(f"{where}: a roster has at most {limits.ROSTER_COLUMNS} columns.")
        cells = cells[: limits.ROSTER_COLUMNS]
        filled = [cell for cell in map(read_cell, cells) if cell is not None]
        if not header or _fitness(system, cells) > max(len(filled) / 2, 1) or cells == header:
            header, fields = cells, _header(cells, where, found)
        elif any(map(read_cell, cells[len(header) :])):
            found.skip(
                where, "it has more cells than the header. Put quotes round any with a comma"
            )
        elif any(_swallows_rows(cell, header) for cell in filled):
            found.skip(where, "a quote is left open, so the rows after it were read as one cell")
        elif filled and str(filled[0]).casefold().rstrip(":") in _SUMS:
            found.skip(where, f"{_shown(cells)} sums up the other rows")
        elif len(filled) == 1 and "line" not in fields:
            found.skip(where, f"{_shown(cells)} stands alone in its row, with no stats")
        elif filled:
            found.add(where, by_field(fields, cells))
    return True


def _header(headings: Sequence[Any], where: str, found: Findings) -> list[str | None]:
    first = field_for(found.system, str(headings[0] or "")[:100])
    if first is None and {"name", "line"}.isdisjoint(_fields(found.system, headings)):
        found.assume(where, "No column is headed Name, so the first was taken for it")
        headings = ["name", *headings[1:]]
    return choose_columns(headings, where, found)


def _swallows_rows(cell: Any, header: Sequence[Any]) -> bool:
    """An open quote runs to the end of the file, and so ends with a line break and a whole row."""
    later = str(cell).split("\n")[1:]
    marks = max(len(header) - 1, 2)
    return bool(later) and any(all(line.count(s) == marks for line in later) for s in ",;\t")


def _shown(cells: Sequence[Any]) -> str:
    return quoted(" ".join(str(cell) for cell in cells if cell is not None))


def choose_columns(headings: Sequence[Any], where: str, found: Findings) -> list[str | None]:
    """Each column's field. Of two for one field, that with the field's own name is used."""
    fields = _fields(found.system, headings)
    chosen: dict[str | None, int] = {}
    for place, field in enumerate(fields):
        if field not in chosen or bare(headings[place]) == field != bare(headings[chosen[field]]):
            chosen[field] = place
    used = [field if field and chosen[field] == n else None for n, field in enumerate(fields)]
    unused = [str(h)[:40] for h, field in zip(headings, used, strict=True) if h and not field]
    if unused := [heading.strip() for heading in unused if heading.strip()]:
        found.assume(where, f"These columns were not used: {', '.join(unused)}")
    return used


def by_field(fields: Sequence[str | None], cells: Iterable[Any]) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for field, cell in zip(fields, map(read_cell, cells), strict=False):
        if field and cell is not None:
            outer, _, inner = field.partition(".")
            if not inner and outer not in row:
                row[outer] = cell
            elif inner and isinstance(row.setdefault(outer, {}), dict):
                row[outer] = row[outer] | {inner: cell}
            else:
                # Given both whole and in parts.
                row[outer] = [row[outer], {inner: cell} if inner else cell]
    return row
