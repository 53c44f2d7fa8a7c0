"""The dice game's switches."""

from typing import Literal

from fracas.kit import AUTHOR, READING, switch
from fracas.systems.traveller.dice.rules.state import DiceRules
from fracas.systems.traveller.switches import SharedSwitches


class DiceSwitches(SharedSwitches):
    damage: Literal["margin", "penalty"] = switch(
        "margin", AUTHOR, "A hit's margin lands on a stat, or comes off the victim's next roll."
    )
    wear_down: Literal["hits", "endurance", "none"] = switch(
        "hits",
        AUTHOR,
        "Each hit takes 1 off the victim's attacks, or each End's worth of damage takes 1 off all "
        "rolls. Doing without (none) is our house rule.",
    )
    combos: bool = switch(False, AUTHOR, "Skill adds a d6 wherever it would add a card.")
    wounds: Literal["victim", "first-blood"] = switch(
        "victim",
        READING,
        "Damage goes first to the stat that the victim names, or the first of the fight to a "
        "random stat, as in Classic Traveller.",
    )

    def rules(self) -> DiceRules:
        return DiceRules(self)
