"""The clauses that the game quotes."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

ONE_DECK: Final = Rule(
    "1",
    "one deck",
    AUTHOR,
    "The deck is twelve court cards, plus two Jokers and a pack's number cards for each player.",
)
PLAYERS: Final = Rule(
    "1",
    "who counts as a player",
    HOUSE,
    "Each character is a player. The referee is one for every ten monsters, or part of ten.",
)
LOW_ACES: Final = Rule(
    "1", "Aces", READING, "An Ace is a number card worth 1 or, with `aces = out`, left out."
)
HANDS: Final = Rule(
    "2",
    "a character's hand",
    AUTHOR,
    "A hand is 3 cards, plus one for each full 3 levels (4 for a cleric, 5 for a magic-user).",
)
SHARED_HAND: Final = Rule(
    "3",
    "the shared hand",
    HOUSE,
    "With `shared`, a side's monsters play from one hand of 2 cards plus one for each of them "
    "standing. It is discarded when the last of them falls.",
)
MONSTER_HAND: Final = Rule(
    "3",
    "a monster's own hand",
    HOUSE,
    "With `each`, a monster's hand is 3 cards, plus one for each full 3 hit dice.",
)
INITIATIVE: Final = Rule(
    "4",
    "initiative",
    HOUSE,
    "Each round every side rolls a d6 and the highest acts first, its fighters in order. "
    "Tied sides roll again for the places they tied for.",
)
HITTING: Final = Rule(
    "5",
    "hitting",
    AUTHOR,
    "A number card hits if it, plus the attacker's bonus and any effects, reaches the number for "
    "the target's armor class.",
)
JOKER_HITS: Final = Rule("5", "the Joker", AUTHOR, "A Joker always hits.")
TABLES: Final = Rule(
    "5", "the tables", HOUSE, "The numbers to reach and the bonuses halve the original d20 matrix."
)
COURT_CARDS: Final = Rule(
    "5", "court cards", AUTHOR, "Each court card either helps its player or hinders a foe."
)
EFFECTS: Final = Rule(
    "5",
    "the court table",
    HOUSE,
    "The court table says what each card does. An effect does not stack with itself, and lasts "
    "to the end of its player's next turn or until that player falls.",
)
RECOVERING: Final = Rule(
    "5", "recovering", HOUSE, "A disarmed fighter stays so until it spends a turn to recover."
)
FLURRY: Final = Rule(
    "6",
    "flurry",
    AUTHOR,
    "Up to four cards of one number are a flurry, checked one by one at +0, +3, +6 and +9.",
)
ONE_TARGET: Final = Rule(
    "6",
    "one target",
    READING,
    "A flurry is all at one target, and blows left when it falls are wasted.",
)
PARRYING: Final = Rule("7", "parrying", AUTHOR, "A Joker or a court card parries a hit.")
PARRY_ALONE: Final = Rule(
    "7",
    "what a parry does",
    READING,
    "A parry comes before the damage, stops one hit, even a Joker's, and has no other effect. "
    "A court effect cannot be parried.",
)
DAMAGE: Final = Rule("8", "damage", HOUSE, "A hit deals the attacker's damage, and at least 1.")
DEATH: Final = Rule(
    "8", "death", HOUSE, "At 0 hit points a fighter is dead, and its own hand is discarded."
)
HIT_DICE: Final = Rule(
    "8", "hit dice", HOUSE, "Hit points not given are rolled on d6 hit dice, and are at least 1."
)
DRAWING: Final = Rule(
    "9", "drawing", AUTHOR, "A turn ends with drawing one card, then discarding down to the limit."
)
PASSING: Final = Rule(
    "9",
    "passing",
    READING,
    "A pass ends with a draw too. With `passing` off, whoever holds a card must play or recover.",
)
