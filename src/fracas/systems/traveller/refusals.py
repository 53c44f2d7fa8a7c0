"""The refusals that both games share."""

from typing import Any

from fracas.engine.moves import Move
from fracas.engine.sayings import (
    Refusal,
    listed,
)
from fracas.systems.traveller.narration import paces
from fracas.systems.traveller.rules import rulebook, verbs
from fracas.systems.traveller.rules.arms import MELEE
from fracas.systems.traveller.rules.damage import NameStat
from fracas.systems.traveller.rules.line import Go, distance, reaches
from fracas.systems.traveller.rules.scrap import NO_MOVEMENT, Scrap
from fracas.systems.traveller.rules.traveller import STATS, Traveller


def refusal(game: Scrap, question: Any, me: Traveller, move: Move, turn: bool) -> Refusal | None:
    """`turn` is whether the question is an ordinary turn."""
    verb = move.verb
    if verb is verbs.WOUND and isinstance(question, NameStat):
        cause = "is at 0 already" if move.word in STATS else "is not str, dex or end"
        return Refusal(rulebook.NAMING, f"{move.word!r} {cause}.")
    if verb is verbs.MOVE and isinstance(question, Go):
        most = paces(game, question.furthest(game, me))
        return Refusal(rulebook.MANEUVER, f"This maneuver goes from one square up to {most}.")
    if not turn:
        return None
    if verb is verbs.WAIT:
        return Refusal(rulebook.WAITING, "One may wait once, just after initiative, and not last.")
    if verb is verbs.FLEE:
        foe = next(
            f for f in map(game.fighters.__getitem__, game.foes(me)) if reaches(game.terms, f, me)
        )
        return Refusal(rulebook.FLEEING, f"{foe.name} can still reach {me.name}.")
    if verb is verbs.READY:
        others = [weapon.name for weapon in me.sheet.weapons if weapon is not me.weapon]
        choices = listed(others, "or") or "nothing else"
        return Refusal(
            rulebook.READYING, f"{me.name} has {me.weapon.name}, and can ready {choices}."
        )
    if verb.name in ("close", "withdraw"):
        if game.terms.movement == NO_MOVEMENT:
            return Refusal(rulebook.THE_LINE, "This fight is played without movement.")
        if verb.name == "close" and distance(me, game.fighters[move.target]) == 0:
            return Refusal(rulebook.THE_LINE, f"{me.name} is on that very spot already.")
    if verb.name == "disarm" and me.weapon.mode != MELEE:
        return Refusal(rulebook.DISARM, "A disarm needs a melee weapon in hand.")
    if verb.name == "disarm" and not game.fighters[move.target].weapon.loose:
        foe = game.fighters[move.target]
        return Refusal(rulebook.DISARM, f"{foe.name} holds nothing that can be knocked away.")
    return None


def attack_refusal(game: Scrap, me: Traveller, move: Move) -> Refusal | None:
    """What is wrong with a strike, disarm or trick, its card aside."""
    foe = game.fighters[move.target]
    if not reaches(game.terms, me, foe):
        gap, reach = paces(game, distance(me, foe)), paces(game, me.weapon.reach)
        return Refusal(
            rulebook.REACH, f"{foe.name} is {gap} away, and {me.weapon.name} can reach {reach}."
        )
    if move.verb.form.endswith("stun") and not me.weapon.stuns:
        return Refusal(rulebook.STUN, "Only a club can choose to stun; fists always do.")
    return None
