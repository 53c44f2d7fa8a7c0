"""Rules 2, 3 and 32: the cards in play, and what a fighter may lay down."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Lineup, Menu, Verb
from fracas.kit.cards import JOKER, JOKERS, WILD, Card, Cards, face, only, rank, real
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.rulebook import VALUES, WILD_JOKER
from fracas.systems.traveller.rules.scrap import Scrap, Terms
from fracas.systems.traveller.rules.traveller import Traveller


@final
class CardTerms(Terms):
    """`pack` is the cards that this match is played with, Jokers aside."""

    def __init__(
        self,
        shared: Terms,
        pack: Cards,
        jokers: bool,
        low_dodge: bool,
        melee_block_wounds: bool,
        open_shot_wounds: bool,
        hand_limit: bool,
    ) -> None:
        super().__init__(shared.knockouts, shared.movement, shared.wounds)
        self.pack: Final = pack
        self.jokers: Final = jokers
        self.low_dodge: Final = low_dodge
        self.melee_block_wounds: Final = melee_block_wounds
        self.open_shot_wounds: Final = open_shot_wounds
        self.hand_limit: Final = hand_limit


def value(card: Card) -> i64:
    return rank(card) if rank(card) < 10 else 10


def opening_hand(me: Traveller) -> i64:
    return 10 + me.sheet.levels


class Match(Scrap):
    MARKS: ClassVar[tuple[str, ...]] = (*Scrap.MARKS, "played", "stood_for")

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[CardTerms] = lineup.rules
        # This exchange's cards, and for each of its Jokers the owner and the card it stood for.
        self.played: Cards = 0
        self.stood_for: list[list[i64]] = []

    def refill(self, me: Traveller) -> bool:
        """Rule 30 decides when a deck is remade."""
        return False

    def begin_exchange(self) -> None:
        self.played = 0
        if self.stood_for:
            self.stood_for = []

    def lay(self, me: Traveller, card: Card) -> None:
        self.hand(me).give(real(card), self.discards(me))
        self.played |= only(card)
        self.cite(VALUES)
        if card >= WILD:
            self.stood_for.append([me.who, face(card)])
            self.cite(WILD_JOKER)

    def offer_cards(
        self, me: Traveller, menu: Menu, verb: Verb, cards: Cards, targets: list[Who] | None = None
    ) -> None:
        """Offer those of `cards` that the fighter can lay, itself or by a Joker."""
        hand = self.hand(me)
        jokers = hand.copies(JOKER) if hand.cards & JOKERS else 0
        if self.sealing is not None:
            # Cards sealed so far are still in the hand.
            for move in self.chosen(me):
                if move.verb.takes_card:
                    cards &= ~only(move.card)
                    jokers -= 1 if move.card >= WILD else 0
        held = hand.cards & cards & self.rules.pack
        for joker in self.stood_for:
            if joker[0] == me.who:
                held &= ~only(joker[1])
        wild = cards & self.rules.pack & ~self.played if jokers > 0 else 0
        menu.add(verb, targets, held, wild)

    def unsealed(self, me: Traveller) -> i64:
        """How many cards the fighter holds beyond any that it has sealed."""
        held = self.hand(me).size
        if self.sealing is not None:
            for move in self.chosen(me):
                held -= 1 if move.verb.takes_card else 0
        return held
