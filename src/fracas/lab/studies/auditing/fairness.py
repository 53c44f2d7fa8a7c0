"""The worth of going first, and of playing well."""

from typing import Any

from fracas.lab.reports.contents import DataTable, Section, chance, change
from fracas.lab.reports.estimates import rate, z_for
from fracas.lab.reports.wording import percent
from fracas.lab.setups.setup import Setup
from fracas.lab.studies.auditing.playtest import Finding, Playtest
from fracas.lab.studies.sim_sections import endings_of, going_first
from fracas.lab.studies.simulation import in_full

_LOPSIDED = 0.6
_FEWEST_DECIDED = 20


def first_move(test: Playtest) -> Finding:
    if not test.whole_system:
        tally = test.measure(in_full(Setup(test.first, "tactician"), test.seed), 1, effort=4)
        section, found = going_first(test.first, tally)
        return Finding(section, found["going_first"])
    mirrors = test.mirrors()
    sentences, rows, flaws = [], [], []
    figures: dict[str, Any] = {}
    z = z_for(2 * len(mirrors))
    for place, (name, mirror) in enumerate(mirrors.items()):
        work = in_full(Setup(mirror, "tactician"), test.seed)
        tally = test.measure(work, 1 / (len(mirrors) - place), effort=2)
        led = sum(tally["opener", side, side] for side in (0, 1))
        opened = led + sum(tally["opener", side, 1 - side] for side in (0, 1))
        wins = endings_of(tally)
        if wins[0] + wins[1] < _FEWEST_DECIDED:
            sentences.append(f"For {name}, too few fights are decided to tell.")
            continue
        opener, seat = rate(led, opened, z), rate(wins[0], wins[0] + wins[1], z)
        in_turn = opened >= max(_FEWEST_DECIDED, (wins[0] + wins[1]) / 2)
        figures[name] = {"first_to_move": opener.data() if in_turn else None, "listed": seat.data()}
        if not in_turn:
            sentence = "nobody goes first, since the opening moves are chosen at the same time"
        else:
            rows.append((name, chance(opener)))
            sentence = f"whoever first moves against the other wins {percent(opener.value)}"
            sentence += " of decided fights" + ", no detectable edge" * (
                opener.low <= 0.5 <= opener.high
            )
            if opener.low > _LOPSIDED:
                flaws.append(f"the first to move wins {percent(opener.value)} ({name})")
        if not seat.low <= 0.5 <= seat.high:
            sentence += f"; the one listed first in the file wins {percent(seat.value)}"
        sentences.append(f"For {name}, {sentence}.")
    note = "The luck that wins the first move, such as a strong hand, may help later too."
    tables = [DataTable("", ["duel", "first mover wins"], rows, "bars", note)] if rows else []
    return Finding(Section("Going first", sentences, tables), figures, flaws[:1])


def skill(test: Playtest) -> Finding:
    """The first side's wins when it plays at random against tacticians, and the other way round."""
    subjects = test.mirrors() if test.whole_system else {}
    subjects |= list(test.main.items())[-1:]
    rows, swings = [], {}
    for place, (name, encounter) in enumerate(subjects.items()):
        side = encounter.sides[0]
        careless = Setup(encounter, {"": "tactician", side: "random"})
        careful = Setup(encounter, {"": "random", side: "tactician"})
        trial = test.trial([careless, careful], len(subjects) - place)
        swings[name] = trial.change(1, z=z_for(len(subjects)))
        outplayed, outplaying = (chance(trial.rate(arm))._replace(spread="") for arm in (0, 1))
        rows.append((name, change(swings[name]), outplayed, outplaying))
    name, swing = max(swings.items(), key=lambda item: item[1].value)
    verdict = "Skill outweighs luck" if swing.value > 0.5 else "Luck outweighs skill"
    sentence = (
        f"{verdict}: from being outplayed to outplaying the foe, the chance of winning rises by "
        f"{'up to ' * (len(swings) > 1)}{100 * swing.value:.0f} points ({name})."
    )
    if not any(each.detectable for each in swings.values()):
        sentence = "Playing well has no detectable worth against playing at random."
    note = (
        "The first side's wins when it plays at random against tacticians (outplayed), and the "
        "reverse. A swing of 0 is all luck, and 100 all skill."
    )
    table = DataTable("", ["fights", "swing", "outplayed", "outplaying"], rows, "changes", note)
    figures = {name: each.data() for name, each in swings.items()}
    return Finding(Section("Skill against luck", [sentence], [table]), figures)
