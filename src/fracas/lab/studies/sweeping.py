"""`sweep`: vary one or two things, and draw the curve or the heat map."""

from collections.abc import Iterable, Mapping
from itertools import islice, product
from math import prod
from typing import Any, Unpack

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.model.sayings import listed
from fracas.lab.reports.contents import Cell, DataTable, Section
from fracas.lab.reports.estimates import gap, z_for
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, value_text
from fracas.lab.running.jobs import How, Job
from fracas.lab.running.measures import (
    EVENTS,
    FIRST_MOVE,
    MINUTES,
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
    run_seed,
    side_of,
)
from fracas.lab.setups.variables import Variable, find_variable, varied

MOST_POINTS = 400
_DEFAULT_FIGHTS = 500


def sweep(
    encounter: Source,
    vary: Mapping[str, Iterable[Any] | None],
    *,
    of: str = "win",
    side: str | None = None,
    fights: int | None = None,
    seed: int | None = None,
    bots: Bots = None,
    seconds: Seconds = None,
    **how: Unpack[How],
) -> Report:
    """The measure `of`, for `side`, at every mix of the values in `vary`.

    Each key is a switch, a table's cell, `FIGHTER.FIELD` or `SIDE.FIELD`. None stands for all a
    switch's values.
    """
    base, seed = Setup(encounter, bots), run_seed(seed)
    side = side_of(base.encounter, side)
    what = in_words(of, side)
    axes = _axes(base.encounter, vary)
    points = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    arms = [Setup(varied(base.encounter, point), base.by_side) for point in points]
    with Job(**how) as job:
        pace = pace_of(seconds)
        trial = Trial([arm_for(of, arm) for arm in arms], side, seed, pace)
        trial.play(job, checked_fights(fights, _DEFAULT_FIGHTS))

    figures = {
        "fights": trial.tally.seeds,
        "side": side,
        "of": of,
        "vary": {variable.name: values for variable, values in axes.items()},
        "points": [
            {
                "at": {variable.name: value for variable, value in point.items()},
                **trial.measured(arm, of).data(),
                "wins": {
                    name: trial.rate(arm, "win", name).value
                    for name in base.sides
                    if of != FIRST_MOVE
                },
                "draw": trial.rate(arm, "draw").value,
                "stalemate": trial.rate(arm, "stalemate").value,
                "rounds": trial.rounds(arm),
            }
            for arm, point in enumerate(points)
        ],
        "seed": seed,
        "bots": base.bot_names(),
        "seconds": job.seconds,
    }
    each = f"{counted(trial.tally.seeds, 'fight')} at each of {counted(len(points), 'point')}"
    table = _curve(trial, of, axes) if len(axes) == 1 else _heat_map(trial, of, axes)
    return Report(
        "sweep",
        base.encounter.title,
        _verdict(trial, of, what, points),
        basis_of(arms[0].players(), each, seed) + f" It takes {pace}." * (of == MINUTES),
        [Section(f"The {what}", tables=[table])],
        figures,
        base.encounter.warnings(),
        not job.cut_short,
        left_out=base.encounter.left_out(),
    )


def _axes(
    encounter: Encounter, vary: Mapping[str, Iterable[Any] | None]
) -> dict[Variable, list[Any]]:
    axes = {}
    for text, given in vary.items():
        variable = find_variable(encounter, text)
        values = (
            variable.choices(encounter) if given is None else list(islice(given, MOST_POINTS + 1))
        )
        if not values:
            raise FracasError(f"Give the values to try, as in {variable.name}=1..8.")
        axes[variable] = values
    if len(axes) != len(vary) or len(axes) not in (1, 2):
        raise FracasError("A sweep varies one thing, or two different things.")
    if prod(map(len, axes.values())) > MOST_POINTS:
        raise FracasError(f"A sweep takes at most {MOST_POINTS} points. Use fewer values.")
    return axes


def _verdict(trial: Trial, of: str, what: str, points: list[dict[Variable, Any]]) -> str:
    def at(arm: int) -> str:
        where = listed(
            f"{variable.name} = {value_text(value)}" for variable, value in points[arm].items()
        )
        return f"{figure(of, trial.measured(arm, of)).text} at {where}"

    if len(points) == 1:
        return f"The {what} is {at(0)}."
    ranked = sorted(range(len(points)), key=lambda arm: trial.measured(arm, of).value)
    first, last = sorted((ranked[0], ranked[-1]))
    # The two extremes were picked from every pair of points, and are judged as such.
    z = z_for(len(points) * (len(points) - 1) // 2)
    if first == 0 and of in EVENTS:
        apart = trial.change(last, of, z=z)
    else:
        apart = gap(trial.measured(last, of, z), trial.measured(first, of, z))
    if apart.detectable:
        return f"The {what} runs from {at(first)} to {at(last)}."
    low, high = (figure(of, trial.measured(arm, of)).text for arm in (ranked[0], ranked[-1]))
    names = listed((variable.name for variable in points[0]), "or")
    within = low if low == high else f"between {low} and {high}"
    return f"There is no detectable difference from {names}: the {what} stays {within}."


def _curve(trial: Trial, of: str, axes: dict[Variable, list[Any]]) -> DataTable:
    [(variable, values)] = axes.items()
    others = ["win", "stalemate"] if of in EVENTS else []
    seen = [m for m in others if any(trial.rate(arm, m).value for arm in range(len(values)))]
    measures = list(dict.fromkeys([of, *seen]))
    rows: list[list[Cell]] = [
        [value_text(value), *(figure(m, trial.measured(arm, m)) for m in measures)]
        for arm, value in enumerate(values)
    ]
    return DataTable("", [variable.name, *measures], rows, "curve", shares=is_share(of))


def _heat_map(trial: Trial, of: str, axes: dict[Variable, list[Any]]) -> DataTable:
    (down, downs), (across, acrosses) = axes.items()
    cells = iter([figure(of, trial.measured(arm, of)) for arm in range(len(trial.arms))])
    rows: list[list[Cell]] = [[value_text(value), *islice(cells, len(acrosses))] for value in downs]
    columns = [f"{down.name} \\ {across.name}", *map(value_text, acrosses)]
    margin = max(
        trial.measured(arm, of).high - trial.measured(arm, of).low for arm in range(len(trial.arms))
    )
    note = f"Each is good to about {amount(of, margin / 2)} either way."
    return DataTable("", columns, rows, "heat", note, shares=is_share(of))
