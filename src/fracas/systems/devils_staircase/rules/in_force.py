"""The switches in force, read once into the form that the rules use."""

from typing import Any, Final, final

from mypy_extensions import i64

from fracas.kit.cards import ACE, ACES, COURTS, JACK, PACK, Card, Cards, below_rank, only, rank
from fracas.systems.devils_staircase.rules.gunslinger import Weapon

_TEN: Final = 10


@final
class StaircaseRules:
    """`switches.py` says what each means."""

    def __init__(self, switches: Any) -> None:
        self.armoury: Final[dict[str, Weapon]] = {w.name: w for w in switches.armoury().values()}
        self.showdown: Final[bool] = switches.showdown
        self.order_stat: Final[str] = switches.order_stat.capitalize()
        self.empathic: Final[bool] = switches.dodge_stat == "empathy"
        self.showdown_fire: Final[bool] = switches.showdown_fire
        self.after_hit: Final[bool] = switches.jokers == "after-hit"
        self.blind: Final[bool] = switches.cards == "blind"
        self.exceed: Final[bool] = switches.hit == "exceed"
        self.cards_per_point: Final[i64] = switches.cards_per_point
        self.picture_value: Final[i64] = switches.picture_value
        self.ace_value: Final[i64] = switches.ace_value
        self.pack_jokers: Final[i64] = switches.pack_jokers
        self.base_target: Final[i64] = switches.base_target
        self.range_step: Final[i64] = switches.range_step
        self.least_target: Final[i64] = switches.least_target
        self.melee_target: Final[i64] = switches.melee_target
        self.opening_yards: Final[i64] = switches.opening_yards
        self.number_wound: Final[i64] = switches.number_wound
        self.picture_wound: Final[i64] = switches.picture_wound
        self.rest_cards: Final[i64] = switches.rest_cards
        self.burn_cost: Final[i64] = switches.burn_cost
        self.burn_cards: Final[i64] = switches.burn_cards
        self.move_yards: Final[i64] = switches.move_yards
        self.rest_yards: Final[i64] = switches.rest_yards
        self.position_step: Final[i64] = switches.position_step
        self.outskirts: Final[i64] = switches.outskirts
        self.best_card: Final[i64] = max(_TEN, max(self.picture_value, self.ace_value))
        # By rank, and on past the Ace to take in a Joker and no card at all.
        self._values: Final[list[i64]] = [*range(JACK), *[self.picture_value] * 7]
        self._values[ACE] = self.ace_value

    def value(self, card: Card) -> i64:
        return self._values[rank(card)]

    def worth_at_least(self, value: i64) -> Cards:
        cards = PACK & ~COURTS & ~ACES & ~below_rank(value)
        if self.picture_value >= value:
            cards |= COURTS
        return cards | ACES if self.ace_value >= value else cards

    def wound_of(self, card: Card) -> i64:
        return self.picture_wound if only(card) & COURTS else self.number_wound

    def number_at(self, yards: i64, effective: i64) -> i64:
        # Rounding down counts only a full step past the range, and any part of one inside it.
        return max(self.base_target + (yards - effective) // self.range_step, self.least_target)
