"""What the built-in games use beyond `fracas.kit`. Any game may, but a release can change these."""

from fracas.engine import limits
from fracas.engine.core import moves
from fracas.engine.core.card_text import SUIT_NAMES, card_from, card_text, read_card, shown_all
from fracas.engine.core.fighter import Condition
from fracas.engine.core.game import DRAW, NO_SIDE
from fracas.engine.core.leanings import Looks, Options, leanings_in, look, within
from fracas.engine.core.menu import Offer
from fracas.engine.core.moves import NO_ONE, Who, among
from fracas.engine.core.piles import NO_PILE, Pile, PileId
from fracas.engine.core.steps import one_each
from fracas.engine.core.values import best_valued, least_valued, value_of
from fracas.engine.errors import BadEncounter, FracasError, nearest
from fracas.engine.model.forms import Form, Minutes, Name, Note, Stat, Whole
from fracas.engine.model.sayings import counted, how_left, listed, names_of
from fracas.engine.model.system import came_up, rules_in, verbs_in

__all__ = [
    "DRAW", "NO_ONE", "NO_PILE", "NO_SIDE", "SUIT_NAMES", "BadEncounter", "Condition", "Form",
    "FracasError", "Looks", "Minutes", "Name", "Note", "Offer", "Options", "Pile", "PileId", "Stat",
    "Who", "Whole", "among", "best_valued", "came_up", "card_from", "card_text", "counted",
    "how_left", "leanings_in", "least_valued", "limits", "listed", "look", "moves", "names_of",
    "nearest", "one_each", "read_card", "rules_in", "shown_all", "value_of", "verbs_in", "within",
]  # fmt: skip
