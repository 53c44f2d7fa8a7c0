"""A report for a terminal, with its charts drawn in characters."""

import textwrap
from functools import partial

from rich.cells import cell_len, set_cell_size

from fracas.lab.reports.contents import Cell, Contents, DataTable, Figure

_BAR = 24
_LEAST_BAR = 8
_EIGHTHS = " ▏▎▍▌▋▊▉"
_SHADES, _PLAIN_SHADES = " ░▒▓█", " .:*#"
_GAP = "  "

wrap = partial(textwrap.wrap, break_on_hyphens=False)


def as_text(report: Contents, width: int, plain: bool) -> str:
    width = max(width, 40)
    lines = [*wrap(report.answer, width), "", *wrap(f"{report.title}. {report.footing}", width)]
    for note in report.left_out:
        lines += wrap(note, width)
    for section in report.sections:
        rule = ("-" if plain else "─") * min(cell_len(section.title), width)
        lines += ["", *wrap(section.title, width), rule]
        blocks = [wrap(sentence, width) for sentence in section.sentences]
        blocks += [_table(table, width, plain) for table in section.tables]
        for place, block in enumerate(blocks):
            lines += ["", *block] if place else block
    return "\n".join(line.rstrip() for line in lines)


def _table(table: DataTable, width: int, plain: bool) -> list[str]:
    labels, *columns = (_column(table, place, width, plain) for place in range(len(table.columns)))
    # Columns that do not fit go on in another block, under the same labels.
    blocks = [[labels]]
    for column in columns:
        if len(blocks[-1]) > 1 and _width([*blocks[-1], column]) > width:
            blocks.append([labels])
        blocks[-1].append(column)
    room = min(width - _width(blocks[0]) - len(_GAP), _BAR)
    if table.chart not in (None, "heat") and room >= _LEAST_BAR:
        draw = _changes if table.chart == "changes" else _bars
        blocks[0].insert(2, [text.ljust(room) for text in ["", *draw(table, room, plain)]])
    lines = wrap(table.title, width)
    for place, block in enumerate(blocks):
        lines += [""] * bool(place) + [_GAP + _GAP.join(row) for row in zip(*block, strict=True)]
    return lines + wrap(table.note, width, initial_indent=_GAP, subsequent_indent=_GAP)


def _width(columns: list[list[str]]) -> int:
    return sum(len(_GAP) + cell_len(column[0]) for column in columns)


def _column(table: DataTable, place: int, width: int, plain: bool) -> list[str]:
    """The heading and the cells, all as wide as each other."""
    cells = [row[place] for row in table.rows]
    figures = [] if place == 0 else table.figures(place)
    digits = max((len(figure.text) for figure in figures), default=0)
    top = table.top
    spreads = table.chart != "heat" and any(figure.spread for figure in figures)

    def shown(cell: Cell) -> str:
        if isinstance(cell, str):
            return cell
        if table.chart == "heat":
            shade = (_PLAIN_SHADES if plain else _SHADES)[min(max(int(5 * cell.value / top), 0), 4)]
            fraction = cell.spread if cell.low is None else ""
            return f"{fraction} {cell.text.rjust(digits)} {shade}".removeprefix(" ")
        return cell.text.rjust(digits) + (f" ({cell.spread})" if cell.spread else "")

    texts = [table.columns[place], *map(shown, cells)]
    widest = min(max(map(cell_len, texts)), width // 2 if place == 0 else width)
    if figures and not spreads:
        return [" " * (widest - cell_len(text)) + text for text in texts]
    return [set_cell_size(text, widest) for text in texts]


def _bars(table: DataTable, room: int, plain: bool) -> list[str]:
    values = [figure.value for figure in table.figures()]
    full = max(values, default=0) if table.chart == "histogram" else table.top
    eighths = [round(8 * room * value / (full or 1)) for value in values]
    if plain:
        return ["#" * round(length / 8) for length in eighths]
    return ["█" * (length // 8) + _EIGHTHS[length % 8].strip() for length in eighths]


def _changes(table: DataTable, room: int, plain: bool) -> list[str]:
    """Each interval as a whisker, either side of a line at zero."""
    zero, whisker, dot = "|-o" if plain else "│─●"
    figures = table.figures()
    reach = max(max(abs(f.low or 0), abs(f.high or 0)) for f in figures) or 1
    half = (room - 1) // 2

    def drawn(figure: Figure) -> str:
        value, low, high = (half + round(half * (part or 0) / reach) for part in figure[1:4])
        line = [whisker if low <= place <= high else " " for place in range(2 * half + 1)]
        line[half] = zero
        line[value] = dot
        return "".join(line)

    return [drawn(figure) for figure in figures]
