"""A bot's choice among a few moves, by weights that were fitted in self-play.

Each option has a weight for each fact about the position. `scripts/fit_leanings.py` fits them.
"""

import json
from importlib.resources import files
from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.moves import Move
from fracas.engine.core.window import Window

# Tuples of a fixed length compile to bare numbers, where a list would box each one.
Row: TypeAlias = tuple[i64, i64, i64, i64, i64, i64, i64, i64]
# Three numbers share a word, twenty bits to each. With facts in one order and weights in the other,
# one multiplication leaves the sum of three products in the top lane.
Packed: TypeAlias = tuple[i64, i64, i64]
_LANE: Final = 1 << 20
_TOP_LANE: Final = 1 << 40

# A weight of 10,000 is a whole fight won. The best two are mixed when they are this close.
_TOSS_UP: Final = 20
_HOPELESS: Final = -(1 << 60)


def within(number: i64, least: i64, most: i64) -> i64:
    return least if number < least else most if number > most else number


def _packed(row: Row) -> Packed:
    return (
        row[0] + row[1] * _LANE + row[2] * _TOP_LANE,
        row[3] + row[4] * _LANE + row[5] * _TOP_LANE,
        row[6] + row[7] * _LANE,
    )


def _packed_backward(weights: list[int]) -> Packed:
    a, b, c, d, e, f, g, h = weights
    return c + b * _LANE + a * _TOP_LANE, f + e * _LANE + d * _TOP_LANE, h * _LANE + g * _TOP_LANE


def _weigh(weights: Packed, facts: Packed) -> i64:
    return facts[0] * weights[0] + facts[1] * weights[1] + facts[2] * weights[2]


def _top_lane(product: i64) -> i64:
    """Whatever lies above it is cut off, as it is by overflow in the compiled build."""
    half: i64 = _LANE // 2
    return ((((product + half * _LANE) >> 40) + half) & (_LANE - 1)) - half


@mypyc_attr(acyclic=True)
class Numbers:
    """Forty of them: the facts of a position, or a weight for each fact."""

    def __init__(self) -> None:
        noughts: Packed = (0, 0, 0)
        self.a = self.b = self.c = self.d = self.e = noughts


@final
class Option(Numbers):
    def __init__(self, name: str, weights: list[int]) -> None:
        super().__init__()
        self.name: Final = name
        self.set_weights(weights)

    def set_weights(self, weights: list[int]) -> None:
        rows = [_packed_backward(weights[start : start + 8]) for start in range(0, 40, 8)]
        self.a, self.b, self.c, self.d, self.e = rows


def options_in(package: str) -> dict[str, Option]:
    table = json.loads((files(package) / "leanings.json").read_bytes())
    return {name: Option(name, weights) for name, weights in table.items()}


@final
class Notes:
    """For the fitting: a dilemma's facts, and each option with its move and worth."""

    def __init__(self) -> None:
        self.facts: list[i64] = []
        self.offers: Final[list[tuple[Option, Move, int]]] = []

    def note(self, a: Row, b: Row, c: Row, d: Row, e: Row) -> None:
        self.facts = [*a, *b, *c, *d, *e]


@final
@mypyc_attr(acyclic=True)
class Dilemma(Numbers):
    """Fill in the facts, and then offer the options. `notes`, if given, is told of them all."""

    def __init__(self, notes: Notes | None = None) -> None:
        super().__init__()
        self._notes: Final = notes
        self._weighed: Option | None = None
        self._worth: i64 = 0
        self._best: Move | None = None
        self._second: Move | None = None
        self._most: i64 = _HOPELESS
        self._next_most: i64 = _HOPELESS

    def fill(self, a: Row, b: Row, c: Row, d: Row, e: Row) -> None:
        self.a, self.b, self.c = _packed(a), _packed(b), _packed(c)
        self.d, self.e = _packed(d), _packed(e)
        if self._notes is not None:
            self._notes.note(a, b, c, d, e)

    def likes(self, option: Option) -> bool:
        """Whether it is in the running, and so worth finding its move. If so, `take` that next."""
        worth = _weigh(option.a, self.a) + _weigh(option.b, self.b) + _weigh(option.c, self.c)
        self._worth = _top_lane(worth + _weigh(option.d, self.d) + _weigh(option.e, self.e))
        if self._notes is not None:
            self._weighed = option
            return True
        return self._worth > self._most - _TOSS_UP

    def take(self, move: Move) -> None:
        if self._notes is not None and self._weighed is not None:
            self._notes.offers.append((self._weighed, move, int(self._worth)))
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
