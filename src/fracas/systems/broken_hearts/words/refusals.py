"""Why a move is refused, and by which rule."""

from typing import Any

from fracas.kit import Move, Refusal
from fracas.systems.broken_hearts.rules import rulebook
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.rules.verbs import ADD


def refusal(game: BrokenHeartsState, question: Any, me: Combatant, move: Move) -> Refusal | None:
    if not game.chosen(me):
        if move.verb is ADD:
            return Refusal(rulebook.FOE_A_HEART, "A foe is added only after `defend`.")
        return Refusal(rulebook.SIX_STEPS, "To do nothing in a step, `pass`.")
    if move.verb is ADD:
        return Refusal(rulebook.FOE_A_HEART, f"{game.fighters[move.target].name} is named already.")
    return Refusal(
        rulebook.SIX_STEPS, f"{me.name} is defending in this step: `add` a foe, or `decline`."
    )
