"""Each question in words, and what each answer would do."""

from typing import Any

from fracas.kit import Move, Prompt
from fracas.systems.traveller.dice.odds import chance_to_beat
from fracas.systems.traveller.dice.rules.game import Turn
from fracas.systems.traveller.dice.rules.rolls import TO_ATTACK, TO_DEFEND, dice_for, wear
from fracas.systems.traveller.dice.rules.state import TravellerDiceState
from fracas.systems.traveller.dice.rules.strikes import AnswerManeuver
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.words import questions as shared


def prompt(game: TravellerDiceState, question: Any, me: Traveller) -> Prompt:
    if isinstance(question, AnswerManeuver):
        return Prompt(shared.maneuver_prompt(game, me, question.attempt, may_strike=True))
    return shared.prompt(game, question, me)


def _roll_of(game: TravellerDiceState, me: Traveller, purpose: int) -> tuple[int, int]:
    bonus = me.training.levels - wear(game.rules, me, purpose) - me.penalty
    return dice_for(game.rules, me, purpose), bonus


def preview(game: TravellerDiceState, question: Any, me: Traveller, move: Move) -> str:
    if isinstance(question, Turn) and move.verb.name in ("strike", "disarm"):
        mine = _roll_of(game, me, TO_ATTACK)
        theirs = _roll_of(game, game.fighters[move.target], TO_DEFEND)
        sides = game.rules.die_sides
        own = f"{mine[0]}d{sides}{mine[1]:+}"
        if game.veils(game.fighters[move.target]):
            return f"You roll {own} against their defence."
        chance = float(chance_to_beat(mine, theirs, sides))
        return f"{own} against {theirs[0]}d{sides}{theirs[1]:+}: {chance:.0%} to succeed."
    return shared.preview(game, question, me, move)
