"""The switches."""

from typing import Literal

from fracas.kit import AUTHOR, HOUSE, Switches, switch
from fracas.systems.broken_hearts.rules.state import BrokenHeartsRules


class HeartsSwitches(Switches):
    defence: Literal["plus-one", "die"] = switch(
        "plus-one",
        HOUSE,
        "A defence adds 1 to the attacker's roll, or a d6 that the defender rolls.",
    )
    shields: Literal["turn", "fight"] = switch(
        "turn",
        AUTHOR,
        "Shields come back every turn, as the author has it. With `fight`, our house rule to "
        "mend the stalemates, they never come back.",
    )

    def rules(self) -> BrokenHeartsRules:
        return BrokenHeartsRules(self.defence == "die", self.shields == "turn")
