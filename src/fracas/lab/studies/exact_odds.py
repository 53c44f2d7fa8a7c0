"""`odds`: a whole fight solved exactly where that can be done, or a system's own tables."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Unpack

from fracas.engine.errors import FracasError
from fracas.engine.model.forms import Switches
from fracas.engine.model.sayings import listed
from fracas.engine.model.system import System
from fracas.files.variants import switches_of
from fracas.lab.reports.contents import Cell, DataTable, Figure, Section, share
from fracas.lab.reports.estimates import rate
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, percent
from fracas.lab.running.bulk import DRAWN, STALLED
from fracas.lab.running.jobs import How, Job, Stopped
from fracas.lab.running.solver import DEFAULT_BUDGET, Solution, TooManyStates, solve
from fracas.lab.setups.setup import (
    Bots,
    Setup,
    Source,
    basis_of,
    checked_fights,
    ruled,
    run_seed,
    system_or_encounter,
)
from fracas.lab.studies.sim_sections import endings_of
from fracas.lab.studies.simulation import in_full, verdict, who_wins

_DEFAULT_FIGHTS = 10_000
# A longer fraction tells a reader nothing. The JSON has it, up to the second limit.
_LONGEST_SHOWN, _LONGEST_KEPT = 10**12, 10**1000
_LONGEST_IN_A_TABLE = 10**4


def odds(
    subject: Source | System,
    *,
    rules: Mapping[str, Any] | None = None,
    states: int | None = None,
    fights: int | None = None,
    seed: int | None = None,
    bots: Bots = None,
    **how: Unpack[How],
) -> Report:
    """A system's tables, or an encounter's odds: past that many `states`, from `fights` fights."""
    found = system_or_encounter(subject)
    if isinstance(found, System):
        return _tables(found, switches_of(found, rules))
    found = ruled(found, rules or {})
    budget = DEFAULT_BUDGET if states is None else states
    if not isinstance(budget, int) or budget < 0:
        raise FracasError("The budget of states is a whole number, 0 or more.")
    setup, seed, fights = (
        Setup(found, bots),
        run_seed(seed),
        checked_fights(fights, _DEFAULT_FIGHTS),
    )
    with Job(**how) as job:

        def tick(met: int) -> None:
            job.reach(f"Solving: {met:,} states", met / (budget + 1))
            if job.stopping():
                raise Stopped("Stopped before the fight was solved.")

        try:
            if setup.has_own_bot:
                raise TooManyStates("A bot of one's own cannot state the chances of its moves.")
            return _solved(setup, solve(found, setup.bots, budget, tick), budget)
        except TooManyStates as reason:
            why = str(reason)
        job.reach("Fighting", 0)
        tally = job.run(in_full(setup, seed), fights)

    endings, sides = endings_of(tally), found.sides
    figures = {
        "exact": False,
        "wins": {side: endings[place] / tally.seeds for place, side in enumerate(sides)},
        "draw": endings[DRAWN] / tally.seeds,
        "stalemate": endings[STALLED] / tally.seeds,
        "intervals": {side: rate(endings[n], tally.seeds).interval for n, side in enumerate(sides)},
        "why": why,
        "budget": budget,
        "fights": tally.seeds,
        "seed": seed,
        "bots": setup.bot_names(),
    }
    played = basis_of(setup.players(), counted(tally.seeds, "fight"), seed)
    return Report(
        "odds",
        found.title,
        f"{verdict(sides, tally)} This is an estimate.",
        f"It was not solved exactly. {why} {played}",
        [who_wins(sides, tally)],
        figures,
        found.warnings(),
        not job.cut_short,
        left_out=found.left_out(),
    )


def _fraction(chance: Fraction | float, longest: int) -> str | None:
    return str(chance) if isinstance(chance, Fraction) and chance.denominator < longest else None


def _solved(setup: Setup, solution: Solution, budget: int) -> Report:
    wins, draw, stalemate, states = solution
    named = [*wins.items(), ("(draw)", draw), ("(stalemate)", stalemate)]
    fractions = [_fraction(chance, _LONGEST_SHOWN) for _, chance in named]
    rows: list[list[Cell]] = [
        [name, share(float(chance)), fraction or f"{float(chance):.12g}"]
        for (name, chance), fraction in zip(named, fractions, strict=True)
    ]
    best, *others = sorted(wins, key=lambda side: -wins[side])
    undecided = [
        f"{percent(float(chance))} {verb}"
        for chance, verb in ((draw, "are drawn"), (stalemate, "stall"))
        if chance
    ]
    answer = f"Nobody can win: of all fights, exactly {listed(undecided)}."
    if wins[best]:
        rivals = listed(f"{side} {percent(float(wins[side]))}" for side in others)
        rest = f"; {listed(undecided)}" if undecided else ""
        lead = percent(float(wins[best]))
        answer = f"Solved exactly, the {best} side wins {lead} of fights, {rivals}{rest}."
    figures: dict[str, Any] = {
        "exact": True,
        "wins": {side: float(chance) for side, chance in wins.items()},
        "draw": float(draw),
        "stalemate": float(stalemate),
        "fractions": {
            "wins": {side: _fraction(chance, _LONGEST_KEPT) for side, chance in wins.items()},
            "draw": _fraction(draw, _LONGEST_KEPT),
            "stalemate": _fraction(stalemate, _LONGEST_KEPT),
        },
        "states": states,
        "budget": budget,
        "bots": setup.bot_names(),
    }
    arithmetic = "fractions" if isinstance(stalemate, Fraction) else "floating point"
    basis = (
        f"From every way that the fight can go ({counted(states, 'state')}, in {arithmetic}), "
        f"with {setup.players()}."
    )
    section = Section(
        "Who wins", tables=[DataTable("", ["side", "chance", "exactly"], rows, "bars")]
    )
    encounter = setup.encounter
    return Report(
        "odds",
        encounter.title,
        answer,
        basis,
        [section],
        figures,
        encounter.warnings(),
        left_out=encounter.left_out(),
    )


def _tables(system: System, switches: Switches) -> Report:
    tables, sections = system.tables_under(switches), []
    for table in tables:
        chances = all(0 <= cell <= 1 for _, cells in table.rows for cell in cells)
        rows: list[list[Cell]] = [
            [label, *(_cell(c, chances) for c in cells)] for label, cells in table.rows
        ]
        drawn = DataTable("", table.columns, rows, "heat" if chances else None, table.note)
        sections.append(Section(table.title, tables=[drawn]))
    titles = listed(f'"{table.title}"' for table in tables)
    answer = f"The exact odds of {system.title} are under {titles}."
    kept = [
        {**table._asdict(), "rows": [[label, *map(str, cells)] for label, cells in table.rows]}
        for table in tables
    ]
    return Report(
        "odds",
        system.title,
        answer if tables else f"{system.title} has no tables of odds.",
        "Counted from the cards and dice, with no fights and no bots.",
        sections,
        {"exact": True, "system": system.id, "tables": kept},
    )


def _cell(value: Fraction, is_chance: bool) -> Figure:
    text = percent(float(value)) if is_chance else f"{float(value):.2f}"
    fraction = _fraction(value, _LONGEST_IN_A_TABLE) if value.denominator > 1 else None
    return Figure(text, float(value), spread=fraction or "")
