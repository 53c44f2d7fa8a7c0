"""Exact chances from a whole deck."""

from fractions import Fraction
from math import comb

from fracas.kit import OddsTable
from fracas.kit.provisional import counted
from fracas.systems.fantasy_core.switches import FantasySwitches

_NUMBERS, _FACES, _SUIT = 36, 12, 13
_WIDEST = 12


def odds_under(switches: FantasySwitches) -> list[OddsTable]:
    deck, usual = 4 * _SUIT + switches.deck_jokers, switches.round_draws
    most = max(usual, switches.fighter_draws, switches.cleric_draws)
    counts = sorted({usual, max(usual, switches.fighter_draws), max(usual, switches.cleric_draws)})
    draws = [(counted(n, "Draw"), n) for n in counts]
    draws.append((f"{counted(most, 'Draw')} and {switches.fate_cost} Fate", most + 1))
    crowds = range(1, min(switches.most_attackers, _WIDEST, (deck - most - 1) // usual) + 1)
    heads = ["with", *(f"{foes} foe{'s' * (foes > 1)}" for foes in crowds)]

    def best_between(n: int, low: int, high: int) -> Fraction:
        """That the best of n Draws is among the `high` lowest cards, but not the `low` lowest."""
        return Fraction(comb(high, n) - comb(low, n), comb(deck, n))

    # No cards tie, so every order of the cards drawn is as likely as any other.
    any_win = [(name, [_beats_one(n, foes, usual) for foes in crowds]) for name, n in draws]
    every = [(name, [Fraction(n, n + foes * usual) for foes in crowds]) for name, n in draws]
    bands = [(0, _NUMBERS), (_NUMBERS, _NUMBERS + _FACES), (_NUMBERS + _FACES, deck)]
    kinds = [(name, [best_between(n, low, high) for low, high in bands]) for name, n in draws]
    suits = [Fraction(cards, deck) for cards in (deck - 3 * _SUIT, _SUIT, _SUIT, _SUIT)]
    return [
        OddsTable("Beating at least one foe", heads, any_win, "No loss under swarm = any-win."),
        OddsTable("Beating every foe", heads, every, "No loss under swarm = each."),
        OddsTable("The card that counts", ["with", "number", "face", "Ace or Joker"], kinds),
        OddsTable(
            "The Consequence and Suit Tables",
            ["drawing", "Heart or Joker", "Diamond", "Club", "Spade"],
            [("one card", suits)],
        ),
    ]


def _beats_one(draws: int, foes: int, each: int) -> Fraction:
    """By inclusion and exclusion, over the foes that the best of one's Draws beats."""
    terms = (
        (-1) ** (beaten + 1) * comb(foes, beaten) * Fraction(draws, draws + beaten * each)
        for beaten in range(1, foes + 1)
    )
    return sum(terms, Fraction())
