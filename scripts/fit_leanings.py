"""Fits the weights in a tactician's `leanings.json`, by self-play. It needs the compiled build.

.venv-run/bin/python scripts/fit_leanings.py SYSTEM [--rounds N] [--choices N]

Each round the tactician duels itself, choosing with some chance. A small network judges how well it
stood at each choice, and least squares finds how each option changed that. At first the earlier
rounds count for less and less. In the second half none fades, so that the play stops going round in
circles. An option named KIND-STYLE is drawn toward its kind's weights in all styles together.
"""

import argparse
import random
from collections import defaultdict
from importlib import import_module
from math import exp
from pathlib import Path
from typing import Any

import numpy as np

import fracas
from fracas.campaign.creation import create, sensible
from fracas.engine.core.game import GOING, WIN
from fracas.engine.core.leanings import Dilemma, Notes, Option
from fracas.engine.core.stream import Stream
from fracas.engine.core.window import Picker, Window
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import ruled

FACTS, WHOLE_FIGHT = 40, 10_000
# A little under a half, so that of two equal ways it takes the one that ends the fight.
UNDECIDED = 0.48
# A fight this long is called undecided, since the rest of it would teach little.
ROUNDS = 80
# An option worth this much less is chosen 2.7 times less often. Some choices are wholly at random.
BOLDNESS, WANDERING = 60, 0.04
# The share of fighters who begin by keeping to one option, which a sensible foe must answer.
STUBBORN, RUNS = 0.2, (1, 2, 3, 5, 8, 12, 20, 40, 200)
# How much of a choice's worth is read from what followed it, and not from the network's judgement.
HINDSIGHT = 0.9
FADING, RIDGE, STYLE_RIDGE = 0.88, 30, 60
NEW_SHEETS = {"traveller": 15, "devils-staircase": 120}
# What the examples and new characters leave out.
MORE_SHEETS: dict[str, list[dict[str, Any]]] = {
    "traveller": [
        {"skills": others | {skill: level}}
        for skill in ("boxing", "brawling", "martial_arts")
        for level in range(1, 7)
        for others in ({}, {}, {"kick_boxing": 1}, {"brawling": 1, "kick_boxing": 1})
        if level + len(others) <= 6
    ],
    "devils-staircase": [
        {"speed": speed, "strength": 5, "endurance": endurance, "weapon": weapon, "jokers": jokers}
        for speed in range(2, 11)
        for endurance in (2, 3, 4, 5, 6, 8, 10)
        for weapon in ("revolver", "revolver", "shotgun", "knife")
        for jokers in (0, 1)
    ],
}
OTHER_RULES: dict[str, list[dict[str, Any]]] = {
    "traveller": [{"short_hand": "spared"}, {"attack_extra_level": 3}, {"hand_limit": True}],
    "devils-staircase": [{"dodge_stat": "empathy", "order_stat": "logic"}, {"showdown": True}],
}


