"""Why a move is refused, by rule."""

from typing import Any

from fracas.kit import DECLINE, PASS, Move, Refusal, shown
from fracas.kit.cards import COURTS, WILD, only
from fracas.kit.provisional import nearest
from fracas.systems.odnd.rules import rulebook
from fracas.systems.odnd.rules.blows import Flurry, Parry
from fracas.systems.odnd.rules.fighters import Combatant, Special
from fracas.systems.odnd.rules.magic import Naming
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.turns import Again, Discard
from fracas.systems.odnd.rules.verbs import (
    ADD,
    ADD_TARGET,
    ATTACK,
    COURT,
    COURT_AT,
    DISCARD,
    PARRY,
    RECOVER,
    USE,
)

_NOT_ON_A_TURN = {
    ADD: Refusal(rulebook.FLURRY, "A card is added only after an attack with a number card."),
    ADD_TARGET: Refusal(rulebook.USING, "A target is added only to a special."),
    PARRY: Refusal(rulebook.PARRYING, "There is no hit to parry."),
    DISCARD: Refusal(rulebook.DRAWING, "Cards are discarded at a turn's end, if over the limit."),
    RECOVER: Refusal(rulebook.RECOVERING, "There is nothing to recover from."),
    PASS: Refusal(rulebook.PASSING, "With `passing` off, whoever holds a card must play one."),
    DECLINE: Refusal(rulebook.PASSING, "A turn is not declined: play a card or, if allowed, pass."),
}


def refusal(game: OdndState, question: Any, me: Combatant, move: Move) -> Refusal | None:
    if move.card >= WILD:
        return Refusal(rulebook.JOKER_HITS, "A Joker stands for no other card here. Play it as JK.")
    if isinstance(question, Discard):
        return Refusal(rulebook.DRAWING, f"First `discard` down to {game.limit(me)} cards.")
    if isinstance(question, Flurry):
        twin = f"a card of the same number as {shown(question.lead)}"
        return Refusal(rulebook.FLURRY, f"First settle the flurry: `add` {twin}, or `decline`.")
    if isinstance(question, Parry):
        parry = "`parry` with a Joker or a court card"
        return Refusal(rulebook.PARRYING, f"First answer the hit: {parry}, or `decline`.")
    if isinstance(question, Naming):
        if move.verb is not ADD_TARGET:
            return Refusal(rulebook.USING, "First name the targets: `add` one, or `decline`.")
        if move.target in question.named:
            return Refusal(rulebook.USING, f"{game.fighters[move.target].name} is named already.")
        return _unfit(me, question.special, game.fighters[move.target])
    if isinstance(question, Again) and not move.verb.takes_card:
        return Refusal(rulebook.SEVERAL_ATTACKS, "Play another card, or `decline`.")
    if move.verb in _NOT_ON_A_TURN:
        return _NOT_ON_A_TURN[move.verb]
    if move.verb is USE:
        return _cannot_use(game, me, move)
    if move.verb.takes_target and move.target not in game.in_reach(me):
        covered = me if game.covered(me) else game.fighters[move.target]
        return Refusal(
            rulebook.RANKS, f"{covered.name} is behind cover, and {me.name} has no missiles."
        )
    return _card_refusal(game, me, move)


def _card_refusal(game: OdndState, me: Combatant, move: Move) -> Refusal:
    card, court = shown(move.card), COURTS & only(move.card)
    if move.verb is ATTACK and court:
        return Refusal(rulebook.HITTING, f"An attack takes a number card or a Joker, not {card}.")
    if move.verb is not ATTACK and not court:
        return Refusal(rulebook.COURT_CARDS, f"A court card is a Jack, Queen or King, not {card}.")
    if court:
        effect = game.rules.effects[game.rules.row_of(move.card)]
        if move.verb is (COURT if effect.on_foe else COURT_AT):
            aim = "on a foe: name one" if effect.on_foe else "on oneself: name no target"
            return Refusal(rulebook.EFFECTS, f"{card} is {effect.name!r}, played {aim}.")
    return Refusal(
        rulebook.COURT_CARDS if court else rulebook.HITTING, f"{me.name} does not hold {card}."
    )


def _cannot_use(game: OdndState, me: Combatant, move: Move) -> Refusal:
    for special, left in zip(me.sheet.specials, me.uses, strict=True):
        if special.name.casefold() != move.word.casefold():
            continue
        if special.on_hit:
            return Refusal(rulebook.ON_HIT, f"{special.name} follows a hit, and is no move.")
        if left == 0:
            return Refusal(rulebook.SPECIALS, f"{me.name} has no use of {special.name} left.")
        return _unfit(me, special, game.fighters[move.target])
    names = [special.name for special in me.sheet.specials]
    lacks = f"special {move.word!r}. {nearest(move.word, names)}" if names else "specials."
    return Refusal(rulebook.SPECIALS, f"{me.name} has no {lacks}")


def _unfit(me: Combatant, special: Special, target: Combatant) -> Refusal:
    if not target.standing or (target.side == me.side) != special.heals:
        whom = "allies" if special.heals else "foes"
        return Refusal(rulebook.USING, f"{special.name} names standing {whom}.")
    return Refusal(rulebook.SPECIALS, f"{special.name} has no hold on one such as {target.name}.")
