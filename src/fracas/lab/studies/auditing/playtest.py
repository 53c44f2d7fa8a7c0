"""What every probe works with: the subject, two styles of play, the job and a budget."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from fracas.engine.core.stream import spawn
from fracas.lab.reports.contents import Section
from fracas.lab.running.contests import Contest
from fracas.lab.running.jobs import Job, Stopped, Work
from fracas.lab.running.tally import Tally
from fracas.lab.running.trials import Trial
from fracas.lab.searching.habit_hunt import Hunt, hunt
from fracas.lab.searching.mend_search import Goal
from fracas.lab.setups.setup import UNLIKE, Arm, Setup, Strategy, name_of
from fracas.lab.setups.subjects import Subject

# A figure gets fewer fights where they take more decisions than this.
_DECISIONS_A_FIGHT = 80
_PILOT = 12
_HUNTING = 25

Kind = Literal[
    "weak-bot", "stall", "dominant-move", "useless-move", "dead-stat", "weak-stat", "first-move",
    "numbers", "dominant-build",
]  # fmt: skip


class Flaw(NamedTuple):
    """`text` is a clause for the opening sentence, and `second` what the other style showed.

    One that is not `confirmed` held for the first style alone. A mend must reach `cure`, and
    any `second_cure` too. Where no wish can state that, the probe finds the `mend` itself, and says
    what it `brings`.
    """

    kind: Kind
    about: str
    text: str
    second: str
    confirmed: bool = True
    cure: Goal | None = None
    mend: dict[str, Any] | None = None
    brings: str = ""
    second_cure: Goal | None = None


class Finding(NamedTuple):
    section: Section
    figures: Any
    flaws: Sequence[Flaw] = ()


class Playtest:
    """The budget counts decisions and never seconds, so an audit is repeatable."""

    def __init__(
        self, subject: Subject, job: Job, fights: int, seed: int, usual: Strategy = "tactician"
    ) -> None:
        self.subject, self.job, self.fights, self.seed = subject, job, fights, seed
        self.system, self.usual, self.player = subject.system, usual, name_of(usual)
        self.fresh_seed = spawn(seed, 99)
        self._doing, self._share, self._until = "", 0.0, 0.0

    def begin(self, doing: str, until: float) -> None:
        self._doing, self._share, self._until = doing, self._until, until
        self.job.stage(doing, self._share)

    def budget(self, effort: float) -> float:
        return self.fights * _DECISIONS_A_FIGHT * effort

    def measure(
        self,
        work: Work,
        part: float,
        tally: Tally | None = None,
        *,
        seeds: float = 1.0,
        effort: float = 1.0,
    ) -> Tally:
        """Play a pilot, and then as many seeds as the budget allows.

        `part` is this work's share of its probe. `seeds` and `effort` scale the two limits.
        """
        most = max(round(self.fights * seeds), 1)
        self.job.stage(self._doing, self._share)
        tally = self.job.run(work, min(_PILOT, most), tally)
        affordable = self.budget(effort) / (1 + tally["decisions"] / tally.seeds)
        self._share += (self._until - self._share) * part
        self.job.stage(self._doing, self._share)
        self.job.run(work, min(most, int(affordable)), tally)
        if self.job.cut_short:
            raise Stopped
        return tally

    def trial(
        self, arms: Sequence[Arm], left: int = 1, scale: float = 1.0, seed: int | None = None
    ) -> Trial:
        """Play the arms for their first side. `left` counts this and the probe's later trials."""
        trial = Trial(arms, arms[0].sides[0], self.seed if seed is None else seed)
        self.measure(trial.work, 1 / left, trial.tally, seeds=scale, effort=scale * len(arms))
        return trial

    def second_opinion(self, arms: Sequence[Arm], scale: float = 1.0) -> Trial:
        """The same arms in the other style, on fresh seeds."""
        return self.trial([arm.played_by(UNLIKE) for arm in arms], 4, scale, self.fresh_seed)

    def settle(self, contest: Contest, scale: float = 0.25) -> Contest:
        work, _, tally = contest.to(0)
        self.measure(work, 0.05, tally, seeds=scale, effort=4 * scale)
        return contest

    @cached_property
    def duels(self) -> dict[str, Setup]:
        return {name: Setup(duel, self.usual) for name, duel in self.subject.mirrors().items()}

    @cached_property
    def hunts(self) -> dict[str, Hunt]:
        budget = self.budget(_HUNTING)
        return {
            name: hunt(self.job, duel, self.usual, self.seed, self.fights, budget)
            for name, duel in self.duels.items()
        }
