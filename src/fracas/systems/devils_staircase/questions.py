"""Each question in words, and what each move would do."""

from typing import Any

from fracas.engine.moves import DECLINE, PASS, Move
from fracas.engine.sayings import Prompt
from fracas.systems.devils_staircase.rules import verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.reckoning import (
    BEST_CARD,
    needed,
    number_at,
    value,
    wound_of,
)
from fracas.systems.devils_staircase.rules.showdown import Showdown
from fracas.systems.devils_staircase.rules.street import Street
from fracas.systems.devils_staircase.rules.wounds import AfterHit, LastWound


def prompt(game: Street, question: Any, me: Gunslinger) -> Prompt:
    if isinstance(question, Showdown):
        return Prompt("Showdown! In secret, attack, dodge or pass. A higher card is a faster draw.")
    if isinstance(question, Attacked):
        return Prompt(_under_attack(game, question))
    if isinstance(question, FireOn | AfterHit | LastWound):
        return Prompt(_following_up(question, game.fighters[question.target].name))
    if game.hand(me).size == 0:
        burn = ", or burn a point of Endurance for one" if me.endurance >= 2 else ""
        return Prompt(f"You are out of cards. Rest{burn}.")
    if me.dodged:
        return Prompt("You dodged, so you cannot attack this turn. Move, rest or pass.")
    if not game.targets(me):
        why = "You are out of shots" if me.shots == 0 else "No foe is within reach"
        return Prompt(f"{why}. Move, rest or pass.")
    return Prompt("Your turn: attack, move, rest or pass.")


def _under_attack(game: Street, question: Attacked) -> str:
    short = question.volley.short_by()
    threat = "any card hits" if short <= 1 else f"a card of {short} or more hits"
    threat = "no card can hit" if short > BEST_CARD else threat
    joker = ", with a Joker: a hit knocks you out" if question.joker else ""
    ask = "Add to your dodge?" if question.volley.cards else "Dodge?"
    name = game.fighters[question.attacker].name
    return f"{name} has a card face down against you{joker}. As things stand, {threat}. {ask}"


def _following_up(question: FireOn | AfterHit | LastWound, foe: str) -> str:
    if isinstance(question, FireOn):
        return f"You are {question.volley.short_by()} short of hitting {foe}. Add a card?"
    if isinstance(question, AfterHit):
        return f"You have hit {foe} for {question.points}. Spend a Joker for a knockout?"
    return f"{foe} is at 0 Endurance. Kill, or decline and leave them alive?"


def preview(game: Street, question: Any, me: Gunslinger, move: Move) -> str:
    if move.verb is DECLINE and isinstance(question, Attacked):
        return "Take your chances. You will not be asked again in this attack."
    if move.verb is DECLINE and isinstance(question, LastWound):
        return "Leave them out of the fight, but alive."
    if move.verb is PASS and isinstance(question, Showdown):
        return "Keep your cards, and act last for the whole fight."
    if move.verb.takes_number:
        return f"{move.verb.meaning} {_from_there(game, me, move.number)}"
    if move.verb.takes_target:
        foe = game.fighters[move.target]
        return _shot(me.knack().worth, needed(me, foe, game.terms.exceed), move)
    if move.verb.name == "add" and isinstance(question, FireOn):
        return _shot(question.volley.total - question.volley.dodge, question.volley.need, move)
    return _dodge(question, me, move) if move.verb.takes_card else ""


def _shot(so_far: int, need: int, move: Move) -> str:
    if not move.verb.takes_card:
        short = need - so_far
        if short > BEST_CARD:
            return f"{so_far} against {need}: no one card can hit."
        return f"{so_far} against {need}: a card of {max(short, 1)} or more hits, unless dodged."
    total = so_far + value(move.card)
    if total < need:
        return f"{total} against {need}: a miss, by {need - total}."
    effect = "a knockout" if verbs.with_joker(move.verb) else f"a hit for {wound_of(move.card)}"
    return f"{total} against {need}: {effect}, unless {total - need + 1} or more is dodged off."


def _dodge(question: Any, me: Gunslinger, move: Move) -> str:
    worth = value(move.card) + (me.sheet.dodging.worth if move.verb is verbs.DODGE else 0)
    if not isinstance(question, Attacked):
        return f"Take {worth} off every shot at you this round."
    short = question.volley.short_by() + worth
    risk = "no card can hit" if short > BEST_CARD else f"a card of {max(short, 1)} or more hits"
    cost = "" if me.dodged else " You cannot attack on your next turn."
    return f"A dodge of {question.volley.dodge + worth}: {risk}.{cost}"


def _from_there(game: Street, me: Gunslinger, place: int) -> str:
    yards = min((abs(game.fighters[who].position - place) for who in game.foes(me)), default=0)
    effective = me.sheet.weapon.yards
    shot = f": a shot needs {number_at(yards, effective) + game.terms.exceed}" if effective else ""
    return f"The nearest foe would be {yards} yards off{shot}."
