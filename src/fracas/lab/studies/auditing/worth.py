"""What a stat point and a switch are worth."""

from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.sayings import listed
from fracas.lab.reports.contents import Cell, DataTable, Section, change
from fracas.lab.reports.estimates import Estimate, z_for
from fracas.lab.reports.wording import counted, percent, stat_name
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import Setup
from fracas.lab.setups.variables import Variable, field_of, varied
from fracas.lab.studies.auditing.playtest import Finding, Playtest

_STEPS = (1, 3)
# A stat hardly matters if even the larger step is surely worth less than this.
_HARDLY = 0.08
_FOREGONE = 0.05
_TOGETHER = "The ranges in this table all hold at once, 95% of the time."


def _raised(encounter: Encounter, lever: str, step: int) -> Encounter | None:
    """With the stat raised for all of the first side, if their sheets allow it."""
    places = {member.source for member in encounter.members if member.side == encounter.sides[0]}
    now = {place: field_of(encounter, place, lever) for place in sorted(places)}
    settings = {
        Variable(lever, lever, (n,)): was + step for n, was in now.items() if type(was) is int
    }
    try:
        return varied(encounter, settings) if settings else None
    except BadEncounter:
        return None


def stats(test: Playtest) -> Finding:
    subjects = test.mirrors() if test.whole_system else test.main
    sentences, tables, flaws = [], [], []
    figures: dict[str, Any] = {}
    for place, (name, base) in enumerate(subjects.items()):
        tried = {(v, n): _raised(base, v, n) for v in test.system.levers for n in _STEPS}
        arms = {key: each for key, each in tried.items() if each is not None}
        if not arms:
            continue
        setups = [Setup(each, "tactician") for each in (base, *arms.values())]
        trial, z = test.trial(setups, len(subjects) - place), z_for(len(arms))
        worth = {key: trial.change(arm, z=z) for arm, key in enumerate(arms, 1)}
        # Where nobody wins to begin with, a stat that changes nothing says little.
        open_fight = 0.1 < trial.rate(0).value < 0.9
        slight = [
            lever
            for (lever, step), each in worth.items()
            if step == _STEPS[-1] and max(-each.low, each.high) < _HARDLY and open_fight
        ]
        figures[name] = {
            "worth": [{"stat": v, "step": n, **each.data()} for (v, n), each in worth.items()],
            "hardly_matter": slight,
        }
        sentence = f"For {name}, {_best_point(worth)}."
        if slight:
            idle = [stat_name(lever) for lever in slight]
            sentence += (
                f" Even +{_STEPS[-1]} to {listed(idle, 'or')} changes it by under "
                f"{100 * _HARDLY:.0f} points."
            )
            # One idle stat may only be idle for this kind of character.
            if 2 * len(slight) > len(test.system.levers):
                lacks = [v for v in test.system.levers if field_of(base, 0, v) == 0]
                without = f", with no {listed(map(stat_name, lacks), 'or')}" if lacks else ""
                verb = "matters" if len(idle) == 1 else "matter"
                flaws.append(f"{listed(idle)} hardly {verb} ({name}{without})")
        if not test.whole_system and _foregone(as_it_stands := trial.rate(0)):
            flaws.append(
                f"the {trial.side} side wins {percent(as_it_stands.value)} of fights, which leaves "
                "a stat or a switch little room to show (`balance` finds a closer fight)"
            )
        sentences.append(sentence)
        whose = f"all of the {base.sides[0]} side"
        if test.whole_system:
            whose = f"one of two alike: {matchups.in_brief(base.data()['fighter'][0])}"
        note = f"From {counted(trial.tally.seeds, 'pair')} each, raised for {whose}. {_TOGETHER}"
        rows = [(f"{stat_name(v)} +{step}", change(each)) for (v, step), each in worth.items()]
        tables.append(DataTable(f"For {name}", ["stat", "change in wins"], rows, "changes", note))
    section = Section("What a stat point is worth", sentences or ["No stat can be raised."], tables)
    return Finding(section, figures, flaws[-1:])


def _foregone(wins: Estimate) -> bool:
    return wins.high < _FOREGONE or wins.low > 1 - _FOREGONE


def _best_point(worth: dict[tuple[str, int], Estimate]) -> str:
    points = {lever: each for (lever, step), each in worth.items() if step == 1 and each.detectable}
    if not points:
        return "no +1 detectably changes the chance of winning"
    best = max(points, key=lambda lever: abs(points[lever].value))
    return f"+1 to {stat_name(best)} matters most: it {_shifts('the', points[best].value)}"


def _shifts(whose: str, by: float) -> str:
    verb = "raises" if by > 0 else "lowers"
    return f"{verb} {whose} chance of winning by {100 * abs(by):.1f} points"


def switches(test: Playtest) -> Finding:
    sentences, tables, flaws = [], [], []
    figures: dict[str, Any] = {}
    for place, (name, base) in enumerate(test.main.items()):
        if not (others := matchups.switched(base)):
            continue
        setups = [Setup(each, "tactician") for each in (base, *others.values())]
        trial, z = test.trial(setups, len(test.main) - place), z_for(2 * len(others))
        rows: list[list[Cell]] = []
        figures[name], swing, quiet = {}, {}, 0
        for arm, switch in enumerate(others, 1):
            wins, longer = trial.change(arm, z=z), trial.rounds_change(arm, z)
            stall = trial.rate(arm, "stalemate")
            figures[name][switch] = {
                "wins": wins.data(),
                "rounds": longer.data(),
                "stalemate": stall.data(),
            }
            rounds = change(longer, 1)._replace(spread="")
            rows.append([switch, change(wins), rounds if longer.detectable else "-"])
            swing[switch] = wins.value if wins.detectable else 0
            quiet += not (wins.detectable or longer.detectable)
            if stall.low > 0.25 > trial.rate(0, "stalemate").high:
                flaws.append(f"{switch} stalls {percent(stall.value)} of fights ({name})")
        most = max(swing, key=lambda switch: abs(swing[switch]))
        whose = f"the {trial.side} side's"
        moved = f"{most} matters most: it {_shifts(whose, swing[most])}"
        moved = moved if swing[most] else "no switch detectably changes who wins"
        idle = (
            f". Of {counted(len(others), 'setting')} tried, {quiet} made no detectable difference "
            "to odds or length"
        )
        sentences.append(f"In {name}, {moved}{idle if quiet else ''}.")
        note = (
            f"From {counted(trial.tally.seeds, 'pair')} each. As it stands, the {trial.side} "
            "side wins "
            f"{percent(trial.rate(0).value)}, in {trial.rounds(0):.1f} rounds on average. "
            f"A dash is no detectable change. {_TOGETHER}"
        )
        tables.append(
            DataTable(f"In {name}", ["switch", "change in wins", "rounds"], rows, "changes", note)
        )
    sentences += [f"Setting {flaw}." for flaw in flaws]
    section = Section("What each switch is worth", sentences or ["There are no switches."], tables)
    return Finding(section, figures)
