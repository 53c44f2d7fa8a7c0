"""The clauses of the card game."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

OPENING_HAND: Final = Rule(
    "1",
    "opening hand",
    AUTHOR,
    "Each fighter has a deck, and is dealt {opening_cards} cards plus {cards_per_level} for each "
    "level of fighting skill.",
)
ALL_SKILLS_COUNT: Final = Rule(
    "1", "every skill counts", READING, "Every fighting skill adds cards, whatever the weapon."
)
VALUES: Final = Rule(
    "2",
    "card values",
    AUTHOR,
    "A card is worth its number; J, Q and K are worth {face_value}, and an Ace {ace_value}. Played "
    "and lost cards are discarded, and nobody draws after a strike.",
)
INITIATIVE: Final = Rule(
    "4",
    "initiative",
    AUTHOR,
    "All throw a card at once. The higher acts first, and equal ranks go Spades, Hearts, Clubs, "
    "Diamonds. After an exact tie it is thrown again next round.",
)
THROWN_CARD: Final = Rule(
    "4", "the thrown card", READING, "A thrown card is spent, and ranks A, K, Q, J, 10 down to 2."
)
NO_THROW: Final = Rule("4", "nothing to throw", HOUSE, "Those with no card act last, in order.")
TOGETHER: Final = Rule(
    "7",
    "simultaneous strikes",
    AUTHOR,
    "Fighters who threw the same card lay their strikes at once, then their defences at once, and "
    "the damage lands together.",
)
TIED_MAY_PASS: Final = Rule(
    "7",
    "what the tied may do",
    READING,
    "The tied only strike or pass, and nobody falls until all the damage has landed.",
)
PASSING: Final = Rule(
    "8",
    "passing",
    AUTHOR,
    "A pass draws {pass_cards:card} outright, and {pass_cards_per_level} for each level of "
    "fighting skill. An empty hand must pass.",
)
STRIKING: Final = Rule(
    "11",
    "strike",
    AUTHOR,
    "A strike is any card but a Heart. It is blocked in the same suit or dodged with a Heart, "
    "and does its total less the defence's.",
)
UNMET_ACE: Final = Rule(
    "12", "unmet Ace", AUTHOR, "An Ace that is not met is a knockout, unless `ace_knockout` is off."
)
BARE_HAND: Final = Rule(
    "13",
    "struck with no cards",
    AUTHOR,
    "A fighter struck while holding no cards is knocked out, unless `empty_knockout` is off.",
)
ON_TOP: Final = Rule(
    "13",
    "a knockout and its damage",
    READING,
    "Any card at all meets an Ace, even a low one. Either knockout comes on top of the damage.",
)
PAYING: Final = Rule(
    "14", "paying in cards", AUTHOR, "Damage is paid in cards of the victim's choice."
)
UNPAID: Final = Rule(
    "14",
    "unpaid damage",
    READING,
    "A hand no larger than the damage all goes, and what is still unpaid lands on a stat.",
)
SPARED: Final = Rule(
    "14",
    "stunned but not out",
    READING,
    "The draft says both that Stun to 0 knocks out, and that one who cannot pay is not knocked "
    "out. With `short_hand = spared`, Stun left unpaid by a hand that the blow emptied goes on one "
    "stat, and stops at 1.",
)
DAZED: Final = Rule(
    "16",
    "the first of two knockouts",
    READING,
    "With `knockouts = 2`, a knockout by rule 12 or 13 whose damage zeroed no stat instead stuns "
    "one of the victim's choice to 0.",
)
TWIN: Final = Rule(
    "17",
    "twin",
    AUTHOR,
    "Meeting a lead card with its very twin earns a free answer after the damage: a strike "
    "against fists or a disarm against melee, neither of which can be dodged, or a snapshot with "
    "a Club against fire.",
)
TWINS_ANSWER: Final = Rule(
    "17",
    "a twin's answer",
    READING,
    "A twin's answer is one card, needs the attacker in reach, and can be twinned in turn.",
)
COMBO: Final = Rule(
    "18",
    "combo",
    AUTHOR,
    "One skill must allow the whole combo, and each extra is of lower value than the lead. At "
    "level {off_suit_level} one extra may be outside the skill's suits.",
)
COMBO_TOTAL: Final = Rule(
    "19",
    "a combo's total",
    READING,
    "A combo's values add up. Its lead sets the suit, and alone counts as an Ace or a twin.",
)
COMBO_SUITS: Final = Rule(
    "20",
    "a combo's suits",
    READING,
    "The skill's suits bind every card of a combo, the lead too, and only that skill's own level "
    "counts. A single card needs no skill.",
)
ADDED_HEART: Final = Rule(
    "21",
    "a Heart in an attack",
    AUTHOR,
    "A Heart added to an attack is a maneuver after the damage, which can be countered but not "
    "struck.",
)
ONE_HEART: Final = Rule(
    "21",
    "one Heart, no damage",
    READING,
    "An attack takes one Heart at most, which adds no damage.",
)
HEART_IN_DEFENCE: Final = Rule(
    "21", "a Heart in a defence", HOUSE, "A Heart added to a defence counts its value."
)
ACE_DISARM: Final = Rule(
    "26",
    "Ace disarm",
    AUTHOR,
    "A disarm led by an Ace also costs {ace_disarm_wounds:wound} and {ace_disarm_cards:card}. A "
    "wound stands in for each missing card.",
)
ACE_MUST_WORK: Final = Rule(
    "26",
    "an Ace that fails",
    READING,
    "A disarm led by an Ace costs its victim nothing unless it works.",
)
BLOCKED_SHOT: Final = Rule(
    "27",
    "blocking a shot",
    AUTHOR,
    "Any card but a Heart blocks a shot, and what gets past wounds a stat: the one tied to the "
    "suit if the suits match, or else the one that the attacker names.",
)
STRAIGHT_THROUGH: Final = Rule(
    "27",
    "straight to a stat",
    READING,
    "With `melee_block = wounds` a low block in melee, and with `open_shot = wounds` an "
    "undefended shot, goes straight to a stat.",
)
EMPTY_HANDS: Final = Rule(
    "28",
    "empty hands",
    AUTHOR,
    "A Lull comes when every standing hand is empty. Those who fight on draw a new opening hand.",
)
ALL_PASS: Final = Rule(
    "28",
    "all pass",
    HOUSE,
    "A Lull comes when all who stand have passed in succession, and none drew a card by it.",
)
SPENT_DECK: Final = Rule(
    "30",
    "spent deck",
    AUTHOR,
    "A fighter whose deck is spent may reshuffle, or call Uncle, which the foe may accept.",
)
GOING_WITHOUT: Final = Rule(
    "30",
    "going without",
    READING,
    "A fighter whose deck is spent may also go without. The first standing foe hears an Uncle, and "
    "if every deck is spent the reshuffle is free.",
)
ALL_SPENT: Final = Rule(
    "30", "every deck spent", AUTHOR, "If every standing fighter's deck is empty, it is a Lull."
)
FREE_STRIKE: Final = Rule(
    "31",
    "free strike",
    AUTHOR,
    "A reshuffle gives the foe a free strike, which discards its value from the new deck. The "
    "fighter then draws up to the opening hand.",
)
ONE_FREE_CARD: Final = Rule(
    "31",
    "whose free strike",
    READING,
    "A free strike is one card, from the first foe with cards and reach, and cannot be defended.",
)
WILD_JOKER: Final = Rule(
    "32",
    "wild Joker",
    AUTHOR,
    "With `jokers`, each deck has {deck_jokers:Joker}. One stands for any card of this match not "
    "yet played in the exchange, and its owner may not then play the real one.",
)
DIRTY_TRICK: Final = Rule(
    "33",
    "dirty trick",
    HOUSE,
    "A Joker spent on a foe in reach costs that foe {trick_turns:turn}. The author leaves a "
    "trick's effect to the referee.",
)

A_ROUND: Final = (
    "All throw a card, and the highest acts first.",
    "On your turn, strike with any card but a Heart. It is worth its number: {face_value} for a "
    "picture, {ace_value} for an Ace. Or spend a Heart to move, or pass and draw for your skill.",
    "When you are struck, block in the same suit or dodge with a Heart.",
    "Pay what gets through in cards. What your hand cannot pay lands on a stat, and a stat at 0 "
    "is a knockout.",
)
