"""Piles of cards. Every secret card lies in one, and its facing says who may look."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.cards import JOKER, NO_CARD, Card, Cards, count, each, lowest, nth, only

PileId: TypeAlias = i64
NO_PILE: Final = -1

FACE_UP: Final = 0
# Seen by its owner, and by any fighter whose hand it is.
HELD: Final = 1
FACE_DOWN: Final = 2

_NO_SPARES: Final[list[i64]] = []


@final
@mypyc_attr(acyclic=True)
class Pile:
    """Cards in no order, so there is no future to leak. A `queued` pile keeps arrival order."""

    def __init__(self, deck: PileId, facing: i64, owner: i64, queued: bool) -> None:
        self.deck: Final = deck
        self.facing: Final = facing
        self.owner: Final = owner
        self.cards: Cards = 0
        self.size: i64 = 0
        # Cards that everyone knows cannot be here, so a re-deal keeps them out. Set in `enlist`.
        self.barred: Cards = 0
        # Filled within a sealed choice, so only its owner knows even its size. Set in `enlist`.
        self.sealed = False
        # The cards of which it has at least two and three, and how many past two. Few need that.
        self._seconds: Cards = 0
        self._thirds: Cards = 0
        self._spares: list[i64] = _NO_SPARES
        self._queue: list[Card] | None = [] if queued else None

    def add(self, card: Card) -> None:
        if self._seconds & only(card):
            if not self._spares:
                self._spares = [0] * (JOKER + 1)
            self._spares[card] += 1
            self._thirds |= only(card)
        self._seconds |= self.cards & only(card)
        self.cards |= only(card)
        self.size += 1
        if self._queue is not None:
            self._queue.append(card)

    def add_all(self, cards: Cards) -> None:
        if self._queue is None and not self._seconds & cards:
            self._seconds |= self.cards & cards
            self.cards |= cards
            self.size += count(cards)
            return
        while cards:
            self.add(lowest(cards))
            cards &= cards - 1

    def remove(self, card: Card) -> None:
        assert self.cards & only(card), "the card is not in this pile"
        if self._thirds & only(card):
            self._spares[card] -= 1
            if self._spares[card] == 0:
                self._thirds ^= only(card)
        else:
            self.cards ^= only(card) & ~self._seconds
            self._seconds &= ~only(card)
        self.size -= 1
        if self._queue is not None:
            self._queue.remove(card)

    def give(self, card: Card, other: "Pile") -> None:
        self.remove(card)
        other.add(card)

    def give_all(self, other: "Pile") -> None:
        if not self._seconds and self._queue is None:
            other.add_all(self.cards)
        else:
            for card in self.listed():
                other.add(card)
        self.clear()

    def clear(self) -> None:
        self.cards = 0
        self.size = 0
        self._seconds = self._thirds = 0
        self._spares = _NO_SPARES
        if self._queue is not None:
            self._queue = []

    def copies(self, card: Card) -> i64:
        if self._thirds & only(card):
            return 2 + self._spares[card]
        return ((self.cards >> (card & 63)) & 1) + ((self._seconds >> (card & 63)) & 1)

    def nth(self, place: i64) -> Card:
        """Each card, copies too, has one place under `size`, whatever order they came in."""
        card = nth(self.cards, place)
        if card != NO_CARD:
            return card
        place -= count(self.cards)
        thirds = self._thirds
        while thirds:
            card = lowest(thirds)
            below = count(self._seconds & (only(card) - 1))
            if place < below:
                break
            if place <= below + self._spares[card]:
                return card
            place -= self._spares[card]
            thirds &= thirds - 1
        return nth(self._seconds, place)

    def oldest(self) -> Card:
        """The card held longest in a `queued` pile."""
        return self._queue[0] if self._queue else NO_CARD

    def listed(self) -> list[Card]:
        if self._queue is not None:
            return list(self._queue)
        if not self._seconds:
            return each(self.cards)
        return [card for card in each(self.cards) for _ in range(self.copies(card))]

    def become(self, other: "Pile") -> None:
        self.cards = other.cards
        self.size = other.size
        self._seconds, self._thirds = other._seconds, other._thirds
        self._spares = other._spares.copy() if other._thirds else _NO_SPARES
        self._queue = None if other._queue is None else other._queue.copy()
