"""Rates and differences, each with its interval."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple


def z_for(tests: int = 1) -> float:
    """The width, in standard errors, at which that many intervals all hold 95% of the time."""
    return NormalDist().inv_cdf(1 - 0.025 / max(tests, 1))


Z95 = z_for()


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def detectable(self) -> bool:
        """Whether a difference can be told from none."""
        return self.low > 0 or self.high < 0

    @property
    def interval(self) -> list[float]:
        return [self.low, self.high]

    def data(self) -> dict[str, object]:
        return {"value": self.value, "interval": self.interval}


def rate(hits: float, trials: int, z: float = Z95) -> Estimate:
    """Wilson's score interval."""
    if trials == 0:
        return Estimate(0.0, 0.0, 1.0)
    share, pad = hits / trials, z * z / trials
    middle = (share + pad / 2) / (1 + pad)
    half = z * sqrt((share * (1 - share) + pad / 4) / trials) / (1 + pad)
    return Estimate(share, middle - half if hits else 0.0, middle + half if hits < trials else 1.0)


def paired_change(gained: int, lost: int, pairs: int, z: float = Z95) -> Estimate:
    """The change in a rate, from the pairs that disagree, by Bonett and Price's adjustment."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    half = z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return Estimate((gained - lost) / pairs, max(up - down - half, -1), min(up - down + half, 1))


def gap(one: Estimate, other: Estimate) -> Estimate:
    """The difference of two independent rates, by Newcombe's method."""
    value = one.value - other.value
    below = sqrt((one.value - one.low) ** 2 + (other.high - other.value) ** 2)
    above = sqrt((one.high - one.value) ** 2 + (other.value - other.low) ** 2)
    return Estimate(value, value - below, value + above)


def mean(total: float, squares: float, count: int, widest: float, z: float = Z95) -> Estimate:
    """A mean from its sums. Too few values to judge their spread give the `widest` interval."""
    value = total / count if count else 0.0
    if count < 10:
        return Estimate(value, -widest, widest)
    # The first terms of Student's t, which matter for a small count.
    t = z + (z**3 + z) / (4 * (count - 1))
    half = t * sqrt(max(squares - total * value, 0) / (count - 1) / count)
    return Estimate(value, value - half, value + half)


def quantile(counts: Mapping[int, int], share: float) -> int:
    """The least value that at least this share of the counts do not exceed."""
    wanted, seen = share * sum(counts.values()), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    return 0
