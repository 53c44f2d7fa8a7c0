"""Rule 1: how cards rank."""

from typing import Final

from mypy_extensions import i64

from fracas.kit.cards import (
    ACE,
    CLUB,
    DIAMOND,
    HEART,
    JACK,
    JOKER,
    NO_CARD,
    SPADE,
    Card,
    rank,
    suit,
)

_SUITS_LOW_TO_HIGH: Final = (SPADE, CLUB, DIAMOND, HEART)
_WORTH: Final = [rank(card) * 4 + _SUITS_LOW_TO_HIGH.index(suit(card)) for card in range(JOKER + 1)]


def worth(card: Card) -> i64:
    """Rank counts first, and then suit, so no two cards tie. Any card is worth more than none."""
    if card == NO_CARD:
        return 0
    return _WORTH[card]


def is_number(card: Card) -> bool:
    return rank(card) < JACK


def is_ace_or_joker(card: Card) -> bool:
    return card != NO_CARD and rank(card) >= ACE
