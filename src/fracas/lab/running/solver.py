"""Solves a whole fight by enumerating every chance outcome and every pick of its bots.

Its positions form a chain with loops: rounds that change nothing, and ties rolled again. Each round
is first reduced to the chances of where it leads, and then the rounds are played out, all at once,
up to `max_rounds`.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any, NamedTuple

from fracas.engine.core.fighter import Lineup
from fracas.engine.core.game import GOING, Game
from fracas.engine.core.luck import Halting
from fracas.engine.core.window import Bot
from fracas.engine.history.fight import Encounter
from fracas.lab.running.positions import (
    DRAWN,
    FIRST_WIN,
    STALLED,
    Positions,
    TooManyStates,
    Way,
    position_key,
)

__all__ = ["DEFAULT_BUDGET", "Solution", "TooManyStates", "solve"]

DEFAULT_BUDGET = 600_000

# Fractions grow with every round. Past either of these, floating point takes over.
_EXACT_STATES = 3_000
_EXACT_PRODUCTS = 30_000
_NEGLIGIBLE = 1e-17
# The solver counts rounds itself. This only stops a fight that never meets chance.
_NO_LIMIT = 10_001
_SCOUTED = 6_000


class Solution(NamedTuple):
    wins: dict[str, Fraction | float]
    draw: Fraction | float
    stalemate: Fraction | float
    states: int


def solve(
    encounter: Encounter,
    bots: list[Bot[Any]],
    budget: int = DEFAULT_BUDGET,
    tick: Callable[[int], None] = lambda states: None,
) -> Solution:
    """`budget` is in a duel's states: a bigger fight's are bigger, so it gets fewer.

    `tick` is told now and then how many states have been found, and may raise to stop.
    """
    budget = budget * 2 // len(encounter.members)
    if any(member.common.draws or member.common.rolls for member in encounter.members):
        raise TooManyStates("The encounter fixes some draws or rolls.")
    positions = Positions(bots)
    if _fewest_states(encounter, positions) > budget / 20:
        raise TooManyStates(f"A sample of its states points to more than {budget:,} of them.")
    start = positions.explore(_opening(encounter), budget, tick)
    states = len(positions.ways)
    rounds = _Rounds(positions.ways, precise=states <= _EXACT_STATES)
    endings = _play_rounds(start, rounds, encounter.switches.max_rounds)
    wins = {side: endings[FIRST_WIN - place] for place, side in enumerate(encounter.sides)}
    return Solution(wins, endings[DRAWN], endings[STALLED], states)


def _opening(encounter: Encounter) -> Game[Any]:
    own = encounter.lineup
    game = encounter.system.game(Lineup(own.rules, _NO_LIMIT, own.sides, own.entries, own.hands))
    game.luck = Halting()
    game.begin()
    return game


def _fewest_states(encounter: Encounter, positions: Positions) -> float:
    """Chao's lower bound on the number of states, from how seldom sampled fights meet one twice.

    It runs ten or more times too low on a big chain, and spares the long search that would show it.
    """
    random = Random(0)
    met: Counter[bytes] = Counter()
    visits = 0
    while visits < _SCOUTED:
        game, seen = _opening(encounter), set()
        positions.settle(game)
        while game.outcome == GOING and game.round <= 30 and visits < _SCOUTED:
            seen.add(position_key(game))
            weights, outcomes = zip(*positions.outcomes(game), strict=True)
            game = positions.after(game, random.choices(outcomes, weights)[0])
            positions.settle(game)
            visits += 1
        met.update(seen)
        visits += 0 if seen else _SCOUTED
    times = Counter(met.values())
    return len(met) + times[1] * (times[1] - 1) / (2 * (times[2] + 1))


class _Rounds:
    """For a position, the chances of where play stands when the next round begins or it ends."""

    def __init__(self, ways: list[dict[Way, Any]], precise: bool) -> None:
        self.ways = ways
        self.precise = precise
        self.solved: set[int] = set()
        for weights in ways:
            whole = sum(weights.values())
            for way, weight in weights.items():
                weights[way] = Fraction(weight, whole) if precise else weight / whole

    def exits(self, start: int) -> dict[Way, Any]:
        # Gaussian elimination in depth-first order, on a stack of our own: rounds can be long.
        path, on_path = [start], {start}
        while path:
            number = path[-1]
            ways = self.ways[number]
            inner = [to for to, rounds in ways if rounds == 0 and to >= 0 and to not in on_path]
            deeper = next((to for to in inner if to not in self.solved), None)
            if deeper is not None:
                path.append(deeper)
                on_path.add(deeper)
            elif inner:
                self._substitute(ways, inner)
            else:
                self._drop_loop(number)
                self.solved.add(number)
                on_path.remove(path.pop())
        return self.ways[start]

    def _substitute(self, ways: dict[Way, Any], inner: list[int]) -> None:
        for to in inner:
            share = ways.pop((to, 0))
            for way, chance in self.ways[to].items():
                ways[way] = ways.get(way, 0) + share * chance

    def _drop_loop(self, number: int) -> None:
        ways = self.ways[number]
        loop = ways.pop((number, 0), 0)
        if not ways:
            ways[STALLED, 0] = loop
        elif loop:
            for way in ways:
                ways[way] /= 1 - loop


# By the round, the chance of being at each position or ending as it begins.
_Ahead = dict[int, dict[int, Any]]


def _play_rounds(start: Way, rounds: _Rounds, max_rounds: int) -> dict[int, Any]:
    """In fractions, for as long as they stay short."""
    endings: dict[int, Any] = defaultdict(Fraction)
    ahead: _Ahead = defaultdict(lambda: defaultdict(int))
    ahead[start[1]][start[0]] = Fraction(1)
    exits, products = cache(rounds.exits), 0
    while ahead and rounds.precise and products < _EXACT_PRODUCTS:
        now = min(ahead)
        for number, share in ahead.pop(now).items():
            if now > max_rounds or number < 0:
                endings[STALLED if now > max_rounds else number] += share
                continue
            for (to, later), chance in exits(number).items():
                ahead[now + later][to] += share * chance
            products += len(exits(number)) * (1 + now // 4)
    if not ahead:
        return endings
    rough = _play_roughly(ahead, rounds, max_rounds)
    return defaultdict(float, {end: float(endings[end] + rough[end]) for end in {*endings, *rough}})


def _play_roughly(ahead: _Ahead, rounds: _Rounds, max_rounds: int) -> dict[int, float]:
    """In floating point, with each round as one product of a sparse matrix."""
    import numpy

    numbers = list(dict.fromkeys([STALLED, *(n for shares in ahead.values() for n in shares)]))
    places = {number: place for place, number in enumerate(numbers)}
    entries: dict[int, list[tuple[int, int, float]]] = defaultdict(list)
    # The list grows as new positions are met.
    for number in numbers:
        for (to, later), chance in rounds.exits(number).items() if number >= 0 else ():
            if to not in places:
                places[to] = len(numbers)
                numbers.append(to)
            entries[later].append((places[number], places[to], float(chance)))
    steps = {
        later: [numpy.array(column) for column in zip(*own, strict=True)]
        for later, own in entries.items()
    }

    coming: dict[int, Any] = defaultdict(lambda: numpy.zeros(len(numbers)))
    for now, shares in ahead.items():
        coming[now][[places[number] for number in shares]] = list(map(float, shares.values()))
    reached = numpy.zeros(len(numbers))
    while coming and (now := min(coming)) <= max_rounds:
        here = coming.pop(now)
        reached += here
        for later, (sources, targets, chances) in steps.items():
            there = numpy.bincount(targets, here[sources] * chances, len(numbers))
            if there.sum() > _NEGLIGIBLE:
                coming[now + later] += there
    reached[places[STALLED]] += sum(left.sum() for left in coming.values())
    return defaultdict(float, {n: float(reached[places[n]]) for n in numbers if n < 0})
