"""Each question in words, and what each move would do."""

from typing import Any

from fracas.kit import DECLINE, PASS, Move, Prompt
from fracas.kit.provisional import counted, listed
from fracas.systems.devils_staircase.rules import verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn, may_dodge
from fracas.systems.devils_staircase.rules.endurance import holds_a_card
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.showdown import Showdown
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.to_hit import needed
from fracas.systems.devils_staircase.rules.wounds import AfterHit, LastWound

_OUT_OF_CARDS = "You are out of cards. Burn Endurance for more"


def prompt(game: StaircaseState, question: Any, me: Gunslinger) -> Prompt:
    if isinstance(question, Showdown):
        return Prompt(f"Showdown! {_quick_draw(game, me)}")
    if isinstance(question, Attacked):
        return Prompt(_under_attack(game, question, me))
    if isinstance(question, FireOn | AfterHit | LastWound):
        return Prompt(_following_up(game, question, me))
    return Prompt(_own_turn(game, me))


def _quick_draw(game: StaircaseState, me: Gunslinger) -> str:
    if not holds_a_card(game, me):
        return f"{_OUT_OF_CARDS}, in secret, or pass."
    moves = "attack, dodge" if game.targets(me) else "dodge"
    return f"In secret, {moves} or pass. A higher card is a faster draw."


def _own_turn(game: StaircaseState, me: Gunslinger) -> str:
    if not holds_a_card(game, me):
        can_burn = me.has_point_to_burn()
        return f"{_OUT_OF_CARDS}, or rest." if can_burn else "You are out of cards, and must rest."
    rest = "rest to reload" if me.shots == 0 else "rest"
    others = listed(["move", rest, *(["flee"] if game.at_an_end(me) else []), "pass"], "or")
    if me.dodged:
        return f"You dodged, so you cannot attack this turn. {others.capitalize()}."
    if not game.targets(me):
        why = "You are out of shots" if me.shots == 0 else "No foe is within reach"
        return f"{why}. {others.capitalize()}."
    return f"Your turn: attack, {others}."


def _what_hits(game: StaircaseState, short: int) -> str:
    if short > game.rules.best_card:
        return "no card can hit"
    return "any card hits" if short <= 1 else f"a card of {short} or more hits"


def _under_attack(game: StaircaseState, question: Attacked, me: Gunslinger) -> str:
    name = game.fighters[question.attacker].name
    joker = ", with a Joker: a hit knocks you out" if question.joker else ""
    threat = f" As things stand, {_what_hits(game, question.volley.short_by())}."
    threat *= not game.veils(game.fighters[question.attacker])
    dodge = "add to your dodge" if question.volley.cards else "dodge"
    ask = dodge.capitalize() if holds_a_card(game, me) else f"{_OUT_OF_CARDS}, to {dodge}"
    return f"{name} has a card face down against you{joker}.{threat} {ask}?"


def _dodge_is_veiled(game: StaircaseState, question: FireOn) -> bool:
    return question.volley.dodge > 0 and game.veils(game.fighters[question.target])


def _following_up(
    game: StaircaseState, question: FireOn | AfterHit | LastWound, me: Gunslinger
) -> str:
    foe = game.fighters[question.target].name
    if isinstance(question, FireOn):
        ask = "Add a card" if holds_a_card(game, me) else _OUT_OF_CARDS
        if _dodge_is_veiled(game, question):
            return f"You have missed {foe}. {ask}?"
        return f"You are {question.volley.short_by()} short of hitting {foe}. {ask}?"
    if isinstance(question, AfterHit):
        return f"You have hit {foe} for {question.points}. Spend a Joker for a knockout?"
    return f"{foe} is at 0 Endurance. Kill, or decline and leave them alive?"


def preview(game: StaircaseState, question: Any, me: Gunslinger, move: Move) -> str:
    verb = move.verb
    if verb is DECLINE:
        return _declined(question)
    if verb is PASS and isinstance(question, Showdown):
        return "Play no card, and act last for the whole fight."
    if move.word:
        weapon = game.rules.armoury[move.word]
        use = f"shoots best within {weapon.yards} yards" if weapon.yards else "strikes in melee"
        return f"It takes the turn. It {use}."
    if verb.takes_number:
        return _from_there(game, me, move)
    if verb.takes_target:
        foe = game.fighters[move.target]
        need = needed(me, foe, game.rules)
        return _shot(game, me.knack().worth, need, move, may_dodge(game, foe))
    if verb.name == "add" and isinstance(question, FireOn):
        if _dodge_is_veiled(game, question):
            return ""
        volley = question.volley
        dodgeable = volley.watchful and may_dodge(game, game.fighters[question.target])
        return _shot(game, volley.total - volley.dodge, volley.need, move, dodgeable)
    return _dodge(game, question, me, move) if verb.takes_card else ""


def _declined(question: Any) -> str:
    if isinstance(question, Attacked):
        return "Take your chances. You will not be asked again in this attack."
    if isinstance(question, FireOn):
        return "Break off. Your next attack starts afresh."
    if isinstance(question, AfterHit):
        return f"Keep the Joker. The hit takes {question.points} Endurance."
    return "Leave them out of the fight, but alive."


def _shot(game: StaircaseState, so_far: int, need: int, move: Move, dodgeable: bool) -> str:
    if not move.verb.takes_card:
        short = need - so_far
        unless = ", unless dodged" if dodgeable and short <= game.rules.best_card else ""
        return f"{so_far} against {need}: {_what_hits(game, short)}{unless}."
    total = so_far + game.rules.value(move.card)
    if total < need:
        return f"{total} against {need}: a miss, by {need - total}."
    effect = (
        "a knockout"
        if verbs.with_joker(move.verb)
        else f"a hit for {game.rules.wound_of(move.card)}"
    )
    unless = f", unless a dodge takes off {total - need + 1} or more" if dodgeable else ""
    return f"{total} against {need}: {effect}{unless}."


def _dodge(game: StaircaseState, question: Any, me: Gunslinger, move: Move) -> str:
    worth = game.rules.value(move.card) + (
        me.sheet.dodging.worth if move.verb is verbs.DODGE else 0
    )
    if not isinstance(question, Attacked):
        return f"Take {worth} off every shot at you this round."
    risk = _what_hits(game, question.volley.short_by() + worth)
    cost = "" if me.dodged else " You cannot attack on your next turn."
    risk = "" if game.veils(game.fighters[question.attacker]) else f": {risk}"
    return f"A dodge of {question.volley.dodge + worth}{risk}.{cost}"


def _from_there(game: StaircaseState, me: Gunslinger, move: Move) -> str:
    place, resting = move.number, move.verb is verbs.REST_AT
    way = f"{counted(abs(place - me.position), 'yard')} to position {place}"
    going = f"Rest, and walk {way}." if resting else f"Run {way}."
    yards = min((abs(game.fighters[who].position - place) for who in game.foes(me)), default=0)
    foe = f"{counted(yards, 'yard')} off" if yards else "within reach"
    effective = me.yards
    loaded = me.shoots() or (resting and effective > 0)
    shot = (
        f": a shot needs {game.rules.number_at(yards, effective) + game.rules.exceed}"
        if loaded
        else ""
    )
    return f"{going} The nearest foe would be {foe}{shot}."
