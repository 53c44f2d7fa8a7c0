"""The dice game's switches and state."""

from typing import Any, Final, final

from mypy_extensions import i64

from fracas.systems.traveller.rules.state import SharedRules, SharedState


@final
class DiceRules(SharedRules):
    def __init__(self, switches: Any) -> None:
        super().__init__(switches)
        self.penalty: Final[bool] = switches.damage == "penalty"
        self.worn_by_hits: Final[bool] = switches.wear_down == "hits"
        self.worn_by_endurance: Final[bool] = switches.wear_down == "endurance"
        self.combos: Final[bool] = switches.combos
        self.dice: Final[i64] = switches.dice
        self.die_sides: Final[i64] = switches.die_sides
        self.wear_step: Final[i64] = switches.wear_step
        self.easing_percent: Final[i64] = switches.easing_percent


class TravellerDiceState(SharedState[DiceRules]):
    """All that changes with dice is on the fighters."""
