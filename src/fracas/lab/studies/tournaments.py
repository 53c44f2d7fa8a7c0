"""`tournament`: strategy against strategy."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, Unpack

from fracas.engine.errors import FracasError
from fracas.engine.model.system import System
from fracas.lab.reports.contents import Cell, DataTable, Section, chance
from fracas.lab.reports.estimates import Estimate, z_for
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, percent
from fracas.lab.running.contests import contest
from fracas.lab.running.jobs import How, Job
from fracas.lab.setups.setup import Setup, Source, Strategy, checked_fights, name_of, run_seed
from fracas.lab.setups.subjects import Subject

_USUAL = ("tactician", "headlong", "random")


def tournament(
    subject: Source | System,
    bots: Sequence[Strategy] = (),
    *,
    rules: Mapping[str, Any] | None = None,
    fights: int | None = None,
    seed: int | None = None,
    **how: Unpack[How],
) -> Report:
    """Each two play from both seats: a system's duel between equals, or the encounter.

    With fewer than two `bots`, our own quick ones make up the field.
    """
    found, seed = Subject(subject, rules), run_seed(seed)
    field = {name_of(bot): bot for bot in (bots if len(bots) > 1 else [*bots, *_USUAL])}
    if len(field) < max(len(bots), 2):
        raise FracasError("Two of the bots have the same name.")
    arena = Setup(next(iter(found.mirrors().values())) if found.whole_system else found.first)
    played = {(a, b): contest(arena, field[a], field[b], seed) for a, b in combinations(field, 2)}
    seeds = max(checked_fights(fights) // 2, 1)
    with Job(**how) as job:
        job.run_all([each.to(seeds) for each in played.values()])

    def score(one: str, other: str) -> Estimate:
        if (one, other) in played:
            return played[one, other].score(z_for(len(played)))
        value, low, high = (0.5, 0.5, 0.5) if one == other else score(other, one)
        return Estimate(1 - value, 1 - high, 1 - low)

    names = sorted(field, key=lambda one: -sum(score(one, other).value for other in field))
    rows: list[list[Cell]] = [[a, *(chance(score(a, b)) for b in names)] for a in names]
    lead = score(*names[:2])
    verdict = (
        f"{names[0]} does best: it scores"
        if lead.low > 0.5
        else "None is clearly best: the leader scores"
    )
    figures = {
        "scores": {a: {b: score(a, b).data() for b in names if b != a} for a in names},
        "fights": job.fights,
        "seed": seed,
        "seconds": job.seconds,
    }
    note = "A row's share of its fights with a column, counting an undecided one as a half."
    table = DataTable("", ["bot \\ against", *names], rows, "heat", note)
    return Report(
        "tournament",
        found.title,
        f"{verdict} {percent(lead.value)} against {names[1]}.",
        f"From {counted(2 * seeds, 'fight')} for each pair, half from each seat (seed {seed}).",
        [Section("Strategy against strategy", tables=[table])],
        figures,
        found.warnings(),
        left_out=found.left_out(),
    )
