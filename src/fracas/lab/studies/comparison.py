"""`compare`: one encounter under other switches, or two encounters, on paired seeds."""

from collections.abc import Mapping
from typing import Any, Unpack

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.model.changes import changes
from fracas.engine.model.sayings import listed
from fracas.files.encounters import with_rules
from fracas.lab.reports.contents import DataTable, Figure, Section, change, share
from fracas.lab.reports.estimates import Estimate, z_for
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, percent, value_text
from fracas.lab.running.jobs import How, Job
from fracas.lab.running.measures import in_words
from fracas.lab.running.trials import Trial
from fracas.lab.setups.setup import (
    Bots,
    Setup,
    Source,
    basis_of,
    checked_fights,
    encounter_of,
    run_seed,
    side_of,
)

_RISKS = {"down": "someone down", "death": "someone dead", "wipe": "wiped out"}
# The opening speaks of a risk only beside its verdict on wins, so this adds few false alarms.
_Z_RISKS = z_for(10 * len(_RISKS))


def compare(
    encounter: Source,
    other: Source | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
    fights: int | None = None,
    side: str | None = None,
    seed: int | None = None,
    bots: Bots = None,
    **how: Unpack[How],
) -> Report:
    """What changes from `encounter` to `other`, or to itself under `rules`.

    Sides are matched by name, and any left over by their order.
    """
    if (other is None) == (not rules):
        raise FracasError("Compare needs one change: a second encounter, or some switches.")
    before, seed = Setup(encounter, bots), run_seed(seed)
    changed = with_rules(before.encounter, rules or {}) if other is None else encounter_of(other)
    names = _matched(before.sides, changed.sides)
    own = dict(zip(names, changed.sides, strict=True))
    after = Setup(changed, {own[side]: bot for side, bot in before.by_side.items() if side in own})
    after.sides = names
    side = side_of(before.encounter, side)
    if side not in names:
        raise FracasError(f"The second encounter has no side to match {side!r}.")
    with Job(**how) as job:
        trial = Trial([before, after], side, seed).play(job, checked_fights(fights))

    sides = list(dict.fromkeys([side, *before.sides, *names]))
    wins = {name: trial.change(1, "win", name, z_for(len(sides))) for name in sides}
    what = _what_changed(before.encounter, changed, rules)
    figures = {
        "fights": trial.tally.seeds,
        "difference": {name: moved.value for name, moved in wins.items()},
        "intervals": {name: moved.interval for name, moved in wins.items()},
        "detectable": any(moved.detectable for moved in wins.values()),
        "before": {name: trial.rate(0, "win", name).value for name in sides},
        "after": {name: trial.rate(1, "win", name).value for name in sides},
        "side": side,
        "changes": {
            **{key: trial.change(1, key).data() for key in ("draw", "stalemate", *_RISKS)},
            "rounds": trial.rounds_change(1).data(),
        },
        "seed": seed,
        "bots": before.bot_names(),
        "seconds": job.seconds,
    }
    players = before.players()
    if set(after.bot_names().values()) != set(before.bot_names().values()):
        players += f", and then {after.players()}"
    return Report(
        "compare",
        before.encounter.title,
        _verdict(trial, what, wins) + _worst_risk(trial),
        basis_of(players, f"{counted(trial.tally.seeds, 'pair')} of fights", seed),
        _sections(trial, wins),
        figures,
        list(dict.fromkeys(before.encounter.warnings() + changed.warnings())),
        not job.cut_short,
        left_out=list(dict.fromkeys(before.encounter.left_out() + changed.left_out())),
    )


def _matched(ours: list[str], theirs: list[str]) -> list[str]:
    """The second encounter's sides, under the first's names for them."""
    spare = iter([side for side in ours if side not in theirs])
    return [side if side in ours else next(spare, side) for side in theirs]


def _what_changed(before: Encounter, after: Encounter, rules: Mapping[str, Any] | None) -> str:
    if not rules:
        return "in the second encounter" if before.title == after.title else f'in "{after.title}"'
    plain = [f"{k} = {value_text(v)}" for k, v in rules.items() if not isinstance(v, dict)]
    tables = {key: value for key, value in rules.items() if isinstance(value, dict)}
    cells = changes(before.switches, with_rules(before, tables).switches)
    return f"with {listed(plain + cells) or 'the same tables'}"


def _verdict(trial: Trial, what: str, wins: dict[str, Estimate]) -> str:
    side = next((name for name, moved in wins.items() if moved.detectable), trial.side)
    was, now = (percent(trial.rate(arm, "win", side).value) for arm in (0, 1))
    moved = change(wins[side])
    size = f"from {was} to {now}, {moved.text} points ({moved.spread})"
    if wins[side].detectable:
        verb = "rises" if moved.value > 0 else "falls"
        return f"The {side} side's chance of winning {verb} {what}: {size}."
    return (
        f"There is no detectable difference in who wins {what}: "
        f"the {side} side's chance goes {size}."
    )


def _worst_risk(trial: Trial) -> str:
    """A change can leave the odds of winning alone, and still decide who walks away."""
    won = abs(trial.change(1).value)
    moved = {
        risk: each for risk in _RISKS if (each := trial.change(1, risk, z=_Z_RISKS)).detectable
    }
    risk = max(moved, key=lambda risk: abs(moved[risk].value), default=None)
    if risk is None or risk == "wipe" or abs(moved[risk].value) <= won:
        return ""
    was, now = (percent(trial.rate(arm, risk).value) for arm in (0, 1))
    verb = "rises" if moved[risk].value > 0 else "falls"
    return f" The {in_words(risk, trial.side)} {verb} from {was} to {now}."


def _sections(trial: Trial, wins: dict[str, Estimate]) -> list[Section]:
    def row(label: str, measure: str, side: str | None = None) -> tuple[str | Figure, ...]:
        rates = (share(trial.rate(arm, measure, side).value) for arm in (0, 1))
        return label, change(wins[side] if side else trial.change(1, measure)), *rates

    endings = [row(f"won by {side}", "win", side) for side in wins]
    endings += [row("draw", "draw"), row("stalemate", "stalemate")]
    risks = [row(label, measure) for measure, label in _RISKS.items()]
    longer = trial.rounds_change(1)
    lengths = f"from {trial.rounds(0):.1f} rounds to {trial.rounds(1):.1f} on average"
    verdict = "Fights get longer" if longer.value > 0 else "Fights get shorter"
    if not longer.detectable:
        verdict = "There is no detectable difference in length"
    columns = ["change", "before", "after"]
    note = "Changes are in percentage points, and the sides' ranges all hold at once."
    return [
        Section("Who wins", tables=[DataTable("", ["ending", *columns], endings, "changes", note)]),
        Section(
            f"The risk to the {trial.side} side",
            tables=[DataTable("", ["risk", *columns], risks, "changes")],
        ),
        Section(
            "How long it lasts", [f"{verdict}: {lengths} (a change of {change(longer, 1).spread})."]
        ),
    ]
