"""The questions that both games share, in words, and what each answer would do."""

from typing import Any

from fracas.kit import Move, Prompt
from fracas.kit.provisional import counted
from fracas.systems.traveller.rules.arms import FISTS
from fracas.systems.traveller.rules.damage import WHOLE_STAT, NameStat
from fracas.systems.traveller.rules.line import Go, Maneuver, reaches
from fracas.systems.traveller.rules.lulls import DrawOrWalk
from fracas.systems.traveller.rules.state import EitherState
from fracas.systems.traveller.rules.traveller import STATS, Traveller
from fracas.systems.traveller.rules.verbs import GRAB, READY
from fracas.systems.traveller.words.narration import paces


def prompt(game: EitherState, question: Any, me: Traveller) -> Prompt:
    if isinstance(question, NameStat):
        if question.points == WHOLE_STAT:
            return Prompt("You are dazed. Which stat is stunned to 0?")
        victim = game.fighters[question.victim]
        whose = "your" if victim is me else f"{victim.name}'s"
        damage = f"{question.points} Stun" if question.stuns else f"a wound of {question.points}"
        return Prompt(f"Which of {whose} stats takes {damage}?")
    if isinstance(question, Go):
        return Prompt(f"How far do you go, up to {paces(game, question.furthest(game, me))}?")
    if isinstance(question, DrawOrWalk):
        return Prompt("A Lull. Fight on (draw), or offer to walk away?")
    return Prompt("Your turn.")


def maneuver_prompt(game: EitherState, me: Traveller, attempt: Maneuver, may_strike: bool) -> str:
    mover = game.fighters[attempt.mover]
    way = "close in" if attempt.closing else "back off"
    stop = f"A counter of {attempt.value} would stop that."
    ways = "Counter, strike" if may_strike and reaches(game.rules, me, mover) else "Counter"
    return f"{mover.name} tries to {way}. {stop} {ways} or decline?"


def preview(game: EitherState, question: Any, me: Traveller, move: Move) -> str:
    if move.verb is GRAB or move.verb is READY:
        weapon = game.rules.armoury[move.word]
        reach = f"within {paces(game, weapon.reach)}" if weapon.reach else "toe to toe"
        harm = "stuns" if weapon.mode == FISTS else "wounds"
        skill = counted(me.sheet.training[weapon.mode].levels, "skill level")
        return f"It takes the turn. It {harm} {reach}, and you have {skill} with it."
    if not isinstance(question, NameStat) or game.veils(game.fighters[question.victim]):
        return ""
    victim, name = game.fighters[question.victim], move.word.title()
    left = victim.stat(STATS.index(move.word))
    if question.spared:
        return f"{name} falls from {left} to {max(left - question.points, 1)}."
    if question.points != WHOLE_STAT and question.points < left:
        return f"{name} falls from {left} to {left - question.points}."
    out = victim.zeroed() + 1 >= game.rules.knockouts
    over = question.points - left
    rest = f" Another stat takes the other {over}." if over > 0 else ""
    return f"{name} falls from {left} to 0{', a knockout' if out else ''}.{rest}"
