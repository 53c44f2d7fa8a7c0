"""Whether the bot can be trusted, and the worth of playing well and of going first."""

from typing import Any

from fracas.lab.reports.contents import Cell, DataTable, Section, chance
from fracas.lab.reports.estimates import Estimate, z_for
from fracas.lab.reports.wording import percent
from fracas.lab.running.contests import contest
from fracas.lab.running.measures import FIRST_MOVE, Wish
from fracas.lab.searching.habit_hunt import TOO_GOOD
from fracas.lab.searching.mend_search import Goal
from fracas.lab.setups.habits import in_words
from fracas.lab.setups.setup import UNLIKE, Leading, Setup
from fracas.lab.studies.auditing.playtest import Finding, Flaw, Playtest

_LOPSIDED, _FAIR = 0.6, 0.55


def first_move(test: Playtest) -> Finding:
    subject = test.subject
    duels = (
        test.duels if subject.whole_system else {"this encounter": Setup(subject.first, test.usual)}
    )
    sentences, rows, flaws = [], [], []
    figures: dict[str, Any] = {}
    for place, (name, duel) in enumerate(duels.items()):
        arm = Leading(duel)
        led = test.trial([arm], len(duels) - place, 2).measured(0, FIRST_MOVE, z_for(len(duels)))
        figures[name] = {"first_to_move": led.data()}
        rows.append((name, chance(led)))
        edge = ", no detectable edge" * (led.low <= 0.5 <= led.high)
        sentences.append(f"For {name}, whoever is given it wins {percent(led.value)}{edge}.")
        if led.low > _LOPSIDED:
            second = test.second_opinion([arm]).measured(0, FIRST_MOVE)
            flaws.append(
                Flaw(
                    "first-move",
                    name,
                    f"whoever is given the first move wins {percent(led.value)} ({name})",
                    f"with {UNLIKE} playing, it wins {percent(second.value)}",
                    second.low > _FAIR,
                    Goal(name, arm, arm.sides[0], [Wish(FIRST_MOVE, True, _FAIR)]),
                )
            )
    note = "Of decided fights. It is given by listing a side first and handing it the initiative."
    table = DataTable("", ["fights", "first mover wins"], rows, "bars", note)
    flaws.sort(key=lambda flaw: not flaw.confirmed)
    return Finding(Section("Going first", sentences, [table]), figures, flaws[:1])


def skill(test: Playtest) -> Finding:
    """The bot against its own simple habits and against random play, in duels between equals."""
    rivals: dict[tuple[str, str], Estimate] = {}
    swings: dict[str, Estimate] = {}
    z = z_for(4 * len(test.duels))
    for name, duel in test.duels.items():
        careless = test.settle(contest(duel, "random", test.usual, test.seed), 0.5).score(z)
        rivals["random play", name] = careless
        swings[name] = Estimate(1 - 2 * careless.value, 1 - 2 * careless.high, 1 - 2 * careless.low)
        for habit, played in test.hunts[name].best[:1]:
            rivals[f'the habit "{in_words(habit)}"', name] = played.score(z)
    beaten = [
        (score.value, f"{rival} beats {test.player}, scoring {percent(score.value)} ({name})")
        for (rival, name), score in rivals.items()
        if score.low > (0.5 if rival == "random play" else TOO_GOOD)
    ]
    name, swing = max(swings.items(), key=lambda item: item[1].value)
    verdict = "Skill outweighs luck" if swing.value > 0.5 else "Luck outweighs skill"
    sentence = (
        f"{verdict}: random play scores {percent(rivals['random play', name].value)} ({name})."
    )
    if not any(each.low > 0 for each in swings.values()):
        sentence = f"{test.player} is not detectably better than playing at random."
    tried = sum(hunt.tried for hunt in test.hunts.values())
    trust = f"None of {tried:,} simple habits surely scores over {TOO_GOOD:.0%} against it."
    rows: list[list[Cell]] = [[f"{r} ({n})", chance(score)] for (r, n), score in rivals.items()]
    note = f"Against {test.player}, from both seats, with an undecided fight counted as a half."
    table = DataTable("", ["way of playing", "score"], rows, "bars", note)
    flaws = [
        Flaw("weak-bot", test.player, text, "the other figures describe this bot, not good play")
        for _, text in sorted(beaten)[-1:]
    ]
    section = Section("Skill against luck", [sentence, *([] if beaten else [trust])], [table])
    return Finding(section, {name: each.data() for name, each in swings.items()}, flaws)
