"""The refusals that both games share."""

from typing import Any

from fracas.kit import Move, Refusal
from fracas.kit.provisional import listed
from fracas.systems.traveller.rules import rulebook, verbs
from fracas.systems.traveller.rules.arms import MELEE
from fracas.systems.traveller.rules.damage import NameStat
from fracas.systems.traveller.rules.line import Go, distance, reaches
from fracas.systems.traveller.rules.lulls import DrawOrWalk
from fracas.systems.traveller.rules.state import NO_MOVEMENT, EitherState
from fracas.systems.traveller.rules.traveller import STATS, Traveller
from fracas.systems.traveller.words.narration import paces


def refusal(game: EitherState, question: Any, me: Traveller, move: Move) -> Refusal | None:
    verb = move.verb
    if verb is verbs.WOUND and isinstance(question, NameStat):
        cause = "is at 0 already" if move.word in STATS else "is not str, dex or end"
        return Refusal(rulebook.NAMING, f"{move.word!r} {cause}.")
    if isinstance(question, DrawOrWalk):
        return Refusal(rulebook.WALKING, "In a Lull, say `draw` or `walk`.")
    if verb is verbs.MOVE and isinstance(question, Go):
        most = paces(game, question.furthest(game, me))
        return Refusal(rulebook.MANEUVER, f"This maneuver goes from one square up to {most}.")
    return None


def turn_refusal(game: EitherState, me: Traveller, move: Move) -> Refusal | None:
    verb = move.verb
    if verb is verbs.WAIT:
        return Refusal(
            rulebook.WAITING,
            "A fighter may wait only in a round that opened with initiative, only once, and only "
            "for someone who has not waited.",
        )
    if verb is verbs.FLEE:
        foes = [game.fighters[who] for who in game.foes(me)]
        foe = next(foe for foe in foes if reaches(game.rules, foe, me))
        return Refusal(rulebook.FLEEING, f"{foe.name} can still reach {me.name}.")
    if verb is verbs.GRAB:
        things = listed(dict.fromkeys(game.at_hand)) or "nothing"
        return Refusal(rulebook.GRABBING, f"No {move.word} lies at hand. There is {things}.")
    if verb is verbs.READY:
        others = [weapon.name for weapon in me.weapons() if weapon.name != me.weapon.name]
        choices = listed(others, "or") or "nothing else"
        return Refusal(
            rulebook.READYING, f"{me.name} fights with {_arms(me)}, and can ready {choices}."
        )
    if verb.name in ("close", "withdraw"):
        return maneuver_refusal(game, me, game.fighters[move.target], verb.name == "close")
    if verb.name == "disarm" and me.weapon.mode != MELEE:
        return Refusal(rulebook.DISARM, "A disarm needs a melee weapon in hand.")
    if verb.name == "disarm" and not game.fighters[move.target].weapon.loose:
        foe = game.fighters[move.target]
        return Refusal(rulebook.DISARM, f"{foe.name} holds nothing that can be knocked away.")
    return None


def maneuver_refusal(
    game: EitherState, me: Traveller, foe: Traveller, closing: bool
) -> Refusal | None:
    if game.rules.movement == NO_MOVEMENT:
        return Refusal(rulebook.THE_LINE, "This fight is played without movement.")
    if closing and distance(me, foe) == 0:
        return Refusal(rulebook.THE_LINE, f"{me.name} is toe to toe with {foe.name} already.")
    return None


def attack_refusal(game: EitherState, me: Traveller, move: Move) -> Refusal | None:
    """What is wrong with a strike, disarm or trick, its card aside."""
    foe = game.fighters[move.target]
    if not reaches(game.rules, me, foe):
        gap = paces(game, distance(me, foe))
        near = f"within {paces(game, me.weapon.reach)}" if me.weapon.reach else "toe to toe"
        return Refusal(
            rulebook.REACH,
            f"{foe.name} is {gap} away, and with {_arms(me)} {me.name} must be {near}.",
        )
    if move.verb.form.endswith("stun") and not me.weapon.stuns:
        return Refusal(rulebook.STUN, "Only a club can choose to stun; fists always do.")
    return None


def _arms(me: Traveller) -> str:
    return f"the {me.weapon.name}" if me.weapon.loose else me.weapon.name
