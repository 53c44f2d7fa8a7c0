"""`audit`: the playtest report. Each probe measures, and none knows a system."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from fracas.engine.model.system import System
from fracas.lab.reports.contents import Section
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted
from fracas.lab.running.jobs import How, Job, Stopped
from fracas.lab.running.measures import figure
from fracas.lab.searching.mend_search import Mend, MendSearch
from fracas.lab.setups.setup import UNLIKE, Bots, Source, by_side_of, checked_fights, run_seed
from fracas.lab.setups.subjects import Subject
from fracas.lab.studies.auditing.builds import best_build
from fracas.lab.studies.auditing.fairness import first_move, skill
from fracas.lab.studies.auditing.moves import judge_moves
from fracas.lab.studies.auditing.numbers import more_foes
from fracas.lab.studies.auditing.playtest import Finding, Flaw, Playtest
from fracas.lab.studies.auditing.rules import idle_rules
from fracas.lab.studies.auditing.stalls import stalemates
from fracas.lab.studies.auditing.stats import stats
from fracas.lab.studies.auditing.switches import switches
from fracas.lab.studies.mending import settings

_DEFAULT_FIGHTS = 2_000
_MENDING = 100
# Each probe's key in the JSON, what the progress bar says, and the share done when it ends.
_PROBES = (
    ("skill", skill, "Testing the bot", 0.2),
    ("stalemates", stalemates, "Looking for stalemates", 0.27),
    ("numbers", more_foes, "Adding foes", 0.31),
    ("stats", stats, "Raising stats", 0.41),
    ("switches", switches, "Trying switches", 0.52),
    ("going_first", first_move, "Giving the first move", 0.55),
    ("builds", best_build, "Ranking builds", 0.62),
    ("moves", judge_moves, "Judging moves", 0.8),
    ("rules", idle_rules, "Listening for rules", 0.85),
)


def audit(
    subject: Source | System,
    *,
    rules: Mapping[str, Any] | None = None,
    fights: int | None = None,
    seed: int | None = None,
    bots: Bots = None,
    **how: Unpack[How],
) -> Report:
    """Playtest a system or an encounter. `fights` is the most that any one figure rests on.

    It makes up duels of its own, so a bot in `bots` plays every side in the tactician's place.
    """
    found, seed = Subject(subject, rules), run_seed(seed)
    usual = next(iter(by_side_of(bots).values()), "tactician")
    findings: dict[str, Finding] = {}
    mends: dict[str, Mend] = {}
    opinions: dict[str, str] = {}
    with Job(**how) as job:
        test = Playtest(found, job, checked_fights(fights, _DEFAULT_FIGHTS), seed, usual)
        try:
            for key, probe, doing, until in _PROBES:
                test.begin(doing, until)
                findings[key] = probe(test)
            for flaw in (flaw for finding in findings.values() for flaw in finding.flaws):
                if flaw.confirmed and flaw.cure is not None:
                    budget = test.budget(_MENDING)
                    cures = [cure for cure in (flaw.cure, flaw.second_cure) if cure]
                    search = MendSearch(job, found.first, cures, seed, test.fights, budget)
                    mend = mends[flaw.text] = search.run()
                    # A flaw that consists of a habit has brought its own second style.
                    if mend.found and mend.after.rules and flaw.about == flaw.cure.name:
                        opinions[flaw.text] = search.second_opinion(mend)
            job.reach("Looking for mends", 1)
        except Stopped:
            if not findings:
                raise Stopped("Stopped before the first probe was over.") from None

    for key in findings.keys() & {"stalemates", "numbers"}:
        own = [mends.get(flaw.text) for flaw in findings[key].flaws]
        findings[key].figures["mended_by"] = [settings(m.after.rules) for m in own if m and m.found]
    every = [(key, flaw) for key, finding in findings.items() for flaw in finding.flaws]
    flaws = [flaw for _, flaw in every if flaw.confirmed]
    disputed = [flaw for _, flaw in every if not flaw.confirmed]
    lead, answer = _opening(
        found.title if found.whole_system else "this encounter", flaws, disputed
    )
    figures = {
        "lead": lead,
        "system": test.system.id,
        "flaws": [_data(key, flaw, mends) for key, flaw in every if flaw.confirmed],
        "disputed": [_data(key, flaw, mends) for key, flaw in every if not flaw.confirmed],
        "probes": {key: finding.figures for key, finding in findings.items()},
        "fights": job.fights,
        "seed": seed,
        "seconds": job.seconds,
    }
    basis = (
        f"From {counted(job.fights, 'fight')}, with {test.player} playing every side except where "
        f"another is named (seed {seed}). A flaw counts only if it also holds on fresh seeds for "
        f"{UNLIKE}, a bot that always attacks. Ranges are 95% intervals, widened where a table "
        "tests many things."
    )
    sections = _summaries(flaws, disputed, mends, opinions)
    sections += [each.section for each in findings.values()]
    return Report(
        "audit",
        found.title,
        answer,
        basis,
        sections,
        figures,
        found.warnings(),
        not job.cut_short,
        left_out=found.left_out(),
    )


def _opening(name: str, flaws: Sequence[Flaw], disputed: Sequence[Flaw]) -> tuple[str, str]:
    """The words that introduce the flaws, and the whole answer."""
    weak = [flaw.text for flaw in flaws if flaw.kind == "weak-bot"]
    others = [flaw.text for flaw in flaws if flaw.kind != "weak-bot"]
    doubt = f"These figures are unreliable: {'; '.join(weak)}. " if weak else ""
    if others:
        stand = f"{'These findings stand' if others[1:] else 'One finding stands'} out in {name}:"
        rest = f"{stand} {'; '.join(others)}."
    elif disputed:
        stand = rest = f"No flaw was confirmed in {name}."
    else:
        stand = rest = f"The audit found no {'other ' * bool(weak)}flaw that stands out in {name}."
    if disputed:
        rest += f" Two styles of play disagree on {counted(len(disputed), 'point')}, given below."
    return "These figures are unreliable:" if weak else stand, doubt + rest


def _mend_words(flaw: Flaw, mend: Mend) -> str:
    assert flaw.cure is not None
    measure = flaw.cure.wishes[0].measure
    was, now = (figure(measure, one.worst(measure)).text for one in (mend.before, mend.after))
    if not mend.found:
        return f"No change of up to three switches was found to give {flaw.cure.wishes[0]}."
    change = f"To mend it, set {settings(mend.after.rules)}: {measure} goes from {was} to {now}."
    return change if mend.after.rules else ""


def _data(probe: str, flaw: Flaw, mends: Mapping[str, Mend]) -> dict[str, Any]:
    mend = mends.get(flaw.text)
    return {
        "probe": probe,
        "kind": flaw.kind,
        "about": flaw.about,
        "text": flaw.text,
        "second": flaw.second,
        "mend": (mend.after.rules or None) if mend and mend.found else flaw.mend,
    }


def _summaries(
    flaws: Sequence[Flaw],
    disputed: Sequence[Flaw],
    mends: Mapping[str, Mend],
    second_opinions: Mapping[str, str],
) -> list[Section]:
    def told(flaw: Flaw) -> str:
        mend = _mend_words(flaw, mends[flaw.text]) if flaw.text in mends else ""
        if flaw.mend:
            mend = f"To mend it, set {settings(flaw.mend)}: {flaw.brings}."
        parts = [f"{part[0].upper()}{part[1:]}." for part in (flaw.text, flaw.second)]
        return " ".join([*parts, mend, second_opinions.get(flaw.text, "")]).strip()

    groups = {"Confirmed flaws": flaws, "Where the styles disagree": disputed}
    return [Section(title, list(map(told, some))) for title, some in groups.items() if some]
