"""The dice game's switches and state."""

from typing import Any, Final, final

from fracas.systems.traveller.rules.state import SharedRules, SharedState


@final
class DiceRules(SharedRules):
    def __init__(self, switches: Any) -> None:
        super().__init__(switches)
        self.penalty: Final[bool] = switches.damage == "penalty"
        self.worn_by_hits: Final[bool] = switches.wear_down == "hits"
        self.worn_by_endurance: Final[bool] = switches.wear_down == "endurance"
        self.combos: Final[bool] = switches.combos


class TravellerDiceState(SharedState[DiceRules]):
    """All that changes with dice is on the fighters."""
