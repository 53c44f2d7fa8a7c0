"""The clauses that both games quote."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

WAITING: Final = Rule(
    "6",
    "waiting",
    AUTHOR,
    "In a round that opens with initiative, anyone but the last to act may wait.",
)
WAITERS_ORDER: Final = Rule(
    "6",
    "order after waiting",
    READING,
    "Those who waited act after the rest, the highest last, and cannot wait again. "
    "That order then stands.",
)
READYING: Final = Rule(
    "9",
    "readying",
    HOUSE,
    "Readying a weapon takes the turn. The attacker's weapon makes an attack fists, melee or fire.",
)
FLEEING: Final = Rule(
    "10", "fleeing", HOUSE, "A fighter whom no standing foe can reach may flee the fight."
)
REACH: Final = Rule(
    "11", "reach", AUTHOR, "An attack needs a foe within the reach of the attacker's weapon."
)
STUN: Final = Rule(
    "15",
    "stun",
    AUTHOR,
    "Fists, and a club used to stun, lower a stat by Stun, which a Lull can win back.",
)
WOUNDS: Final = Rule(
    "15", "wounds", AUTHOR, "Other weapons lower a stat by wounds, which no Lull mends."
)
NAMING: Final = Rule(
    "15",
    "naming the stat",
    READING,
    "The victim names a stat above 0. It takes all it can, and the victim names another for the "
    "rest. The `wounds` switch can make the first choice instead.",
)
KNOCKOUT: Final = Rule(
    "16", "knockout", AUTHOR, "A stat at 0 is a knockout. With `knockouts = 2` it takes two."
)
DEATH: Final = Rule("16", "death", AUTHOR, "Three stats at 0 from wounds alone is death.")
THE_LINE: Final = Rule(
    "22",
    "the line",
    HOUSE,
    "Fighters stand on a line. Closing moves toward a foe and never past. Withdrawing moves away: "
    "from the same spot, the first side goes down the line and the others up.",
)
MANEUVER: Final = Rule(
    "23",
    "maneuver",
    AUTHOR,
    "A counter at least as high stops a maneuver. Otherwise the mover goes one band, or up to "
    "the difference in squares.",
)
UNOPPOSED: Final = Rule(
    "23", "unopposed", READING, "With no counter, a mover in squares goes up to the whole value."
)
STRUCK_MOVER: Final = Rule(
    "24",
    "striking a mover",
    AUTHOR,
    "In place of a counter, the foe may strike a mover in reach. The mover cannot defend, and "
    "takes the amount by which the strike beats the maneuver, or else 1.",
)
STILL_MOVES: Final = Rule(
    "24", "a struck mover moves", READING, "A struck mover who still stands moves as if unopposed."
)
DISARM: Final = Rule(
    "25",
    "disarm",
    AUTHOR,
    "With a melee weapon in hand, a fighter may attack an armed foe's weapon. It is defended like "
    "a strike, works if it is higher, and does no damage.",
)
DROPPED_WEAPON: Final = Rule(
    "25", "a dropped weapon", HOUSE, "A weapon knocked away is carried, and can be readied again."
)
BREATHER: Final = Rule(
    "28",
    "catching breath",
    AUTHOR,
    "In a Lull each fighter's lowest stunned stat wins back half its starting value, rounded up, "
    "from Stun only.",
)
WALKING: Final = Rule(
    "29",
    "walking away",
    AUTHOR,
    "If everyone in a Lull says `walk` the fight is a draw. One `draw` keeps them all at it, "
    "and the round ends.",
)
OUT_COLD: Final = Rule(
    "34",
    "out cold",
    AUTHOR,
    "A knockout lasts 15 minutes less starting End, and at least 1; a zeroed stat wakes at half. "
    "With one stat zeroed by wounds alone it lasts 10 minutes, and with two, 180.",
)
RECOVERY: Final = Rule(
    "35",
    "recovering from Stun",
    AUTHOR,
    "Each point of Stun takes 15 minutes less starting End to wear off (at least 1, by our rule).",
)
MENDING: Final = Rule(
    "36",
    "mending wounds",
    AUTHOR,
    "With at most one stat zeroed, wounds go halfway back at once, and fully after three days or "
    "half an hour with a medic. With two zeroed they mend only in a medical facility.",
)
