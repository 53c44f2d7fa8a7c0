"""The moves of the card game."""

from typing import Final

from fracas.kit import Verb

THROW: Final = Verb("throw C", "Throw a card for initiative. The highest acts first.")
STRIKE: Final = Verb("strike T C", "Attack with any card but a Heart.")
STRIKE_TO_STUN: Final = Verb(
    "strike T C stun", "Attack with a club so as to stun, not wound.", label="Stun T"
)
DISARM_FOE: Final = Verb("disarm T C", "Attack a foe's weapon.")
CLOSE: Final = Verb("close T H", "Spend a Heart to move toward a foe.", label="Close in[ on T]")
WITHDRAW: Final = Verb(
    "withdraw T H", "Spend a Heart to move away from a foe.", label="Withdraw[ from T]"
)
TRICK: Final = Verb(
    "trick T", "Spend a Joker on a dirty trick: the foe loses a turn.", label="Play a trick[ on T]"
)
ADD: Final = Verb("add C", "Add a lower card to the combo.", adds=True)
ADD_CLOSE: Final = Verb(
    "add H close", "Add a Heart, to close in after the blow.", label="Then close in", adds=True
)
ADD_WITHDRAW: Final = Verb(
    "add H withdraw", "Add a Heart, to back off after the blow.", label="Then withdraw", adds=True
)
BLOCK: Final = Verb(
    "block C",
    "Meet the attack in its own suit; against a shot, in any but Hearts.",
    label="Block[ with C]",
)
DODGE: Final = Verb("dodge H", "Meet the attack with a Heart.", label="Dodge[ with C]")
COUNTER: Final = Verb("counter H", "Oppose a maneuver with a Heart.", label="Counter[ with C]")
LOSE: Final = Verb("lose C", "Pay a point of damage with this card.")
RESHUFFLE: Final = Verb("reshuffle", "Make a new deck, at the price of a free strike.")
UNCLE: Final = Verb("uncle", "Offer to surrender.", label="Cry uncle", leaves=True)
ACCEPT: Final = Verb("accept", "Accept the surrender.")
