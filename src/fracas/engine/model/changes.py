"""How one set of switches differs from another, a line to each switch or row of a table."""

import json
from collections.abc import Iterator
from typing import Any

from fracas.engine.core.card_text import card_from, card_text, shown
from fracas.engine.model.forms import Switches


def changes(before: Switches, after: Switches) -> list[str]:
    """Such as `opening_cards: 10 → 7` and `court K♠: times 5 → 9`."""
    old, new = (one.model_dump(mode="json", by_alias=True) for one in (before, after))
    for switch in before.described():
        for values in (old, new) if switch["stock"] else ():
            values[switch["name"]] = switch["stock"] | values[switch["name"]]
    lines = []
    for name in new:
        if not (isinstance(old.get(name), dict) and isinstance(new[name], dict)):
            lines += [f"{name}: {cell}" for cell in _cells("", old.get(name), new[name])]
            continue
        for row in old[name] | new[name]:
            if cells := list(_cells("", old[name].get(row), new[name].get(row))):
                lines.append(f"{name} {_row(row)}: {', '.join(cells)}")
    return lines


def _cells(label: str, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _cells(f"{label}{key} ", old.get(key), new.get(key))
    elif old is None and isinstance(new, dict):
        yield f"{label}set to {value_text(new)}"
    else:
        yield f"{label}{value_text(old)} → {value_text(new)}"


def value_text(value: Any) -> str:
    """A field's value within a sentence."""
    if isinstance(value, dict):
        cells = [f"{key} {value_text(cell)}" for key, cell in value.items() if cell is not None]
        return ", ".join(cells) or "none"
    if isinstance(value, list):
        return " + ".join(map(value_text, value)) or "none"
    return "none" if value in (None, "") else value if isinstance(value, str) else json.dumps(value)


def _row(key: str) -> str:
    card = card_from(key)
    return shown(card) if card is not None and card_text(card) == key else key
