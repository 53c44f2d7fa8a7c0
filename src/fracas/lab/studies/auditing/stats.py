"""What a stat point is worth, and stats that are worth nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.sayings import listed
from fracas.lab.reports.contents import DataTable, Section, change
from fracas.lab.reports.estimates import Estimate, z_for
from fracas.lab.reports.wording import counted, percent, stat_name
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import UNLIKE, Setup, ruled
from fracas.lab.setups.variables import Variable, field_of, varied
from fracas.lab.studies.auditing.playtest import Finding, Flaw, Playtest

_STEPS = (1, 3)
# A stat hardly matters if even the larger step is surely worth less than this.
_HARDLY = 0.08
_FOREGONE = 0.05
TOGETHER = "The ranges in this table all hold at once, 95% of the time."


def _moved(encounter: Encounter, stat: str, step: int, all_sides: bool = False) -> Encounter | None:
    """With the stat changed for all of the first side, if their sheets allow it."""
    places = {m.source for m in encounter.members if all_sides or m.side == encounter.sides[0]}
    now = {place: field_of(encounter, place, stat) for place in sorted(places)}
    settings = {
        Variable(stat, stat, (n,)): was + step for n, was in now.items() if type(was) is int
    }
    try:
        return varied(encounter, settings) if settings else None
    except BadEncounter:
        return None


def stats(test: Playtest) -> Finding:
    subject = test.subject
    subjects = subject.mirrors() if subject.whole_system else subject.main
    sentences, tables = [], []
    figures: dict[str, Any] = {}
    slight: dict[str, list[str]] = {}
    for place, (name, base) in enumerate(subjects.items()):
        tried = {(v, n): _moved(base, v, n) for v in test.system.levers for n in _STEPS}
        arms = {key: each for key, each in tried.items() if each is not None}
        if not arms:
            continue
        setups = [Setup(each, test.usual) for each in (base, *arms.values())]
        trial, z = test.trial(setups, len(subjects) + 1 - place), z_for(len(arms))
        worth = {key: trial.change(arm, z=z) for arm, key in enumerate(arms, 1)}
        # Where nobody wins to begin with, a stat that changes nothing says little.
        slight[name] = [
            lever
            for (lever, step), each in worth.items()
            if step == _STEPS[-1] and _is_slight(each) and _is_open(trial.rate(0))
        ]
        figures[name] = {
            "worth": [{"stat": v, "step": n, **each.data()} for (v, n), each in worth.items()],
            "hardly_matter": slight[name],
        }
        sentence = f"For {name}, {_best_point(worth)}."
        if slight[name]:
            idle = listed(map(stat_name, slight[name]), "or")
            sentence += (
                f" Even +{_STEPS[-1]} to {idle} changes it by under {100 * _HARDLY:.0f} points."
            )
        if not subject.whole_system and _foregone(wins := trial.rate(0)):
            sentence += (
                f" The {trial.side} side wins {percent(wins.value)} of fights, which leaves a stat "
                "or a switch little room to show. `balance` finds a closer fight."
            )
        sentences.append(sentence)
        whose = f"all of the {base.sides[0]} side"
        if subject.whole_system:
            whose = f"one of two alike: {matchups.in_brief(base.data()['fighter'][0])}"
        note = f"From {counted(trial.tally.seeds, 'pair')} each, raised for {whose}. {TOGETHER}"
        rows = [(f"{stat_name(v)} +{step}", change(each)) for (v, step), each in worth.items()]
        tables.append(DataTable(f"For {name}", ["stat", "change in wins"], rows, "changes", note))
    flaws = _dead(test) if subject.whole_system else []
    dead = [flaw.about for flaw in flaws]
    for name, idle_stats in slight.items():
        fresh = [stat for stat in idle_stats if stat not in [flaw.about for flaw in flaws]]
        # One idle stat may only be idle for this kind of character.
        most = 2 * len(idle_stats) > len(test.system.levers) - len(dead) and len(fresh) > 1
        weak = [stat for stat in fresh if most or _idle_everywhere(test, stat, slight)]
        flaws += [_weak(test, name, subjects[name], stat) for stat in weak]
    section = Section("What a stat point is worth", sentences or ["No stat can be raised."], tables)
    return Finding(section, figures, flaws)


def _is_slight(worth: Estimate) -> bool:
    return max(-worth.low, worth.high) < _HARDLY


def _is_open(wins: Estimate) -> bool:
    return 0.1 < wins.value < 0.9


def _foregone(wins: Estimate) -> bool:
    return wins.high < _FOREGONE or wins.low > 1 - _FOREGONE


def _idle_everywhere(test: Playtest, stat: str, slight: dict[str, list[str]]) -> bool:
    if not test.subject.whole_system or not all(stat in idle for idle in slight.values()):
        return False
    for example in test.subject.examples.values():
        if (raised := _moved(example, stat, _STEPS[-1])) is not None:
            trial = test.trial([Setup(each, test.usual) for each in (example, raised)], 8, 0.5)
            if abs(trial.change(1).value) > _HARDLY / 2 and trial.change(1).detectable:
                return False
    return True


def _weak(test: Playtest, name: str, base: Encounter, stat: str) -> Flaw:
    raised = _moved(base, stat, _STEPS[-1])
    assert raised is not None
    second = test.second_opinion([Setup(base), Setup(raised)]).change(1)
    flaw = Flaw(
        "weak-stat",
        stat,
        f"{stat_name(stat)} hardly matters ({name})",
        f"with {UNLIKE} playing, +{_STEPS[-1]} is worth {change(second).text} points",
        _is_slight(second),
    )
    for rules, pair in _switched([base, raised]) if flaw.confirmed else ():
        arms = [Setup(each, test.usual) for each in pair]
        if test.trial(arms, 50, 0.1).change(1).value > _HARDLY:
            worth = test.trial(arms, 50, 0.5, test.fresh_seed).change(1)
            other = test.second_opinion(arms, 0.5).change(1)
            if min(worth.value, other.value) > _HARDLY:
                brings = (
                    f"+{_STEPS[-1]} is then worth {change(worth).text} points, and "
                    f"{change(other).text} with {UNLIKE} playing"
                )
                return flaw._replace(mend=rules, brings=brings)
    return flaw


def _switched(encounters: list[Encounter]) -> Iterator[tuple[dict[str, Any], list[Encounter]]]:
    """The encounters under each other value of each switch that they can all be played by."""
    for rules in matchups.other_switches(encounters[0]).values():
        with suppress(BadEncounter):
            yield rules, [ruled(each, rules) for each in encounters]


def _dead(test: Playtest) -> list[Flaw]:
    """Stats whose value changes no fight of any example, however it is played."""
    examples = list(test.subject.examples.values())
    sheets = [m.sheet.model_dump(by_alias=True) for each in examples for m in each.members]
    numbers = [
        key for sheet in sheets for key, value in sheet.items() if type(value) is int and value
    ]
    flaws = []
    for stat in dict.fromkeys([*test.system.levers, *numbers]):
        # A place in the scene is no stat.
        fights = stat not in test.system.staging and _fights_unchanged(test, examples, stat)
        if fights:
            text = f"{stat_name(stat)} has no effect on a fight"
            second = f"changing it altered none of {fights:,} fights, in three styles of play"
            alive = (
                r for r, each in _switched(examples) if not _fights_unchanged(test, each, stat)
            )
            mend, brings = next(alive, None), "it then changes fights"
            flaws.append(Flaw("dead-stat", stat, text, second, mend=mend, brings=brings))
    return flaws


def _fights_unchanged(test: Playtest, examples: Iterable[Encounter], stat: str) -> int:
    """How many were played, or 0 if the stat changed any."""
    fights = 0
    for style, seed in ((test.usual, test.seed), (UNLIKE, test.fresh_seed), ("random", test.seed)):
        for example in examples:
            # One side alone too, since only the difference between two fighters may count.
            moved = [_moved(example, stat, step, all_sides=True) for step in (-1, *_STEPS)]
            moved.append(_moved(example, stat, _STEPS[-1]))
            arms = [Setup(each, style) for each in (example, *filter(None, moved))]
            if len(arms) > 1:
                tally = test.trial(arms, 50, 0.03, seed).tally
                if tally.under("differing"):
                    return 0
                fights += tally.seeds * (len(arms) - 1)
    return fights


def _best_point(worth: dict[tuple[str, int], Estimate]) -> str:
    points = {lever: each for (lever, step), each in worth.items() if step == 1 and each.detectable}
    if not points:
        return "no +1 detectably changes the chance of winning"
    best = max(points, key=lambda lever: abs(points[lever].value))
    return f"+1 to {stat_name(best)} matters most: it {shifts('the', points[best].value)}"


def shifts(whose: str, by: float) -> str:
    verb = "raises" if by > 0 else "lowers"
    return f"{verb} {whose} chance of winning by {100 * abs(by):.1f} points"
