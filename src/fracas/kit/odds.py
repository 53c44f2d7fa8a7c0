"""Exact chances that several systems' tables need."""

from fractions import Fraction
from typing import Any


def holds_at_least(wanted: int, of_kind: int, deck: int, hand: int) -> Fraction:
    """That a hand has `wanted` or more of some kind of card, of which the deck has `of_kind`."""
    from icepool import Deck

    held: Any = Deck({1: of_kind, 0: deck - of_kind}).deal(hand).sum()
    return Fraction(held.probability(">=", wanted))
