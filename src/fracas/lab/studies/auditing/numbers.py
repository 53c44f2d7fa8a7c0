"""Whether more foes are more dangerous."""

from fracas.lab.reports.contents import Cell, DataTable, Section, chance
from fracas.lab.reports.estimates import z_for
from fracas.lab.reports.wording import percent
from fracas.lab.running.measures import Wish
from fracas.lab.searching.mend_search import Goal
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import UNLIKE, Setup
from fracas.lab.studies.auditing.playtest import Finding, Flaw, Playtest

_CROWDS = (1, 2, 3, 6, 12)
_MOST_CHAMPIONS = 4
_HARDLY = 0.10


def more_foes(test: Playtest) -> Finding:
    """Each of the first side, alone, against more and more of the most numerous foe."""
    party = list(test.subject.main.values())[-1]
    foes = matchups.entries_of(party, party.sides[0], allied=False)
    foes = [entry for entry in foes if not entry.get("neutral")] or foes
    foe = max(reversed(foes), key=lambda entry: int(entry.get("count", 1)))
    champions = matchups.entries_of(party, party.sides[0])[:_MOST_CHAMPIONS]
    trials = {
        str(champion["name"]): test.trial(
            [Setup(matchups.face_off(party, champion, foe, size), test.usual) for size in _CROWDS],
            len(champions) + 1 - place,
            scale=0.25,
        )
        for place, champion in enumerate(champions)
    }
    most, z = len(_CROWDS) - 1, z_for(len(trials))
    rows: list[list[Cell]] = [
        [str(size), *(chance(trial.rate(arm)) for trial in trials.values())]
        for arm, size in enumerate(_CROWDS)
    ]
    table = DataTable(
        "The chance of winning alone", [f"{foe['name']}.count", *trials], rows, "curve"
    )
    unmoved = [
        name
        for name, trial in trials.items()
        if trial.rate(0).low > 0.5 and trial.change(most, z=z).low > -_HARDLY
    ]
    name = max(unmoved or trials, key=lambda name: trials[name].rate(most).value)
    one, many = (percent(trials[name].rate(arm).value) for arm in (0, most))
    fact = (
        f"{name} wins {one} of fights against one {foe['name']}, and {many} against {_CROWDS[most]}"
    )
    figures = {
        "foe": foe["name"],
        "counts": list(_CROWDS),
        "wins": {n: [t.rate(arm).value for arm in range(len(_CROWDS))] for n, t in trials.items()},
        "hardly_matter_to": unmoved,
    }
    if not unmoved:
        told = any(trial.change(most, z=z).high < -_HARDLY for trial in trials.values())
        sentence = f"Numbers tell: {fact}." if told else f"No clear effect of numbers: {fact}."
        return Finding(Section("Numbers", [sentence], [table]), figures)

    lone, crowd = trials[name].arms[0], trials[name].arms[most]
    second = test.second_opinion([lone, crowd], 0.25)
    felt = Wish("win", True, trials[name].rate(0).value - 2 * _HARDLY)
    flaw = Flaw(
        "numbers",
        name,
        f"{_CROWDS[most]} foes are hardly deadlier than one ({fact})",
        f"with {UNLIKE} playing, it is {percent(second.rate(0).value)} and "
        f"{percent(second.rate(1).value)}",
        second.change(1).low > -_HARDLY,
        Goal(name, crowd, crowd.sides[0], [felt]),
    )
    return Finding(
        Section("Numbers", [f"Numbers hardly matter: {fact}."], [table]), figures, [flaw]
    )
