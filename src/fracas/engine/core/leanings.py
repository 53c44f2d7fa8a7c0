"""A bot's choice among a few moves, by weights that were fitted in self-play.

Each option has a weight for each fact about the position. `scripts/fit_leanings.py` fits them.
"""

import tomllib
from importlib.resources import files
from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.moves import Move
from fracas.engine.core.window import Window

# Tuples of a fixed length compile to bare numbers, where a list would box each one.
Row: TypeAlias = tuple[i64, i64, i64, i64, i64, i64, i64, i64]

# A weight of 10,000 is a whole fight won. The best two are mixed when they are this close.
_TOSS_UP: Final = 20
_HOPELESS: Final = -(1 << 60)


def within(number: i64, least: i64, most: i64) -> i64:
    return least if number < least else most if number > most else number


def _weigh(a: Row, b: Row) -> i64:
    first_four = a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
    return first_four + a[4] * b[4] + a[5] * b[5] + a[6] * b[6] + a[7] * b[7]


@mypyc_attr(acyclic=True)
class Numbers:
    """Forty of them: the facts of a position, or a weight for each fact."""

    def __init__(self) -> None:
        noughts: Row = (0, 0, 0, 0, 0, 0, 0, 0)
        self.a = self.b = self.c = self.d = self.e = noughts

    @final
    def fill(self, a: Row, b: Row, c: Row, d: Row, e: Row) -> None:
        self.a, self.b, self.c, self.d, self.e = a, b, c, d, e

    def listed(self) -> list[i64]:
        return [*self.a, *self.b, *self.c, *self.d, *self.e]


@final
class Option(Numbers):
    def __init__(self, name: str, weights: list[int]) -> None:
        super().__init__()
        self.name: Final = name
        self.set_weights(weights)

    def set_weights(self, weights: list[int]) -> None:
        rows: Any = [tuple(weights[start : start + 8]) for start in range(0, 40, 8)]
        self.fill(rows[0], rows[1], rows[2], rows[3], rows[4])


def options_in(package: str) -> dict[str, Option]:
    table = tomllib.loads((files(package) / "leanings.toml").read_text(encoding="utf-8"))
    return {name: Option(name, weights) for name, weights in table.items()}


@final
@mypyc_attr(acyclic=True)
class Dilemma(Numbers):
    """Fill in the facts, and then offer the options. `offered`, if given, notes their worth."""

    def __init__(self, offered: list[tuple[Option, Move, int]] | None = None) -> None:
        super().__init__()
        self._offered: Final = offered
        self._weighed: Option | None = None
        self._worth: i64 = 0
        self._best: Move | None = None
        self._second: Move | None = None
        self._most: i64 = _HOPELESS
        self._next_most: i64 = _HOPELESS

    def likes(self, option: Option) -> bool:
        """Whether it is in the running, and so worth finding its move. If so, `take` that next."""
        worth = _weigh(option.a, self.a) + _weigh(option.b, self.b) + _weigh(option.c, self.c)
        self._worth = worth + _weigh(option.d, self.d) + _weigh(option.e, self.e)
        if self._offered is not None:
            self._weighed = option
            return True
        return self._worth > self._most - _TOSS_UP

    def take(self, move: Move) -> None:
        if self._offered is not None and self._weighed is not None:
            self._offered.append((self._weighed, move, int(self._worth)))
        if self._worth > self._most:
            self._second, self._next_most = self._best, self._most
            self._best, self._most = move, self._worth
        elif self._worth > self._next_most:
            self._second, self._next_most = move, self._worth

    def offer(self, option: Option, move: Move) -> None:
        if self.likes(option):
            self.take(move)

    def settle(self, window: Window[Any]) -> Move | None:
        """None if nothing was offered."""
        close = self._second is not None and self._most - self._next_most < _TOSS_UP
        return self._second if close and window.pick(2) else self._best
