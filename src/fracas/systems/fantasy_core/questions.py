"""Each question in words, and what each answer would do."""

from typing import Any

from fracas.engine.card_text import shown
from fracas.engine.cards import NO_CARD, Card, each
from fracas.engine.moves import DECLINE, PASS, Move
from fracas.engine.sayings import Prompt, listed, names_of
from fracas.systems.fantasy_core.narration import held, power_of
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import verbs
from fracas.systems.fantasy_core.rules.combat import Combat
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.consequences import Diamond, TableCard
from fracas.systems.fantasy_core.rules.death import LastHeart
from fracas.systems.fantasy_core.rules.deck import worth
from fracas.systems.fantasy_core.rules.declaring import (
    AddTarget,
    Declare,
    most_targets,
    special_named,
    spell_cost,
)
from fracas.systems.fantasy_core.rules.draws import Better, Keep, beats
from fracas.systems.fantasy_core.rules.losses import FaceLoss
from fracas.systems.fantasy_core.rules.magic import Save, effect_of, heart_lost
from fracas.systems.fantasy_core.rules.pairs import in_melee


def _ahead(game: Combat, me: Combatant) -> list[Combatant]:
    return [game.fighters[who] for who in me.paired if beats(game.fighters[who], me)]


def _card(card: Card) -> str:
    return "no card" if card == NO_CARD else shown(card)


def prompt(game: Combat, question: Any, me: Combatant) -> Prompt:
    if isinstance(question, Declare):
        foes = names_of(game, me.named_by)
        text = f"Named by {foes}. " * bool(foes) + f"What does {me.name} do this Round?"
    elif isinstance(question, AddTarget):
        text = f"Another target for the {power_of(me)}? It can name {most_targets(me)}."
    elif isinstance(question, Keep):
        foes = listed([held(game.fighters[who]) for who in me.paired])
        text = f"Keep {shown(me.card)} as a Trump? {me.name} faces {foes}."
    elif isinstance(question, Better):
        foes = listed([held(foe) for foe in _ahead(game, me)])
        text = f"{held(me)} is behind {foes}. Try for better?"
    elif isinstance(question, FaceLoss):
        text = f"Lose a Heart ({me.name} has {me.heart}), or draw a Consequence?"
    elif isinstance(question, TableCard):
        table = "Suit" if isinstance(question, Save) else "Consequence"
        text = f"Replace {_card(question.card)} on the {table} Table with {shown(me.trump)}?"
    elif isinstance(question, Diamond):
        text = f"What does {me.name} give up?"
    else:
        text = f"{me.name}'s last Heart is going. Take a Drop, or die?"
    return Prompt(text)


def preview(game: Combat, question: Any, me: Combatant, move: Move) -> str:
    if isinstance(question, Declare):
        return _declaration(game, me, move)
    if isinstance(question, AddTarget) and move.verb is verbs.ADD and me.act < acts.SPECIAL:
        each_takes = ", and takes 2 Heart from each" * (me.act == acts.LETHAL)
        return f"As a group spell it costs {spell_cost(me.act, True)} Magic{each_takes}."
    if move.verb is verbs.KEEP:
        redraw = " and a new Draw" * game.terms.trump_redraw
        return f"Hold {shown(me.card)} for a later Round, and fight with {_card(me.spare)}{redraw}."
    if isinstance(question, Better) and move.verb is not DECLINE:
        return _bettering(game, me, move)
    if isinstance(question, Save):
        caster = game.fighters[question.winner]
        card = me.trump if move.verb is verbs.TRUMP else question.card
        lost = heart_lost(game.terms, me, caster, card)
        harm = "Paralysed." if effect_of(caster) == "paralysis" else f"Lose {lost} Heart."
        return harm if lost else "Unharmed."
    if move.verb is verbs.CONSEQUENCE or (
        isinstance(question, TableCard) and move.verb is verbs.TRUMP
    ):
        return "♠ takes wealth; ♣ the weapon; ♦ Armor, Magic or a Backstab; ♥ a Heart and a Fate."
    if isinstance(question, LastHeart) and move.verb is DECLINE:
        return f"{me.name} dies."
    return ""


def _declaration(game: Combat, me: Combatant, move: Move) -> str:
    verb = move.verb
    text = verb.meaning
    at_range = verb in (verbs.SHOOT, verbs.CAST_LETHAL, verbs.CAST_HINDER, verbs.TURN)
    if verb is PASS:
        return "Name nobody. You still Draw against any who name you, and can hurt them."
    if verb is verbs.USE:
        special = me.sheet.specials[special_named(me, move.word)]
        at_range = special.ranged
        harm = f"takes {special.damage} Heart" if special.damage else f"takes {special.effect}"
        if special.effect in ("death", "paralysis"):
            harm = f"brings {special.effect}"
        text = f"If your card is higher, {special.name} {harm}."
    if at_range and in_melee(game.fighters, me):
        if verb is verbs.SHOOT or not game.fighters[move.target].closes_with(me):
            return f"{me.name} is caught in melee, so this would be lost."
    elif at_range and not me.named_by:
        return f"{text} While nobody names you it is sniping, and risks nothing."
    return text


def _bettering(game: Combat, me: Combatant, move: Move) -> str:
    ahead = _ahead(game, me)
    if move.verb is verbs.TRUMP:
        beaten = listed([held(foe) for foe in ahead if worth(me.trump) > worth(foe.card)])
        return f"Your Trump beats {beaten or 'none of them'}."
    # Every card outside the deck lies face up, so anyone could count these.
    cards = each(game.deck(me).cards or game.discards(me).cards)
    easiest = min(ahead, key=lambda foe: worth(foe.card))
    better = sum(worth(card) > worth(easiest.card) for card in cards)
    return f"Of the {len(cards)} cards left, {better} would beat {held(easiest)}."
