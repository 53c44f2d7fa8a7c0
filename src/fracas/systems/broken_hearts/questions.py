"""The question in words, and what each answer would do."""

from typing import Any

from fracas.engine.moves import DECLINE, PASS, Move
from fracas.engine.sayings import Prompt, counted
from fracas.systems.broken_hearts.chances import CERTAIN
from fracas.systems.broken_hearts.rules.fighters import STEPS, Combatant
from fracas.systems.broken_hearts.rules.melee import Melee
from fracas.systems.broken_hearts.rules.verbs import ATTACK
from fracas.systems.broken_hearts.tactics import chance, defended_chance


def prompt(game: Melee, question: Any, me: Combatant) -> Prompt:
    if named := len(game.chosen(me)):
        return Prompt(f"You may defend against {counted(me.hearts - named, 'more foe')}. Add one?")
    return Prompt(
        f"Step {game.step} of {STEPS}, with {counted(me.attacks_left, 'attack')} left: "
        f"the next needs {me.build.number} or under on {me.dice}d6. Attack, defend or pass?"
    )


def _percent(parts: int) -> str:
    if 0 < parts < CERTAIN // 100:
        return "under 1%"
    return "over 99%" if CERTAIN * 0.99 < parts < CERTAIN else f"{parts / CERTAIN:.0%}"


def preview(game: Melee, question: Any, me: Combatant, move: Move) -> str:
    if move.verb is DECLINE:
        return "Any other foe strikes at you as usual."
    if move.verb is PASS:
        if me.attacks_left > STEPS - game.step:
            return "Too few steps are left for all your attacks, so you lose one."
        return "You move or duck, and keep your attacks for a later step."
    foe = game.fighters[move.target]
    if move.verb is ATTACK:
        takes = f"one of {foe.name}'s {foe.shields} Shields" if foe.shields > 1 else "a last Shield"
        hits = _percent(chance(me.dice, me.build.number))
        return f"Undefended, {hits} to hit and take {takes if foe.shields else 'a Heart'}."
    if foe.attacks_left == 0:
        return f"{foe.name} has no attack left this turn, so this gains nothing."
    before = _percent(chance(foe.dice, foe.build.number))
    after = _percent(defended_chance(game.rules, foe.dice, foe.build.number))
    stake = "a Heart instead of a Shield" if me.shields else "a Heart either way"
    return f"{foe.name}'s chance to hit goes from {before} to {after}. A hit takes {stake}."
