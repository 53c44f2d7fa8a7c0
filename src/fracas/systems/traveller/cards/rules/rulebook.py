"""The clauses of the card game."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

OPENING_HAND: Final = Rule(
    "1",
    "opening hand",
    AUTHOR,
    "Each fighter has a deck, and is dealt 10 cards plus one for each level of fighting skill.",
)
ALL_SKILLS_COUNT: Final = Rule(
    "1", "every skill counts", READING, "Every fighting skill adds cards, whatever the weapon."
)
VALUES: Final = Rule(
    "2",
    "card values",
    AUTHOR,
    "A card is worth its number; J, Q, K and A are worth 10. Played and lost cards are discarded, "
    "and nobody draws after a strike.",
)
INITIATIVE: Final = Rule(
    "4",
    "initiative",
    AUTHOR,
    "All throw a card at once. The higher acts first, and equal ranks go Spades, Hearts, Clubs, "
    "Diamonds. It is thrown at the start, whenever three or more stand, and after an exact tie.",
)
THROWN_CARD: Final = Rule(
    "4", "the thrown card", READING, "A thrown card is spent, and ranks A, K, Q, J, 10 down to 2."
)
NO_THROW: Final = Rule("4", "nothing to throw", HOUSE, "Those with no card act last, in order.")
TOGETHER: Final = Rule(
    "7",
    "simultaneous strikes",
    READING,
    "Fighters who threw the same card each seal a strike or a pass. The targets seal their "
    "defences, all damage lands, and only then does anyone fall.",
)
PASSING: Final = Rule(
    "8",
    "passing",
    AUTHOR,
    "A pass draws a card for each level of fighting skill. An empty hand must pass.",
)
STRIKING: Final = Rule(
    "11",
    "strike",
    AUTHOR,
    "A strike is any card but a Heart. It is blocked in the same suit or dodged with a Heart, "
    "and does its total less the defence's.",
)
UNMET_ACE: Final = Rule(
    "12",
    "unmet Ace",
    READING,
    "A lead Ace met with no card at all is a knockout, on top of its damage.",
)
BARE_HAND: Final = Rule(
    "13",
    "struck with no cards",
    READING,
    "A fighter struck while holding no cards is knocked out, on top of the damage.",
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
    "The answer is one card, needs the attacker in reach, and can be twinned in turn.",
)
COMBO: Final = Rule(
    "18",
    "combo",
    AUTHOR,
    "One skill must allow the whole combo: an extra card in attack at level 2 and two at 4, one "
    "in defence at level 3 and two at 5. Each extra is of lower value than the lead. At "
    "level 6 one extra may be outside the skill's suits.",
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
    READING,
    "One Heart may be added to an attack. It does no damage, and is afterwards a maneuver that "
    "can be countered but not struck.",
)
HEART_IN_DEFENCE: Final = Rule(
    "21", "a Heart in a defence", HOUSE, "A Heart added to a defence counts its value."
)
ACE_DISARM: Final = Rule(
    "26",
    "Ace disarm",
    AUTHOR,
    "A disarm led by an Ace also costs a card, or a wound if there is none, and one more wound "
    "(only if it works, by our reading).",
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
    "A fighter whose deck cannot meet a draw may go without, reshuffle, or call Uncle, which the "
    "first standing foe may accept.",
)
ALL_SPENT: Final = Rule(
    "30",
    "every deck spent",
    READING,
    "If every standing fighter's deck is empty, all reshuffle for free and it is a Lull.",
)
FREE_STRIKE: Final = Rule(
    "31",
    "free strike",
    READING,
    "After a reshuffle the first foe with cards and reach may strike with one card. It cannot be "
    "defended, and discards its value from the new deck. The fighter then draws up to the "
    "opening hand.",
)
WILD_JOKER: Final = Rule(
    "32",
    "wild Joker",
    AUTHOR,
    "A Joker stands for any card of this match not yet played in the exchange, and its owner may "
    "not then play the real one.",
)
DIRTY_TRICK: Final = Rule(
    "33",
    "dirty trick",
    HOUSE,
    "A Joker spent on a foe in reach costs that foe its next turn. A referee may rule otherwise.",
)
