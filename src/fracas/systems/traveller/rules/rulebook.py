"""The clauses that both games quote."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

_CLASSIC: Final = "Classic Traveller"

CROWDS: Final = Rule(
    "5",
    "when initiative is due",
    AUTHOR,
    "Initiative is settled at the start, and in each round that opens with {crowd} or more "
    "standing. Otherwise the order stands.",
)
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
GRABBING: Final = Rule(
    "9",
    "things at hand",
    HOUSE,
    "Grabbing a weapon that lies at hand takes the turn, and readies it. What was held is carried.",
)
FLEEING: Final = Rule(
    "10", "fleeing", HOUSE, "A fighter whom no standing foe can reach may flee the fight."
)
REACH: Final = Rule(
    "11", "reach", AUTHOR, "An attack needs a foe within the reach of the attacker's weapon."
)
OUR_REACH: Final = Rule(
    "11", "reach of fists and guns", HOUSE, "The reach of fists and of firearms is ours."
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
DEATH: Final = Rule("16", "death", HOUSE, "Three stats at 0 from wounds alone is death.", _CLASSIC)
SKILL_EXTRAS: Final = Rule(
    "18",
    "skill levels",
    AUTHOR,
    "A skill gives one extra in attack at level {attack_extra_level} and two at "
    "{attack_extras_level}, and one in defence at level {defence_extra_level} and two at "
    "{defence_extras_level}.",
)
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
    "A counter at least as high stops a maneuver. Otherwise the mover goes {maneuver_bands:band}, "
    "or up to the difference in squares.",
)
UNOPPOSED: Final = Rule(
    "23", "unopposed", READING, "With no counter, a mover in squares goes up to the whole value."
)
STRUCK_MOVER: Final = Rule(
    "24",
    "striking a mover",
    AUTHOR,
    "In place of a counter, the foe may strike a mover in reach. The mover takes the amount by "
    "which the strike beats the maneuver, or else {mover_damage}.",
)
STILL_MOVES: Final = Rule(
    "24",
    "a struck mover moves",
    READING,
    "A struck mover cannot defend and, if still standing, moves as if unopposed.",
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
    "In a Lull each fighter's lowest stunned stat wins back {breath_percent}% of its starting "
    "value, rounded up, from Stun only.",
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
    "A knockout lasts {recovery_base} minutes less starting End, and at least {least_minutes}. A "
    "zeroed stat wakes at {waking_percent}%.",
)
OUT_WOUNDED: Final = Rule(
    "34",
    "out from wounds",
    HOUSE,
    "With one stat zeroed by wounds alone a knockout lasts {wounded_minutes} minutes, and with "
    "two, {serious_minutes}.",
    _CLASSIC,
)
RECOVERY: Final = Rule(
    "35",
    "recovering from Stun",
    AUTHOR,
    "Each point of Stun takes {recovery_base} minutes less starting End to wear off.",
)
QUICKEST_RECOVERY: Final = Rule(
    "35", "the quickest recovery", HOUSE, "A point of Stun takes {least_minutes:minute} at least."
)
MENDING: Final = Rule(
    "36",
    "mending wounds",
    HOUSE,
    "With at most one stat zeroed, wounds go {mending_percent}% of the way back at once, and fully "
    "after {mending_days:day}, or {medic_minutes} minutes with a medic. With two zeroed they mend "
    "only in a medical facility.",
    _CLASSIC,
)
