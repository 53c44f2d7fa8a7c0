"""The headings that players use in a table of characters and monsters."""

from typing import Any

from fracas.kit import Reading, RosterHabits
from fracas.systems.fantasy_core.importing.stat_line import our_word, settle_kind, what_it_is

_FIELD_FOR = {
    **dict.fromkeys(["hp", "hits", "hitpoints", "health"], "heart"),
    **dict.fromkeys(["type", "role", "rank"], "_type"),
    **dict.fromkeys(["mp", "mana"], "magic"),
}


def _read_row(cells: dict[str, Any], reading: Reading) -> dict[str, Any]:
    """People put a class and a kind under either heading."""
    labels = {key: cells.pop(key) for key in ("class", "kind", "_type") if key in cells}
    for heading, cell in labels.items():
        word = our_word(str(cell))
        if (field := what_it_is(word)) and field not in cells:
            cells[field] = word
        elif heading != "_type":
            cells[heading] = cell
        elif word not in cells.values():
            reading.assume(f"The type {str(cell)[:40]!r} was not used")
    if "line" not in cells and str(cells.get("heart")).isdecimal():
        settle_kind(cells, reading)
    return cells


ROSTERS = RosterHabits(column=_FIELD_FOR.get, read_row=_read_row)
