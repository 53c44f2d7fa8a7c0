"""`audit`: the playtest report. Each probe measures, and none knows a system."""

from collections.abc import Mapping
from typing import Any, Unpack

from fracas.engine.model.system import System
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted
from fracas.lab.running.jobs import How, Job, Stopped
from fracas.lab.setups.setup import Source, checked_fights, run_seed, system_or_encounter
from fracas.lab.studies.auditing.fairness import first_move, skill
from fracas.lab.studies.auditing.moves import judge_moves
from fracas.lab.studies.auditing.numbers import more_foes
from fracas.lab.studies.auditing.playtest import Finding, Playtest
from fracas.lab.studies.auditing.rules import idle_rules
from fracas.lab.studies.auditing.stalls import stalemates
from fracas.lab.studies.auditing.worth import stats, switches

_DEFAULT_FIGHTS = 2_000
# Each probe's key in the JSON, what the progress bar says, and the share done when it ends.
_PROBES = (
    ("stalemates", stalemates, "Looking for stalemates", 0.08),
    ("numbers", more_foes, "Adding foes", 0.14),
    ("stats", stats, "Raising stats", 0.28),
    ("switches", switches, "Trying switches", 0.52),
    ("going_first", first_move, "Going first", 0.55),
    ("skill", skill, "Playing badly", 0.6),
    ("moves", judge_moves, "Judging moves", 0.88),
    ("rules", idle_rules, "Listening for rules", 1.0),
)


def audit(
    subject: Source | System,
    *,
    rules: Mapping[str, Any] | None = None,
    fights: int | None = None,
    seed: int | None = None,
    **how: Unpack[How],
) -> Report:
    """Playtest a system or an encounter. `fights` is the most that any one figure rests on."""
    found, seed = system_or_encounter(subject), run_seed(seed)
    findings: dict[str, Finding] = {}
    with Job(**how) as job:
        test = Playtest(found, rules, job, checked_fights(fights, _DEFAULT_FIGHTS), seed)
        try:
            for key, probe, doing, until in _PROBES:
                test.begin(doing, until)
                findings[key] = probe(test)
        except Stopped:
            if not findings:
                raise Stopped("Stopped before the first probe was over.") from None

    flaws = [(key, flaw) for key, finding in findings.items() for flaw in finding.flaws]
    name = found.title if test.whole_system else "this encounter"
    lead = answer = f"The audit found no flaw that stands out in {name}."
    if flaws:
        lead = f"{'These findings stand' if flaws[1:] else 'One finding stands'} out in {name}:"
        answer = f"{lead} {'; '.join(flaw for _, flaw in flaws)}."
    figures = {
        "lead": lead,
        "system": test.system.id,
        "flaws": [{"probe": key, "text": flaw} for key, flaw in flaws],
        "probes": {key: finding.figures for key, finding in findings.items()},
        "fights": job.fights,
        "seed": seed,
        "seconds": job.seconds,
    }
    basis = (
        f"From {counted(job.fights, 'fight')}, with tactician playing every side except where "
        f"random is named (seed {seed}). Ranges are 95% intervals, widened where a table tests "
        "many things."
    )
    sections = [finding.section for finding in findings.values()]
    warnings = [] if test.whole_system else test.first.warnings()
    return Report(
        "audit", found.title, answer, basis, sections, figures, warnings, not job.cut_short
    )
