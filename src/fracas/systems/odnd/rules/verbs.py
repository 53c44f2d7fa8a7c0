"""The moves."""

from typing import Final

from fracas.kit import Verb

ATTACK: Final = Verb("attack T C", "Strike with a number card, or hit for certain with a Joker.")
COURT_AT: Final = Verb(
    "court T C", "Play a court card that hinders a foe.", label="Hinder T[ with C]"
)
COURT: Final = Verb("court C", "Play a court card that helps you.", label="Play[ C] for yourself")
RECOVER: Final = Verb("recover", "Spend the turn getting your weapon back.", label="Recover weapon")
ADD: Final = Verb("add C", "Add a card of the same number to the flurry.", adds=True)
PARRY: Final = Verb(
    "parry C", "Stop this hit with a Joker or a court card.", label="Parry[ with C]"
)
DISCARD: Final = Verb("discard C", "Give up a card that is over your limit.")
USE: Final = Verb(
    "use W T", "Use a spell, Turn, potion or breath.", friendly=True, label="W[ on T]"
)
ADD_TARGET: Final = Verb("add T", "Name one more target.", friendly=True, adds=True)
