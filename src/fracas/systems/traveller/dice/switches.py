"""The dice game's switches."""

from typing import Literal

from fracas.kit import AUTHOR, READING, number, switch
from fracas.kit.provisional import Whole
from fracas.systems.traveller.dice.rules import rulebook as book
from fracas.systems.traveller.dice.rules.state import DiceRules
from fracas.systems.traveller.switches import SharedSwitches


class DiceSwitches(SharedSwitches):
    damage: Literal["margin", "penalty"] = switch(
        "margin", AUTHOR, "A hit's margin lands on a stat, or comes off the victim's next roll."
    )
    wear_down: Literal["hits", "endurance", "none"] = switch(
        "hits",
        AUTHOR,
        "Each hit wears down the victim's attacks, or each End's worth of damage wears down all "
        "rolls. Doing without (none) is our house rule.",
    )
    combos: bool = switch(False, AUTHOR, "Skill adds a die wherever it would add a card.")
    wounds: Literal["victim", "first-blood"] = switch(
        "victim",
        READING,
        "Damage goes first to the stat that the victim names, or the first of the fight to a "
        "random stat, as in Classic Traveller.",
    )

    dice: Whole = number(2, book.ROLLING, "The dice in a roll.", ge=1, le=20)
    die_sides: Whole = number(6, book.ROLLING, "The sides of each.", ge=2, le=100)
    wear_step: Whole = number(
        1, book.WORN_BY_HITS, "What each step of Wear Down takes off a roll.", ge=0, le=10
    )
    easing_percent: Whole = number(
        50, book.WORN_BY_HITS, "The share of hits that a Lull takes away.", ge=0, le=100
    )

    def rules(self) -> DiceRules:
        return DiceRules(self)
