"""What some fights came to. It holds only whole numbers, so it adds up alike in any grouping."""

from collections import Counter
from typing import Any

Key = tuple[Any, ...]


class Tally:
    """`counts` are summed. `firsts` holds the number of the first fight of each kind."""

    def __init__(self, seeds: int = 0) -> None:
        self.seeds = seeds
        self.counts: Counter[Key] = Counter()
        self.firsts: dict[Key, int] = {}

    def add(self, later: "Tally") -> None:
        self.seeds += later.seeds
        self.counts.update(later.counts)
        self.firsts = later.firsts | self.firsts

    def __getitem__(self, key: Key | str) -> int:
        return self.counts[key if isinstance(key, tuple) else (key,)]

    def under(self, *prefix: Any) -> dict[Any, int]:
        """The counts whose keys begin so, in order, by the rest of the key."""
        cut = len(prefix)
        found = sorted((key[cut:], n) for key, n in self.counts.items() if key[:cut] == prefix)
        return {rest[0] if len(rest) == 1 else rest: count for rest, count in found if count}
