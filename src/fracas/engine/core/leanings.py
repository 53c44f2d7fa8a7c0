"""A bot's choice among a few options, by a table that was learned in self-play.

The bot looks at a position in ten ways. Each look, of a few facts, leads to a row of the table,
which leans so far toward each option. The rows are added up, and every two steps that an option
lies behind the best halve its odds. `scripts/fit_leanings.py` writes the table.
"""

import gzip
from importlib.resources import files
from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64

from fracas.engine.core.cards import highest
from fracas.engine.core.window import Window

# An option is one of the lowest twelve bits, so that a set of them is a number too.
Options: TypeAlias = i64
OPTIONS: Final = 12
_ALL: Final = (1 << OPTIONS) - 1
# Tuples of a fixed length compile to bare numbers, where a list would box each one.
Looks: TypeAlias = tuple[i64, i64, i64, i64, i64, i64, i64, i64, i64, i64]
LOOKS: Final = 10
MOST_ROWS: Final = 1 << 17
# Two steps behind halve an option's odds, so those of one step are about 181 in 256.
_ONE_STEP: Final = 181
# The best option's odds. One whose odds round down to nothing is never taken.
_IN_PLAY: Final = 8
_IN_FITTING: Final = 1 << 14


def within(number: i64, least: i64, most: i64) -> i64:
    return least if number < least else most if number > most else number


def look(a: i64, b: i64, c: i64, d: i64, e: i64 = 0, f: i64 = 0) -> i64:
    """Facts as one number. The first two may run to a thousand, and the others to a hundred."""
    return a + (b << 10) + (c << 20) + (d << 27) + (e << 34) + (f << 41)


def _row(last: i64, which: i64, seen: i64) -> i64:
    """A hash. Two looks may share a row by chance, and the other looks then outvote it."""
    return (16 * seen + which) * 0x1E3779B97F4A7C15 >> 47 & (MOST_ROWS - 1) & last


def _rows(last: i64, looks: Looks) -> Looks:
    a, b, c, d, e, f, g, h, i, j = looks
    return (
        _row(last, 0, a), _row(last, 1, b), _row(last, 2, c), _row(last, 3, d), _row(last, 4, e),
        _row(last, 5, f), _row(last, 6, g), _row(last, 7, h), _row(last, 8, i), _row(last, 9, j),
    )  # fmt: skip


def _two(table: bytes, place: i64, one: i64, other: i64) -> i64:
    return i64(table[OPTIONS * one + place]) + i64(table[OPTIONS * other + place])


def _leaning(table: bytes, rows: Looks, option: Options) -> i64:
    a, b, c, d, e, f, g, h, i, j = rows
    place = highest(option) & 15
    first = _two(table, place, a, b) + _two(table, place, c, d) + _two(table, place, e, f)
    return first + _two(table, place, g, h) + _two(table, place, i, j)


def _odds(best: i64, behind: i64) -> i64:
    return (best * _ONE_STEP >> 8 if behind & 1 else best) >> min(behind >> 1, 30)


@final
class Leanings:
    """`table` has a byte for each option in each row, and its rows number a power of two."""

    def __init__(self, table: bytes) -> None:
        self.table = table
        # For the fitting: each choice's rows, its options, the one taken, and who took it.
        self.notes: list[int] | None = None

    def choose(self, window: Window[Any], options: Options, looks: Looks) -> Options:
        """It mixes the best two if they are close. A rarer move would spoil a patient wait."""
        table = self.table
        rows = _rows(i64(len(table)) // OPTIONS - 1, looks)
        # Each is a leaning, with its option in the bits below.
        best: i64 = 0
        second: i64 = 0
        left = options
        while left:
            this = _leaning(table, rows, left & -left) << OPTIONS | left & -left
            best, second, left = max(best, this), max(second, min(best, this)), left & (left - 1)
        if self.notes is not None:
            taken = self._try_any(window, options, rows, best)
            self.notes += [*rows, options, taken, window.me.who]
            return taken
        odds = _odds(_IN_PLAY, (best >> OPTIONS) - (second >> OPTIONS))
        return (second if odds and window.pick(_IN_PLAY + odds) < odds else best) & _ALL

    def _try_any(self, window: Window[Any], options: Options, rows: Looks, best: i64) -> Options:
        """While it learns, an option far behind must get its chance to catch up."""
        taken, total = best & _ALL, i64(_IN_FITTING)
        left = options ^ taken
        while left:
            behind = (best >> OPTIONS) - _leaning(self.table, rows, left & -left)
            odds = _odds(_IN_FITTING, behind)
            total += odds
            if odds and window.pick(total) < odds:
                taken = left & -left
            left &= left - 1
        return taken


def leanings_in(package: str) -> Leanings:
    return Leanings(gzip.decompress((files(package) / "leanings.gz").read_bytes()))
