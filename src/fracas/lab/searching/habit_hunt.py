"""Looks for a simple habit that beats a way of playing, in a duel between equals.

Every habit gets a few fights, and the better third go on to more, until a few are left. Only a
sample is tried, so those then meet their like at other thresholds. The last few are scored on
fresh seeds, so that a lucky run is not taken for a good habit.
"""

from collections.abc import Callable, Collection
from math import ceil, log
from typing import NamedTuple

from fracas.bots.habit_bot import ALWAYS, CARDS_AHEAD, NOTHING, Habit
from fracas.engine.core.piles import NO_PILE
from fracas.engine.core.stream import Stream, spawn
from fracas.lab.running.contests import Contest, contest
from fracas.lab.running.jobs import Job
from fracas.lab.setups.habits import plain_habits, with_conditions
from fracas.lab.setups.setup import Habitual, Setup, Strategy

# A habit that scores more than this has beaten the usual play.
TOO_GOOD = 0.55
_FINALISTS = 3
_FIRST_SEEDS = 24
_FEWEST_SEEDS = 8


class Hunt(NamedTuple):
    """`best` are scored on fresh seeds, best first. `plain` had only a first look."""

    best: list[tuple[Habit, Contest]]
    plain: dict[Habit, Contest]
    tried: int


def hunt(
    job: Job,
    duel: Setup,
    usual: Strategy,
    seed: int,
    seeds: int,
    budget: float,
    suspects: Collection[Habit] = (),
) -> Hunt:
    """`seeds` is the most for any habit, and `budget` the decisions to spend in all.

    Habits with a condition are sampled, but `suspects` are never left out.
    """
    verbs = {verb.form: verb for verb in duel.encounter.system.verbs if not verb.leaves}

    def against_usual(habit: Habit, seed: int = seed) -> Contest:
        return contest(duel, Habitual(habit, usual), usual, seed)

    habits = [habit for verb in verbs.values() for habit in plain_habits(verb)]
    plain = {habit: against_usual(habit) for habit in habits}
    for look in (_FEWEST_SEEDS, _FIRST_SEEDS):
        job.run_all([each.to(min(look, seeds)) for each in plain.values()])
        # A habit that changes no fight is the usual play, or its move never comes up.
        # One that stalls from either seat gives two like fights too, and must be kept.
        plain = {h: c for h, c in plain.items() if c.tally["differing"] or c.tally["stalled"]}
    if not plain:
        return Hunt([], {}, 0)
    hands = duel.new_game(seed).fighters[0].hand != NO_PILE
    costs = {
        narrower: each.cost
        for habit, each in plain.items()
        for narrower in with_conditions(habit, verbs[habit.form], hands)
    }
    # The other thresholds get the share of two heats, and so does the last, on fresh seeds.
    heats = ceil(log(len(costs) / _FINALISTS, 3))
    purse = budget / (heats + 4)
    afforded, whim = purse / (_FEWEST_SEEDS * sum(costs.values())), Stream(seed)
    # Waiting for a lead in cards is the habit that most often wins, so more of those are tried.
    shares = {h: 1000 * afforded * (4 if h.depends == CARDS_AHEAD else 1) for h in costs}
    sample = [h for h in costs if whim.below(1000) < int(shares[h]) or h in suspects]
    field = plain | {habit: against_usual(habit) for habit in sample}
    costs |= {habit: each.cost for habit, each in plain.items()}
    tried = set(field)
    field = _finalists(job, field, costs, purse, seeds)
    kinds = {_kind(habit) for habit in field}
    alike = {h: against_usual(h) for h in costs if _kind(h) in kinds and h not in tried}
    tried |= set(alike)
    field = _finalists(job, field | alike, costs, purse, seeds)
    fresh = {habit: against_usual(habit, spawn(seed, 1)) for habit in field}
    fair = {habit: int(2 * purse / len(field) / each.cost) for habit, each in field.items()}
    job.run_all([fresh[h].to(min(max(fair[h], _FIRST_SEEDS), seeds)) for h in fresh])
    return Hunt(sorted(fresh.items(), key=lambda found: -found[1].score().value), plain, len(tried))


def _finalists(
    job: Job, field: dict[Habit, Contest], costs: dict[Habit, float], purse: float, seeds: int
) -> dict[Habit, Contest]:
    """`purse` is the decisions to spend on a heat."""
    played = 0
    while len(field) > _FINALISTS:
        more = int(purse / sum(costs[habit] for habit in field))
        played = min(played + max(more, _FEWEST_SEEDS), seeds)
        job.run_all([each.to(played) for each in field.values()])
        ranked = sorted(sorted(field, key=_fuss), key=_promise(field), reverse=True)
        field = {habit: field[habit] for habit in ranked[: max(len(field) // 3, _FINALISTS)]}
    return field


def _kind(habit: Habit) -> Habit:
    return habit._replace(level=0, under=True)


def _fuss(habit: Habit) -> tuple[bool, bool]:
    """Of habits that do equally well, the plainest is the one to name."""
    return habit.depends != NOTHING, habit.act != ALWAYS


def _promise(field: dict[Habit, Contest]) -> Callable[[Habit], float]:
    """A little above its score, and further for a habit that changes many fights."""
    return lambda habit: field[habit].score(0.5).high * bool(field[habit].tally["differing"])
