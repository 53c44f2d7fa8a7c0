"""A bot's choice among a few moves, by weights that were fitted in self-play.

Each option has a weight for each fact about the position. `scripts/fit_leanings.py` fits them.
"""

import tomllib
from importlib.resources import files
from typing import Any, Final, final

from mypy_extensions import i64

from fracas.engine.core.moves import Move
from fracas.engine.core.window import Window

# A weight of 10,000 is a whole fight won. The best two are mixed when they are this close.
_TOSS_UP: Final = 20


@final
class Option:
    def __init__(self, name: str, weights: list[i64]) -> None:
        self.name: Final = name
        self.weights = weights


def options_in(package: str) -> dict[str, Option]:
    table = tomllib.loads((files(package) / "leanings.toml").read_text(encoding="utf-8"))
    return {name: Option(name, weights) for name, weights in table.items()}


@final
class Dilemma:
    def __init__(self, facts: list[i64]) -> None:
        self.facts: Final = facts
        self.options: Final[list[Option]] = []
        self.moves: Final[list[Move]] = []

    def offer(self, option: Option, move: Move) -> None:
        self.options.append(option)
        self.moves.append(move)

    def settle(self, window: Window[Any]) -> Move:
        if len(self.moves) == 1:
            return self.moves[0]
        best: i64 = -1
        second: i64 = -1
        most: i64 = 0
        next_most: i64 = 0
        for place in range(len(self.moves)):
            weights = self.options[place].weights
            worth: i64 = 0
            for fact in range(len(weights)):
                worth += weights[fact] * self.facts[fact]
            if best < 0 or worth > most:
                best, most, second, next_most = place, worth, best, most
            elif second < 0 or worth > next_most:
                second, next_most = place, worth
        return self.moves[second if most - next_most < _TOSS_UP and window.pick(2) else best]
