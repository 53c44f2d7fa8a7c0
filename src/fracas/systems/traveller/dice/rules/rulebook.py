"""The clauses of the dice game."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

ROLLING: Final = Rule(
    "D1",
    "a roll",
    AUTHOR,
    "A roll is {dice}d{die_sides} plus the levels of every fighting skill usable with the weapon "
    "in hand.",
)
INITIATIVE: Final = Rule(
    "D2", "initiative", AUTHOR, "All roll for order, and the highest is first."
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
    AUTHOR,
    "With `wear_down = hits`, each hit takes {wear_step} off the victim's attacks. A Lull takes "
    "away {easing_percent}% of the count.",
)
WHAT_WEARS: Final = Rule(
    "D5",
    "which hits count",
    READING,
    "Only a hit that reached a stat counts, and only against strikes and disarms. What a Lull "
    "leaves is rounded up.",
)
WORN_BY_DAMAGE: Final = Rule(
    "D5",
    "Wear Down by Endurance",
    AUTHOR,
    "With `wear_down = endurance`, each full starting End of damage takes {wear_step} off all "
    "rolls. A Lull removes a point of that damage for each level of fighting skill.",
)
COMBO_DICE: Final = Rule(
    "D6",
    "combo dice",
    AUTHOR,
    "With `combos`, the best usable skill adds a die for each extra that its level gives.",
)
ROLLED_MANEUVER: Final = Rule(
    "D7", "rolling to move", AUTHOR, "Maneuvers follow rules 23 and 24, with a roll for each card."
)
ALL_PASS: Final = Rule(
    "D8", "all pass", HOUSE, "A Lull comes when all who stand have passed in succession."
)

A_ROUND: Final = (
    "All roll {dice}d{die_sides} plus skill, and the highest acts first.",
    "On your turn, strike: you and your foe each roll, and a higher attack hits by the margin. "
    "Or close in, withdraw, ready a weapon or pass.",
    "A hit lands on a stat of the victim's choice and wears the victim down. A stat at 0 is a "
    "knockout.",
)
