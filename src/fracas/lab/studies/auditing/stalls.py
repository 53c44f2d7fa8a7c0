"""Fights that never end: of themselves, or because a player sees to it."""

from typing import Any

from fracas.bots.habit_bot import ALWAYS, Habit
from fracas.lab.reports.contents import DataTable, Section, chance, count
from fracas.lab.reports.estimates import Estimate, z_for
from fracas.lab.reports.wording import counted, percent
from fracas.lab.running.contests import contest
from fracas.lab.running.measures import Wish
from fracas.lab.searching.habit_hunt import TOO_GOOD
from fracas.lab.searching.mend_search import Goal
from fracas.lab.setups.habits import does_nothing, ends_for, in_words, move_name
from fracas.lab.setups.setup import UNLIKE, Arm, Habitual
from fracas.lab.studies.auditing.playtest import Finding, Flaw, Playtest

_TOO_MANY = 0.05
# A player can choose a stall if a habit adds this many.
_CHOSEN = 0.2
# A score that no habit gets by running away alone.
_PAYS = 0.7
_ENDED = Wish("stalemate", True, _TOO_MANY)


def stalemates(test: Playtest) -> Finding:
    subject, arms = test.subject, test.subject.arms(test.usual)
    trials = {
        name: test.trial([arm], len(arms) + 2 - place)
        for place, (name, arm) in enumerate(arms.items())
    }
    rates = {name: trial.rate(0, "stalemate") for name, trial in trials.items()}
    rows = [(name, chance(rates[name]), count(trial.tally.seeds)) for name, trial in trials.items()]
    some = any(rate.value for rate in rates.values())
    table = DataTable("", ["fights", "stall", "played"], rows, "bars" if some else None)
    figures: dict[str, Any] = {"rates": {name: rate.data() for name, rate in rates.items()}}
    # An example may be there to show a stall. What comes of ordinary characters says more.
    stalling = [name for name in rates if rates[name].low > _TOO_MANY]
    ordinary = [name for name in stalling if name not in subject.examples or name in subject.main]
    worst = max(ordinary or stalling or rates, key=lambda name: rates[name].value)
    limit = counted(subject.first.switches.max_rounds, "round")
    stalled, flaws = percent(rates[worst].value), []
    sentence = f"At worst {stalled} of fights are still going after {limit} ({worst})."
    most = max(rates, key=lambda name: rates[name].value)
    if rates[most].value > rates[worst].value:
        sentence += f" That leaves out {most}, where {percent(rates[most].value)} are."
    if not rates[worst].value:
        sentence = f"No fight was still going after {limit}."
    if stalling:
        second, style = _unlike_stalls(test, arms[worst])
        flaws.append(
            Flaw(
                "stall",
                worst,
                f"{stalled} of fights stall ({worst})",
                f"with {style}, {percent(second.value)} do",
                second.low > _TOO_MANY,
                Goal(worst, arms[worst], arms[worst].sides[0], [_ENDED]),
            )
        )
    flaws += _chosen_stalls(test) or _stand_offs(test)
    return Finding(Section("Stalemates", [sentence], [table]), figures, flaws)


def _unlike_stalls(test: Playtest, arm: Arm) -> tuple[Estimate, str]:
    """The other style defends at random, so it may miss a stall that comes of one good defence."""
    plainly = test.second_opinion([arm]).rate(0, "stalemate")
    verbs = [v for v in test.system.verbs if not does_nothing(v) and plainly.low <= _TOO_MANY]
    for habit in (Habit(verb.form, ALWAYS, ends_for(verb)[-1]) for verb in verbs):
        keen = Habitual(habit, UNLIKE)
        both = test.trial([arm.played_by(keen)], 20, 0.1, test.fresh_seed).rate(0, "stalemate")
        if both.low > plainly.high + _CHOSEN and any(
            test.settle(contest(duel, keen, UNLIKE, test.fresh_seed), 0.1).score().low > _PAYS
            for duel in test.duels.values()
        ):
            return both, f'{UNLIKE} playing and choosing to "{in_words(habit)}"'
    return plainly, f"{UNLIKE} playing"


def _chosen_stalls(test: Playtest) -> list[Flaw]:
    """The habit that stalls most, if one does where the usual play would not."""
    found = []
    for name, duel in test.duels.items():
        plain = test.hunts[name].plain
        # The move that is always made is to blame, and not the one that it displaces.
        suspects = sorted(plain, key=lambda h: (-plain[h].share("stalled").value, h.act != ALWAYS))[
            :3
        ]
        suspects = [
            habit for habit in suspects if plain[habit].share("stalled").value > _CHOSEN / 2
        ]
        usually = test.trial([duel], 20, 0.1).rate(0, "stalemate").high if suspects else 1
        for habit in suspects if usually < 1 - _CHOSEN else []:
            staller = Habitual(habit, test.usual)
            played = test.settle(contest(duel, staller, test.usual, test.seed + 1), 0.1)
            stalled = played.share("stalled", z_for(len(plain)))
            if stalled.low < usually + _CHOSEN / 2 or stalled.value < usually + _CHOSEN:
                continue
            again = played.played_by(staller, UNLIKE, test.fresh_seed)
            second = test.settle(again, 0.1).share("stalled")
            flaw = Flaw(
                "stall",
                move_name(habit.form),
                f'a player who chooses to "{in_words(habit)}" stalls {percent(stalled.value)} of '
                f"fights ({name})",
                f"against {UNLIKE} it stalls {percent(second.value)}",
                second.low > _TOO_MANY,
                Goal(name, played.first, duel.sides[0], [_ENDED]),
                second_cure=Goal(UNLIKE, again.first, duel.sides[0], [_ENDED]),
            )
            found.append((flaw.confirmed, habit.act == ALWAYS, stalled.value, flaw))
    return [max(found, key=lambda one: one[:3])[3]] if found else []


def _stand_offs(test: Playtest) -> list[Flaw]:
    """A habit that wins will be taken up by both players, and then perhaps neither can win."""
    for name, duel in test.duels.items():
        plain = test.hunts[name].plain
        winning = [habit for habit in plain if plain[habit].score().low > TOO_GOOD]
        for habit in sorted(winning, key=lambda habit: habit.act != ALWAYS)[:3]:
            keen = Habitual(habit, test.usual)
            both = duel.played_by(keen)
            usually, stalled = (
                test.trial([arm], 20, 0.1).rate(0, "stalemate") for arm in (duel, both)
            )
            if stalled.low < usually.high + _CHOSEN:
                continue
            again = test.settle(contest(duel, keen, test.usual, test.seed + 1), 0.1)
            if again.score().low <= TOO_GOOD:
                continue
            unlike = duel.played_by(Habitual(habit, UNLIKE))
            second = test.trial([unlike], 20, 0.1, test.fresh_seed).rate(0, "stalemate")
            flaw = Flaw(
                "stall",
                move_name(habit.form),
                f'it pays to "{in_words(habit)}", and when both players do, '
                f"{percent(stalled.value)} of fights stall ({name})",
                f"with {UNLIKE} making the other choices, {percent(second.value)} do",
                second.low > _TOO_MANY,
                Goal(name, both, duel.sides[0], [_ENDED]),
                second_cure=Goal(UNLIKE, unlike, duel.sides[0], [_ENDED]),
            )
            return [flaw]
    return []
