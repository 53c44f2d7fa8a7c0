"""The dice game's words: for events, questions, previews and refusals."""

from typing import Any

from fracas.engine.moves import Move
from fracas.engine.sayings import Prompt, Refusal, Saying, Telling, names_of
from fracas.systems.traveller import narration as shared
from fracas.systems.traveller.dice.odds import chance_to_beat
from fracas.systems.traveller.dice.rules.rolls import TO_ATTACK, TO_DEFEND, Dicing, dice_for, wear
from fracas.systems.traveller.dice.rules.rounds import Turn
from fracas.systems.traveller.dice.rules.strikes import AnswerManeuver
from fracas.systems.traveller.rules.arms import FIRE, FISTS
from fracas.systems.traveller.rules.traveller import Traveller

# The author names these blows and gives them no rules, so the dice only pick the word.
_BARE_BLOWS = ("swings a fist at", "aims a head butt at", "kicks at", "tries a body slam on")


def _sum(told: Telling) -> str:
    """11 (4+5, +3 skill, -1 worn)"""
    game: Any = told.game
    parts = [
        (told.who.training.levels, "skill"),
        (-wear(game.rules, told.who, told.detail.purpose), "worn"),
        (-told.who.penalty, "staggered"),
    ]
    shown = "".join(f", {amount:+} {why}" for amount, why in parts if amount)
    return f"{told.number} ({told.fill('{dice}')}{shown})"


def _attack(told: Telling) -> str:
    me, foe = told.who, told.game.fighters[told.detail.foe]
    if told.detail.disarms:
        return f"{me.name} goes for {foe.name}'s {foe.weapon.name}: {_sum(told)}."
    if me.weapon.mode == FISTS:
        return f"{me.name} {_BARE_BLOWS[told.dice[0] % 4]} {foe.name}: {_sum(told)}."
    does = "fires at" if me.weapon.mode == FIRE else "strikes at"
    return f"{me.name} {does} {foe.name} with the {me.weapon.name}: {_sum(told)}."


def _shift(told: Telling) -> str:
    tackle = "rushes in to tackle" if told.who.weapon.mode == FISTS else "closes on"
    way = tackle if told.detail.closing else "tries to get away from"
    return f"{told.who.name} {way} {told.game.fighters[told.detail.foe].name}: {_sum(told)}."


def _answer(does: str) -> Saying:
    return Saying(lambda t: f"{t.who.name} {does}: {_sum(t)}.", lays="answer", dice=True)


SAYINGS = shared.SAYINGS | {
    "rolled for order": Saying(
        lambda t: f"{t.who.name} rolls {_sum(t)} for initiative.",
        lays="show",
        dice=True,
        tone="quiet",
    ),
    "tied": Saying(lambda t: f"{names_of(t.game, t.detail)} tie, and roll again.", tone="quiet"),
    "rolled attack": Saying(_attack, lays="lead", dice=True),
    "rolled to move": Saying(_shift, lays="lead", dice=True),
    "rolled defence": _answer("defends"),
    "rolled counter": _answer("counters"),
    "rolled at mover": _answer("lashes out"),
    "missed": Saying("{target} fends it off."),
    "hit": Saying("{who} hits {target} by {number}.", tone="hit"),
    "caught moving": Saying("{who} catches {target} on the move for {number}.", tone="hit"),
    "staggered": Saying("{who} is staggered: {number} comes off the next roll."),
    "fell short": Saying("The roll leaves {number} of {who}'s penalty uncovered.", tone="hit"),
    "eased": Saying("{who}'s Wear Down eases to {number}."),
    "passed": Saying("{who} passes."),
}


def prompt(game: Dicing, question: Any, me: Traveller) -> Prompt:
    if isinstance(question, AnswerManeuver):
        attempt = question.attempt
        mover, way = (
            game.fighters[attempt.mover].name,
            "closes in" if attempt.closing else "backs off",
        )
        return Prompt(f"{mover} {way} with a roll of {attempt.value}. Counter, strike or decline?")
    return shared.prompt(game, question, me)


def _roll_of(game: Dicing, me: Traveller, purpose: int) -> tuple[int, int]:
    bonus = me.training.levels - wear(game.rules, me, purpose) - me.penalty
    return dice_for(game.rules, me, purpose), bonus


def preview(game: Dicing, question: Any, me: Traveller, move: Move) -> str:
    if isinstance(question, Turn) and move.verb.name in ("strike", "disarm"):
        mine = _roll_of(game, me, TO_ATTACK)
        theirs = _roll_of(game, game.fighters[move.target], TO_DEFEND)
        chance = float(chance_to_beat(mine, theirs))
        return (
            f"{mine[0]}d6{mine[1]:+} against {theirs[0]}d6{theirs[1]:+}: {chance:.0%} to succeed."
        )
    return shared.preview(game, question, me, move)


def refusal(game: Dicing, question: Any, me: Traveller, move: Move) -> Refusal | None:
    general = shared.refusal(game, question, me, move, isinstance(question, Turn))
    attacking = move.verb.name in ("strike", "disarm") and isinstance(
        question, Turn | AnswerManeuver
    )
    return general or (shared.attack_refusal(game, me, move) if attacking else None)
