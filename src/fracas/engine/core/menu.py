"""The legal moves, counted and indexed without being listed."""

from typing import Final, final

from mypy_extensions import i64

from fracas.engine.core.cards import NO_CARD, WILD, Card, Cards, count, nth, only
from fracas.engine.core.moves import NO_ONE, Move, Verb, Who, among

_NOTHING: Final[list[i64]] = []


@final
class Offer:
    """One verb with every mix of its targets and its cards or numbers."""

    def __init__(self, verb: Verb) -> None:
        self.verb = verb
        self.targets: list[Who] = _NOTHING
        self.cards: Cards = 0
        self.wild: Cards = 0
        self.numbers: list[i64] = _NOTHING
        self.word = ""
        self.size: i64 = 0

    def nth(self, place: i64) -> Move:
        verb = self.verb
        target: Who = NO_ONE
        card: Card = NO_CARD
        if verb.takes_target and len(self.targets) == 1:
            target = self.targets[0]
        elif verb.takes_target:
            each = self.size // len(self.targets)
            target = self.targets[place // each]
            place %= each
        if verb.takes_card:
            card = nth(self.cards, place)
            if card == NO_CARD:
                card = WILD + nth(self.wild, place - count(self.cards))
        number: i64 = 0
        if verb.takes_number:
            number = self.numbers[place]
        return Move(verb, target, card, number, self.word)

    def allows(self, move: Move) -> bool:
        verb = self.verb
        if move.verb is not verb or (move.word is not self.word and move.word != self.word):
            return False
        if verb.takes_card:
            cards = self.wild if move.card >= WILD else self.cards
            if move.card < 0 or not cards & only(move.card):
                return False
        if verb.takes_target and not among(move.target, self.targets):
            return False
        return not verb.takes_number or among(move.number, self.numbers)


@final
class Menu:
    """What a question offers. It is the one authority on what is legal."""

    def __init__(self) -> None:
        # Offers are reused from one question to the next; `_used` of them are current.
        self._offers: list[Offer] = []
        self._used: i64 = 0
        self.size: i64 = 0
        self._leaving: i64 = 0

    def clear(self) -> None:
        self._used = 0
        self._leaving = 0
        self.size = 0

    def add(
        self,
        verb: Verb,
        targets: list[Who] | None = None,
        cards: Cards = 0,
        wild: Cards = 0,
        numbers: list[i64] | None = None,
        word: str = "",
    ) -> None:
        """Offer a verb, unless it lacks a target, card or number to go with it.

        `wild` is the cards that a Joker may stand for.
        """
        size: i64 = 1
        if verb.takes_card:
            if not cards | wild:
                return
            size = count(cards) + count(wild) if wild else count(cards)
        elif numbers is not None:
            size = len(numbers)
        if targets is not None:
            size *= len(targets)
        if size == 0:
            return
        offer = self._next_offer(verb, size, word)
        # What the verb does not take is never read, and can stay as an earlier offer left it.
        if targets is not None:
            offer.targets = targets
        if numbers is not None:
            offer.numbers = numbers
        offer.cards = cards
        offer.wild = wild

    def _next_offer(self, verb: Verb, size: i64, word: str) -> Offer:
        if self._used == len(self._offers):
            self._offers.append(Offer(verb))
        offer = self._offers[self._used]
        offer.verb = verb
        offer.word = word
        offer.size = size
        self._used += 1
        self.size += size
        if verb.leaves:
            self._leaving += size
        return offer

    def nth(self, place: i64) -> Move:
        for offer in self._offers:
            if place < offer.size:
                return offer.nth(place)
            place -= offer.size
        raise IndexError("no such move")

    def staying(self) -> i64:
        """How many moves keep the fighter in the fight."""
        return self.size - self._leaving

    def nth_staying(self, place: i64) -> Move:
        for offer in self._offers:
            if not offer.verb.leaves:
                if place < offer.size:
                    return offer.nth(place)
                place -= offer.size
        raise IndexError("no such move")

    def allows(self, move: Move) -> bool:
        return any(self._offers[index].allows(move) for index in range(self._used))

    def find(self, verb: Verb) -> Offer | None:
        """The first offer of this verb."""
        for index in range(self._used):
            offer = self._offers[index]
            if offer.verb is verb:
                return offer
        return None

    def has(self, verb: Verb) -> bool:
        return self.find(verb) is not None

    def offers(self) -> list[Offer]:
        return self._offers[: self._used]

    def listed(self) -> list[Move]:
        return [offer.nth(place) for offer in self.offers() for place in range(offer.size)]
