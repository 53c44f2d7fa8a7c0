"""The moves."""

from typing import Final

from fracas.kit import Verb

ATTACK: Final = Verb("attack T", "Roll at or under your number to take a Shield or a Heart.")
DEFEND: Final = Verb(
    "defend T",
    "Spend an attack to spoil this foe's roll, at a Heart's risk.",
    label="Defend[ against T]",
)
PASS: Final = Verb("pass", "Spend this step moving or ducking. It uses no attack.")
ADD: Final = Verb("add T", "Defend against this foe as well.", adds=True)
