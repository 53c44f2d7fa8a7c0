"""Fits the weights in a tactician's `leanings.toml`, by self-play. It needs the compiled build.

.venv-run/bin/python scripts/fit_leanings.py SYSTEM [--rounds N] [--positions N]

Each round takes positions from duels between the tactician and itself, plays each option out on the
same re-deals, and fits the differences by least squares. Earlier rounds count for less and less.
"""

import argparse
import random
from importlib import import_module
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

import fracas
from fracas.bots.advice.playouts import Line, play_lines
from fracas.campaign.creation import sensible
from fracas.engine.core.game import GOING
from fracas.engine.core.stream import Stream
from fracas.engine.core.window import Picker, Window
from fracas.lab.setups import matchups

WHOLE_FIGHT = 10_000
DEALS, FADING, RIDGE = 6, 0.75, 30
# The share of dilemmas that are taken as positions, and that are answered at random.
TAKEN, WANDERING = 0.3, 0.12
HEADING = (
    "# For each option, a weight for each of `Duellist.facts`. Fitted by scripts/fit_leanings.py.\n"
)


def duels_of(system: str, luck: random.Random) -> list[fracas.Encounter]:
    base = fracas.load(f"{system}/duel")
    known = [*base.data()["fighter"], *fracas.load(f"{system}/party").data()["fighter"]]
    sheets = [*known, matchups.beginner(base), *(sensible(base.system, n) for n in range(20))]
    mirrors = [matchups.mirror(base, sheet) for sheet in [*sheets, *known] if sheet]
    return mirrors + [matchups.face_off(base, *luck.sample(sheets, 2)) for _ in range(20)]  # type: ignore[arg-type]


def positions(
    duel: fracas.Encounter, bot: Any, luck: random.Random
) -> list[tuple[Any, list[float]]]:
    """Some of one fight's dilemmas, each with its options' chances of winning."""
    game = duel.new_game(luck.getrandbits(40))
    found: list[tuple[Any, list[float]]] = []
    window: Window[Any] = Window(game, Picker(Stream(luck.getrandbits(40))))
    while game.outcome == GOING:
        window.turn_to(who := game.asking)
        move, dilemma = bot.choose(window), bot.dilemma(window)
        if dilemma is not None and len(dilemma.moves) > 1:
            # A long fight must not outweigh many short ones.
            if luck.random() < TAKEN / (1 + len(found) / 3):
                lines = [Line([one]) for one in dilemma.moves]
                play_lines(game, who, lines, bot, luck.getrandbits(40), DEALS)
                found.append((dilemma, [line.chance() for line in lines]))
            move = luck.choice(dilemma.moves) if luck.random() < WANDERING else move
        game.answer(who, move)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system")
    parser.add_argument("--rounds", type=int, default=16)
    parser.add_argument("--positions", type=int, default=30_000)
    asked, luck = parser.parse_args(), random.Random(1)
    duels = duels_of(asked.system, luck)
    bot = duels[0].system.tactician(duels[0].lineup.rules)
    module = type(bot).__module__
    options = import_module(module).OPTIONS
    file = Path("src", *module.split(".")[:-1], "leanings.toml")
    size = len(next(d for duel in duels for d, _ in positions(duel, bot, luck)).facts)
    span = {name: slice(n * size, (n + 1) * size) for n, name in enumerate(options)}
    squares, sums = np.zeros((size * len(span),) * 2), np.zeros(size * len(span))
    for _ in range(asked.rounds):
        squares, sums = FADING * squares, FADING * sums
        taken = 0
        pairs: dict[tuple[str, str], list[list[float]]] = {}
        while taken < asked.positions:
            for dilemma, chances in positions(luck.choice(duels), bot, luck):
                taken += 1
                for (a, first), (b, second) in combinations(
                    zip(dilemma.options, chances, strict=True), 2
                ):
                    pairs.setdefault((a.name, b.name), []).append([*dilemma.facts, first - second])
        for (one, other), rows in pairs.items():
            facts, gaps = np.array(rows)[:, :-1], np.array(rows)[:, -1]
            for name, sign in ((one, 1), (other, -1)):
                sums[span[name]] += sign * facts.T @ gaps
                squares[span[name], span[one]] += sign * facts.T @ facts
                squares[span[name], span[other]] -= sign * facts.T @ facts
        weights = WHOLE_FIGHT * np.linalg.solve(squares + RIDGE * np.eye(len(sums)), sums)
        for name, option in options.items():
            option.weights = [round(weight) for weight in weights[span[name]].tolist()]
        file.write_text(HEADING + "".join(f"{n} = {o.weights}\n" for n, o in options.items()))


if __name__ == "__main__":
    main()
