"""One strategy or sheet against another, from both seats and on the same seeds."""

from functools import partial

from fracas.lab.reports.estimates import Z95, Estimate, mean, rate
from fracas.lab.running import bulk
from fracas.lab.running.jobs import Run
from fracas.lab.running.tally import Tally
from fracas.lab.setups.setup import Arm, Strategy


class Contest:
    """The contestant is the first side in `first`, and the second side in `second`."""

    def __init__(self, first: Arm, second: Arm, seed: int) -> None:
        self.first, self.second, self.seed, self.tally = first, second, seed, Tally()

    def to(self, seeds: int) -> Run:
        return partial(_play, self.first, self.second, self.seed), seeds, self.tally

    def score(self, z: float = Z95) -> Estimate:
        """The contestant's share of the fights, with an undecided one counted as a half."""
        tally = self.tally
        # One more seed won and one more lost, so that a short run of like results leaves a doubt.
        _, low, high = mean(
            tally["points"] / 4 + 1, tally["squares"] / 16 + 1, tally.seeds + 2, 1, z
        )
        value = tally["points"] / 4 / max(tally.seeds, 1)
        return Estimate(value, min(max(low, 0), value), max(min(high, 1), value))

    def played_by(self, strategy: Strategy, rival: Strategy, seed: int) -> "Contest":
        first = self.first.played_by({"": rival, self.first.sides[0]: strategy})
        return Contest(
            first, self.second.played_by({"": rival, self.first.sides[1]: strategy}), seed
        )

    def share(self, of: str, z: float = Z95) -> Estimate:
        """`wins`, `undecided` or `stalled`. A seed's two fights may be alike, and count as one."""
        return rate(self.tally[of] / 2, self.tally.seeds, z)

    @property
    def cost(self) -> float:
        """Decisions a seed, with a few for setting each fight up."""
        return 20 + self.tally["decisions"] / max(self.tally.seeds, 1)


def _play(first: Arm, second: Arm, seed: int, start: int, stop: int) -> Tally:
    return bulk.play_both_ways(first, second, seed, start, stop)


def contest(arm: Arm, strategy: Strategy, rival: Strategy, seed: int) -> Contest:
    first, second = (arm.played_by({"": rival, side: strategy}) for side in arm.sides[:2])
    return Contest(first, second, seed)
