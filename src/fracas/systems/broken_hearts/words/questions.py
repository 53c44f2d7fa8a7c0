"""The question in words, and what each answer would do."""

from typing import Any

from fracas.kit import DECLINE, Move, Prompt
from fracas.kit.provisional import counted
from fracas.systems.broken_hearts.chances import CERTAIN
from fracas.systems.broken_hearts.rules.fighters import STEPS, Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.rules.verbs import ATTACK, PASS
from fracas.systems.broken_hearts.sheet import stacked
from fracas.systems.broken_hearts.tactics import chance, defended_chance


def prompt(game: BrokenHeartsState, question: Any, me: Combatant) -> Prompt:
    if named := len(game.chosen(me)):
        return Prompt(f"You may defend against {counted(me.hearts - named, 'more foe')}. Add one?")
    return Prompt(
        f"Step {game.step} of {STEPS}. You have Hearts {stacked(me.hearts, me.shields)} and "
        f"{counted(me.attacks_left, 'attack')} left. A swing needs {me.build.number} or under on "
        f"{me.dice}d6. Attack, defend or pass?"
    )


def _percent(parts: int) -> str:
    if 0 < parts < CERTAIN // 100:
        return "under 1%"
    return "over 99%" if CERTAIN * 0.99 < parts < CERTAIN else f"{parts / CERTAIN:.0%}"


def preview(game: BrokenHeartsState, question: Any, me: Combatant, move: Move) -> str:
    if move.verb is DECLINE:
        return "Any other foe strikes at you as usual."
    if move.verb is PASS:
        if me.attacks_left > STEPS - game.step:
            return "Too few steps are left for all your attacks, so you lose one."
        return "You move or duck, and keep your attacks for a later step."
    foe = game.fighters[move.target]
    if move.verb is ATTACK:
        return _attacking(me, foe)
    return _defending(game, me, foe)


def _attacking(me: Combatant, foe: Combatant) -> str:
    if me.dice > me.build.number:
        return f"{me.dice}d6 cannot roll {me.build.number} or under, so this is sure to miss."
    takes = {0: "a Heart", 1: f"{foe.name}'s last Shield"}.get(
        foe.shields, f"one of {foe.name}'s {foe.shields} Shields"
    )
    return f"Undefended, {_percent(chance(me.dice, me.build.number))} to hit and take {takes}."


def _defending(game: BrokenHeartsState, me: Combatant, foe: Combatant) -> str:
    if foe.attacks_left == 0:
        return f"{foe.name} has no attack left this turn, so this gains nothing."
    before = _percent(chance(foe.dice, foe.build.number))
    after = _percent(defended_chance(game.rules, foe.dice, foe.build.number))
    stake = "a Heart instead of a Shield" if me.shields else "a Heart either way"
    change = f"stays at {before}" if before == after else f"goes from {before} to {after}"
    return f"{foe.name}'s chance to hit {change}. A hit takes {stake}."
