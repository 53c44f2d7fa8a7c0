"""The clauses that the game quotes."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

SIX_STEPS: Final = Rule(
    "1", "six steps", AUTHOR, "A round is a turn of twelve seconds: six steps, one action in each."
)
ALL_AT_ONCE: Final = Rule(
    "1",
    "all at once",
    HOUSE,
    "Everyone acts at once, so a fighter who goes down in a step still lands that step's blow.",
)
ATTACKS: Final = Rule(
    "2",
    "attacks a turn",
    AUTHOR,
    "A fighter has one attack a turn for each Sword, six at most. Those not used are lost.",
)
NUMBER: Final = Rule(
    "3",
    "number to hit",
    AUTHOR,
    "An attack hits on a roll at or under Swords, plus 1 for a weapon, plus ranks. "
    "Doubles mean nothing.",
)
TIRING: Final = Rule(
    "4", "tiring", AUTHOR, "A turn's first attack rolls 2d6, and each later one a die more."
)
EVERY_SWING_TIRES: Final = Rule(
    "4", "every swing tires", READING, "The die is added whoever the target was, hit or miss."
)
SHIELDS_FIRST: Final = Rule(
    "5", "Shields over Hearts", AUTHOR, "A hit takes a Shield or, when none is left, a Heart."
)
DOWN: Final = Rule(
    "5", "down", AUTHOR, "With no Hearts a fighter is out, not dead, whatever Shields are left."
)
DEFENDING: Final = Rule(
    "6", "defending", AUTHOR, "Defending uses the step and one attack, and adds to a foe's roll."
)
DEFENCE_RESTS: Final = Rule(
    "6", "defence does not tire", READING, "A defence adds no die to the defender's later attacks."
)
FOE_A_HEART: Final = Rule(
    "6", "a foe for each Heart", READING, "A defence names up to one foe for each Heart held."
)
DEFENCE_WORTH: Final = Rule(
    "6",
    "worth of a defence",
    HOUSE,
    "A named foe's attack on the defender in that step adds 1 to its roll or, with "
    "`defence = die`, a d6 that the defender rolls.",
)
RISKED_HEART: Final = Rule(
    "6", "the risked Heart", AUTHOR, "A named foe's hit takes a Heart instead of a Shield."
)
RESET: Final = Rule(
    "7", "reset", AUTHOR, "Each turn opens with Shields, attacks and dice restored, but not Hearts."
)
SHIELDS_STAY_LOST: Final = Rule(
    "7", "Shields stay lost", HOUSE, "With `shields = fight`, a lost Shield does not come back."
)
