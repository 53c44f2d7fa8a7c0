"""Every position that a fight between bots can reach, and the weighted ways on from each."""

import marshal
import math
from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from fracas.engine.core.cards import each
from fracas.engine.core.chance import Chance, Roll
from fracas.engine.core.game import DRAW, GOING, WIN, Game
from fracas.engine.core.luck import Halting
from fracas.engine.core.moves import Move, Verb
from fracas.engine.core.rule import Rule
from fracas.engine.core.stream import Stream
from fracas.engine.core.window import Bot, Picker, Window
from fracas.engine.errors import FracasError

# Where play goes next: a position's number or, under 0, an ending; and how many rounds begin first.
Way = tuple[int, int]
DRAWN: Final = -1
STALLED: Final = -2
FIRST_WIN: Final = -3

_MOST_PICKS: Final = 10_000
_MOST_TOTALS: Final = 1_000


class TooManyStates(FracasError):
    """The fight cannot be solved exactly, so its odds must be estimated."""


def position_key(game: Game[Any]) -> bytes:
    """Equal for two games from which play would go on alike. Rounds after the first are alike."""
    parts: list[object] = [min(game.round, 2), game.taken]
    parts += [getattr(game, mark) for mark in game.MARKS]
    for me in game.fighters:
        parts += [me.status, me.hand]
        parts += [getattr(me, mark) for mark in me.MARKS]
    parts += [pile.listed() for pile in game.piles]
    _flatten(game.pending, parts)
    _flatten(game.stack, parts)
    if game.sealing is not None:
        _flatten([game.sealing.awaited, game.sealing.chosen], parts)
    # Version 2 writes equal values alike, whether or not they are the same object.
    return marshal.dumps(parts, 2)


def _flatten(value: object, parts: list[object]) -> None:
    if value is None or isinstance(value, (int, str, float)):
        parts.append(value)
    elif isinstance(value, (Rule, Verb)):
        parts.append(id(value))
    elif isinstance(value, (list, tuple)):
        parts.append(len(value))
        for item in value:
            _flatten(item, parts)
    else:
        parts.append(id(type(value)))
        for name in _attributes(value):
            _flatten(getattr(value, name), parts)


_ATTRIBUTES: Final[dict[type, list[str]]] = {}


def _attributes(value: object) -> list[str]:
    names = _ATTRIBUTES.get(type(value))
    if names is None:
        every = [*getattr(value, "__mypyc_attrs__", ()), *getattr(value, "__dict__", ())]
        names = _ATTRIBUTES[type(value)] = [name for name in every if name != "__dict__"]
    return names


@final
class EveryPick(Picker):
    """Gives the picks that it was told to, then 0, and notes how many choices each had."""

    def __init__(self) -> None:
        super().__init__(Stream(0))
        self.told: list[int] = []
        self.choices: list[int] = []

    def pick(self, choices: i64) -> i64:
        if choices > _MOST_PICKS:
            raise TooManyStates("A bot that searches cannot state the chances of its moves.")
        place = len(self.choices)
        self.choices.append(choices)
        return self.told[place] if place < len(self.told) else 0


def move_odds(game: Game[Any], bot: Bot[Any]) -> list[tuple[int, Move]]:
    """Each move that the bot might make, as one chance in so many, found by trying every pick."""
    picker = EveryPick()
    window: Window[Any] = Window(game, picker)
    window.turn_to(game.asking)
    odds: list[tuple[int, Move]] = []
    untried: list[list[int]] = [[]]
    while untried:
        told = picker.told = untried.pop()
        picker.choices = []
        move = bot.choose(window)
        one_in = 1
        for place, choices in enumerate(picker.choices):
            one_in *= choices
            if place >= len(told):
                before = told + [0] * (place - len(told))
                untried += [[*before, pick] for pick in range(1, choices)]
        odds.append((one_in, move))
    return odds


def ways_to_roll(dice: int, sides: int) -> list[int]:
    """By total."""
    if dice * sides > _MOST_TOTALS:
        raise TooManyStates(f"A roll of {dice}d{sides} has too many totals.")
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(total - sides, 0) : total]) for total in range(len(ways) + sides)]
    return ways


@final
class Positions:
    """A position is a pause with more than one way on: a roll, a draw or a bot's toss-up."""

    def __init__(self, bots: list[Bot[Any]]) -> None:
        self.bots: Final = bots
        self.ways: Final[list[dict[Way, int]]] = []
        self._numbers: Final[dict[bytes, int]] = {}
        self._unexplored: Final[list[tuple[int, Game[Any]]]] = []
        self._rolls: Final[dict[tuple[int, int], list[int]]] = {}
        self._luck: Final = Halting()

    def explore(self, opening: Game[Any], budget: int, tick: Callable[[int], None]) -> Way:
        start = self._way_to(opening, 0)
        while self._unexplored:
            if len(self.ways) > budget:
                raise TooManyStates(f"The fight has more than {budget:,} states.")
            number, game = self._unexplored.pop()
            if number % 500 == 0:
                tick(len(self.ways))
            ways = self.ways[number]
            for weight, outcome in self.outcomes(game):
                way = self._way_to(self.after(game, outcome), game.round)
                ways[way] = ways.get(way, 0) + weight
        return start

    def _way_to(self, game: Game[Any], from_round: int) -> Way:
        self.settle(game)
        rounds = game.round - from_round
        if game.outcome == WIN:
            return FIRST_WIN - game.winner, rounds
        if game.outcome != GOING:
            return DRAWN if game.outcome == DRAW else STALLED, rounds
        number = self._numbers.setdefault(position_key(game), len(self.ways))
        if number == len(self.ways):
            game.round = min(game.round, 2)
            self.ways.append({})
            self._unexplored.append((number, game))
        return number, rounds

    def settle(self, game: Game[Any]) -> None:
        """Play on through every decision whose answer is certain."""
        while game.outcome == GOING and not isinstance(game.pending, Chance):
            odds = move_odds(game, self.bots[game.asking])
            if len(odds) > 1:
                return
            game.answer(game.asking, odds[0][1])

    def outcomes(self, game: Game[Any]) -> list[tuple[int, object]]:
        """Each total, card or move that could come next, with its weight."""
        step = game.pending
        if isinstance(step, Roll):
            dice = (int(step.count), int(step.sides))
            if dice not in self._rolls:
                self._rolls[dice] = ways_to_roll(dice[0], dice[1])
            return [(ways, total) for total, ways in enumerate(self._rolls[dice]) if ways]
        if isinstance(step, Chance):
            deck = game.deck(game.fighters[step.who])
            return [(deck.copies(card), card) for card in each(deck.cards)]
        odds = move_odds(game, self.bots[game.asking])
        whole: int = math.lcm(*[one_in for one_in, _ in odds])
        return [(whole // one_in, move) for one_in, move in odds]

    def after(self, game: Game[Any], outcome: object) -> Game[Any]:
        game = game.copy()
        game.luck = self._luck
        step = game.pending
        if isinstance(outcome, Move):
            game.answer(game.asking, outcome)
            return game
        assert isinstance(outcome, int)
        if isinstance(step, Roll):
            game.taken, game.pips = step.count, outcome
        else:
            self._luck.outcome = outcome
        game.advance()
        return game
