"""Each question in words, and what each answer would do."""

from typing import Any

from fracas.kit import DECLINE, Move, Prompt, Verb, shown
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
from fracas.systems.fantasy_core.rules.in_force import FantasyRules
from fracas.systems.fantasy_core.rules.losses import Diamond, FaceLoss, TableCard
from fracas.systems.fantasy_core.rules.magic import Save
from fracas.systems.fantasy_core.rules.pairs import at_odds, in_melee
from fracas.systems.fantasy_core.rules.state import FantasyState
from fracas.systems.fantasy_core.words.narration import held, power_of, some, span

_CONSEQUENCES = {
    SPADE: "Lose your wealth",
    CLUB: "Lose your weapon",
    DIAMOND: "Lose Armor, a Magic or a Backstab",
}
_EFFECTS = {
    "death": "faces death",
    "paralysis": "faces paralysis",
    "armor": "loses Armor, or else Heart",
    "weapon": "loses a weapon, or else Heart",
    "wealth": "loses wealth, or else Heart",
    "fate": "loses a Fate, or else Heart",
    "magic": "loses a Magic, or else Heart",
}


def _ahead(game: FantasyState, me: Combatant) -> list[Combatant]:
    return [game.fighters[who] for who in me.paired if beats(game.fighters[who], me)]


def _facing(game: FantasyState, me: Combatant) -> str:
    paired = [game.fighters[who] for who in me.paired]
    return listed([held(foe) for foe in paired if at_odds(me, foe)])


def _standing_of(game: FantasyState, me: Combatant) -> str:
    if ahead := listed([held(foe) for foe in _ahead(game, me)]):
        behind = f"{me.name} has no card against" if me.card == NO_CARD else f"{held(me)} is behind"
        return f"{behind} {ahead}. Try for better?"
    foes = _facing(game, me)
    ahead = f"{me.name} has no card against" if me.card == NO_CARD else f"{held(me)} is ahead of"
    return f"{ahead} {foes}. Play the Trump all the same, for a heavier blow?"


def prompt(game: FantasyState, question: Any, me: Combatant) -> Prompt:
    if isinstance(question, Declare):
        foes = names_of(game, [who for who in me.named_by if at_odds(me, game.fighters[who])])
        text = f"Named by {foes}. " * bool(foes) + f"What does {me.name} do this Round?"
    elif isinstance(question, AddTarget):
        more = counted(most_targets(game.rules, me) - len(me.named), "more target")
        text = f"{me.name} may name {more} for the {power_of(me)}. Add one?"
    elif isinstance(question, Keep):
        foes = _facing(game, me)
        text = f"Keep {shown(me.card)} as a Trump?" + f" {me.name} faces {foes}." * bool(foes)
    elif isinstance(question, Better):
        text = _standing_of(game, me)
    elif isinstance(question, FaceLoss):
        hearts = some(game.rules.face_loss, "Heart")
        text = f"Lose {hearts} ({me.name} has {me.heart}), or draw a Consequence?"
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
        return f"♠ takes wealth; ♣ the weapon; ♦ Armor, Magic or a Backstab; ♥ {_as_ace(game, me)}."
    if move.verb is verbs.TAKE_HEART:
        return f"Lose {some(game.rules.face_loss, 'Heart')}."
    if isinstance(question, TableCard):
        card = me.trump if move.verb is verbs.TRUMP else question.card
        if isinstance(question, Save):
            return _saving(game, me, question, card)
        return _consequence(game, me, card)
    if move.verb is verbs.DROP:
        kept = min(game.rules.drop_heart, me.sheet.full.heart)
        after = span(game.rules.switches.drop_minutes)
        return f"Keep {kept} Heart, and be out for the fight and {after} after it."
    if isinstance(question, LastHeart):
        return f"{me.name} dies."
    return ""


