"""Ranks the bots in mirror duels, from both seats, counting decided fights.

.venv-run/bin/python benchmarks/ladder.py [FIGHTS WITH SEARCH] [SYSTEM ...]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

import fracas
from fracas.bots import bots_for
from fracas.engine.core.game import WIN
from fracas.engine.core.stream import BOT_STREAM, Stream, spawn
from fracas.engine.core.window import Picker, play_out
from fracas.engine.model.registry import system_ids
from fracas.lab.reports.estimates import rate

QUICK_FIGHTS = 10_000


def mirror(system: str) -> fracas.Encounter:
    """The first fighter of the system's duel, against its double in the other's place."""
    data = fracas.load(f"{system}/duel").data()
    first, second = data["fighter"]
    own = {key: second[key] for key in ("name", "side", "position") if key in second}
    double = {key: value for key, value in first.items() if key != "position"} | own
    return fracas.Encounter(data | {"fighter": [first, double]})


def one_seat(system: str, bot: str, rival: str, seat: int, fights: int) -> tuple[int, int, float]:
    """Wins, decided fights, and the seconds spent on a decision of either side."""
    duel = mirror(system)
    bots = bots_for(duel, {duel.sides[seat]: bot, duel.sides[1 - seat]: rival})
    wins = decided = decisions = 0
    started = time.process_time()
    for number in range(fights):
        seed = spawn(seat, number)
        game = duel.new_game(seed)
        play_out(game, bots, Picker(Stream(seed, BOT_STREAM)))
        decided += game.outcome == WIN
        wins += game.winner == seat
        decisions += game.decisions
    return wins, decided, (time.process_time() - started) / decisions


def rung(pool: ProcessPoolExecutor, system: str, bot: str, rival: str, fights: int) -> list[str]:
    seats = [pool.submit(one_seat, system, bot, rival, seat, fights // 2) for seat in (0, 1)]
    wins, decided, seconds = map(sum, zip(*(seat.result() for seat in seats), strict=True))
    share, low, high = rate(int(wins), int(decided))
    # Summed over two seats, with the bot making about half of the decisions.
    return [
        f"{share:.1%} ({low:.1%} to {high:.1%}) of {decided:,}",
        f"{seconds * 1e3:.0f} ms",
    ]


def main() -> None:
    fights = int(sys.argv[1]) if sys.argv[1:] else 400
    print("| system | `tactician` over `random` | `search` over `tactician` | a search decision |")
    print("| --- | --- | --- | --- |")
    with ProcessPoolExecutor(2) as pool:
        for system in sys.argv[2:] or system_ids():
            lower = rung(pool, system, "tactician", "random", QUICK_FIGHTS)[0]
            upper = rung(pool, system, "search", "tactician", fights)
            print(f"| `{system}` | {lower} | {' | '.join(upper)} |", flush=True)


if __name__ == "__main__":
    main()
