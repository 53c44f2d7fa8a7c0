"""The whole choices that a fighter could make, played out against each other."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from fracas.bots.advice import playouts
from fracas.bots.advice.playouts import WON, Line, play_lines
from fracas.bots.search_bot import candidates, same
from fracas.engine.core.game import Game
from fracas.engine.core.luck import Halting
from fracas.engine.core.moves import Move
from fracas.engine.core.stream import BOT_STREAM, Stream
from fracas.engine.core.window import Bot, Picker, Window
from fracas.engine.history.questions import goes_on
from fracas.engine.history.timeline import menu_of

# Effort counts decisions, so that advice is repeatable. Plain Python affords less in the same time.
A_SECOND = 40_000 if playouts.__file__.endswith(".py") else 500_000
_FEWEST_DEALS, _MOST_DEALS = 8, 1_500


class Gap(NamedTuple):
    """How far one line is ahead of another on the same re-deals, and the standard error of that."""

    size: float
    error: float

    def beyond(self, errors: float) -> bool:
        return self.size > errors * self.error


def gap(one: Line, other: Line, noted: int = WON) -> Gap:
    gaps = [a - b for a, b in zip(one.noted[noted], other.noted[noted], strict=False)]
    # Two lines that never differed may yet differ on the next deal.
    return Gap(fmean(gaps), (stdev(gaps) ** 2 / len(gaps) + 1 / len(gaps) ** 2) ** 0.5)


def alike(one: Sequence[Move], other: Sequence[Move]) -> bool:
    return len(one) == len(other) and all(map(same, one, other))


class Position(NamedTuple):
    """`known` holds no secret that `who` does not know. `bot` plays everyone on."""

    known: Game[Any]
    who: int
    bot: Bot[Any]

    def _after(self, moves: Sequence[Move]) -> Game[Any] | None:
        game = self.known.copy()
        game.luck = Halting()
        return game if all(goes_on(game, self.who, move) for move in moves) else None

    def allows(self, moves: Sequence[Move]) -> bool:
        games = (self._after(moves[:place]) for place in range(len(moves)))
        return all(
            game is not None and menu_of(game, self.who).allows(move)
            for game, move in zip(games, moves, strict=True)
        )

    def _usual(self, game: Game[Any]) -> Move:
        window: Window[Any] = Window(game, Picker(Stream(0, BOT_STREAM)))
        window.turn_to(self.who)
        return self.bot.choose(window)

    def completed(self, start: Sequence[Move]) -> list[Move]:
        """These pieces, and the bot's for the rest of the same choice."""
        moves, game = list(start), self._after(start)
        while game is not None:
            moves.append(self._usual(game))
            game = game if goes_on(game, self.who, moves[-1]) else None
        return moves

    def choices(self, start: Sequence[Move] = ()) -> list[list[Move]]:
        """A whole choice for each way to go on from `start`. The first is the bot's own."""
        if (game := self._after(start)) is None:
            return []
        branches = candidates(menu_of(game, self.who), self._usual(game), Stream(0))
        return [self.completed([*start, branch.move]) for branch in branches]

    def play(self, lines: list[Line], seed: int, effort: float) -> None:
        """Play the lines on the same re-deals, for about that much effort."""
        spent = play_lines(self.known, self.who, lines, self.bot, seed, _FEWEST_DEALS)
        deals = min(int(_FEWEST_DEALS * (effort / int(spent) - 1)), _MOST_DEALS)
        play_lines(self.known, self.who, lines, self.bot, seed, max(deals, 0))

    def ranked(self, choices: Sequence[list[Move]], seed: int, effort: float) -> list[Line]:
        """Best first. The worse half is dropped each heat, so that close ones get more deals."""
        field: list[Line] = []
        for moves in choices:
            field += [] if any(alike(moves, one.moves) for one in field) else [Line(moves)]
        dropped: list[Line] = []
        heats = max((len(field) - 1).bit_length(), 1)
        for _ in range(heats):
            self.play(field, seed, effort / heats)
            field.sort(key=lambda line: -line.chance())
            half = (len(field) + 1) // 2
            field, dropped = field[:half], field[half:] + dropped
        return field + dropped
