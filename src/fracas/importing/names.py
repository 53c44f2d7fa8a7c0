"""Tells repeated names apart."""

from collections import Counter
from typing import Any

from fracas.engine import limits
from fracas.files.stat_lines import Place


class NameBook:
    """The names given so far. `Thug` with a count of 3 also takes `Thug 1` to `Thug 3`."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}
        self._lowest: dict[str, int] = {}
        self._repeats: Counter[str] = Counter()

    def enter(self, entry: dict[str, Any], at: Place) -> dict[str, Any]:
        given, count = entry["name"], int(entry.get("count", 1))
        name, stem = given, given[: limits.NAME_LENGTH - 8].rstrip()
        while self._taken(name.casefold(), count):
            self._repeats[stem.casefold()] += 1
            name = f"{stem} ({self._repeats[stem.casefold()] + 1})"
        if name != given:
            at.assume(f"Another fighter is called {given!r}, so this one is {name!r}")
        self._counts[name.casefold()] = count
        group, number = _numbered(name.casefold())
        self._lowest[group] = min(number, self._lowest.get(group, number))
        return entry | {"name": name}

    def _taken(self, name: str, count: int) -> bool:
        group, number = _numbered(name)
        in_a_group = self._counts.get(group, 1) >= max(number, 2)
        covers_another = count > 1 and self._lowest.get(name, count + 1) <= count
        return name in self._counts or in_a_group or covers_another


def _numbered(name: str) -> tuple[str, int]:
    group, _, number = name.rpartition(" ")
    return (group, int(number)) if number.isdecimal() else ("", 0)
