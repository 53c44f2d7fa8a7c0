"""Checks that time and memory grow no faster than the job, and exits 1 if any does.

    .venv-run/bin/python benchmarks/limits.py [SYSTEM ...]

Each job is done at one size and at ten times that. Times are CPU times, and the best of a few.
"""

import asyncio
import gc
import json
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import fracas
from fracas.engine import limits
from fracas.engine.model.registry import system_ids
from fracas.files.toml_text import dumps
from fracas.importing.export import to_csv
from fracas.importing.rosters import read_roster
from fracas.server.jobs.pool import in_thread
from fracas.server.storage.store import Store
from fracas.session.progress import Progress
from fracas.session.replay import replay
from fracas.session.seating import Setup
from fracas.session.stored_table import StoredTable
from fracas.session.views import view_of

FIGHTERS, MOVES, SAMPLE, TRIES = 100, 200, 100, 3
# How far past proportion a figure may go before it is more than noise.
SLACK = 2

# Made afresh for each try, so that only the work itself is measured.
Job = Callable[[], Callable[[], object]]


def cost(job: Job) -> tuple[float, int]:
    """Seconds, and bytes at the peak."""
    seconds = []
    for _ in range(TRIES):
        work = job()
        gc.collect()
        started = time.process_time()
        work()
        seconds.append(time.process_time() - started)
    work = job()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def crowd(system: str, size: int) -> tuple[fracas.Encounter, list[dict[str, Any]]]:
    duel = fracas.load(f"{system}/duel")
    pair = duel.data()["fighter"]
    return duel, [pair[n % 2] | {"name": f"Fighter {n}"} for n in range(size)]


def idle_move(fight: fracas.Fight) -> tuple[str, str]:
    """A move that keeps the fight going."""
    name = fight.waiting[0]
    moves = fight.moves(name)
    return name, "pass" if "pass" in moves else moves[0]


def dawdle(fight: fracas.Fight, moves: int) -> fracas.Fight:
    for _ in range(moves):
        fight.question(fight.waiting[0])
        fight.play(*idle_move(fight))
    return fight


def long_fight(system: str, moves: int) -> fracas.Fight:
    return dawdle(fracas.load(f"{system}/duel", {"max_rounds": limits.ROUNDS}).start(1), moves)


def at_a_table(fight: fracas.Fight, loop: asyncio.Runner, store: Store) -> Callable[[], object]:
    """Each move is checked, saved and shown, as for a page, but with no network."""
    setup = Setup.of(fight, [])
    table = StoredTable(str(time.time_ns()), setup, Progress(), store, in_thread, lambda _: None)
    loop.run(table.begin(fight))
    referee = setup.admit(setup.referee)

    async def moves() -> None:
        for _ in range(SAMPLE):
            name, move = idle_move(fight)
            await table.answer(referee, table.question_id(name), [move])
            view_of(table, referee, log=False)

    return lambda: loop.run(moves())


def crowded_choice(fight: fracas.Fight, loop: asyncio.Runner, store: Store) -> Callable[[], object]:
    """What the referee's page is sent, when it runs every fighter."""
    setup = Setup.of(fight, [[name] for name in fight.encounter.names])
    table = StoredTable(str(time.time_ns()), setup, Progress(), store, in_thread, lambda _: None)
    loop.run(table.begin(fight))
    return lambda: json.dumps(view_of(table, setup.admit(setup.referee), log=False, brief=True))


def jobs(
    system: str, scale: int, loop: asyncio.Runner, store: Store
) -> Iterator[tuple[str, int, Job]]:
    """Each with its size, which its cost may grow with."""
    duel, fighters = crowd(system, FIGHTERS * scale)
    file = dumps(fracas.Encounter(duel.data() | {"fighter": fighters}))
    table, fight = to_csv(duel.system, fighters), long_fight(system, MOVES * scale)
    record = json.dumps(fight.record())
    yield "load an encounter", scale, lambda: partial(fracas.loads, file)
    yield "import a roster", scale, lambda: partial(read_roster, table, system)
    yield "resume a record", scale, lambda: lambda: fracas.resume(json.loads(record))
    yield "replay a record", scale, lambda: partial(replay, json.loads(record), fracas.REFEREE)
    mob = fracas.Encounter(duel.data() | {"fighter": fighters}).start(1)
    # A shared hand grows with its side, so one question has more cards as well as more targets.
    size = max(len(fighters), len(mob.moves(mob.waiting[0])))
    yield "the referee's view of a crowd", size, lambda: crowded_choice(mob.copy(), loop, store)
    yield f"{SAMPLE} more moves", 1, lambda: partial(dawdle, fight.copy(), SAMPLE)
    # A long fight's work goes to a thread, at a fixed cost, so both of these are long.
    saga = long_fight(system, 9 * MOVES * scale)
    # A copy's lists have no room to spare, and its first moves make some.
    yield (
        f"{SAMPLE} more moves at a table",
        1,
        lambda: at_a_table(dawdle(saga.copy(), 9), loop, store),
    )


def main() -> None:
    too_steep = False
    print("| system | job | time | at ten times | growth | growth in memory |\n" + "|---" * 6 + "|")
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Store(Path(folder))) as store,
        asyncio.Runner() as loop,
    ):
        for system in sys.argv[1:] or system_ids():
            sizes = zip(jobs(system, 1, loop, store), jobs(system, 10, loop, store), strict=True)
            for (name, size, usual), (_, larger, large) in sizes:
                (short, least), (long, most) = cost(usual), cost(large)
                steep = max(long / short, most / least) > SLACK * larger / size
                too_steep |= steep
                print(
                    f"| {system} | {name} | {short * 1e3:.1f} ms | {long * 1e3:.1f} ms "
                    f"| {long / short:.1f} | {most / least:.1f} |{' TOO STEEP' if steep else ''}",
                    flush=True,
                )
    sys.exit(too_steep)


if __name__ == "__main__":
    main()
