"""Cards that are worth their number, with one value for every court card and one for an Ace."""

from mypy_extensions import i64

from fracas.engine.core.cards import (
    ACE,
    ACES,
    COURTS,
    JACK,
    NO_CARD,
    Card,
    Cards,
    highest,
    lowest,
    rank,
)


def value_of(card: Card, court: i64, ace: i64) -> i64:
    if rank(card) < JACK:
        return rank(card)
    return ace if rank(card) == ACE else court


def least_valued(cards: Cards, court: i64, ace: i64) -> Card:
    """By value, and then by rank."""
    least = lowest(cards)
    if cards & COURTS and court < value_of(least, court, ace):
        least = lowest(cards & COURTS)
    if cards & ACES and ace < value_of(least, court, ace):
        least = lowest(cards & ACES)
    return least


def best_valued(cards: Cards, court: i64, ace: i64) -> Card:
    """By value, and then by rank."""
    best = highest(cards)
    if cards & COURTS and court > value_of(best, court, ace):
        best = highest(cards & COURTS)
    number = highest(cards & ~ACES & ~COURTS)
    return number if number != NO_CARD and rank(number) > value_of(best, court, ace) else best
