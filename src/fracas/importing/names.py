"""Names: telling repeated ones apart, and calling one of six Orcs an Orc."""

import re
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


_IRREGULAR = {"men": "man", "mice": "mouse", "geese": "goose", "oxen": "ox", "thieves": "thief"}
_ENDINGS = (
    (r"(?<=[lr])ves$", "f"),
    (r"(?:(?<=zomb)|(?<=[pn]ix)|(?<=brown)|(?<=gen)|(?<=faer)|(?<=valkyr)|(?<=kelp))ies$", "ie"),
    (r"(?<=\w\w)ies$", "y"),
    (r"(?:(?<=[cs]h)|(?<=ss)|(?<=[^a]x)|(?<=pus)|(?<=hero))es$", ""),
    (r"(?<=\w\w)(?<![sui])(?<!clop)(?<!atop)(?<!cero)(?<!chao)s$", ""),
    (r"(?<=\w\w\w)(?<!speci)(?<!ra)men$", "man"),
)


def singular(name: str) -> str:
    """`Giant Rats`, `Bandits of the Fen` and `Men-at-Arms`, each as one of them."""
    head = re.match(r"(.*?)([^\W\d]+)(?=$|,| ?\(|[ -](?:of|at|in|with|from)[ -])", name)
    if head is None:
        return name
    word = one = head[2].lower()
    if word in _IRREGULAR:
        one = _IRREGULAR[word]
    elif fitting := next((pair for pair in _ENDINGS if re.search(pair[0], word)), None):
        one = re.sub(*fitting, word)
    same = next(n for n in range(len(one), -1, -1) if word[:n] == one[:n])
    ending = one[same:].upper() if head[2].isupper() else one[same:]
    return head[1] + head[2][:same] + ending + name[head.end() :]
