"""The clauses that the game quotes."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

ONE_DECK: Final = Rule(
    "1",
    "one deck",
    AUTHOR,
    "The deck is the court cards of {court_packs:pack}, plus {jokers_per_player:Joker} and the "
    "number cards of {packs_per_player:pack} for each player.",
)
PLAYERS: Final = Rule(
    "1",
    "who counts as a player",
    HOUSE,
    "Each character is a player. With `referee_pack`, the referee is one for every "
    "{monsters_per_player:monster}, or part of that. The deck holds one player's cards at least.",
)
LOW_ACES: Final = Rule(
    "1",
    "Aces",
    READING,
    "An Ace is a number card worth {ace_value} or, with `aces = out`, left out.",
)
HANDS: Final = Rule(
    "2",
    "a character's hand",
    AUTHOR,
    "A hand is {base_cards:card}, plus one for each full {fighter_levels:level} ({cleric_levels} "
    "for a cleric, {magic_user_levels} for a magic-user).",
)
ONE_HAND: Final = Rule(
    "3",
    "one hand for the referee",
    READING,
    "With `monster_hands = shared`, a side's monsters play from one hand, as the author guesses.",
)
SHARED_HAND: Final = Rule(
    "3",
    "the shared hand",
    HOUSE,
    "A shared hand is {shared_cards:card}, plus {cards_per_sharer} for each of its monsters "
    "standing. It is discarded when the last of them falls.",
)
MONSTER_HAND: Final = Rule(
    "3",
    "a monster's own hand",
    HOUSE,
    "With `each`, a monster's hand is {base_cards:card}, plus one for each full "
    "{monster_dice:hit die/hit dice}.",
)
INITIATIVE: Final = Rule(
    "4",
    "initiative",
    HOUSE,
    "Each round every side rolls a d{initiative_sides} and the highest acts first, its fighters "
    "in order. Tied sides roll again for the places they tied for.",
)
HITTING: Final = Rule(
    "5",
    "hitting",
    AUTHOR,
    "A number card hits if it, plus the attacker's bonus for class and level, reaches the number "
    "for the target's armor class.",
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
    "The court table says what each card does, and what it adds to blows. An effect does not stack "
    "with itself, and lasts {effect_turns:more turn} of its player's, or until that player falls.",
)
RECOVERING: Final = Rule(
    "5", "recovering", HOUSE, "A disarmed fighter stays so until it spends a turn to recover."
)
FLURRY: Final = Rule(
    "6",
    "flurry",
    AUTHOR,
    "Up to {flurry_cards:card} of one number are a flurry. They are checked one by one, each at "
    "+{flurry_step} over the one before.",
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
DAMAGE: Final = Rule(
    "8", "damage", HOUSE, "A hit deals the attacker's damage, and at least {least_damage}."
)
DEATH: Final = Rule(
    "8", "death", HOUSE, "At 0 hit points a fighter is dead, and its own hand is discarded."
)
HIT_DICE: Final = Rule(
    "8",
    "hit dice",
    HOUSE,
    "Hit points not given are rolled on d{hit_die_sides} hit dice, and are at least 1. Each level "
    "past the tenth adds {late_level_points}.",
    "original D&D",
)
DRAWING: Final = Rule(
    "9",
    "drawing",
    AUTHOR,
    "A turn ends with drawing {turn_cards:card}, then discarding down to the limit.",
)
PASSING: Final = Rule(
    "9",
    "passing",
    READING,
    "A pass ends with a draw too. With `passing` off, whoever holds a card must play or recover.",
)
HIT_BONUS: Final = Rule(
    "10", "a bonus of its own", HOUSE, "A sheet's `hit_bonus` adds to its number cards."
)
SEVERAL_ATTACKS: Final = Rule(
    "11",
    "several attacks",
    HOUSE,
    "One with several `attacks` may play that many cards in a turn, one after another, and draws "
    "for each. Each deals the next of its `damage`.",
)
RANKS: Final = Rule(
    "12",
    "ranks and missiles",
    HOUSE,
    "A `back` fighter is covered while an ally in front stands. Only a `ranged` fighter may play a "
    "card at a covered foe, or at any foe while covered. Specials ignore cover.",
)
REGENERATION: Final = Rule(
    "13", "regeneration", HOUSE, "A turn opens with the hit points that it `regenerates`."
)
MORALE: Final = Rule(
    "14",
    "morale",
    HOUSE,
    "Once a fight, when {morale_percent}% or more of its side is down (or of its hit points, if it "
    "is alone), one with `morale` rolls {morale_dice}d{morale_sides}. Over its morale, it flees.",
)
SPECIALS: Final = Rule(
    "15",
    "specials",
    HOUSE,
    "A spell, Turn, potion, breath or venom deals damage, heals, or puts its target out, to flight "
    "or to death. It may have so many uses, and take only some kinds of target.",
)
USING: Final = Rule(
    "16",
    "using a special",
    HOUSE,
    "A special is the turn's only play. It needs no card and cannot be parried. One that heals "
    "names allies or its user, and the rest name foes.",
)
SAVES: Final = Rule(
    "17",
    "saving throws",
    HOUSE,
    "A save is a d{save_sides} that must reach {save_base} less the target's level or hit dice, "
    "and at least {least_save}. It negates the special, or halves it.",
)
ON_HIT: Final = Rule(
    "18",
    "venom",
    HOUSE,
    "An `on_hit` special follows each unparried hit that leaves its target standing.",
)
RESTING: Final = Rule(
    "19",
    "resting",
    HOUSE,
    "A hit point comes back for every {days_per_point:day} of rest. A day brings back the uses of "
    "every special but a potion.",
)

A_ROUND: Final = (
    "Each side rolls a d{initiative_sides}, and the highest acts first.",
    "On your turn, play a number card: it hits if it and your bonus reach the foe's number. More "
    "of that number make a flurry, each +{flurry_step}. A Joker always hits.",
    "Or play a court card for its effect, use a special, or pass.",
    "When you are hit, a court card or a Joker parries.",
    "Then draw {turn_cards:card}, and discard down to your limit.",
)
