"""The game as it stood between rounds, kept so that going back need not replay the whole fight."""

from typing import Any, NamedTuple

from fracas.engine.core.game import Game
from fracas.engine.history.position import cards_text, position_of
from fracas.engine.model.encounter import CheckedEncounter

# A snapshot as a record stores it.
Checkpoint = dict[str, Any]


class Snapshot(NamedTuple):
    """A copy of the game, with the reinforcements, edits and fixed luck as they were by then."""

    moment: int
    game: Game[Any]
    casts: list[tuple[int, CheckedEncounter]]
    joined: list[dict[str, Any]]
    edits: list[dict[str, Any]]
    draws: dict[int, list[int]]
    rolls: dict[int, list[int]]

    def as_data(self) -> Checkpoint:
        fighters = self.game.fighters
        return position_of(self.game) | {
            "moment": self.moment,
            "joined": self.joined,
            "edits": self.edits,
            "draws": {fighters[who].name: cards_text(left) for who, left in self.draws.items()},
            "rolls": {fighters[who].name: list(left) for who, left in self.rolls.items()},
        }


class Checkpoints:
    """The older they are, the fewer are kept, so going back costs about as much as it undoes."""

    def __init__(self) -> None:
        self._kept: dict[int, Snapshot] = {}
        self._count = 0

    def add(self, snapshot: Snapshot) -> None:
        self._count += 1
        self._kept[self._count] = snapshot
        # One whose number is a multiple of 8 outlasts 16 later ones.
        self._kept = {n: one for n, one in self._kept.items() if self._count - n <= 2 * (n & -n)}

    def latest(self) -> Snapshot | None:
        return self._kept.get(self._count)

    def back_to(self, moment: int) -> "tuple[Checkpoints, Snapshot | None]":
        """The last one taken by that moment, and those before it."""
        earlier = Checkpoints()
        earlier._kept = {n: one for n, one in self._kept.items() if one.moment <= moment}
        if not earlier._kept:
            return earlier, None
        number, last = earlier._kept.popitem()
        earlier._count = number - 1
        return earlier, last
