"""What every probe works with: the subjects, the job and a budget."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.model.system import System
from fracas.files.encounters import load, with_rules
from fracas.files.examples import examples_of
from fracas.lab.reports.contents import Section
from fracas.lab.running.jobs import Job, Stopped, Work
from fracas.lab.running.tally import Tally
from fracas.lab.running.trials import Trial
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import Arm, Setup

# A figure gets fewer fights where they take more decisions than this.
_DECISIONS_A_FIGHT = 80
_PILOT = 12
# Making an encounter costs as much as several duels.
_MADE_TO_ORDER = 0.25


class Finding(NamedTuple):
    """`flaws` are clauses for the opening sentence."""

    section: Section
    figures: Any
    flaws: Sequence[str] = ()


class Playtest:
    """The budget counts decisions and never seconds, so an audit is repeatable."""

    def __init__(
        self,
        subject: System | Encounter,
        rules: Mapping[str, Any] | None,
        job: Job,
        fights: int,
        seed: int,
    ) -> None:
        self.job, self.fights, self.seed = job, fights, seed
        self.whole_system = isinstance(subject, System)
        if isinstance(subject, System):
            self.system, self.examples = subject, _examples(subject, rules)
        else:
            self.system = subject.system
            self.examples = {"this encounter": with_rules(subject, rules) if rules else subject}
        # The duel and the party, or the one encounter.
        self.main = dict(list(self.examples.items())[:2])
        self.first = next(iter(self.examples.values()))
        self._doing, self._share, self._until = "", 0.0, 0.0

    def subjects(self, bot: str = "tactician", rules: Any = None) -> dict[str, Arm]:
        """Every example, and for a system, pairings too. `rules` are left off where they fail."""
        found: dict[str, Arm] = {}
        for name, example in self.examples.items():
            try:
                found[name] = Setup(with_rules(example, rules) if rules else example, bot)
            except FracasError:
                found[name] = Setup(example, bot)
        first = next(iter(found.values()))
        assert isinstance(first, Setup)
        return {**found, **(matchups.pairings(first.encounter, bot) if self.whole_system else {})}

    def begin(self, doing: str, until: float) -> None:
        self._doing, self._share, self._until = doing, self._until, until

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
        affordable = (
            self.fights * _DECISIONS_A_FIGHT * effort / (1 + tally["decisions"] / tally.seeds)
        )
        self._share += (self._until - self._share) * part
        self.job.stage(self._doing, self._share)
        self.job.run(work, min(most, int(affordable)), tally)
        if self.job.cut_short:
            raise Stopped
        return tally

    def trial(self, arms: Sequence[Arm], left: int = 1, scale: float = 1.0) -> Trial:
        """Play the arms for their first side. `left` counts this and the probe's later trials."""
        trial = Trial(arms, arms[0].sides[0], self.seed)
        seeds = scale * (1 if isinstance(arms[0], Setup) else _MADE_TO_ORDER)
        self.measure(trial.work, 1 / left, trial.tally, seeds=seeds, effort=scale * len(arms))
        return trial

    def mirrors(self) -> dict[str, Encounter]:
        """Duels between equals: the first example's first fighter, and a beginner."""
        lead = matchups.entries_of(self.first, self.first.sides[0])[0]
        found = {f"{lead['name']} against a double": matchups.face_off(self.first, lead, lead)}
        if self.whole_system and (green := matchups.beginner(self.system)) is not None:
            found["two beginners"] = matchups.face_off(self.first, green, green)
        return found


def _examples(system: System, rules: Mapping[str, Any] | None) -> dict[str, Encounter]:
    """Those that leave the cards and dice to chance."""
    loaded = {name: load(name, rules) for name in examples_of(system)}
    free = {
        name: example
        for name, example in loaded.items()
        if not any(member.common.draws or member.common.rolls for member in example.members)
    }
    if not free:
        raise FracasError(f"{system.title} has no examples to audit. Give it an encounter file.")
    return free
