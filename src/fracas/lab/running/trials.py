"""Several setups played on the same seeds, so that luck cancels out of their differences."""

from collections.abc import Sequence
from functools import partial
from math import sqrt

from fracas.lab.reports.estimates import Z95, Estimate, mean, paired_change, quantile, rate
from fracas.lab.running import bulk
from fracas.lab.running.jobs import Job, Run, Work
from fracas.lab.running.measures import EVENTS, FIRST_MOVE, MINUTES, ROUNDS, Pace
from fracas.lab.running.tally import Tally
from fracas.lab.setups.setup import Arm, Leading, Setup


class Trial:
    """Differences are from the first arm. Only wins and losses are known for other sides."""

    def __init__(self, arms: Sequence[Arm], side: str, seed: int, pace: Pace | None = None) -> None:
        self.arms, self.side = list(arms), side
        self.tally = Tally()
        places = [arm.sides.index(side) for arm in arms]
        self.work: Work = partial(_play, self.arms, places, [*map(float, pace or Pace())], seed)

    def to(self, seeds: int) -> Run:
        return self.work, seeds, self.tally

    def play(self, job: Job, seeds: int) -> "Trial":
        job.run(self.work, seeds, self.tally)
        return self

    def _happened(self, arm: int, result: int, measure: str, side: str | None) -> bool:
        sides, side = self.arms[arm].sides, side or self.side
        ending, befell = bulk.read_result(result)
        return side in sides and EVENTS[measure].happened(ending, sides.index(side), befell)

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

    def measured(self, arm: int, measure: str, z: float = Z95) -> Estimate:
        """For `first_move`, the arm must be one that `arm_for` made."""
        seeds = self.tally.seeds
        if measure == ROUNDS:
            lengths = {n: fights for (_, n), fights in self.tally.under("lengths", arm).items()}
            doubt = min(z / 2 / sqrt(seeds), 0.5)
            return Estimate(*(quantile(lengths, 0.5 + by) for by in (0, -doubt, doubt)))
        if measure == MINUTES:
            total, squares = self.tally["seconds", arm], self.tally["seconds squared", arm]
            value, low, high = mean(total / 60, squares / 3600, seeds, 10 * total / 60 / seeds, z)
            return Estimate(value, max(low, 0), high)
        if measure != FIRST_MOVE:
            return self.rate(arm, measure, z=z)
        results = self.tally.under("result", arm).items()
        winners = [(bulk.read_result(own)[0], fights) for (_, own), fights in results]
        decided = sum(fights for winner, fights in winners if winner >= 0)
        led = sum(fights for winner, fights in winners if winner == 0)
        return rate(led, decided, z) if decided else Estimate(0.5, 0.0, 1.0)

    def rounds(self, arm: int) -> float:
        return self.tally["rounds", arm] / self.tally.seeds

    def rounds_change(self, arm: int, z: float = Z95) -> Estimate:
        tally, widest = self.tally, 10 * max(self.rounds(0), self.rounds(arm))
        total = tally["rounds", arm] - tally["rounds", 0]
        return mean(total, tally["squares", arm], tally.seeds, widest, z)


def _play(
    arms: list[Arm], places: list[int], pace: list[float], seed: int, start: int, stop: int
) -> Tally:
    return bulk.play_matched(arms, places, pace, seed, start, stop)


def arm_for(measure: str, setup: Setup) -> Arm:
    return Leading(setup) if measure == FIRST_MOVE else setup
