"""The chance of winning through a fight, as one viewer knew it."""

from collections import Counter
from typing import Any, NamedTuple

from fracas.bots import make_bot
from fracas.engine.core.game import GOING, WIN, Game
from fracas.engine.core.luck import Luck
from fracas.engine.core.redeal import redeal
from fracas.engine.core.stream import BOT_STREAM, Stream, spawn
from fracas.engine.core.window import Bot, Picker, play_out
from fracas.engine.history.fight import Fight
from fracas.engine.history.timeline import Timeline
from fracas.engine.history.views import Viewer

# Playing out stops at whichever comes first: enough fights, or enough decisions.
_POINT_PLAYOUTS, _POINT_DECISIONS = 200, 12_000
_FEWEST_PLAYOUTS = 20
_MOST_POINTS = 40
# A smaller swing than this could be sampling noise.
_LEAST_TURN = 0.15


class Swings(NamedTuple):
    """Each side's chance at moments through a fight, and the point at which it changed most."""

    points: list[tuple[int, int, dict[str, float]]]
    turn: int | None


def winning_chances(fight: Fight, viewer: Viewer = None) -> Swings:
    """Each side's chance at moves spread over the fight, and at its end, as `viewer` knew it."""
    seat = fight.seat_of(viewer)
    tactician = make_bot("tactician", fight.encounter)
    moves = [moment for moment, kind, _ in fight.moments() if kind == "move"]
    shown = {*moves[:: len(moves) // _MOST_POINTS + 1], fight.moment}
    points: list[tuple[int, int, dict[str, float]]] = []

    def weigh(timeline: Timeline) -> None:
        game, moment = timeline.game, len(timeline.history)
        # Part-way through sealed choices, the moment would count other people's secret moves.
        sealing = game.sealing is not None and any(game.sealing.chosen)
        if moment in shown and not sealing:
            here = None if seat is None else [who for who in seat if who < len(game.fighters)]
            wins, playouts = _play_on(game, here, tactician)
            chances = {
                side: wins[place] / playouts for place, side in enumerate(timeline.encounter.sides)
            }
            points.append((moment, max(game.round, 1), chances))

    fight.timeline.retrace(weigh)
    return Swings(points, _turning_point([chances for _, _, chances in points]))


def _turning_point(chances: list[dict[str, float]]) -> int | None:
    swings = {
        place: max(abs(chance - chances[place - 1].get(side, 0)) for side, chance in now.items())
        for place, now in enumerate(chances)
        if place > 0
    }
    turn = max(swings, key=swings.__getitem__, default=None)
    return turn if turn is not None and swings[turn] >= _LEAST_TURN else None


def _play_on(game: Game[Any], seat: list[int] | None, bot: Bot[Any]) -> tuple[Counter[int], int]:
    """Wins by side, out of how many playouts. A `seat` of None knows every hand."""
    wins: Counter[int] = Counter()
    playouts, decisions = 0, _POINT_DECISIONS
    while playouts < _FEWEST_PLAYOUTS or (playouts < _POINT_PLAYOUTS and decisions > 0):
        seed = spawn(1, playouts)
        sample = game.copy() if seat is None else redeal(game, seat, Stream(seed))
        if seat is None:
            sample.luck = Luck(Stream(seed))
        decisions += sample.decisions
        if sample.outcome == GOING:
            # A manual fight may be waiting at a draw.
            sample.advance()
        play_out(sample, [bot] * len(sample.fighters), Picker(Stream(seed, BOT_STREAM)))
        decisions -= sample.decisions
        wins[sample.winner] += sample.outcome == WIN
        playouts += 1
    return wins, playouts
