"""Exact chances: that a card hits, and what an opening hand holds."""

from fractions import Fraction
from math import comb

from fracas.kit import OddsTable
from fracas.kit.odds import holds_at_least
from fracas.systems.odnd.switches import OdndSwitches

_BONUSES = range(7)
_HANDS = range(3, 9)
# A character against up to ten monsters: two packs.
_DECK, _OF_A_NUMBER, _COURTS, _JOKERS = 96, 8, 12, 4


def _hits(number: int, bonus: int) -> Fraction:
    from icepool import d10

    return Fraction((d10 + bonus).probability(">=", number))


def _holds_a_set(size: int, hand: int) -> Fraction:
    """Counts the hands that hold fewer than `size` of every number."""
    # The ways to hold so many cards: of courts and Jokers alone, then with each number in turn.
    ways = [comb(_COURTS + _JOKERS, cards) for cards in range(hand + 1)]
    for _number in range(10):
        ways = [
            sum(
                ways[cards - alike] * comb(_OF_A_NUMBER, alike)
                for alike in range(min(size, cards + 1))
            )
            for cards in range(hand + 1)
        ]
    return 1 - Fraction(ways[hand], comb(_DECK, hand))


def odds_tables() -> list[OddsTable]:
    numbers = {ac: OdndSwitches().number_for(ac) for ac in range(9, -3, -1)}
    kinds = {
        "a parry": _COURTS + _JOKERS,
        "a Joker": _JOKERS,
        "a 7 or better": 4 * _OF_A_NUMBER,
        "a 9 or better": 2 * _OF_A_NUMBER,
    }
    sets = {"a pair": 2, "three of a kind": 3, "four of a kind": 4}
    return [
        OddsTable(
            "Chance that a random number card hits",
            ["armor class", *(f"bonus +{bonus}" for bonus in _BONUSES)],
            [
                (f"AC {ac} (reach {number})", [_hits(number, bonus) for bonus in _BONUSES])
                for ac, number in numbers.items()
            ],
            "With Aces in. A fighter gains +1 at level 4, a cleric at 5, a magic-user at 6 and a "
            "monster at 2 hit dice.",
        ),
        OddsTable(
            "What an opening hand holds",
            ["holds", *(f"{hand} cards" for hand in _HANDS)],
            [
                (kind, [holds_at_least(1, n, _DECK, hand) for hand in _HANDS])
                for kind, n in kinds.items()
            ]
            + [(kind, [_holds_a_set(n, hand) for hand in _HANDS]) for kind, n in sets.items()],
            "From the 96 cards of two players. More players thin out the court cards.",
        ),
    ]
