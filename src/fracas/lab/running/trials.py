"""Several setups played on the same seeds, so that luck cancels out of their differences."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from fracas.engine.errors import FracasError, nearest
from fracas.lab.reports.estimates import Z95, Estimate, mean, paired_change, rate
from fracas.lab.running import bulk
from fracas.lab.running.jobs import Job, Work
from fracas.lab.running.tally import Tally
from fracas.lab.setups.setup import Arm


class Measure(NamedTuple):
    """`happened` takes the ending, the side's place and what befell it."""

    phrase: str
    happened: Callable[[int, int, int], bool]


MEASURES = {
    "win": Measure("that the {} side wins", lambda ending, side, _: ending == side),
    "loss": Measure("that the {} side loses", lambda ending, side, _: 0 <= ending != side),
    "wipe": Measure(
        "that the {} side is wiped out", lambda _, __, befell: bool(befell & bulk.WIPED_OUT)
    ),
    "down": Measure(
        "that one of the {} side goes down", lambda _, __, befell: bool(befell & bulk.SOMEONE_DOWN)
    ),
    "death": Measure(
        "that one of the {} side dies", lambda _, __, befell: bool(befell & bulk.SOMEONE_DEAD)
    ),
    "draw": Measure("of a draw", lambda ending, _, __: ending == bulk.DRAWN),
    "stalemate": Measure("of a stalemate", lambda ending, _, __: ending == bulk.STALLED),
}


def chance_of(measure: str, side: str) -> str:
    """The measure in words. An unknown one is refused."""
    if measure not in MEASURES:
        raise FracasError(f"There is no event {measure[:40]!r}. {nearest(measure, MEASURES)}")
    return f"chance {MEASURES[measure].phrase.format(side)}"


class Trial:
    """Differences are from the first arm. Only wins and losses are known for other sides."""

    def __init__(self, arms: Sequence[Arm], side: str, seed: int) -> None:
        self.arms, self.side = list(arms), side
        self.tally = Tally()
        places = [arm.sides.index(side) for arm in arms]
        self.work: Work = partial(_play, self.arms, places, seed)

    def play(self, job: Job, seeds: int) -> "Trial":
        job.run(self.work, seeds, self.tally)
        return self

    def _happened(self, arm: int, result: int, measure: str, side: str | None) -> bool:
        sides, side = self.arms[arm].sides, side or self.side
        ending, befell = bulk.read_result(result)
        return side in sides and MEASURES[measure].happened(ending, sides.index(side), befell)

    def rate(
        self, arm: int, measure: str = "win", side: str | None = None, z: float = Z95
    ) -> Estimate:
        results = self.tally.under("result", arm).items()
        hits = sum(n for (_, own), n in results if self._happened(arm, own, measure, side))
        return rate(hits, self.tally.seeds, z)

    def change(
        self, arm: int, measure: str = "win", side: str | None = None, z: float = Z95
    ) -> Estimate:
        gained = lost = 0
        for (base, own), fights in self.tally.under("result", arm).items():
            before = self._happened(0, base, measure, side)
            after = self._happened(arm, own, measure, side)
            gained += fights * (after and not before)
            lost += fights * (before and not after)
        return paired_change(gained, lost, self.tally.seeds, z)

    def rounds(self, arm: int) -> float:
        return self.tally["rounds", arm] / self.tally.seeds

    def rounds_change(self, arm: int, z: float = Z95) -> Estimate:
        tally, widest = self.tally, 10 * max(self.rounds(0), self.rounds(arm))
        total = tally["rounds", arm] - tally["rounds", 0]
        return mean(total, tally["squares", arm], tally.seeds, widest, z)


def _play(arms: list[Arm], places: list[int], seed: int, start: int, stop: int) -> Tally:
    return bulk.play_matched(arms, places, seed, start, stop)
