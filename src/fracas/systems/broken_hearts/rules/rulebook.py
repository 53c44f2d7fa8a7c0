"""The clauses that the game quotes."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

CREATION: Final = Rule(
    "S1",
    "a new character",
    AUTHOR,
    "A new character lays out four Aces, and places {creation_cards:court card} on them.",
)
SIX_STEPS: Final = Rule(
    "1", "six steps", AUTHOR, "A round is a turn of {steps:step}, with one action in each."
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
    "A fighter has {attacks_per_sword:attack} a turn for each Sword, {steps} at most. Those not "
    "used are lost.",
)
NUMBER: Final = Rule(
    "3",
    "number to hit",
    AUTHOR,
    "An attack hits on a roll at or under Swords, plus {weapon_bonus} for a weapon, plus "
    "{rank_bonus} for each rank. Doubles mean nothing.",
)
TIRING: Final = Rule(
    "4",
    "tiring",
    AUTHOR,
    "A turn's first attack rolls {first_dice}d{die_sides}, and each later one "
    "{tiring_dice:die/dice} more.",
)
EVERY_SWING_TIRES: Final = Rule(
    "4", "every swing tires", READING, "Dice are added whoever the target was, hit or miss."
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
DEEP_RISK: Final = Rule(
    "6",
    "several Hearts on one foe",
    READING,
    "With `risk = deep`, a foe may be named again. Each naming adds to its roll, and a hit still "
    "takes one Heart.",
)
ANSWERING: Final = Rule(
    "6",
    "defending in answer",
    READING,
    "With `defend = answer`, only attacks and passes are sealed. Then each who passed, has an "
    "attack left and is attacked may defend, in order.",
)
DEFENCE_WORTH: Final = Rule(
    "6",
    "worth of a defence",
    HOUSE,
    "A named foe's attack on the defender in that step adds {defence_bonus} to its roll or, with "
    "`defence = die`, a d{die_sides} that the defender rolls.",
)
RISKED_HEART: Final = Rule(
    "6", "the risked Heart", AUTHOR, "A named foe's hit takes a Heart instead of a Shield."
)
RESET: Final = Rule(
    "7",
    "reset",
    AUTHOR,
    "Each turn opens with attacks, dice and up to {shields_restored:Shield} restored, but not "
    "Hearts.",
)
SHIELDS_STAY_LOST: Final = Rule(
    "7", "Shields stay lost", HOUSE, "With `shields = fight`, a lost Shield does not come back."
)

A_ROUND: Final = (
    "A turn is {steps:step}. In each, everyone secretly attacks, defends or passes.",
    "An attack rolls {first_dice}d{die_sides} at or under your number. Each later one this turn "
    "adds {tiring_dice:die/dice}.",
    "A hit takes a Shield, or with none left a Heart. Shields come back, and Hearts do not.",
    "Defending spends an attack to spoil a foe's roll, but a hit then takes a Heart.",
)
