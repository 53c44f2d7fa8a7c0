"""The clauses of the dice game."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

ROLLING: Final = Rule(
    "D1",
    "a roll",
    AUTHOR,
    "A roll is 2d6 plus the levels of every fighting skill usable with the weapon in hand.",
)
INITIATIVE: Final = Rule(
    "D2",
    "initiative",
    AUTHOR,
    "All roll for order at the start, and in each round that opens with three or more standing.",
)
ROLL_OFF: Final = Rule("D2", "tied initiative", HOUSE, "The tied roll again among themselves.")
STRIKING: Final = Rule(
    "D3", "strike", AUTHOR, "Attacker and defender each roll. A higher attack hits by the margin."
)
MARGIN: Final = Rule("D4", "margin", AUTHOR, "With `damage = margin` a hit lands on a stat.")
PENALTY: Final = Rule(
    "D4", "penalty", AUTHOR, "With `damage = penalty` a hit comes off the victim's next roll."
)
SHORTFALL: Final = Rule(
    "D4", "shortfall", HOUSE, "What a roll cannot cover of a penalty lands on a stat."
)
WORN_BY_HITS: Final = Rule(
    "D5",
    "Wear Down by hits",
    READING,
    "With `wear_down = hits`, each hit that reached a stat takes 1 off the victim's strikes and "
    "disarms. A Lull halves the count, rounding up.",
)
WORN_BY_DAMAGE: Final = Rule(
    "D5",
    "Wear Down by Endurance",
    AUTHOR,
    "With `wear_down = endurance`, each full starting End of damage takes 1 off all rolls. A Lull "
    "removes a point of that damage for each level of fighting skill.",
)
COMBO_DICE: Final = Rule(
    "D6",
    "combo dice",
    AUTHOR,
    "With `combos`, the best usable skill adds a d6 to an attack at level 2 and two at 4, and one "
    "to a defence at level 3 and two at 5.",
)
ROLLED_MANEUVER: Final = Rule(
    "D7", "rolling to move", AUTHOR, "Maneuvers follow rules 23 and 24, with a roll for each card."
)
ALL_PASS: Final = Rule(
    "D8", "all pass", HOUSE, "A Lull comes when all who stand have passed in succession."
)
