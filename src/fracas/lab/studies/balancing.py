"""`balance`: search a count or a stat for the value that gives a chance."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from math import log2
from typing import Any, Unpack

from fracas.engine.errors import BadEncounter, FracasError
from fracas.engine.history.fight import Encounter
from fracas.lab.reports.contents import DataTable, Section
from fracas.lab.reports.estimates import Z95, Estimate, z_for
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted
from fracas.lab.running.jobs import How, Job, Stopped
from fracas.lab.running.measures import (
    MINUTES,
    Pace,
    Seconds,
    amount,
    figure,
    in_words,
    is_share,
    pace_of,
)
from fracas.lab.running.trials import Trial, arm_for
from fracas.lab.setups.setup import (
    Bots,
    Setup,
    Source,
    basis_of,
    checked_fights,
    checked_share,
    run_seed,
    side_of,
)
from fracas.lab.setups.variables import COUNT, Variable, find_variable, varied

_MOST_VALUES = 1_000
_USUAL_TOP = 40
_QUICK_LOOK = 100
_SURE = z_for(50)
# Within this of the target, or a quarter of it if that is less, a value reaches it.
_NEAR = 0.05


class _Search:
    """Strides up the values until the chance crosses the target, and then halves the gap."""

    def __init__(self, arms: "_Arms", of: str, target: float, fights: int, job: Job) -> None:
        self.arms, self.of, self.target, self.fights, self.job = arms, of, target, fights, job
        self.tried: dict[int, Trial] = {}
        self.crossing: tuple[int, int] | None = None
        self._steps = 0

    def rate(self, place: int, z: float = Z95) -> Estimate:
        return self.tried[place].measured(0, self.of, z)

    def _play(self, place: int, fights: int) -> None:
        trial = self.tried.get(place) or self.arms.trial(place)
        self._steps += 1
        expected = 4 + 2 * log2(len(self.arms.values))
        doing = f"Trying {self.arms.values[place]}"
        self.job.stage(doing, self._steps / max(expected, self._steps + 1))
        self.tried[place] = trial.play(self.job, fights)
        if self.job.cut_short:
            raise Stopped

    def _above(self, place: int) -> bool:
        """A few fights settle a value that is far from the target."""
        self._play(place, min(_QUICK_LOOK, self.fights))
        _, low, high = self.rate(place, _SURE)
        if low <= self.target <= high:
            self._play(place, self.fights)
        return self.rate(place).value >= self.target

    def run(self) -> None:
        last, low, high = len(self.arms.values) - 1, 0, 0
        start = self._above(0)
        while high < last and self.crossing is None:
            low, high = high, min(2 * high + 1, last)
            if self._above(high) != start:
                while high - low > 1:
                    middle = (low + high) // 2
                    low, high = (middle, high) if self._above(middle) == start else (low, middle)
                self.crossing = low, high
        for place in self.crossing or [self.nearest()]:
            self._play(place, self.fights)

    def nearest(self) -> int:
        places = self.crossing or sorted(self.tried)
        return min(places, key=lambda place: abs(self.rate(place).value - self.target))


@dataclass
class _Arms:
    base: Setup
    variable: Variable
    values: list[int]
    side: str
    of: str
    seed: int
    pace: Pace

    def trial(self, place: int) -> Trial:
        encounter = varied(self.base.encounter, {self.variable: self.values[place]})
        arm = arm_for(self.of, Setup(encounter, self.base.by_side))
        return Trial([arm], self.side, self.seed, self.pace)


def balance(
    encounter: Source,
    target: float,
    vary: str | None = None,
    values: Iterable[int] | None = None,
    *,
    of: str = "win",
    side: str | None = None,
    fights: int | None = None,
    seed: int | None = None,
    bots: Bots = None,
    seconds: Seconds = None,
    **how: Unpack[How],
) -> Report:
    """The value of `vary` that brings the measure `of`, for `side`, nearest to `target`.

    By default it varies the count of the most numerous foe. The measure is taken to move one way.
    """
    base, seed, pace = Setup(encounter, bots), run_seed(seed), pace_of(seconds)
    if is_share(of):
        target = checked_share(target, "target")
    elif not isinstance(target, int | float) or not 0 < target < 1e9:
        raise FracasError(f"The target is a number of {of}, over 0.")
    side = side_of(base.encounter, side)
    what = in_words(of, side)
    variable = find_variable(base.encounter, vary) if vary else _commonest_foe(base.encounter, side)
    arms = _Arms(base, variable, _values(base.encounter, variable, values), side, of, seed, pace)
    with Job(**how) as job:
        search = _Search(arms, of, target, checked_fights(fights), job)
        try:
            search.run()
        except Stopped:
            if not search.tried:
                raise

    best = search.nearest()
    near = min(_NEAR, target / 4, (1 - target) / 4) if is_share(of) else 2 * _NEAR * target
    reached = abs(search.rate(best).value - target) <= near
    tried = sorted(search.tried)
    figures = {
        "vary": variable.name,
        "side": side,
        "of": of,
        "target": target,
        "reached": reached,
        "nearest": arms.values[best],
        "chance": search.rate(best).value,
        "interval": search.rate(best).interval,
        "between": search.crossing and [arms.values[place] for place in search.crossing],
        "tried": [
            {"at": arms.values[n], "fights": search.tried[n].tally.seeds, **search.rate(n).data()}
            for n in tried
        ],
        "fights": job.fights,
        "seed": seed,
        "bots": base.bot_names(),
        "seconds": job.seconds,
    }
    rows = [(str(arms.values[place]), figure(of, search.rate(place))) for place in tried]
    note = f"The target is {amount(of, target)}. A value far from it gets only a quick look."
    table = DataTable(
        "", [variable.name, of], rows, "curve", note, mark=target, shares=is_share(of)
    )
    played = f"{counted(job.fights, 'fight')}, {search.tried[best].tally.seeds:,} at the answer"
    return Report(
        "balance",
        base.encounter.title,
        _verdict(search, what, reached),
        basis_of(base.players(), played, seed) + f" It takes {pace}." * (of == MINUTES),
        [Section(f"The {what}", tables=[table])],
        figures,
        base.encounter.warnings(),
        not job.cut_short,
        left_out=base.encounter.left_out(),
    )


def _commonest_foe(encounter: Encounter, side: str) -> Variable:
    foes = [m for m in encounter.members if m.side != side and not m.common.neutral]
    if not foes:
        raise FracasError("There is no foe whose count could be varied.")
    most = max(reversed(foes), key=lambda member: member.common.count)
    return Variable(f"{most.common.name}.{COUNT}", COUNT, (most.source,))


def _values(encounter: Encounter, variable: Variable, given: Iterable[Any] | None) -> list[int]:
    """Those given, or else all that the encounter takes, up to well past its own."""
    values = [variable.value_in(encounter)] if given is None else list(islice(given, _MOST_VALUES))
    if not values or any(type(value) is not int for value in values):
        raise FracasError(f"Balance searches whole numbers. Sweep {variable.name} instead.")
    if given is not None:
        for value in (min(values), max(values)):
            varied(encounter, {variable: value})
        return sorted(set(values))
    top = max(_USUAL_TOP, 3 * values[0])
    allowed, refusals = [], []
    for value in range(int(variable.path == COUNT), top + 1, 1 + top // 200):
        try:
            varied(encounter, {variable: value})
            allowed.append(value)
        except BadEncounter as refusal:
            refusals.append(refusal)
    if not allowed:
        raise refusals[0]
    return allowed


def _verdict(search: _Search, what: str, reached: bool) -> str:
    name, values, best = search.arms.variable.name, search.arms.values, search.nearest()
    target, found = amount(search.of, search.target), figure(search.of, search.rate(best))
    gives = f"{found.text} ({found.spread})"
    if reached:
        return f"With {name} = {values[best]}, the {what} is {gives}. The target was {target}."
    if search.crossing:
        low, high = (
            f"{values[n]} gives {figure(search.of, search.rate(n)).text}" for n in search.crossing
        )
        return (
            f"No value of {name} brings the {what} to {target}, since {low} and {high}: "
            f"the nearer is {values[best]}."
        )
    span = "tried so far" if search.job.cut_short else f"from {values[0]} to {values[-1]}"
    return (
        f"No value of {name} {span} brings the {what} to {target}: "
        f"the nearest is {gives}, at {values[best]}."
    )
