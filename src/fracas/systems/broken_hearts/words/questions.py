"""The question in words, and what each answer would do."""

from typing import Any

from fracas.kit import DECLINE, Move, Prompt
from fracas.kit.provisional import counted, names_of
from fracas.systems.broken_hearts.chances import CERTAIN
from fracas.systems.broken_hearts.rules.defending import Answer, namings
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.rules.verbs import ATTACK, PASS


def chosen_by(game: BrokenHeartsState, question: Any, me: Combatant) -> list[Move]:
    return question.chosen if isinstance(question, Answer) else game.chosen(me)


def prompt(game: BrokenHeartsState, question: Any, me: Combatant) -> Prompt:
    rules = game.rules
    if named := len(chosen_by(game, question, me)):
        more = counted(me.hearts - named, "more Heart")
        return Prompt(f"You may risk {more}, each against a foe. Add one?")
    if isinstance(question, Answer):
        foes = [who for who, target in question.answers.attacks.items() if target == me.who]
        return Prompt(f"You are attacked by {names_of(game, foes)}. Spend an attack to defend?")
    return Prompt(
        f"Step {game.step} of {rules.steps}. You have {counted(me.hearts, 'Heart')} behind "
        f"{counted(me.shields, 'Shield')}, and {counted(me.attacks_left, 'attack')} left. A swing "
        f"needs {me.build.number} or under on {me.dice}d{rules.die_sides}. "
        f"Attack{'' if rules.answering else ', defend'} or pass?"
    )


def _percent(parts: int) -> str:
    if 0 < parts < CERTAIN // 100:
        return "under 1%"
    return "over 99%" if CERTAIN * 0.99 < parts < CERTAIN else f"{parts / CERTAIN:.0%}"


def preview(game: BrokenHeartsState, question: Any, me: Combatant, move: Move) -> str:
    if move.verb is DECLINE:
        return "Any other foe strikes at you as usual."
    if move.verb is PASS:
        if me.attacks_left > game.rules.steps - game.step:
            return "Too few steps are left for all your attacks, so you lose one."
        return "You move or duck, and keep your attacks for a later step."
    foe = game.fighters[move.target]
    if move.verb is ATTACK:
        return _attacking(game, me, foe)
    return _defending(game, me, foe, namings(chosen_by(game, question, me), foe.who))


def _attacking(game: BrokenHeartsState, me: Combatant, foe: Combatant) -> str:
    if me.dice > me.build.number:
        return f"{me.dice} dice cannot roll {me.build.number} or under, so this is sure to miss."
    takes = {0: "a Heart", 1: f"{foe.name}'s last Shield"}.get(
        foe.shields, f"one of {foe.name}'s {foe.shields} Shields"
    )
    hit = f"Undefended, {_percent(game.rules.chance(me.dice, me.build.number))} to hit"
    return f"{hit}." if game.veils(foe) else f"{hit} and take {takes}."


def _defending(game: BrokenHeartsState, me: Combatant, foe: Combatant, named: int) -> str:
    if game.veils(foe):
        return ""
    if foe.attacks_left == 0:
        return f"{foe.name} has no attack left this turn, so this gains nothing."
    before = _percent(game.rules.chance(foe.dice, foe.build.number, named))
    after = _percent(game.rules.chance(foe.dice, foe.build.number, named + 1))
    stake = "a Heart instead of a Shield" if me.shields else "a Heart either way"
    change = f"stays at {before}" if before == after else f"goes from {before} to {after}"
    return f"{foe.name}'s chance to hit {change}. A hit takes {stake}."