def duels_of(system: str, luck: random.Random) -> list[fracas.Encounter]:
    base = fracas.load(f"{system}/duel")
    known = [*base.data()["fighter"], *fracas.load(f"{system}/party").data()["fighter"]]
    made = [matchups.beginner(base), *(known[0] | more for more in MORE_SHEETS[system])]
    for seed in range(NEW_SHEETS[system]):
        made += [sensible(base.system, seed), create(base.system, seed, lambda *_: -1)]
    sheets = [sheet for sheet in [*known, *known, *made] if sheet]
    duels = [matchups.mirror(base, sheet) for sheet in sheets]
    duels += [matchups.face_off(base, *luck.sample(sheets, 2)) for _ in range(len(sheets) // 2)]  # type: ignore[arg-type]
    others = OTHER_RULES.get(system, [])
    duels += [ruled(duel, rules) for rules in others for duel in luck.sample(duels, 10)]
    return [ruled(duel, {"max_rounds": ROUNDS}) for duel in duels]


class Choices:
    """Those of one round. Each fighter's choices in one fight lie together, in order."""

    def __init__(self, options: list[Option]) -> None:
        names = {option: option.name.partition("-") for option in options}
        self.kinds = list(dict.fromkeys(kind for kind, _, _ in names.values()))
        self.styles = list(dict.fromkeys(style for _, _, style in names.values()))
        self.places = {
            option: (self.kinds.index(kind), self.styles.index(style))
            for option, (kind, _, style) in names.items()
        }
        # The facts and the style, each kind's chance of being chosen, and the kind that was.
        self.rows: list[list[Any]] = []
        # For a fighter's last choice, by its place, how the fight came out.
        self.results: dict[int, float] = {}

    def play_some(self, duel: fracas.Encounter, bot: Any, luck: random.Random, share: int) -> None:
        """Long fights must not crowd out short ones, so each duel has a share of the choices."""
        enough = len(self.rows) + share
        # A quick draw can end every fight before there is a choice to make.
        for _ in range(share // 2):
            if len(self.rows) < enough:
                self.play(duel, bot, luck)

    def play(self, duel: fracas.Encounter, bot: Any, luck: random.Random) -> None:
        game = duel.new_game(luck.getrandbits(40))
        window: Window[Any] = Window(game, Picker(Stream(luck.getrandbits(40))))
        runs = [luck.choice(RUNS) * (luck.random() < STUBBORN) for _ in range(2)]
        liked = self.kinds.index("refill" if "refill" in self.kinds else luck.choice(self.kinds))
        made: list[list[list[Any]]] = [[], []]
        while game.outcome == GOING:
            window.turn_to(who := game.asking)
            bot.lay_out(window, Dilemma(notes := Notes()))
            if len(offers := notes.offers) < 2:
                game.answer(who, bot.choose(window))
                continue
            kinds = [self.places[option][0] for option, _, _ in offers]
            if runs[who] and liked in kinds:
                runs[who], made[who] = runs[who] - 1, []
                game.answer(who, offers[kinds.index(liked)][1])
                continue
            best = max(worth for _, _, worth in offers)
            odds = [exp((worth - best) / BOLDNESS) for _, _, worth in offers]
            chances, scale = [0.0] * len(self.kinds), (1 - WANDERING) / sum(odds)
            for kind, odd in zip(kinds, odds, strict=True):
                chances[kind] = odd * scale + WANDERING / len(odds)
            [kind] = luck.choices(range(len(chances)), chances)
            made[who].append([*notes.facts, self.places[offers[0][0]][1], *chances, kind])
            game.answer(who, offers[kinds.index(kind)][1])
        for side, rows in enumerate(made):
            if rows:
                self.rows += rows
                won = float(game.winner == side) if game.outcome == WIN else UNDECIDED
                self.results[len(self.rows) - 1] = won

    def hindsight(self, judged: Any) -> Any:
        """What each choice turned out to be worth, given the network's view of every one."""
        worths, later, after = judged.tolist(), 0.0, 0.0
        for place in reversed(range(len(worths))):
            later = self.results.get(place, HINDSIGHT * later + (1 - HINDSIGHT) * after)
            after, worths[place] = worths[place], later
        return np.array(worths, np.float32)


class Judge:
    """The chance of winning from a position: a network with one hidden layer, taught by Adam."""

    def __init__(self, inputs: int, hidden: int = 96) -> None:
        self.luck = np.random.default_rng(1)
        shapes = [(inputs, hidden), (hidden,)]
        self.layers = [0.1 * self.luck.standard_normal(shape, np.float32) for shape in shapes]
        self.moments = [np.zeros((2, *shape), np.float32) for shape in shapes]

    def __call__(self, positions: Any) -> Any:
        return 0.5 + 0.5 * np.tanh(np.maximum(positions @ self.layers[0], 0) @ self.layers[1])

    def learn(self, positions: Any, worths: Any) -> None:
        for batch in np.array_split(self.luck.permutation(len(worths)), len(worths) // 512 + 1):
            some = positions[batch]
            hidden, errors = np.maximum(some @ self.layers[0], 0), self(some) - worths[batch]
            slopes = some.T @ (np.outer(errors, self.layers[1]) * (hidden > 0)), hidden.T @ errors
            for layer, moments, slope in zip(self.layers, self.moments, slopes, strict=True):
                moments[0] += 0.1 * (slope - moments[0])
                moments[1] += 0.01 * (slope * slope - moments[1])
                layer -= 0.001 * moments[0] / (np.sqrt(moments[1]) + 1e-4)


class Evidence:
    """The sums that least squares needs, for each style."""

    def __init__(self, kinds: int) -> None:
        self.size = FACTS * kinds
        self.squares: dict[int, Any] = defaultdict(lambda: np.zeros((kinds, kinds, FACTS, FACTS)))
        self.sums: dict[int, Any] = defaultdict(lambda: np.zeros((kinds, FACTS)))

    def fade(self) -> None:
        for table in (*self.squares.values(), *self.sums.values()):
            table *= FADING

    def add(self, style: int, facts: Any, surprises: Any, gains: Any) -> None:
        """A kind's surprise is 1 if it was chosen, less its chance. All rows had the same kinds."""
        kinds = np.flatnonzero(surprises[0])
        rows = (surprises[:, kinds, None] * facts[:, None, :]).reshape(len(facts), -1).astype(float)
        blocks = (rows.T @ rows).reshape(len(kinds), FACTS, len(kinds), FACTS)
        self.squares[style][np.ix_(kinds, kinds)] += blocks.swapaxes(1, 2)
        self.sums[style][kinds] += (rows.T @ gains).reshape(-1, FACTS)

    def weights(self, styles: int) -> Any:
        def solved(squares: Any, sums: Any, ridge: float, drawn_to: Any) -> Any:
            flat = squares.swapaxes(1, 2).reshape(self.size, self.size)
            return np.linalg.solve(
                flat + ridge * np.eye(self.size), sums.ravel() + ridge * drawn_to
            )

        in_all = solved(sum(self.squares.values()), sum(self.sums.values()), RIDGE, 0)
        each = [solved(self.squares[n], self.sums[n], STYLE_RIDGE, in_all) for n in range(styles)]
        return np.rint(WHOLE_FIGHT * np.array(each)).astype(int).reshape(styles, -1, FACTS)


def weigh(choices: Choices, judge: Judge, evidence: Evidence) -> None:
    table = np.array(choices.rows, np.float32)
    facts, styles, chances = table[:, :FACTS], table[:, FACTS].astype(int), table[:, FACTS + 1 : -1]
    in_style = np.eye(len(choices.styles), dtype=np.float32)[styles]
    positions = np.hstack([facts / 8, in_style, chances > 0])
    judged = judge(positions)
    worths = choices.hindsight(judged)
    surprises = np.eye(len(choices.kinds))[table[:, -1].astype(int)] - chances
    alike = styles + len(choices.styles) * ((chances > 0) @ (2 ** np.arange(len(choices.kinds))))
    for group in np.unique(alike):
        some = np.flatnonzero(alike == group)
        evidence.add(styles[some[0]], facts[some], surprises[some], (worths - judged)[some])
    for _ in range(2):
        judge.learn(positions, choices.hindsight(judge(positions)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system")
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--choices", type=int, default=500_000, help="in a round")
    asked, luck = parser.parse_args(), random.Random(1)
    duels = [
        (duel, duel.system.tactician(duel.lineup.rules)) for duel in duels_of(asked.system, luck)
    ]
    module = type(duels[0][1]).__module__
    options: list[Option] = list(import_module(module).OPTIONS.values())
    choices = Choices(options)
    kinds, styles = len(choices.kinds), len(choices.styles)
    judge, evidence = Judge(FACTS + styles + kinds), Evidence(kinds)
    # The first two rounds only teach the network, and the next two only gather evidence.
    for number in range(-4, asked.rounds):
        choices = Choices(options)
        for duel, bot in duels:
            choices.play_some(duel, bot, luck, asked.choices // len(duels))
        if 2 * number < asked.rounds:
            evidence.fade()
        weigh(choices, judge, evidence if number >= -2 else Evidence(kinds))
        if number >= 0:
            fitted, lines = evidence.weights(styles), []
            for option, (kind, style) in choices.places.items():
                option.set_weights(weights := fitted[style, kind].tolist())
                lines.append(f'"{option.name}": {weights}'.replace(", ", ","))
            path = Path("src", *module.split(".")[:-1], "leanings.json")
            path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
