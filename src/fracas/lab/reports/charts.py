"""A table's chart as SVG that takes its ink from the page, and needs no inline style."""

import io
import re
import threading
import warnings
from textwrap import fill
from typing import Any
from xml.etree import ElementTree

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from fracas.lab.reports.contents import Contents, DataTable, Figure

# Stands for the page's text colour. The others read on both light and dark.
_INK = "#010203"
_COLOURS = ("#3d8bd4", "#e0792f", "#3aa578", "#c25fa6", "#b59a1c", "#8b7be0")
_QUIET = "#8c929b"
# In inches: at 390 px wide the lettering is then about 12 px.
_WIDTH = 4.3
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.alpha": 0.14,
    "legend.frameon": False,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
    "grid.color": _INK,
    "axes.edgecolor": _QUIET,
}
_NOT_XML = re.compile("[\ufffe\uffff]")
# matplotlib's settings belong to the whole process.
_DRAWING = threading.Lock()


def charts_of(report: Contents) -> dict[str, str]:
    """Each chart by the places of its section and its table, such as `2-0`."""
    tables = {
        f"{s}-{t}": table
        for s, section in enumerate(report.sections)
        for t, table in enumerate(section.tables)
    }
    return {name: _svg(table, name) for name, table in tables.items() if table.chart and table.rows}


def _svg(table: DataTable, name: str) -> str:
    """`name` keeps this chart's ids apart from those of others on the page."""
    wraps = any("\n" in _short(label) for label in table.labels)
    tall = len(table.rows) * (0.38 if wraps else 0.29)
    heights = {"bars": 0.45 + tall, "changes": 0.7 + tall, "heat": 0.9 + tall}
    draw = {"bars": _bars, "changes": _changes, "histogram": _histogram, "curve": _curve}
    out = io.StringIO()
    with _DRAWING, warnings.catch_warnings(), matplotlib.rc_context():
        # The browser sets the text, in its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rcParams.update({**_STYLE, "svg.hashsalt": name})
        canvas = Canvas((_WIDTH, heights.get(table.chart or "", 2.6)), layout="constrained")
        draw.get(table.chart or "", _heat)(canvas.subplots(), table)
        canvas.savefig(out, format="svg", transparent=True)
    return _for_a_page(out.getvalue(), _NOT_XML.sub("\ufffd", table.title) or "Chart")


def _short(label: str, width: int = 22, lines: int = 2) -> str:
    return fill(_NOT_XML.sub("\ufffd", label), width, max_lines=lines, placeholder="…")


def _ends(figure: Figure) -> tuple[float, float]:
    low, high = figure.low, figure.high
    return (figure.value, figure.value) if low is None or high is None else (low, high)


def _rows_down(axes: Axes, table: DataTable) -> None:
    axes.set_yticks(range(len(table.rows)), [_short(label) for label in table.labels])
    axes.set_ylim(len(table.rows) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)


def _bars(axes: Axes, table: DataTable) -> None:
    _rows_down(axes, table)
    for place, figure in enumerate(table.figures()):
        axes.barh(place, figure.value, 0.66, color=_COLOURS[0])
        if figure.spread:
            axes.plot(_ends(figure), [place] * 2, color=_INK, linewidth=1.3)
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[2.5]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="x")


def _changes(axes: Axes, table: DataTable) -> None:
    _rows_down(axes, table)
    axes.spines["left"].set_visible(False)
    axes.axvline(0, color=_QUIET, linewidth=1)
    for place, figure in enumerate(table.figures()):
        low, high = _ends(figure)
        colour = _COLOURS[0] if low > 0 else _COLOURS[1] if high < 0 else _QUIET
        axes.plot([low, high], [place] * 2, color=colour, linewidth=2)
        axes.plot(figure.value, place, "o", color=colour)
    axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"{round(100 * x, 2) + 0:g}"))
    axes.set_xlabel("percentage points")
    axes.grid(axis="x")


