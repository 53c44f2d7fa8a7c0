"""The one seam through which every card is drawn and every die rolled."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.cards import Card
from fracas.engine.core.moves import Who
from fracas.engine.core.piles import Pile
from fracas.engine.core.stream import Stream

# In place of an outcome: play waits until somebody supplies one.
NOT_YET: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Luck:
    """Outcomes from a seeded stream."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream

    def card(self, game: Any, who: Who, deck: Pile, fixable: bool) -> Card:
        """Pick a card of `deck`, leaving it there. `fixable` lets a `draws` list choose."""
        return deck.nth(self.stream.below(deck.size))

    def die(self, game: Any, who: Who, sides: i64) -> i64:
        return 1 + self.stream.below(sides)


class Halting(Luck):
    """Stops play at every draw and roll until `outcome` is set, for looking ahead."""

    def __init__(self) -> None:
        super().__init__(Stream(0))
        self.outcome: i64 = NOT_YET

    def card(self, game: Any, who: Who, deck: Pile, fixable: bool) -> Card:
        return self._hand_over()

    def die(self, game: Any, who: Who, sides: i64) -> i64:
        return self._hand_over()

    def _hand_over(self) -> i64:
        outcome = self.outcome
        self.outcome = NOT_YET
        return outcome
