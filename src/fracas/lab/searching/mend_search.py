"""Looks for the smallest change of switches that grants some wishes.

Changes are tried in order of size: fewest switches first, and then nearest the rules as they are.
Each gets more fights for as long as it might do, and one that does is checked on fresh seeds.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import Any, NamedTuple

from fracas.engine.core.stream import spawn
from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.sayings import listed
from fracas.lab.reports.estimates import Z95, Estimate
from fracas.lab.running.jobs import Job
from fracas.lab.running.measures import ROUNDS, Pace, Wish, figure
from fracas.lab.running.trials import Trial
from fracas.lab.setups.setup import UNLIKE, Arm

Rules = dict[str, Any]

_LOOKS = (16, 64, 256)
_SCREENING_Z = 1.3
_AT_ONCE = 12
_MOST_SWITCHES = 3
# Only the switches that helped most alone are tried together, each at its best few values.
_SWITCHES_PAIRED, _VALUES_PAIRED = 6, 2
_STEPS = (1, 2, 3, 5, 8, 13, 21, 50)
# Another reading is as far from the rules as half as much again of a number.
_A_READING = 0.5
_MORE_STALLS = 0.05


class Goal(NamedTuple):
    """Each wish must be granted in this arm, for that side."""

    name: str
    arm: Arm
    side: str
    wishes: Sequence[Wish]


class Candidate:
    """Some switches changed, and the fights played under them so far."""

    def __init__(self, goals: Sequence[Goal], rules: Rules, seed: int, pace: Pace) -> None:
        self.goals, self.rules = goals, rules
        self.trials = [Trial([goal.arm.under(rules)], goal.side, seed, pace) for goal in goals]

    def readings(self, z: float = Z95) -> Iterator[tuple[Goal, Wish, Estimate]]:
        for goal, trial in zip(self.goals, self.trials, strict=True):
            for wish in goal.wishes:
                yield goal, wish, trial.measured(0, wish.measure, z)

    def miss(self) -> float:
        """The sum of how far it falls short. It is 0 if every wish is granted."""
        return sum(max(wish.miss(seen.value) + 1e-9, 0) for _, wish, seen in self.readings())

    def might_do(self) -> bool:
        return all(wish.best_miss(seen) < 0 for _, wish, seen in self.readings(_SCREENING_Z))

    def surely_does(self) -> bool:
        # A median of whole numbers has no finer interval than itself.
        return all(
            (wish.miss(seen.value) if wish.measure == ROUNDS else wish.worst_miss(seen)) < 0
            for _, wish, seen in self.readings()
        )

    def worst(self, measure: str) -> Estimate:
        found = [
            (w.miss(seen.value), seen) for _, w, seen in self.readings() if w.measure == measure
        ]
        return max(found)[1]

    def signature(self) -> list[Any]:
        return [trial.tally.counts for trial in self.trials]

    @property
    def cost(self) -> float:
        return sum(20 + t.tally["decisions"] / max(t.tally.seeds, 1) for t in self.trials)


class Mend(NamedTuple):
    """Without `found`, `after` is the nearest miss. Both were played on seeds not searched on."""

    found: bool
    before: Candidate
    after: Candidate
    tried: int


class MendSearch:
    def __init__(
        self,
        job: Job,
        base: Encounter,
        goals: Sequence[Goal],
        seed: int,
        fights: int,
        budget: float,
        pace: Pace | None = None,
    ) -> None:
        """`base` lends the switches. `budget` is in decisions, so that a search is repeatable."""
        self._job, self._goals, self._seed, self._fights = job, goals, seed, fights
        self._pace, self._budget, self._began = pace or Pace(), budget, job.decisions
        self._now, self._ranges = base.data()["rules"], _ranges(base)
        self._values = _other_values(base)
        self._tried: dict[str, Candidate | None] = {}
        self._checks = 0

    def run(self) -> Mend:
        before = self._checked({})
        if before.surely_does():
            return Mend(True, before, before, 0)
        self._goals = _without_new_stalls(before)
        changes: list[Rules] = [{n: value} for n in self._live() for value in self._values[n]]
        for size in range(1, _MOST_SWITCHES + 1):
            if (found := self._first_that_does(changes)) is not None:
                return Mend(True, before, self._nearer(found), len(self._tried))
            changes = self._together(size + 1)
        nearest = min(self._played(), key=self._rank, default=None)
        after = before if nearest is None else self._checked(nearest.rules)
        after = after if after.miss() < before.miss() else before
        return Mend(False, before, after, len(self._tried))

    def second_opinion(self, mend: Mend) -> str:
        """What the same change does in another style of play, as a sentence."""
        goals = [goal._replace(arm=goal.arm.played_by(UNLIKE)) for goal in mend.before.goals]
        was, now = (self._checked(rules, goals) for rules in ({}, mend.after.rules))
        moved = [
            f"{measure} goes from {figure(measure, was.worst(measure)).text} to "
            f"{figure(measure, now.worst(measure)).text}"
            for measure in dict.fromkeys(w.measure for _, w, _ in mend.before.readings())
        ]
        doubt = "" if now.miss() == 0 else ", so the mend depends on how people play"
        return f"With {UNLIKE} playing, {listed(moved)}{doubt}."

    def _distance(self, rules: Rules) -> float:
        return sum(
            abs(value - self._now[name]) / max(self._now[name], 1)
            if name in self._ranges
            else _A_READING
            for name, value in rules.items()
        )

    def _rank(self, one: Candidate) -> tuple[float, int, float]:
        return round(one.miss(), 2), len(one.rules), self._distance(one.rules)

    def _played(self) -> list[Candidate]:
        return [one for one in self._tried.values() if one and one.rules]

    @property
    def _left(self) -> float:
        return self._budget - (self._job.decisions - self._began)

    def _look(self, changes: Sequence[Rules], seeds: int) -> list[Candidate]:
        """Those of the changes that can be played, each with at least so many fights."""
        found = []
        for rules in changes:
            key = repr(sorted(rules.items()))
            if key not in self._tried:
                try:
                    self._tried[key] = Candidate(self._goals, rules, self._seed, self._pace)
                except BadEncounter:
                    self._tried[key] = None
            found.append(self._tried[key])
        playable = [one for one in found if one is not None]
        seeds = min(seeds, self._fights)
        self._job.stage("Trying switches", 1 - max(self._left, 0) / self._budget)
        self._job.run_all([trial.to(seeds) for one in playable for trial in one.trials])
        return playable

    def _live(self) -> list[str]:
        """The switches that change any fight at all, at either end of their values."""
        [usual] = self._look([{}], _LOOKS[0])
        ends = [
            {name: value}
            for name, values in self._values.items()
            for value in ({min(values), max(values)} if name in self._ranges else values)
        ]
        played = self._look(ends, _LOOKS[0])
        dead = [one.rules for one in played if one.signature() == usual.signature()]
        return list(dict.fromkeys(name for rules in ends if rules not in dead for name in rules))

    def _first_that_does(self, changes: Sequence[Rules]) -> Candidate | None:
        ordered = sorted(changes, key=self._distance)
        for start in range(0, len(ordered), _AT_ONCE):
            hopeful = ordered[start : start + _AT_ONCE]
            for seeds in _LOOKS:
                if self._left <= 0:
                    return None
                hopeful = [one.rules for one in self._look(hopeful, seeds) if one.might_do()]
            for one in self._look(hopeful, _LOOKS[-1]):
                if one.miss() == 0 and (checked := self._checked(one.rules)).surely_does():
                    return checked
        return None

    def _checked(self, rules: Rules, goals: Sequence[Goal] = ()) -> Candidate:
        self._checks += 1
        fresh = Candidate(goals or self._goals, rules, spawn(self._seed, self._checks), self._pace)
        self._job.run_all([trial.to(min(_LOOKS[0], self._fights)) for trial in fresh.trials])
        seeds = min(self._fights, max(int(self._budget / 12 / fresh.cost), _LOOKS[-1]))
        self._job.run_all([trial.to(seeds) for trial in fresh.trials])
        return fresh

    def _together(self, size: int) -> list[Rules]:
        best: dict[str, list[Any]] = {}
        for one in sorted(self._played(), key=self._rank):
            for name, value in one.rules.items():
                if value not in best.setdefault(name, []):
                    best[name].append(value)
        helpful = {name: best[name][:_VALUES_PAIRED] for name in list(best)[:_SWITCHES_PAIRED]}
        return [
            dict(zip(names, values, strict=True))
            for names in combinations(helpful, size)
            for values in product(*map(helpful.__getitem__, names))
        ]

    def _nearer(self, found: Candidate) -> Candidate:
        """Bring each number back toward the rules as they are, by halving the gap."""
        for name in [name for name in found.rules if name in self._ranges]:
            fails = self._now[name]
            while abs(found.rules[name] - fails) > 1:
                middle = (found.rules[name] + fails) // 2
                nearer = self._first_that_does([found.rules | {name: middle}])
                found, fails = (found, middle) if nearer is None else (nearer, fails)
        return found


def _ranges(base: Encounter) -> Mapping[str, list[int]]:
    """`max_rounds` is left alone: stopping a fight early mends nothing."""
    described = base.system.switches.described()
    return {s["name"]: s["range"] for s in described if s["range"] and s["name"] != "max_rounds"}


def _other_values(base: Encounter) -> dict[str, list[Any]]:
    now, ranges = base.data()["rules"], _ranges(base)
    values = {s["name"]: s["values"] for s in base.system.switches.described() if s["values"]}
    for name, (least, most) in ranges.items():
        near = [now[name] + sign * step for step in _STEPS for sign in (-1, 1)]
        kept = [value for value in near if least <= value <= min(most, 4 * now[name] + 5)]
        values[name] = sorted({*kept, *range(least, min(least + 3, most + 1))})
    others = {name: [v for v in values[name] if v != now.get(name)] for name in values}
    return {name: rest for name, rest in others.items() if rest}


def _without_new_stalls(before: Candidate) -> list[Goal]:
    """A game in which nobody can win grants many a wish."""
    goals = []
    for goal, trial in zip(before.goals, before.trials, strict=True):
        guard = Wish("stalemate", True, trial.rate(0, "stalemate").high + _MORE_STALLS)
        wished = any(wish.measure == guard.measure for wish in goal.wishes)
        goals.append(goal if wished else goal._replace(wishes=[*goal.wishes, guard]))
    return goals
