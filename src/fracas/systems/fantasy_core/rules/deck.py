"""Rule 1: how cards rank."""

from mypy_extensions import i64

from fracas.kit.cards import ACE, JACK, NO_CARD, Card, rank, suit


def worth(card: Card) -> i64:
    """Rank counts first, and then suit, so no two cards tie. Any card is worth more than none."""
    if card == NO_CARD:
        return 0
    # Spades, which are numbered last, count least here.
    return rank(card) * 4 + ((suit(card) + 1) & 3)


def is_number(card: Card) -> bool:
    return rank(card) < JACK


def is_ace_or_joker(card: Card) -> bool:
    return card != NO_CARD and rank(card) >= ACE
