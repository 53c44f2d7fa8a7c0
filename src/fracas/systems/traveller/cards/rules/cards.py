"""Rules 1 and 2: the deck, the opening hand, and what a card is worth."""

from mypy_extensions import i64

from fracas.kit.cards import CLUBS, COURTS, PACK, SPADES, Card, Cards, rank
from fracas.systems.traveller.rules.traveller import Traveller


def pack_for(match: str, face_cards: bool) -> Cards:
    """The cards that a match is played with, Jokers aside."""
    barred: Cards = {"open": 0, "boxing": SPADES, "kickboxing": CLUBS}[match]
    return PACK & ~barred if face_cards else PACK & ~barred & ~COURTS


def opening_hand(me: Traveller) -> i64:
    return 10 + me.sheet.levels


def value(card: Card) -> i64:
    return rank(card) if rank(card) < 10 else 10
