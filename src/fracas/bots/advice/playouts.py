"""Plays a choice out many times, on re-deals of what the fighter knows."""

from typing import Any, Final, final

from mypy_extensions import i64

from fracas.engine.core.fighter import Fighter
from fracas.engine.core.game import GOING, WIN, Game
from fracas.engine.core.luck import Luck
from fracas.engine.core.moves import Move, Who
from fracas.engine.core.piles import NO_PILE
from fracas.engine.core.redeal import redeal
from fracas.engine.core.stream import BOT_STREAM, CHANCE_STREAM, Stream, spawn
from fracas.engine.core.window import Bot, Picker, Window

# What is noted of each playout: the result, and how things stand a round after the choice.
WON: Final = 0
FOES_DOWN: Final = 1
OWN_DOWN: Final = 2
FOES_HEALTH: Final = 3
OWN_HEALTH: Final = 4
FOES_CARDS: Final = 5
OWN_CARDS: Final = 6
_NOTED: Final = 7


@final
class Line:
    """A whole choice, and for each thing noted, its value on each re-deal so far."""

    def __init__(self, moves: list[Move]) -> None:
        self.moves: Final = moves
        self.noted: Final[list[list[float]]] = [[] for _ in range(_NOTED)]

    def chance(self) -> float:
        return sum(self.noted[WON]) / max(len(self.noted[WON]), 1)


def play_lines(
    known: Game[Any], who: Who, lines: list[Line], bot: Bot[Any], seed: i64, deals: i64
) -> i64:
    """Play each line on that many more re-deals, with the same luck. Returns the effort spent."""
    horizon: i64 = 400 + 60 * len(known.fighters)
    effort: i64 = 0
    done: i64 = len(lines[0].noted[WON])
    for deal in range(done, done + deals):
        deal_seed = spawn(seed, deal)
        sample = redeal(known, [who], Stream(deal_seed))
        for line in lines:
            game: Game[Fighter] = sample.copy()
            game.luck = Luck(Stream(deal_seed, CHANCE_STREAM))
            for move in line.moves:
                game.answer(who, move)
            window: Window[Fighter] = Window(game, Picker(Stream(deal_seed, BOT_STREAM)))
            _play_on(game, window, bot, known.round + 1, sample.decisions + horizon)
            _note(game, game.fighters[who], line)
            _play_on(game, window, bot, game.lineup.max_rounds, sample.decisions + horizon)
            line.noted[WON].append(_reward(game, game.fighters[who].side))
            # A copy costs about as much as a few decisions a fighter.
            effort += game.decisions - sample.decisions + 4 * len(game.fighters)
    return effort


def _play_on(
    game: Game[Fighter], window: Window[Fighter], bot: Bot[Any], last_round: i64, most: i64
) -> None:
    while game.outcome == GOING and game.round <= last_round and game.decisions < most:
        who: Who = game.asking
        window.turn_to(who)
        game.answer(who, bot.choose(window))


def _note(game: Game[Fighter], me: Fighter, line: Line) -> None:
    values = [0.0] * _NOTED
    for one in game.fighters:
        cards: i64 = game.hand(one).size if one.hand != NO_PILE and one.standing else 0
        down = 0.0 if one.standing else 1.0
        if one is me:
            values[OWN_DOWN], values[OWN_CARDS] = down, float(cards)
            values[OWN_HEALTH] = float(one.health())
        elif one.side != me.side:
            values[FOES_DOWN] += down
            values[FOES_HEALTH] += float(one.health())
            values[FOES_CARDS] += float(cards)
    for place in range(1, _NOTED):
        line.noted[place].append(values[place])


def _reward(game: Game[Fighter], side: i64) -> float:
    """A fight that is still going at the horizon is shared out by health."""
    if game.outcome != GOING:
        return 1.0 if game.outcome == WIN and game.winner == side else 0.0
    ours, all_health = 0.0, 1.0
    for one in game.fighters:
        if one.standing:
            all_health += float(one.health())
            ours += float(one.health()) if one.side == side else 0.0
    return ours / all_health
