"""The questions in words, and what each answer would do."""

from typing import Any

from fracas.kit import DECLINE, PASS, Move, Prompt
from fracas.kit.cards import JOKER, ace_low
from fracas.kit.provisional import counted
from fracas.systems.odnd.dice import damage_text
from fracas.systems.odnd.rules.blows import MOMENTUM, Flurry, Parry
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.turns import Discard
from fracas.systems.odnd.rules.verbs import ADD, ATTACK, COURT, COURT_AT, PARRY
from fracas.systems.odnd.words.narration import ORDINALS, arithmetic, meaning


def _damage(me: Combatant) -> str:
    if me.fixed_damage():
        return str(me.fixed_damage() * me.multiple())
    times = {1: "", 2: " doubled"}.get(me.multiple(), f" times {me.multiple()}")
    return damage_text(me.sheet.damage) + times


def prompt(game: OdndState, question: Any, me: Combatant) -> Prompt:
    if isinstance(question, Flurry):
        number = "Ace" if ace_low(question.lead) == 1 else ace_low(question.lead)
        blow = f"a {ORDINALS[question.blows]} blow at +{MOMENTUM * question.blows}"
        return Prompt(f"Add another {number}, for {blow}?")
    if isinstance(question, Parry):
        foe = game.fighters[question.attacker]
        return Prompt(f"{foe.name} hits you for {_damage(foe)}. Parry with a Joker or court card?")
    if isinstance(question, Discard):
        limit = game.limit(me)
        over = game.hand(me).size - limit
        return Prompt(f"Your limit is {limit}. Discard {counted(over, 'card')}.", picks=over)
    recover = ", recover" if me.may_recover() else ""
    if game.hand(me).size == 0:
        return Prompt("You hold no card. Recover or pass?")
    if game.rules.passing:
        return Prompt(f"Your turn. Attack, play a court card{recover} or pass?")
    return Prompt(f"Your turn. Attack{recover} or play a court card?")


def _blow(me: Combatant, foe: Combatant, card: int, earlier: int) -> str:
    if card == JOKER:
        return f"It always hits, for {_damage(me)}."
    hits = ace_low(card) + MOMENTUM * earlier >= me.needs(foe)
    verdict = f"It hits for {_damage(me)}" if hits else "It misses"
    return f"{verdict}: {arithmetic(me, foe, ace_low(card), earlier)}."


def preview(game: OdndState, question: Any, me: Combatant, move: Move) -> str:
    verb = move.verb
    if verb is ATTACK:
        return _blow(me, game.fighters[move.target], move.card, 0)
    if verb is ADD:
        return _blow(me, game.fighters[question.target], move.card, question.blows)
    if verb is COURT or verb is COURT_AT:
        effect = game.rules.effects[game.rules.row_of(move.card)]
        bearer = me if verb is COURT else game.fighters[move.target]
        return f"{effect.name.capitalize()}: {meaning(effect, me.name, bearer.name)}."
    if verb is PARRY:
        return "It stops this hit, and leaves your hand a card smaller."
    if verb is DECLINE and isinstance(question, Parry):
        foe = game.fighters[question.attacker]
        return f"You take {_damage(foe)}, with {counted(me.hp, 'hit point')} to lose."
    if verb is DECLINE:
        return f"You strike {counted(question.blows, 'blow')}."
    if verb is PASS:
        full = game.hand(me).size >= game.limit(me)
        return f"You draw a card{', then discard to your limit' if full else ''}."
    return ""
