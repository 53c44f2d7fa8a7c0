"""Rule 1: the deck."""

from fracas.kit.cards import CLUBS, COURTS, PACK, SPADES, Cards


def pack_for(match: str, face_cards: bool) -> Cards:
    """The cards that a match is played with, Jokers aside."""
    barred: Cards = {"open": 0, "boxing": SPADES, "kickboxing": CLUBS}[match]
    return PACK & ~barred if face_cards else PACK & ~barred & ~COURTS
