"""`builds`: the characters that a player can start with, against each other."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from fracas.engine.errors import FracasError
from fracas.engine.model.changes import value_text
from fracas.engine.model.system import System
from fracas.lab.reports.contents import DataTable, Section, chance, share
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, percent
from fracas.lab.running.contests import Contest
from fracas.lab.running.jobs import How, Job
from fracas.lab.setups.builds import AgainstTheField, starting_builds
from fracas.lab.setups.matchups import Entry
from fracas.lab.setups.setup import Bots, Setup, Source, basis_of, checked_fights, run_seed
from fracas.lab.setups.subjects import Subject

_DEFAULT_FIGHTS = 1_000


def against(base: Setup, build: Entry, rivals: Sequence[Entry], seed: int) -> Contest:
    others = [rival for rival in rivals if rival is not build]
    first, second = (AgainstTheField(base, build, others, seat) for seat in (0, 1))
    return Contest(first, second, seed)


def labels_of(sheets: Sequence[Entry]) -> list[str]:
    """Each sheet by the fields in which they are not all alike."""
    keys = dict.fromkeys(key for sheet in sheets for key in sheet)
    varying = [key for key in keys if any(sheet.get(key) != sheets[0].get(key) for sheet in sheets)]
    return [
        ", ".join(f"{key} {value_text(sheet[key])}" for key in varying if key in sheet) or "plain"
        for sheet in sheets
    ]


def builds(
    subject: Source | System,
    *,
    rules: Mapping[str, Any] | None = None,
    fights: int | None = None,
    seed: int | None = None,
    bots: Bots = None,
    **how: Unpack[How],
) -> Report:
    """`fights` is how many each build plays, from both seats, against the others at random."""
    found, seed = Subject(subject, rules), run_seed(seed)
    sheets, whole = starting_builds(found.first, seed)
    if len(sheets) < 2:
        raise FracasError(f"{found.system.title} gives a new character no choice to compare.")
    base = Setup(next(iter(found.mirrors().values())), bots)
    contests = [against(base, sheet, sheets, seed) for sheet in sheets]
    seeds = max(checked_fights(fights, _DEFAULT_FIGHTS) // 2, 1)
    with Job(**how) as job:
        job.run_all([each.to(seeds) for each in contests])

    ranked = sorted(
        zip(labels_of(sheets), sheets, contests, strict=True),
        key=lambda row: (-row[2].share("wins").value, -row[2].score().value),
    )
    figures = {
        "builds": [
            {
                "sheet": sheet,
                "wins": each.share("wins").value,
                "interval": each.share("wins").interval,
                "undecided": each.share("undecided").value,
            }
            for _, sheet, each in ranked
        ],
        "all": whole,
        "fights": job.fights,
        "seed": seed,
        "seconds": job.seconds,
    }
    rows = [
        (label, chance(each.share("wins")), share(each.share("undecided").value))
        for label, _, each in ranked
    ]
    (best, _, first), (worst, _, last) = ranked[0], ranked[-1]
    which = f"all {len(sheets)}" if whole else f"a sample of {len(sheets)}"
    answer = (
        f"Of {which} starting builds, the best ({best}) wins {percent(first.share('wins').value)} "
        f"of its fights against the others, and the worst ({worst}) "
        f"{percent(last.share('wins').value)}."
    )
    note = "All were made with the same luck, so they differ only by a player's choices."
    table = DataTable("", ["build", "wins", "undecided"], rows, "bars", note)
    basis = basis_of(base.players(), f"{counted(2 * seeds, 'fight')} each", seed)
    return Report(
        "builds", found.system.title, answer, basis, [Section("Builds", [], [table])], figures
    )