def _power(rules: FantasyRules, me: Combatant, verb: Verb) -> str:
    if verb is verbs.TURN:
        return f"Spend a Turn on up to {rules.turn_targets} undead. Each one beaten flees."
    if verb is verbs.CAST_LETHAL:
        one = f"{rules.lethal_cost} Magic for {rules.lethal_damage} Heart"
        group = f"{rules.lethal_group_cost} for {rules.group_damage} Heart on"
    elif verb is verbs.CAST_HINDER:
        one = f"{rules.hinder_cost} Magic to Disadvantage a foe"
        group = f"{rules.hinder_group_cost} for"
    else:
        return ""
    groups = me.sheet.all_spells and rules.group_targets > 1
    return f"{one}, or {group} up to {rules.group_targets}." if groups else f"{one}."


def _declaration(game: FantasyState, me: Combatant, move: Move) -> str:
    verb = move.verb
    text = _power(game.rules, me, verb) or verb.meaning
    at_range = verb in (verbs.SHOOT, verbs.CAST_LETHAL, verbs.CAST_HINDER, verbs.TURN)
    if verb is verbs.USE:
        special = me.sheet.specials[special_named(me, move.word)]
        at_range, foe = special.ranged, game.fighters[move.target]
        worse = special.damage == 1 and foe.disadvantaged
        damage = game.rules.disadvantaged_special if worse else special.damage
        harm = _EFFECTS.get(special.effect, f"faces the loss of {damage} Heart")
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
        each_takes = f", and takes {game.rules.group_damage} Heart from each" * (
            me.act == acts.LETHAL
        )
        cost = spell_cost(game.rules, me.act, True)
        said.append(f"As a group spell it costs {cost} Magic{each_takes}.")
    return " ".join(said)


def _keeping(game: FantasyState, me: Combatant) -> str:
    if me.spare == NO_CARD:
        left = "a new Draw" if game.rules.trump_redraw else "no card"
    else:
        left = shown(me.spare) + ", or a new Draw if that is better" * game.rules.trump_redraw
    return f"Hold {shown(me.card)} for a later Round, and fight with {left}."


def _saving(game: FantasyState, me: Combatant, question: Save, card: Card) -> str:
    lost = question.threat.let_through(game.rules, me, card)
    harm = "Paralysed." if question.threat.paralyses else f"Lose {lost} Heart."
    return harm if lost else "Unharmed."


def _as_ace(game: FantasyState, me: Combatant) -> str:
    fate = min(me.fate, game.rules.ace_fate)
    hearts = some(game.rules.ace_loss + game.rules.ace_fate - fate, "Heart")
    return f"{hearts} and {some(fate, 'Fate')}" if fate else hearts


def _consequence(game: FantasyState, me: Combatant, card: Card) -> str:
    if card == NO_CARD:
        return f"Lose {some(game.rules.face_loss, 'Heart')}."
    if card != JOKER and suit(card) in _CONSEQUENCES:
        return f"{_CONSEQUENCES[suit(card)]}; with none to lose, move up the table."
    return f"Lose {_as_ace(game, me)}."


def _bettering(game: FantasyState, me: Combatant, move: Move) -> str:
    ahead = _ahead(game, me)
    if move.verb is verbs.TRUMP:
        if not ahead:
            if worth(me.trump) > worth(me.card):
                return f"Win with {shown(me.trump)} instead."
            return f"Your Trump is lower, and {shown(me.card)} would stand."
        beaten = listed([held(foe) for foe in ahead if worth(me.trump) > worth(foe.card)])
        return f"Your Trump beats {beaten}." if beaten else "Your Trump would still be behind."
    # Every card outside the deck lies face up, so anyone could count these.
    cards = each(game.deck(me).cards or game.discards(me).cards)
    easiest = min(ahead, key=lambda foe: worth(foe.card))
    better = sum(worth(card) > worth(easiest.card) for card in cards)
    return f"Of the {len(cards)} cards left, {better} would beat {held(easiest)}."
