"""Why a move is refused, and by which rule."""

from typing import Any

from fracas.kit import Move, Refusal
from fracas.systems.broken_hearts.rules import rulebook
from fracas.systems.broken_hearts.rules.defending import Answer
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.rules.verbs import ADD, DEFEND
from fracas.systems.broken_hearts.words.questions import chosen_by


def refusal(game: BrokenHeartsState, question: Any, me: Combatant, move: Move) -> Refusal | None:
    if not chosen_by(game, question, me):
        if game.rules.answering and (move.verb is DEFEND or isinstance(question, Answer)):
            return Refusal(
                rulebook.ANSWERING, "One who passed may `defend` once attacks are shown."
            )
        if move.verb is ADD:
            return Refusal(rulebook.FOE_A_HEART, "A foe is added only after `defend`.")
        return Refusal(rulebook.SIX_STEPS, "To do nothing in a step, `pass`.")
    if move.verb is ADD:
        return Refusal(rulebook.FOE_A_HEART, f"{game.fighters[move.target].name} is named already.")
    return Refusal(
        rulebook.SIX_STEPS, f"{me.name} is defending in this step: `add` a foe, or `decline`."
    )
