"""The switches in force, read once into the form that the rules use."""

from typing import Any, Final, final

from mypy_extensions import i64

from fracas.kit.cards import JOKERS, PACK, Cards

# Rows of the Suit Table other than so many Heart.
HALF: Final = -1
ALL: Final = -2


@final
class FantasyRules:
    """`switches.py` says what each means. `suit_table` has a row for each suit and the Joker."""

    def __init__(self, switches: Any, suit_table: dict[int, int]) -> None:
        self.switches: Final = switches
        self.any_win: Final[bool] = switches.swarm == "any-win"
        self.trump_any_time: Final[bool] = switches.trump == "any-time"
        self.trump_redraw: Final[bool] = switches.trump_redraw
        self.helpless: Final[bool] = switches.surprise == "helpless"
        self.suit_table: Final = suit_table
        self.deck: Final[Cards] = PACK | JOKERS if switches.deck_jokers else PACK
        self.most_attackers: Final[i64] = switches.most_attackers
        self.round_draws: Final[i64] = switches.round_draws
        self.fighter_draws: Final[i64] = switches.fighter_draws
        self.cleric_draws: Final[i64] = switches.cleric_draws
        self.fate_cost: Final[i64] = switches.fate_cost
        self.fate_per_round: Final[i64] = switches.fate_per_round
        self.surprise_rounds: Final[i64] = switches.surprise_rounds
        self.even_attackers: Final[i64] = switches.even_attackers
        self.rising_rounds: Final[i64] = switches.rising_rounds
        self.number_loss: Final[i64] = switches.number_loss
        self.face_loss: Final[i64] = switches.face_loss
        self.run_rounds: Final[i64] = switches.run_rounds
        self.ace_loss: Final[i64] = switches.ace_loss
        self.ace_fate: Final[i64] = switches.ace_fate
        self.disadvantaged_loss: Final[i64] = switches.disadvantaged_loss
        self.disadvantaged_wound: Final[i64] = switches.disadvantaged_wound
        self.disadvantaged_special: Final[i64] = switches.disadvantaged_special
        self.lethal_cost: Final[i64] = switches.lethal_cost
        self.lethal_damage: Final[i64] = switches.lethal_damage
        self.lethal_group_cost: Final[i64] = switches.lethal_group_cost
        self.group_damage: Final[i64] = switches.group_damage
        self.hinder_cost: Final[i64] = switches.hinder_cost
        self.hinder_group_cost: Final[i64] = switches.hinder_group_cost
        self.missing_loss: Final[i64] = switches.missing_loss
        self.group_targets: Final[i64] = switches.group_targets
        self.turn_targets: Final[i64] = switches.turn_targets
        self.save_at: Final[i64] = switches.save_at
        self.fall_fate: Final[i64] = switches.fall_fate
        self.save_fate: Final[i64] = switches.save_fate
        self.drop_heart: Final[i64] = switches.drop_heart
        self.resurrect_heart: Final[i64] = switches.resurrect_heart
