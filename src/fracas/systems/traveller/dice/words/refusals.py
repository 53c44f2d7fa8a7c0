"""Why a move is refused, and by which rule."""

from typing import Any

from fracas.kit import Move, Refusal
from fracas.systems.traveller.dice.rules.game import Turn
from fracas.systems.traveller.dice.rules.state import TravellerDiceState
from fracas.systems.traveller.dice.rules.strikes import AnswerManeuver
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.words import refusals as shared


def refusal(game: TravellerDiceState, question: Any, me: Traveller, move: Move) -> Refusal | None:
    if isinstance(question, Turn) and (barred := shared.turn_refusal(game, me, move)):
        return barred
    if move.verb.name in ("strike", "disarm") and isinstance(question, Turn | AnswerManeuver):
        return shared.attack_refusal(game, me, move)
    return shared.refusal(game, question, me, move)
