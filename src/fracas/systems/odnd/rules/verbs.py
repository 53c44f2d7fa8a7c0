"""The moves."""

from typing import Final

from fracas.engine.moves import Verb

ATTACK: Final = Verb("attack T C", "Strike with a number card, or hit for certain with a Joker.")
COURT_AT: Final = Verb("court T C", "Play a court card that hinders a foe.")
COURT: Final = Verb("court C", "Play a court card that helps you.")
RECOVER: Final = Verb("recover", "Spend the turn getting your weapon back.")
ADD: Final = Verb("add C", "Add a card of the same number to the flurry.")
PARRY: Final = Verb("parry C", "Stop this hit with a Joker or a court card.")
DISCARD: Final = Verb("discard C", "Give up a card that is over your limit.")