def _labels_across(axes: Axes, labels: list[str]) -> None:
    longest = min(max(len(word) for label in labels for word in label.split() or [""]), 12)
    shown = [_short(label, max(longest, 36 // len(labels), 1), 3) for label in labels]
    every = 1 + len(shown) * (longest + 1) // 44
    axes.set_xticks(range(0, len(shown), every), shown[::every])


def _shares_up(axes: Axes, table: DataTable) -> None:
    axes.set_xlabel(_short(table.columns[0], 44))
    if table.shares:
        axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="y")


def _histogram(axes: Axes, table: DataTable) -> None:
    axes.bar(range(len(table.rows)), [f.value for f in table.figures()], 0.88, color=_COLOURS[0])
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    _labels_across(axes, table.labels)
    _shares_up(axes, table)


def _curve(axes: Axes, table: DataTable) -> None:
    numbered = all(re.fullmatch(r"-?[0-9]+", label) for label in table.labels)
    across = [int(label) if numbered else place for place, label in enumerate(table.labels)]
    lines = []
    for column in range(1, len(table.columns)):
        figures, colour = table.figures(column), _COLOURS[(column - 1) % len(_COLOURS)]
        lows, highs = zip(*map(_ends, figures), strict=True)
        values = [figure.value for figure in figures]
        # Nothing lies between the values of a switch, so they are not joined.
        lines += axes.plot(across, values, "o-" if numbered else "o", color=colour, markersize=4)
        if numbered:
            axes.fill_between(across, lows, highs, color=colour, alpha=0.2, linewidth=0)
        else:
            axes.vlines(across, lows, highs, color=colour)
    if table.mark is not None:
        axes.axhline(table.mark, color=_INK, linestyle="--", linewidth=1)
    if numbered:
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    else:
        _labels_across(axes, table.labels)
        axes.set_xlim(-0.5, len(across) - 0.5)
    names = [_short(name, 20) for name in table.columns[1:]]
    if len(lines) > 1:
        axes.figure.legend(lines, names, loc="outside upper center", ncols=2)
    else:
        axes.set_ylabel(names[0])
    axes.set_ylim(-0.03 * table.top, 1.03 * table.top)
    _shares_up(axes, table)


def _heat(axes: Axes, table: DataTable) -> None:
    across, top = len(table.columns) - 1, table.top
    for y, row in enumerate(table.rows):
        for x, cell in enumerate(row[1:]):
            if isinstance(cell, Figure):
                depth = 0.05 + 0.75 * min(max(cell.value / top, 0), 1)
                corner = (x - 0.48, y - 0.47)
                axes.add_patch(Rectangle(corner, 0.96, 0.94, fc=_COLOURS[0], alpha=depth))
                if across <= 12:
                    text = f"{100 * cell.value:.0f}" + "%" * (across <= 5)
                    text = text if table.shares else f"{cell.value:.0f}"
                    axes.text(x, y, text, ha="center", va="center", size=9)
    _rows_down(axes, table)
    _labels_across(axes, list(table.columns[1:]))
    axes.set_xlim(-0.5, across - 0.5)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    down, _, along = table.columns[0].partition(" \\ ")
    axes.set_xlabel(_short(along, 44))
    axes.set_ylabel(_short(down, 6 + 4 * len(table.rows)))


def _for_a_page(svg: str, label: str) -> str:
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag not in ("metadata", "style")]
    for element in root.iter():
        given = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        for rule in filter(str.strip, given.pop("style", "").split(";")):
            key, _, value = rule.partition(":")
            given[key.strip()] = value.strip().replace(_INK, "currentColor")
        unwanted = ("font-family", "id") if element.tag == "g" else ("font-family",)
        element.attrib = {key: value for key, value in given.items() if key not in unwanted}
    root.attrib = {"viewBox": root.attrib["viewBox"], "role": "img", "aria-label": label}
    return ElementTree.tostring(root, encoding="unicode")
