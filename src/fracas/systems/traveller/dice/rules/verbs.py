"""The moves of the dice game."""

from typing import Final

from fracas.kit import Verb

STRIKE: Final = Verb("strike T", "Roll to hit a foe.")
STRIKE_TO_STUN: Final = Verb(
    "strike T stun", "Roll to hit with a club so as to stun, not wound.", label="Stun T"
)
DISARM_FOE: Final = Verb("disarm T", "Roll to knock a foe's weapon away.")
CLOSE: Final = Verb("close T", "Roll to move toward a foe.", label="Close in[ on T]")
WITHDRAW: Final = Verb("withdraw T", "Roll to move away from a foe.", label="Withdraw[ from T]")
COUNTER: Final = Verb("counter", "Roll to stop the maneuver.")
