"""The chances of one card off a full pack, and of an opening hand."""

from collections import Counter
from fractions import Fraction
from typing import Any

from fracas.kit import OddsTable
from fracas.kit.cards import PACK, each
from fracas.kit.odds import holds_at_least
from fracas.systems.devils_staircase.rules.to_hit import number_at, value

_STATS = range(1, 11)
_YARDS = (0, 10, 20, 25, 30, 40, 50)
_HANDS = (3, 5, 7, 10)


def _holds(wanted: int, of_kind: int, pack: int) -> list[Fraction]:
    return [holds_at_least(wanted, of_kind, pack, hand) for hand in _HANDS]


def odds_tables() -> list[OddsTable]:
    from icepool import Die

    card: Any = Die(Counter(value(card) for card in each(PACK)))

    def by_range(total: Any) -> list[Fraction]:
        return [Fraction(total.probability(">=", number_at(yards, 25))) for yards in _YARDS]

    ranges = [f"{yards} yards" for yards in _YARDS]
    return [
        OddsTable(
            "A revolver's chance to hit",
            ["stat", *ranges],
            [(str(stat), by_range(card + stat)) for stat in _STATS],
            "One card off a full pack, no dodge, `hit = meet`. Halve an unskilled stat.",
        ),
        OddsTable(
            "A revolver's chance to hit a dodger",
            ["shooter's edge in Speed", *ranges],
            [(f"{edge:+}", by_range(card - card + edge)) for edge in range(-2, 7)],
            "One card each, off full packs.",
        ),
        OddsTable(
            "What an opening deal brings",
            ["brings", *(f"Endurance {hand}" for hand in _HANDS)],
            [
                ("a picture", _holds(1, 12, 52)),
                ("two pictures", _holds(2, 12, 52)),
                ("a card worth 10", _holds(1, 16, 52)),
                ("a Joker", _holds(1, 2, 54)),
            ],
            "A Joker is tallied and replaced.",
        ),
    ]
