"""`mend`: the smallest change of switches that grants some wishes."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from fracas.engine.errors import FracasError
from fracas.engine.model.sayings import listed
from fracas.engine.model.system import System
from fracas.files.rule_tables import typed_over
from fracas.files.variants import variant_toml
from fracas.lab.reports.contents import Cell, DataTable, Section
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, value_text
from fracas.lab.running.jobs import How, Job
from fracas.lab.running.measures import (
    FIRST_MOVE,
    MINUTES,
    Seconds,
    Wish,
    figure,
    is_share,
    pace_of,
    read_wish,
)
from fracas.lab.searching.mend_search import Goal, Mend, MendSearch
from fracas.lab.setups.setup import (
    Bots,
    Leading,
    Setup,
    Source,
    basis_of,
    checked_fights,
    run_seed,
    side_of,
)
from fracas.lab.setups.subjects import Subject

# The decisions that a search may spend, for each fight that its last check is to have.
_FOR_AN_ENCOUNTER, _FOR_A_SYSTEM = 20_000, 120_000


def mend(
    subject: Source | System,
    wants: str | Sequence[str],
    *,
    rules: Mapping[str, Any] | None = None,
    side: str | None = None,
    fights: int | None = None,
    seed: int | None = None,
    bots: Bots = None,
    seconds: Seconds = None,
    **how: Unpack[How],
) -> Report:
    """`wants` are wishes such as `stalemate<5%`. The report's data has a `variant` file's text."""
    wishes = [read_wish(text) for text in ([wants] if isinstance(wants, str) else wants)]
    if not wishes:
        raise FracasError('Say what you want, as in "stalemate<5%".')
    found, seed, fights = Subject(subject, rules), run_seed(seed), checked_fights(fights)
    goals, pace = _goals(found, wishes, side, bots), pace_of(seconds)
    budget = max(fights, 200) * (_FOR_A_SYSTEM if found.whole_system else _FOR_AN_ENCOUNTER)
    with Job(**how) as job:
        search = MendSearch(job, found.first, goals, seed, fights, budget, pace)
        result = search.run()
        second = search.second_opinion(result) if result.found and result.after.rules else ""
        job.reach("Trying switches", 1)

    measures, changed = dict.fromkeys(wish.measure for wish in wishes), result.after.rules
    description = f"With {settings(changed)}, for {listed(wishes)}." if changed else ""
    # An example's own switches set its scene, and are no part of a whole system's variant.
    kept = found.first.data()["rules"]
    if found.whole_system:
        kept = typed_over(found.system.switches(), rules or {})
    figures = {
        "found": result.found,
        "rules": changed,
        "before": {measure: result.before.worst(measure).value for measure in measures},
        "after": {measure: result.after.worst(measure).value for measure in measures},
        "intervals": {measure: result.after.worst(measure).interval for measure in measures},
        "wants": list(map(str, wishes)),
        "variant": variant_toml(found.system.id, "Mended", kept | changed, description),
        "tried": result.tried,
        "fights": job.fights,
        "seed": seed,
        "seconds": job.seconds,
    }
    checked = min(trial.tally.seeds for trial in result.after.trials)
    played = f"{counted(job.fights, 'fight')} under {counted(result.tried, 'change')}"
    basis = basis_of(Setup(found.first, bots).players(), played, seed)
    basis += f" The figures shown are from {checked:,} fresh seeds each."
    return Report(
        "mend",
        found.title,
        f"{_verdict(result, wishes, found.whole_system)} {second}".strip(),
        basis + f" It takes {pace}." * (MINUTES in measures),
        [Section(str(wish), tables=[_table(result, wish)]) for wish in wishes],
        figures,
        found.warnings(),
        left_out=found.left_out(),
    )


def _goals(found: Subject, wishes: list[Wish], side: str | None, bots: Bots) -> list[Goal]:
    """For a system: its duel, its party and new characters, or equals for the first move."""
    leading = [wish for wish in wishes if wish.measure == FIRST_MOVE]
    plain = [wish for wish in wishes if wish.measure != FIRST_MOVE]
    if not found.whole_system:
        setup, side = Setup(found.first, bots), side_of(found.first, side)
        goals = [
            Goal(found.title, arm, side, own)
            for arm, own in ((setup, plain), (Leading(setup), leading))
        ]
    elif side is not None:
        raise FracasError("A side belongs to an encounter. Name one, or leave the side out.")
    else:
        arms = found.arms(bots)
        names = [*found.main, *[name for name in arms if name not in found.examples][:1]]
        goals = [Goal(name, arms[name], arms[name].sides[0], plain) for name in names]
        for name, mirror in found.mirrors().items():
            goals.append(Goal(name, Leading(Setup(mirror, bots)), mirror.sides[0], leading))
    return [goal for goal in goals if goal.wishes]


def settings(rules: Mapping[str, Any]) -> str:
    return listed(f"{name} = {value_text(value)}" for name, value in rules.items())


def _verdict(result: Mend, wishes: list[Wish], at_worst: bool) -> str:
    def moved(wish: Wish) -> str:
        was, now = (figure(wish.measure, one.worst(wish.measure)).text for one in result[1:3])
        return f"{wish.measure} goes from {was} to {now}" if changed else f"{wish.measure} is {was}"

    changed = result.after.rules
    effect = listed(dict.fromkeys(map(moved, wishes))) + " at worst" * at_worst
    if result.found:
        return (
            f"Set {settings(changed)}: {effect}." if changed else f"Nothing need change: {effect}."
        )
    none = f"No change of up to three switches was found to give {listed(wishes)}."
    if not changed:
        return f"{none} None came nearer than the rules as they are: {effect}."
    return f"{none} The nearest is {settings(changed)}: {effect}."


def _table(result: Mend, wish: Wish) -> DataTable:
    def column(readings: Any) -> dict[str, Cell]:
        return {
            goal.name: figure(wish.measure, seen) for goal, own, seen in readings if own == wish
        }

    before, after = column(result.before.readings()), column(result.after.readings())
    rows = [(when, *cells.values()) for when, cells in (("before", before), ("after", after))]
    return DataTable(
        "", ["", *before], rows, "curve", mark=wish.limit, shares=is_share(wish.measure)
    )
