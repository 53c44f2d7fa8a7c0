"""Measures Fracas's speed, beside OpenSpiel's C++ core in the same run.

./scripts/run --version && .venv-run/bin/pip install -c constraints.txt open_spiel
.venv-run/bin/python benchmarks/speed.py [rates] [commands] [scaling] [memory] [start]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import fracas
from fracas.bots import bots_for
from fracas.engine.core.stream import BOT_STREAM, Stream, spawn
from fracas.engine.core.window import Picker, play_out
from fracas.engine.model.registry import system_ids

FRACAS = [sys.executable, "-m", "fracas"]
SECONDS, TURNS = 0.25, 9


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def rate(encounter: fracas.Encounter, bot: str) -> float:
    """Decisions a second on one core, the set-up of each fight included."""
    bots = bots_for(encounter, dict.fromkeys(encounter.sides, bot))
    fights, decisions, started = 0, 0, time.perf_counter()
    while (spent := time.perf_counter() - started) < SECONDS:
        seed = spawn(1, fights)
        game = encounter.new_game(seed)
        play_out(game, bots, Picker(Stream(seed, BOT_STREAM)))
        fights, decisions = fights + 1, decisions + game.decisions
    return decisions / spent


def peer_rate() -> float:
    import pyspiel

    game = pyspiel.load_game("crazy_eights(players=2)")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    games, decisions, spent = 0, 0, 0.0
    while spent < SECONDS / 2:
        started = time.perf_counter()
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, games)
        spent += time.perf_counter() - started
        decisions += sum(action.player >= 0 for action in state.full_history())
        games += 1
    return decisions / spent


def sim_rate(duel: fracas.Encounter) -> float:
    """The same through the command, with all its counting, and with random bots."""
    command = [*FRACAS, "sim", f"{duel.system.id}/duel", "-n", "10000", "--bot", "random"]
    run = json.loads(subprocess.check_output([*command, "--jobs", "1", "--json"]))
    return float(run["decisions"] / run["seconds"])


def in_turns(*measures: Callable[[], float]) -> list[list[float]]:
    """A machine's speed drifts, so only what was measured in the same turn is compared."""
    return [[measure() for measure in measures] for _ in range(TURNS)]


def rates() -> None:
    columns = "`random`, decisions a second", "of OpenSpiel's", "through `sim`"
    heading("duel", *columns, "`tactician`, of `random`")
    peers = []
    for system in system_ids():
        duel = fracas.load(f"{system}/duel")
        tactician, random = partial(rate, duel, "tactician"), partial(rate, duel, "random")
        turns = in_turns(tactician, random, peer_rate, partial(sim_rate, duel))
        figures = [(r / 1e6, r / peer, sim / peer, t / r) for t, r, peer, sim in turns]
        millions, *ratios = map(median, zip(*figures, strict=True))
        row(f"`{system}`", f"{millions:.2f} M", *(f"{ratio:.2f}" for ratio in ratios))
        peers += [peer for _, _, peer, _ in turns]
    row("OpenSpiel, `crazy_eights(players=2)`", f"{median(peers) / 1e6:.2f} M", "1", "", "")


def timed(*arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([*FRACAS, *arguments], check=True, capture_output=True, input=b"")
    return time.perf_counter() - started


def commands() -> None:
    heading("party", "10,000 fights, whole command", "two workers against one, 150,000 fights")
    for system in system_ids():
        party = ["sim", f"{system}/party", "--seed", "1"]
        whole = timed(*party, "-n", "10000", "--jobs", "2")
        one, two = (timed(*party, "-n", "150000", "--jobs", jobs) for jobs in "12")
        row(f"`{system}`", f"{whole:.1f} s", f"{one / two:.2f}")


def crowd(system: str, fighters: int) -> fracas.Encounter:
    data = fracas.load(f"{system}/duel").data()
    return fracas.Encounter(
        data | {"fighter": [entry | {"count": fighters // 2} for entry in data["fighter"]]}
    )


def scaling() -> None:
    heading("cost of a decision, 100 fighters against 10", "`random`", "`tactician`")
    for system in system_ids():
        few, many = crowd(system, 10), crowd(system, 100)
        costs = [
            median(a / b for a, b in in_turns(partial(rate, few, bot), partial(rate, many, bot)))
            for bot in ("random", "tactician")
        ]
        row(f"`{system}`", *(f"{cost:.2f}" for cost in costs))


def peak_memory(fights: int) -> float:
    """Megabytes, in the largest of the command's processes. Unix only."""
    command = [*FRACAS, "sim", "traveller/duel", "-n", str(fights), "--jobs", "2", "--json"]
    with tempfile.TemporaryFile() as output:
        _, _, usage = os.wait4(subprocess.Popen(command, stdout=output).pid, 0)
        output.seek(0)
        assert json.load(output)["fights"] == fights
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def memory() -> None:
    heading("fights of `traveller/duel`", "peak memory")
    for fights in (10_000, 1_000_000):
        row(f"{fights:,}", f"{peak_memory(fights):.1f} MB")


def start() -> None:
    heading("command", "time")
    row("`fracas --help`", f"{min(timed('--help') for _ in range(5)):.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        saves = [str(Path(folder, f"{number}.json")) for number in range(5)]
        best = min(timed("play", "traveller/duel", "--save", save) for save in saves)
    row("`fracas play`, piped, to its first question and out", f"{best:.2f} s")


PARTS: list[Callable[[], None]] = [rates, commands, scaling, memory, start]

if __name__ == "__main__":
    subprocess.run([*FRACAS, "--version"], check=True)
    for part in PARTS:
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
