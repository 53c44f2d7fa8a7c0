"""Why a move is refused, and by which rule."""

from typing import Any

from fracas.engine.moves import Move
from fracas.engine.sayings import Refusal
from fracas.systems.traveller import refusals as shared
from fracas.systems.traveller.dice.rules.rolls import Dicing
from fracas.systems.traveller.dice.rules.rounds import Turn
from fracas.systems.traveller.dice.rules.strikes import AnswerManeuver
from fracas.systems.traveller.rules.traveller import Traveller


def refusal(game: Dicing, question: Any, me: Traveller, move: Move) -> Refusal | None:
    if isinstance(question, Turn) and (barred := shared.turn_refusal(game, me, move)):
        return barred
    if move.verb.name in ("strike", "disarm") and isinstance(question, Turn | AnswerManeuver):
        return shared.attack_refusal(game, me, move)
    return shared.refusal(game, question, me, move)
