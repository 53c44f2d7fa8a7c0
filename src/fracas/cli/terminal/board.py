"""Everyone's state at a glance, from a view and the system's gauges."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from rich.text import Text

from fracas.cli.terminal.screen import Screen, side_colour
from fracas.engine.model.system import Gauge
from fracas.session.typed.notation import pips, roll_call, stem_of

# With more rows than this, the board goes two abreast.
_CROWDED = 10
_NUMBERS = ("meter", "number", "position")
_BAR = 5
_LONGEST_NAME = 22

Fighters = dict[str, dict[str, Any]]


class _Row(NamedTuple):
    """Fighters who are alike, and how the first of them stands."""

    names: list[str]
    label: Text
    seen: dict[str, Any]


def draw_board(
    screen: Screen,
    fighters: Fighters,
    gauges: Sequence[Gauge],
    mine: Collection[str] = (),
    only: Collection[str] | None = None,
) -> None:
    """A row for each who stands, shared by those alike, then a line for the fallen."""
    sides = list(dict.fromkeys(seen["side"] for seen in fighters.values()))
    columns = _columns(gauges, fighters)
    alike: dict[str, list[str]] = {}
    fallen: dict[str, list[str]] = {}
    for name, seen in sorted(fighters.items(), key=lambda pair: sides.index(pair[1]["side"])):
        if only is not None and name not in only:
            continue
        state = [seen.get(gauge.key) for gauge in (*columns, *gauges)]
        key = name if name in mine else repr((stem_of(name)[0], seen["side"], seen["full"], state))
        if seen["status"] == "standing":
            alike.setdefault(key, []).append(name)
        else:
            fallen.setdefault(seen["status"].title(), []).append(name)
    rows = []
    for names in alike.values():
        seen, called = fighters[names[0]], roll_call(names)
        if len(names) == 1 and len(called) > _LONGEST_NAME:
            called = f"{called[: _LONGEST_NAME - 6]}…{called[-5:]}"
        label = screen.text("▸ " if names[0] in mine else "  ", "bold")
        label.append(screen.plain(called), side_colour(sides, seen["side"]))
        rows.append(_Row(names, label, seen))
    marks = [gauge for gauge in gauges if gauge.kind not in _NUMBERS]
    if rows and not (len(rows) > _CROWDED and _draw_abreast(screen, rows, columns, marks)):
        _draw_rows(screen, rows, columns, marks)
    _draw_key(screen, fallen)


def _draw_rows(screen: Screen, rows: list[_Row], columns: list[Gauge], marks: list[Gauge]) -> None:
    """With bars if there is room. If there is little, the rarer numbers join the notes."""
    common, rare = _by_use(rows, columns)
    for numbers, noted, form in (
        (columns, marks, "bar"),
        (columns, marks, "fraction"),
        (common, rare + marks, "fraction"),
    ):
        lines = _table(screen, rows, numbers, form)
        notes = [screen.text(", ".join(_notes(noted, row.seen))) for row in rows]
        if _width(lines) + 2 + _width(notes) <= screen.width:
            break
    margin = _width(lines) + 2
    screen.draw(lines[:1])
    for line, note in zip(lines[1:], notes, strict=True):
        line.pad_right(margin - line.cell_len)
        screen.say(note, lead=line)


def _draw_abreast(
    screen: Screen, rows: list[_Row], columns: list[Gauge], marks: list[Gauge]
) -> bool:
    """A crowd in two columns, with its notes beneath, if that fits."""
    common, rare = _by_use(rows, columns)
    clipped = [
        gauge._replace(label=gauge.label[:3]) if len(gauge.label) > 5 else gauge for gauge in common
    ]
    half = (len(rows) + 1) // 2
    for numbers, form in ((common, "fraction"), (common, "bare"), (clipped, "bare")):
        left, right = (_table(screen, part, numbers, form) for part in (rows[:half], rows[half:]))
        if _width(left) + 1 + _width(right) <= screen.width:
            screen.draw(_aligned([*map(list, zip_longest(left, right, fillvalue=Text()))], 1))
            noted: dict[str, list[str]] = {}
            for row in rows:
                for note in _notes(rare + marks, row.seen):
                    noted.setdefault(note[0].upper() + note[1:], []).extend(row.names)
            _draw_key(screen, noted)
            return True
    return False


def _draw_key(screen: Screen, names_by_word: dict[str, list[str]]) -> None:
    if told := [f"{word}: {roll_call(names)}." for word, names in names_by_word.items()]:
        screen.say(" ".join(told), "dim", lead="  ")


def _table(screen: Screen, rows: list[_Row], columns: list[Gauge], form: str) -> list[Text]:
    head = [Text(), *(screen.text(gauge.label, "dim") for gauge in columns)]
    body = [
        [row.label.copy(), *(_cell(screen, g, row.seen, form) for g in columns)] for row in rows
    ]
    return _aligned([head, *body], 2 if form == "bar" else 1)


def _by_use(rows: list[_Row], columns: list[Gauge]) -> tuple[list[Gauge], list[Gauge]]:
    """The columns that most rows have a number in, and the rest."""

    def used(gauge: Gauge) -> bool:
        filled = sum(bool(r.seen.get(gauge.key) or r.seen["full"].get(gauge.key)) for r in rows)
        return gauge.kind == "position" or gauge.key == "cards" or filled * 2 > len(rows)

    return [g for g in columns if used(g)], [g for g in columns if not used(g)]


def _columns(gauges: Sequence[Gauge], fighters: Fighters) -> list[Gauge]:
    """The gauges that are numbers, less those that say nothing in this fight."""

    def telling(gauge: Gauge) -> bool:
        values = [seen.get(gauge.key) for seen in fighters.values()]
        if gauge.kind == "position":
            return len(set(values)) > 1
        return any(values) or any(seen["full"].get(gauge.key) for seen in fighters.values())

    numbers = [gauge for gauge in gauges if gauge.kind in _NUMBERS]
    if all(gauge.key != "cards" for gauge in numbers):
        numbers.insert(0, Gauge("cards", "Hand"))
    return [g._replace(label="At") if g.kind == "position" else g for g in numbers if telling(g)]


def _cell(screen: Screen, gauge: Gauge, seen: dict[str, Any], form: str) -> Text:
    value, full = seen.get(gauge.key), seen["full"].get(gauge.key)
    if gauge.kind != "meter" or not full or value is None:
        return screen.text("" if value is None else str(value))
    colour = "green" if value * 3 > full * 2 else "yellow" if value * 3 > full else "red"
    if form != "bar":
        return Text(f"{value}/{full}" if form == "fraction" else str(value), colour)
    filled = min(max(round(_BAR * value / full), value > 0), _BAR - (value < full))
    bar = screen.text("■" * filled, colour), screen.text("·" * (_BAR - filled), "dim")
    return Text.assemble(*bar, f" {value}", (f"/{full}", "dim"))


def _notes(gauges: Sequence[Gauge], seen: dict[str, Any]) -> list[str]:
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
        else:
            # `sword` speaks for itself, and `2 (3)` does not.
            notes.append(value if str(value)[0].isalpha() else f"{gauge.label.lower()} {value}")
    return notes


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
