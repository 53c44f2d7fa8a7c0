"""The card game's switches, the cards in play, and what a fighter may lay down."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Lineup, Menu, Verb
from fracas.kit.cards import (
    ACES,
    COURTS,
    JACK,
    JOKER,
    WILD,
    Card,
    Cards,
    below_rank,
    face,
    only,
    real,
)
from fracas.kit.provisional import Who, value_of
from fracas.systems.traveller.cards.rules.cards import pack_for
from fracas.systems.traveller.cards.rules.jokers import stood_for_by
from fracas.systems.traveller.cards.rules.rulebook import VALUES, WILD_JOKER
from fracas.systems.traveller.rules.state import SharedRules, SharedState
from fracas.systems.traveller.rules.traveller import Traveller


@final
class CardRules(SharedRules):
    def __init__(self, switches: Any) -> None:
        super().__init__(switches)
        self.pack: Final = pack_for(switches.match, switches.face_cards)
        self.jokers: Final[bool] = switches.jokers
        self.low_dodge: Final[bool] = switches.low_dodge
        self.melee_block_wounds: Final[bool] = switches.melee_block == "wounds"
        self.open_shot_wounds: Final[bool] = switches.open_shot == "wounds"
        self.hand_limit: Final[bool] = switches.hand_limit
        self.spared: Final[bool] = switches.short_hand == "spared"
        self.ace_knockout: Final[bool] = switches.ace_knockout
        self.empty_knockout: Final[bool] = switches.empty_knockout
        self.opening_cards: Final[i64] = switches.opening_cards
        self.cards_per_level: Final[i64] = switches.cards_per_level
        self.face_value: Final[i64] = switches.face_value
        self.ace_value: Final[i64] = switches.ace_value
        self.pass_cards: Final[i64] = switches.pass_cards
        self.pass_cards_per_level: Final[i64] = switches.pass_cards_per_level
        self.off_suit_level: Final[i64] = switches.off_suit_level
        self.ace_disarm_cards: Final[i64] = switches.ace_disarm_cards
        self.ace_disarm_wounds: Final[i64] = switches.ace_disarm_wounds
        self.deck_jokers: Final[i64] = switches.deck_jokers
        self.trick_turns: Final[i64] = switches.trick_turns

    def opening_hand(self, me: Traveller) -> i64:
        return self.opening_cards + self.cards_per_level * me.sheet.levels

    def passing_draws(self, me: Traveller) -> i64:
        return self.pass_cards + self.pass_cards_per_level * self.related_levels(me)

    def value(self, card: Card) -> i64:
        """Rule 2."""
        return value_of(card, self.face_value, self.ace_value)

    def worth_under(self, value: i64) -> Cards:
        cards = below_rank(min(value, JACK))
        if self.face_value < value:
            cards |= COURTS
        return cards | ACES if self.ace_value < value else cards


class TravellerState(SharedState[CardRules]):
    MARKS: ClassVar[tuple[str, ...]] = (*SharedState.MARKS, "played", "stood_for")

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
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
        jokers = hand.copies(JOKER)
        if self.sealing is not None:
            # Cards sealed so far are still in the hand.
            for move in self.chosen(me):
                if move.verb.takes_card:
                    cards &= ~only(move.card)
                    jokers -= 1 if move.card >= WILD else 0
        held = hand.cards & cards & self.rules.pack
        if self.stood_for:
            held &= ~stood_for_by(me.who, self.stood_for)
        wild: Cards = 0
        if jokers > 0:
            wild = cards & self.rules.pack & ~self.played
        menu.add(verb, targets, held, wild)

    def unsealed(self, me: Traveller) -> i64:
        """How many cards the fighter holds beyond any that it has sealed."""
        held = self.hand(me).size
        if self.sealing is not None:
            for move in self.chosen(me):
                held -= 1 if move.verb.takes_card else 0
        return held
