"""Everyone's state at a glance, from a view and the system's gauges."""

from collections.abc import Collection, Sequence
from typing import Any

from rich.text import Text

from fracas.cli.terminal.notation import pips, roll_call, stem_of
from fracas.cli.terminal.screen import Screen, side_colour
from fracas.engine.system import Gauge

# With more rows than this, the board gives up its bars and tries two abreast.
ROOMY = 6
_BAR = 5
_LONGEST_NAME = 24

Fighters = dict[str, dict[str, Any]]


def draw_board(
    screen: Screen,
    fighters: Fighters,
    gauges: Sequence[Gauge],
    mine: Collection[str] = (),
    only: Collection[str] | None = None,
) -> None:
    """A row for each who stands, shared by those alike, then a line for the fallen."""
    sides = list(dict.fromkeys(seen["side"] for seen in fighters.values()))
    shown = {name: seen for name, seen in fighters.items() if only is None or name in only}
    standing = {name: seen for name, seen in shown.items() if seen["status"] == "standing"}
    columns = _columns(gauges, fighters)
    alike: dict[str, list[str]] = {}
    for name, seen in sorted(standing.items(), key=lambda pair: sides.index(pair[1]["side"])):
        state = [seen.get(gauge.key) for gauge in (*columns, *gauges)]
        key = name if name in mine else repr((stem_of(name)[0], seen["side"], seen["full"], state))
        alike.setdefault(key, []).append(name)

    def table(bars: bool) -> list[Text]:
        rows = [[Text(), *(screen.text(gauge.label, "dim") for gauge in columns), Text()]]
        for names in alike.values():
            seen = fighters[names[0]]
            label = screen.text("▸ " if names[0] in mine else "  ", "bold")
            label.append(screen.plain(roll_call(names)), side_colour(sides, seen["side"]))
            if len(names) == 1 and label.cell_len > _LONGEST_NAME:
                label = label[: _LONGEST_NAME - 7] + ".." + label[-5:]
            cells = [_cell(screen, gauge, seen, bars) for gauge in columns]
            rows.append([label, *cells, screen.text(_notes(gauges, seen))])
        return _aligned(rows, 2 if bars else 1)

    if alike:
        lines = table(bars=len(alike) <= ROOMY)
        if _width(lines) > screen.width:
            lines = table(bars=False)
        screen.draw(_abreast(lines, screen.width) if len(alike) > ROOMY else lines)
    fallen: dict[str, list[str]] = {}
    for name, seen in shown.items():
        if name not in standing:
            fallen.setdefault(seen["status"], []).append(name)
    if fallen:
        told = [f"{status.title()}: {roll_call(names)}." for status, names in fallen.items()]
        screen.say(" ".join(told), "dim", lead="  ")


def _columns(gauges: Sequence[Gauge], fighters: Fighters) -> list[Gauge]:
    """The gauges that are numbers, less those that say nothing in this fight."""

    def telling(gauge: Gauge) -> bool:
        values = [seen.get(gauge.key) for seen in fighters.values()]
        if gauge.kind == "position":
            return len(set(values)) > 1
        return any(values) or any(seen["full"].get(gauge.key) for seen in fighters.values())

    numbers = [gauge for gauge in gauges if gauge.kind in ("meter", "number", "position")]
    if all(gauge.key != "cards" for gauge in numbers):
        numbers.insert(0, Gauge("cards", "Hand"))
    return [g._replace(label="At") if g.kind == "position" else g for g in numbers if telling(g)]


def _cell(screen: Screen, gauge: Gauge, seen: dict[str, Any], bars: bool) -> Text:
    value, full = seen.get(gauge.key), seen["full"].get(gauge.key)
    if gauge.kind != "meter" or not full or value is None:
        return screen.text("" if value is None else str(value))
    colour = "green" if value * 3 > full * 2 else "yellow" if value * 3 > full else "red"
    if not bars:
        return Text(f"{value}/{full}", colour)
    filled = min(max(round(_BAR * value / full), value > 0), _BAR - (value < full))
    bar = screen.text("■" * filled, colour), screen.text("·" * (_BAR - filled), "dim")
    return Text.assemble(*bar, f" {value}", (f"/{full}", "dim"))


def _notes(gauges: Sequence[Gauge], seen: dict[str, Any]) -> str:
    notes: list[str] = []
    for gauge in gauges:
        if not (value := seen.get(gauge.key)):
            continue
        if gauge.kind == "flag":
            notes.append(gauge.label.lower())
        elif gauge.kind == "card":
            notes.append(f"{gauge.label.lower()} {pips(value)}")
        elif gauge.kind == "tags":
            notes.extend(map(str, value))
        elif gauge.kind == "text":
            # `sword` speaks for itself, and `2 (3)` does not.
            notes.append(value if str(value)[0].isalpha() else f"{gauge.label.lower()} {value}")
    return ", ".join(notes)


def _aligned(rows: list[list[Text]], gap: int) -> list[Text]:
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        for cell, width in zip(row, widths, strict=True):
            cell.pad_right(width - cell.cell_len)
        lines.append(Text(" " * gap).join(row))
        lines[-1].rstrip()
    return lines


def _width(lines: list[Text]) -> int:
    return max(line.cell_len for line in lines)


def _abreast(lines: list[Text], room: int) -> list[Text]:
    head, *rows = lines
    half = (len(rows) + 1) // 2
    left, right = [head.copy(), *rows[:half]], [head, *rows[half:], Text()]
    if _width(left) + 1 + _width(right) > room:
        return lines
    return _aligned([list(pair) for pair in zip(left, right, strict=False)], 1)
