"""A move so good that another way of winning is pointless beside it."""

from functools import partial

from fracas.bots.habit_bot import ALWAYS, HIGHEST, NEVER, Habit
from fracas.engine.core.stream import spawn
from fracas.lab.reports.wording import percent
from fracas.lab.running.bulk import count_offers
from fracas.lab.running.contests import contest
from fracas.lab.running.measures import Wish
from fracas.lab.running.tally import Tally
from fracas.lab.searching.mend_search import Goal
from fracas.lab.setups.habits import does_nothing, ends_for, move_name
from fracas.lab.setups.setup import UNLIKE, Habitual, Setup, Strategy
from fracas.lab.studies.auditing.playtest import Flaw, Playtest

_CRUSHING, _BEARABLE = 0.7, 0.6
# A move with a price or a limit is not on offer this often beside its rival.
_AT_WILL = 0.9
_HORIZON = 300


def _offers(duel: Setup, seed: int, start: int, stop: int) -> Tally:
    tally = Tally(stop - start)
    for number in range(start, stop):
        fight_seed = spawn(seed, number)
        count_offers(duel.new_game(fight_seed), duel.bots, fight_seed, _HORIZON, tally)
    return tally


def dominant_moves(test: Playtest) -> list[Flaw]:
    found: dict[str, Flaw] = {}
    verbs = {verb.form: verb for verb in test.system.verbs if not does_nothing(verb)}
    for name, duel in test.duels.items():
        plain = test.hunts[name].plain
        for form, verb in verbs.items():
            habits = [Habit(form, ALWAYS, end) for end in ends_for(verb)]
            # A habit that changed no fight is the usual play, which scores a half.
            habit = max(habits, key=lambda one: plain[one].score().value if one in plain else 0.5)
            if form not in found and (habit not in plain or plain[habit].score().high > 0.5):
                flaw = _dominance(
                    test, name, duel, habit, [other for other in verbs if other != form]
                )
                found |= {form: flaw} if flaw else {}
    return list(found.values())


def _dominance(
    test: Playtest, name: str, duel: Setup, habit: Habit, others: list[str]
) -> Flaw | None:
    always = Habitual(habit, test.usual)
    seen = test.measure(partial(_offers, duel.played_by(always), test.seed), 0, seeds=0.02)

    def instead(rival: str, usual: Strategy) -> Habitual:
        """The best try at doing without the move: its rival, with the highest card."""
        return Habitual(Habit(habit.form, NEVER, HIGHEST, instead=rival), usual)

    rivals = [
        rival
        for rival in others
        if seen["offered", habit.form, rival] >= _AT_WILL * seen["offered", rival, rival] > 0
        and _can_win_by(test, duel, instead(rival, test.usual))
    ]
    played = {
        r: test.settle(contest(duel, always, instead(r, test.usual), test.seed)) for r in rivals
    }
    if not played or min(each.score().low for each in played.values()) <= _CRUSHING:
        return None
    rival = min(played, key=lambda rival: played[rival].score().value)
    lead = played[rival]
    again = lead.played_by(Habitual(habit, UNLIKE), instead(rival, UNLIKE), test.fresh_seed)
    second, move = test.settle(again).score(), move_name(habit.form)
    return Flaw(
        "dominant-move",
        move,
        f'"{move}" dominates: always choosing it scores {percent(lead.score().value)} against '
        f'"{move_name(rival)}" ({name})',
        f"with {UNLIKE} making the other choices, it scores {percent(second.value)}",
        second.low > _BEARABLE,
        Goal(name, lead.first, duel.sides[0], [Wish("win", True, _BEARABLE)]),
    )


def _can_win_by(test: Playtest, duel: Setup, strategy: Habitual) -> bool:
    """Whether fights can be won without the move, as they cannot without the only attack."""
    form = strategy.habit.form
    trial = test.trial([duel.played_by(strategy)], 50, 0.02)
    seen = test.measure(partial(_offers, duel.played_by(strategy), test.seed), 0, seeds=0.02)
    # Where the rival is not on offer the move may still be made, and may have done the winning.
    went_without = seen["made", form] <= (1 - _AT_WILL) * seen["offered", form, form]
    return went_without and trial.rate(0, "win").value + trial.rate(0, "loss").value > 0.5
