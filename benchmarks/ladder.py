"""Ranks the bots in mirror duels, from both seats, counting decided fights.

.venv-run/bin/python benchmarks/ladder.py [FIGHTS WITH SEARCH] [SYSTEM ...]

A small edge is lost in the luck of the fights. So wherever `search` leaves the tactician's move,
both moves are played out by tacticians on fresh luck. A fight's gains add up to its edge.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

import fracas
from fracas.bots import bots_for
from fracas.bots.search_bot import same
from fracas.engine.core.game import GOING, WIN, Game
from fracas.engine.core.moves import Move
from fracas.engine.core.redeal import redeal
from fracas.engine.core.stream import BOT_STREAM, Stream, spawn
from fracas.engine.core.window import Picker, Window, play_out
from fracas.engine.model.registry import system_ids
from fracas.lab.reports.estimates import rate

QUICK_FIGHTS, PLAYOUTS = 10_000, 100


def mirror(system: str) -> fracas.Encounter:
    """The first fighter of the system's duel, against its double in the other's place."""
    data = fracas.load(f"{system}/duel").data()
    first, second = data["fighter"]
    own = {key: second[key] for key in ("name", "side", "position") if key in second}
    double = {key: value for key, value in first.items() if key != "position"} | own
    return fracas.Encounter(data | {"fighter": [first, double]})


class Bout(NamedTuple):
    won: bool
    decided: bool
    edge: float
    seconds: list[float]


def worth(game: Game[Any], move: Move, usual: Any, seed: int) -> float:
    """The mover's score with tacticians playing on. Only the order of the decks is dealt afresh."""
    total = 0.0
    for number in range(PLAYOUTS):
        sample = redeal(game, [0, 1], Stream(spawn(seed, number)))
        sample.answer(game.asking, move)
        play_out(sample, [usual, usual], Picker(Stream(spawn(seed, number), BOT_STREAM)))
        total += sample.winner == game.asking if sample.outcome == WIN else 0.5
    return total / PLAYOUTS


def tossing(game: Game[Any], seed: int) -> Window[Any]:
    """On one seed a tactician that mixes makes one move, so its mixing adds no noise."""
    window: Window[Any] = Window(game, Picker(Stream(seed, BOT_STREAM)))
    window.turn_to(game.asking)
    return window


def one_seat(system: str, bot: str, rival: str, seat: int, fights: int) -> list[Bout]:
    duel, bouts = mirror(system), []
    bots: list[Any] = bots_for(duel, {duel.sides[seat]: bot, duel.sides[1 - seat]: rival})
    for number in range(fights):
        seed = spawn(seat, number)
        game, edge, seconds = duel.new_game(seed), 0.0, []
        window: Window[Any] = Window(game, Picker(Stream(seed, BOT_STREAM)))
        while game.outcome == GOING:
            window.turn_to(who := game.asking)
            if who == seat and bot == "search" and window.menu.size > 1:
                usual, fresh = bots[1 - seat], spawn(seed, game.decisions + 1)
                started = time.process_time()
                move = bots[who].best(tossing(game, fresh), window.pick(1 << 30))
                seconds.append(time.process_time() - started)
                if not same(move, own := usual.choose(tossing(game, fresh))):
                    edge += worth(game, move, usual, fresh) - worth(game, own, usual, fresh)
            else:
                move = bots[who].choose(window)
            game.answer(who, move)
        bouts.append(Bout(game.winner == seat, game.outcome == WIN, edge, seconds))
    return bouts


def rung(pool: ProcessPoolExecutor, system: str, bot: str, rival: str, fights: int) -> list[Bout]:
    seats = [pool.submit(one_seat, system, bot, rival, seat, fights // 2) for seat in (0, 1)]
    return [bout for seat in seats for bout in seat.result()]


def share_won(bouts: list[Bout]) -> str:
    decided = sum(bout.decided for bout in bouts)
    share, low, high = rate(sum(bout.won for bout in bouts), decided)
    return f"{share:.1%} ({low:.1%} to {high:.1%}) of {decided:,}"


def main() -> None:
    fights = int(sys.argv[1]) if sys.argv[1:] else 400
    columns = "`tactician` over `random` | `search` over `tactician` | its edge, in points"
    print(f"| system | {columns} | a search decision |\n{'| --- ' * 5}|")
    with ProcessPoolExecutor(2) as pool:
        for system in sys.argv[2:] or system_ids():
            lower = rung(pool, system, "tactician", "random", QUICK_FIGHTS)
            upper = rung(pool, system, "search", "tactician", fights)
            edge = NormalDist.from_samples(100 * bout.edge for bout in upper)
            margin = 1.96 * edge.stdev / len(upper) ** 0.5
            seconds = fmean(second for bout in upper for second in bout.seconds)
            print(
                f"| `{system}` | {share_won(lower)} | {share_won(upper)} "
                f"| {edge.mean:+.2f} ± {margin:.2f} | {seconds * 1e3:.0f} ms |",
                flush=True,
            )


if __name__ == "__main__":
    main()
