"""Each question in words, and what each answer would do."""

from typing import Any

from fracas.kit import DECLINE, Move, Prompt, shown
from fracas.kit.cards import CLUB, DIAMOND, JOKER, NO_CARD, SPADE, Card, each, suit
from fracas.kit.provisional import counted, listed, names_of
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import verbs
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import worth
from fracas.systems.fantasy_core.rules.declaring import (
    AddTarget,
    Declare,
    most_targets,
    special_named,
    spell_cost,
)
from fracas.systems.fantasy_core.rules.draws import Better, Keep, beats
from fracas.systems.fantasy_core.rules.fate_and_death import LastHeart
from fracas.systems.fantasy_core.rules.losses import Diamond, FaceLoss, TableCard
from fracas.systems.fantasy_core.rules.magic import Save, effect_of, heart_lost
from fracas.systems.fantasy_core.rules.pairs import in_melee
from fracas.systems.fantasy_core.rules.state import FantasyState
from fracas.systems.fantasy_core.words.narration import held, power_of

_CONSEQUENCES = {
    SPADE: "Lose your wealth",
    CLUB: "Lose your weapon",
    DIAMOND: "Lose Armor, a Magic or a Backstab",
}
_EFFECTS = {
    "death": "faces death",
    "paralysis": "faces paralysis",
    "armor": "loses Armor, or else a Heart",
    "weapon": "loses a weapon, or else a Heart",
    "wealth": "loses wealth, or else a Heart",
    "fate": "loses a Fate, or else a Heart",
    "magic": "loses a Magic, or else a Heart",
}


def _ahead(game: FantasyState, me: Combatant) -> list[Combatant]:
    return [game.fighters[who] for who in me.paired if beats(game.fighters[who], me)]


def prompt(game: FantasyState, question: Any, me: Combatant) -> Prompt:
    if isinstance(question, Declare):
        foes = names_of(game, me.named_by)
        text = f"Named by {foes}. " * bool(foes) + f"What does {me.name} do this Round?"
    elif isinstance(question, AddTarget):
        more = counted(most_targets(me) - len(me.named), "more target")
        text = f"{me.name} may name {more} for the {power_of(me)}. Add one?"
    elif isinstance(question, Keep):
        foes = listed([held(game.fighters[who]) for who in me.paired])
        text = f"Keep {shown(me.card)} as a Trump? {me.name} faces {foes}."
    elif isinstance(question, Better):
        foes = listed([held(foe) for foe in _ahead(game, me)])
        behind = f"{me.name} has no card against" if me.card == NO_CARD else f"{held(me)} is behind"
        text = f"{behind} {foes}. Try for better?"
    elif isinstance(question, FaceLoss):
        text = f"Lose a Heart ({me.name} has {me.heart}), or draw a Consequence?"
    elif isinstance(question, TableCard):
        table = "Suit" if isinstance(question, Save) else "Consequence"
        drawn = "the missing card" if question.card == NO_CARD else shown(question.card)
        text = f"Replace {drawn} on the {table} Table with {shown(me.trump)}?"
    elif isinstance(question, Diamond):
        text = f"What does {me.name} give up?"
    else:
        text = f"{me.name}'s last Heart is going. Take a Drop, or decline and die?"
    return Prompt(text)


def preview(game: FantasyState, question: Any, me: Combatant, move: Move) -> str:
    if isinstance(question, Declare):
        return _declaration(game, me, move)
    if move.verb is verbs.ADD:
        return _adding(game, me, game.fighters[move.target])
    if move.verb is verbs.KEEP:
        return _keeping(game, me)
    if isinstance(question, Better) and move.verb is not DECLINE:
        return _bettering(game, me, move)
    if move.verb is verbs.CONSEQUENCE:
        return "♠ takes wealth; ♣ the weapon; ♦ Armor, Magic or a Backstab; ♥ a Heart and a Fate."
    if isinstance(question, TableCard):
        card = me.trump if move.verb is verbs.TRUMP else question.card
        if isinstance(question, Save):
            return _saving(game, me, game.fighters[question.winner], card)
        return _consequence(me, card)
    if isinstance(question, LastHeart) and move.verb is DECLINE:
        return f"{me.name} dies."
    return ""


def _declaration(game: FantasyState, me: Combatant, move: Move) -> str:
    verb = move.verb
    text = verb.meaning
    at_range = verb in (verbs.SHOOT, verbs.CAST_LETHAL, verbs.CAST_HINDER, verbs.TURN)
    if verb is verbs.USE:
        special = me.sheet.specials[special_named(me, move.word)]
        at_range, foe = special.ranged, game.fighters[move.target]
        harm = _EFFECTS.get(special.effect, f"faces the loss of {special.damage} Heart")
        text = f"If your card is higher, {foe.name} {'goes down' if foe.sheet.minor else harm}."
    if at_range and in_melee(game.fighters, me):
        if verb is verbs.SHOOT or not game.fighters[move.target].closes_with(me):
            return f"{me.name} is caught in melee, so this would be lost."
    elif at_range and not me.named_by:
        return f"{text} While nobody names you it is sniping, and risks nothing."
    return text


def _adding(game: FantasyState, me: Combatant, foe: Combatant) -> str:
    said = []
    if me.at_range and in_melee(game.fighters, me) and not foe.closes_with(me):
        said.append(f"{me.name} is caught in melee, and would not reach {foe.name}.")
    if me.act in (acts.LETHAL, acts.HINDER):
        each_takes = ", and takes 2 Heart from each" * (me.act == acts.LETHAL)
        said.append(f"As a group spell it costs {spell_cost(me.act, True)} Magic{each_takes}.")
    return " ".join(said)


def _keeping(game: FantasyState, me: Combatant) -> str:
    if me.spare == NO_CARD:
        left = "a new Draw" if game.rules.trump_redraw else "no card"
    else:
        left = shown(me.spare) + ", or a new Draw if that is better" * game.rules.trump_redraw
    return f"Hold {shown(me.card)} for a later Round, and fight with {left}."


def _saving(game: FantasyState, me: Combatant, caster: Combatant, card: Card) -> str:
    lost = heart_lost(game.rules, me, caster, card)
    harm = "Paralysed." if effect_of(caster) == "paralysis" else f"Lose {lost} Heart."
    return harm if lost else "Unharmed."


def _consequence(me: Combatant, card: Card) -> str:
    if card == NO_CARD:
        return "Lose a Heart."
    if card != JOKER and suit(card) in _CONSEQUENCES:
        return f"{_CONSEQUENCES[suit(card)]}; with none to lose, move up the table."
    return "Lose a Heart and a Fate." if me.fate else "Lose 2 Heart."


def _bettering(game: FantasyState, me: Combatant, move: Move) -> str:
    ahead = _ahead(game, me)
    if move.verb is verbs.TRUMP:
        beaten = listed([held(foe) for foe in ahead if worth(me.trump) > worth(foe.card)])
        return f"Your Trump beats {beaten}." if beaten else "Your Trump would still be behind."
    # Every card outside the deck lies face up, so anyone could count these.
    cards = each(game.deck(me).cards or game.discards(me).cards)
    easiest = min(ahead, key=lambda foe: worth(foe.card))
    better = sum(worth(card) > worth(easiest.card) for card in cards)
    return f"Of the {len(cards)} cards left, {better} would beat {held(easiest)}."
