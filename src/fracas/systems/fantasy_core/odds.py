"""Exact chances from a whole deck."""

from fractions import Fraction
from math import comb

from fracas.kit import OddsTable
from fracas.systems.fantasy_core.rules.deck import DECK


def _best_of(draws: int, low: int, high: int) -> Fraction:
    """That the best Draw is among the `high` lowest cards, but not the `low` lowest."""
    return Fraction(comb(high, draws) - comb(low, draws), comb(DECK, draws))


def odds_tables() -> list[OddsTable]:
    draws = [("one Draw", 1), ("two Draws", 2), ("two Draws and a Fate", 3)]
    crowds = range(1, 7)
    # No cards tie, so every order of the cards drawn is as likely as any other.
    any_win = [(name, [1 - Fraction(1, comb(n + foes, n)) for foes in crowds]) for name, n in draws]
    every = [(name, [Fraction(n, n + foes) for foes in crowds]) for name, n in draws]
    heads = ["with", *(f"{foes} foe{'s' * (foes > 1)}" for foes in crowds)]
    bands = [(0, 36), (36, 48), (48, DECK)]
    kinds = [(name, [_best_of(n, low, high) for low, high in bands]) for name, n in draws]
    suits = [("one card", [Fraction(cards, DECK) for cards in (14, 13, 13, 13)])]
    return [
        OddsTable("Beating at least one foe", heads, any_win, "No loss under swarm = any-win."),
        OddsTable("Beating every foe", heads, every, "No loss under swarm = each."),
        OddsTable("The card that counts", ["with", "number", "face", "Ace or Joker"], kinds),
        OddsTable(
            "The Consequence and Suit Tables",
            ["drawing", "Heart or Joker", "Diamond", "Club", "Spade"],
            suits,
        ),
    ]
