"""Rule 1: how cards rank."""

from typing import Final

from mypy_extensions import i64

from fracas.kit.cards import ACE, JACK, NO_CARD, Card, rank, suit

DECK: Final = 53
# Two bits for each of Clubs, Diamonds, Hearts and Spades, lowest bits first: 1, 2, 3 and 0.
_SUIT_ORDER: Final = 0b00_11_10_01


def worth(card: Card) -> i64:
    """No two cards are worth the same, and any is worth more than none."""
    if card == NO_CARD:
        return 0
    order: i64 = _SUIT_ORDER
    return rank(card) * 4 + ((order >> (suit(card) * 2)) & 3)


def is_number(card: Card) -> bool:
    return rank(card) < JACK


def is_ace_or_joker(card: Card) -> bool:
    return card != NO_CARD and rank(card) >= ACE
