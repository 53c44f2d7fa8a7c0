"""The questions in words, and what each answer would do."""

from typing import Any

from fracas.kit import DECLINE, PASS, Move, Prompt
from fracas.kit.cards import ACE, JOKER, rank
from fracas.kit.provisional import counted, listed
from fracas.systems.odnd.dice import damage_text
from fracas.systems.odnd.rules.blows import Flurry, Parry
from fracas.systems.odnd.rules.fighters import Combatant, Dice
from fracas.systems.odnd.rules.magic import Naming, has_special_to_use, place_of
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.turns import Again, Discard
from fracas.systems.odnd.rules.verbs import ADD, ADD_TARGET, ATTACK, COURT, COURT_AT, PARRY, USE
from fracas.systems.odnd.words.narration import ORDINALS, arithmetic, meaning, what_it_does


def _damage(game: OdndState, me: Combatant, dice: Dice) -> str:
    if me.fixed_damage():
        return str(me.fixed_damage() * me.multiple())
    times = {1: "", 2: " doubled"}.get(me.multiple(), f" times {me.multiple()}")
    return ("its damage" if game.veils(me) else damage_text(dice)) + times


def prompt(game: OdndState, question: Any, me: Combatant) -> Prompt:
    if isinstance(question, Flurry):
        number = "Ace" if rank(question.lead) == ACE else rank(question.lead)
        blow = f"the {ORDINALS[question.blows]} blow, at +{game.rules.flurry_step * question.blows}"
        return Prompt(f"Add another {number}, for {blow}?")
    if isinstance(question, Parry):
        foe = game.fighters[question.attacker]
        hits = f"{foe.name} hits you for {_damage(game, foe, foe.dice())}"
        return Prompt(f"{hits}. Parry with a Joker or court card?")
    if isinstance(question, Discard):
        limit = game.limit(me)
        over = game.hand(me).size - limit
        return Prompt(f"Your limit is {limit}. Discard {counted(over, 'card')}.", picks=over)
    if isinstance(question, Naming):
        more = counted(question.special.targets - len(question.named), "more target")
        return Prompt(f"{question.special.name} can take {more}. Add one?")
    if isinstance(question, Again):
        return Prompt(f"You have made {me.plays} of {me.sheet.attacks} attacks. Play another card?")
    holds = game.hand(me).size > 0
    can = {
        "attack": holds and game.in_reach(me),
        "play a court card": holds,
        "use a special": has_special_to_use(game, me),
        "recover": me.may_recover(),
        "pass": game.rules.passing or not holds or not game.in_reach(me),
    }
    choices = listed([choice for choice in can if can[choice]], "or").capitalize()
    return Prompt(f"{'Your turn' if holds else 'You hold no card'}. {choices}?")


def _blow(game: OdndState, me: Combatant, foe: Combatant, card: int, earlier: int) -> str:
    damage = _damage(game, me, me.dice() if earlier else me.next_dice())
    if card == JOKER:
        return f"It always hits, for {damage}."
    worth = game.rules.worth(card)
    working = arithmetic(game, me, foe, worth, earlier)
    if game.veils(foe):
        return f"A blow of {working}, for {damage} if that is enough."
    hits = worth + game.rules.flurry_step * earlier >= me.needs(foe)
    return f"{f'It hits for {damage}' if hits else 'It misses'}: {working}."


def preview(game: OdndState, question: Any, me: Combatant, move: Move) -> str:
    verb = move.verb
    if verb is ATTACK:
        return _blow(game, me, game.fighters[move.target], move.card, 0)
    if verb is ADD:
        return _blow(game, me, game.fighters[question.target], move.card, question.blows)
    if verb is COURT or verb is COURT_AT:
        effect = game.rules.effects[game.rules.row_of(move.card)]
        bearer = me if verb is COURT else game.fighters[move.target]
        does = meaning(effect, me.name, bearer.name, game.rules.effect_turns)
        return f"{effect.name.capitalize()}: {does}."
    if verb is USE or verb is ADD_TARGET:
        special = me.sheet.specials[place_of(me, move.word)] if verb is USE else question.special
        return f"{special.name} {what_it_does(special)}."
    if verb is PARRY:
        return "It stops this hit, and leaves your hand a card smaller."
    if verb is DECLINE and isinstance(question, Parry):
        foe = game.fighters[question.attacker]
        damage = _damage(game, foe, foe.dice())
        return f"You take {damage}, with {counted(me.hp, 'hit point')} to lose."
    if verb is DECLINE and isinstance(question, Flurry):
        return f"You strike {counted(question.blows, 'blow')}."
    if verb is PASS:
        full = game.hand(me).size + game.rules.turn_cards > game.limit(me)
        drawn = counted(game.rules.turn_cards, "card")
        return f"You draw {drawn}{', then discard to your limit' if full else ''}."
    return ""
