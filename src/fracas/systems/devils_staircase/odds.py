"""The chances of one card off a full pack, and of an opening hand."""

from collections import Counter
from fractions import Fraction
from typing import Any

from fracas.kit import OddsTable
from fracas.kit.cards import PACK, count, each
from fracas.kit.odds import holds_at_least
from fracas.systems.devils_staircase.switches import StaircaseSwitches

_STATS = range(1, 11)
_YARDS = (0, 10, 20, 25, 30, 40, 50)
_HANDS = (3, 5, 7, 10)


def _holds(wanted: int, of_kind: int, pack: int) -> list[Fraction]:
    return [holds_at_least(wanted, of_kind, pack, hand) for hand in _HANDS]


def odds_under(switches: StaircaseSwitches) -> list[OddsTable]:
    from icepool import Die

    rules, jokers = switches.rules(), switches.pack_jokers
    revolver = rules.armoury["revolver"].yards
    tops = count(rules.worth_at_least(rules.best_card))
    card: Any = Die(Counter(rules.value(card) for card in each(PACK)))

    def by_range(total: Any) -> list[Fraction]:
        return [
            Fraction(total.probability(">=", rules.number_at(yards, revolver) + rules.exceed))
            for yards in _YARDS
        ]

    ranges = [f"{yards} yards" for yards in _YARDS]
    return [
        OddsTable(
            "A revolver's chance to hit",
            ["stat", *ranges],
            [(str(stat), by_range(card + stat)) for stat in _STATS],
            "One card off a full pack, no dodge. Divide an unskilled stat first.",
        ),
        OddsTable(
            "A revolver's chance to hit a dodger",
            ["shooter's edge in Speed", *ranges],
            [(f"{edge:+}", by_range(card - card + edge)) for edge in range(-2, 7)],
            "One card each, off full packs.",
        ),
        OddsTable(
            "What an opening deal brings",
            ["brings", *(f"{hand} cards" for hand in _HANDS)],
            [
                ("a picture", _holds(1, 12, 52)),
                ("two pictures", _holds(2, 12, 52)),
                (f"a card worth {rules.best_card}", _holds(1, tops, 52)),
                ("a Joker", _holds(1, jokers, 52 + jokers)),
            ],
            "A Joker is tallied and replaced.",
        ),
    ]
