"""The card game's questions in words, and what each answer would do."""

from typing import Any

from fracas.kit import DECLINE, PASS, Move, Prompt
from fracas.kit.cards import ACE, each, rank
from fracas.kit.provisional import counted, shown_all
from fracas.systems.traveller.cards.rules import together, verbs
from fracas.systems.traveller.cards.rules.blows import Blow
from fracas.systems.traveller.cards.rules.combos import Play, lead_with
from fracas.systems.traveller.cards.rules.decks import DeckSpent, FreeStrike, HearUncle
from fracas.systems.traveller.cards.rules.maneuvers import AnswerManeuver
from fracas.systems.traveller.cards.rules.order import Initiative
from fracas.systems.traveller.cards.rules.passing import cards_for_passing
from fracas.systems.traveller.cards.rules.paying import Pay
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.strikes import AttackCombo, DefenceCombo, Defend, Twin
from fracas.systems.traveller.cards.words.narration import blow_name
from fracas.systems.traveller.rules.arms import FIRE, MELEE
from fracas.systems.traveller.rules.line import caught_for
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.words import questions as shared


def attack_so_far(game: TravellerState, question: Any, me: Traveller) -> Play | None:
    """The combo that an attacker is being asked to add to."""
    if isinstance(question, together.StrikeTogether) and game.chosen(me):
        return together.sealed_attack(game, game.chosen(me))
    return question.attack if isinstance(question, AttackCombo) else None


def blow_faced(game: TravellerState, question: Any, me: Traveller) -> Blow | None:
    """The attack that a defender is being asked about, with its defence so far."""
    if isinstance(question, together.DefendTogether):
        guard = together.Guard(game, me, game.chosen(me))
        blow = question.at(game.fighters, me.who)[len(guard.made)]
        return Blow(blow.aim, blow.attack, guard.growing)
    if isinstance(question, DefenceCombo):
        return Blow(question.aim, question.attack, question.defence)
    return Blow(question.aim, question.attack, None) if isinstance(question, Defend) else None


def prompt(game: TravellerState, question: Any, me: Traveller) -> Prompt:
    if isinstance(question, Pay):
        owed = min(question.owed, game.hand(me).size)
        return Prompt(f"Choose {counted(owed, 'card')} to lose.", picks=owed)
    if attack := attack_so_far(game, question, me):
        return Prompt(f"Your attack is worth {attack.total}. Add a lower card to the combo?")
    if blow := blow_faced(game, question, me):
        return Prompt(_defence_prompt(game, blow))
    if text := _other_prompt(game, question, me):
        return Prompt(text)
    return shared.prompt(game, question, me)


def _defence_prompt(game: TravellerState, blow: Blow) -> str:
    if blow.defence is not None:
        return (
            f"Your defence is {blow.defence.total} against {blow.attack.total}. Add a lower card?"
        )
    attacker, name = game.fighters[blow.aim.attacker].name, blow_name(blow.aim, blow.attack.lead)
    cards = shown_all(blow.attack.cards(), " + ")
    ways = "Block, dodge" if blow.aim.dodgeable else "It cannot be dodged. Block"
    return f"{attacker}'s {name}, {cards}, is worth {blow.attack.total}. {ways} or decline?"


def _other_prompt(game: TravellerState, question: Any, me: Traveller) -> str:
    if isinstance(question, Initiative):
        return "Throw a card for initiative. The highest acts first, and the card is spent."
    if isinstance(question, together.StrikeTogether):
        return "A tie: you act in the same instant. Strike or pass?"
    if isinstance(question, Twin):
        answer = {MELEE: "disarm", FIRE: "snapshot with a Club"}.get(question.against, "strike")
        return f"A twin! Answer {game.fighters[question.foe].name} with a free {answer}?"
    if isinstance(question, AnswerManeuver):
        return shared.maneuver_prompt(game, me, question.attempt, question.may_strike)
    if isinstance(question, DeckSpent):
        uncle = ", call Uncle" if question.may_call_uncle else ""
        return f"Your deck is spent. Reshuffle{uncle} or go without (decline)?"
    if isinstance(question, HearUncle):
        return f"{game.fighters[question.caller].name} calls Uncle. Accept the surrender?"
    if isinstance(question, FreeStrike):
        return f"{game.fighters[question.foe].name} is reshuffling. Take a free strike at the deck?"
    return ""


def preview(game: TravellerState, question: Any, me: Traveller, move: Move) -> str:
    verb = move.verb
    if blow := blow_faced(game, question, me):
        return _defence_preview(game, me, blow, move)
    if (attack := attack_so_far(game, question, me)) and verb in (verbs.ADD, DECLINE):
        return (
            f"The attack is worth {(attack if verb is DECLINE else attack.plus(game, move)).total}."
        )
    if verb is verbs.THROW:
        return _throw_preview(game, move.card)
    if verb is PASS:
        return _pass_preview(game, me)
    if isinstance(question, AnswerManeuver) and verb is not DECLINE:
        over = game.rules.value(move.card) - question.attempt.value
        if verb is verbs.COUNTER:
            return "It stops the move." if over >= 0 else "It is too low to stop the move."
        damage = caught_for(game.rules, game.rules.value(move.card), question.attempt)
        return f"It does {damage} damage, and cannot be defended."
    if isinstance(question, FreeStrike) and verb is not DECLINE:
        return f"It discards {counted(game.rules.value(move.card), 'card')} from the new deck."
    if verb.name == "strike":
        return _strike_preview(game, game.fighters[move.target], move.card)
    return shared.preview(game, question, me, move)


def _throw_preview(game: TravellerState, card: int) -> str:
    higher = sum(rank(other) > rank(card) for other in each(game.rules.pack))
    beaten = (
        f"It is outranked by {counted(higher, 'card')} of a deck" if higher else "None outranks it"
    )
    return f"{beaten}. You give up a card worth {game.rules.value(card)}."


def _pass_preview(game: TravellerState, me: Traveller) -> str:
    wanted, left = cards_for_passing(game, me), game.deck(me).size
    spent = " Your deck is then spent." if wanted > left else ""
    return f"You draw {counted(min(wanted, left), 'card')}.{spent}"


def _strike_preview(game: TravellerState, foe: Traveller, card: int) -> str:
    held = game.hand(foe).size
    if held == 0 and game.rules.empty_knockout:
        return f"{foe.name} holds no cards: {game.rules.value(card)} damage and a knockout blow."
    ace = " Unmet, an Ace is a knockout blow." * (rank(card) == ACE and game.rules.ace_knockout)
    return (
        f"Up to {game.rules.value(card)} damage, against {foe.name}'s {counted(held, 'card')}.{ace}"
    )


def _defence_preview(game: TravellerState, me: Traveller, faced: Blow, move: Move) -> str:
    defence, held = faced.defence, game.unsealed(me)
    if move.verb is not DECLINE:
        defence, held = (
            lead_with(game, move.card) if defence is None else defence.plus(game, move),
            held - 1,
        )
    blow = Blow(faced.aim, faced.attack, defence)
    damage = blow.margin()
    if blow.aim.disarms:
        cost = f"You {'lose' if damage else 'keep'} your {me.weapon.name}."
    elif damage == 0:
        cost = "It stops the blow."
    elif blow.straight_to_stat(game):
        cost = f"{damage} goes straight to a stat."
    elif damage <= held:
        cost = f"You lose {counted(damage, 'card')}."
    else:
        cost = f"You lose your whole hand, and {damage - held} lands on a stat."
    twin = " It is a twin, which can earn a free answer." if blow.twinned() else ""
    return cost + twin + (" It is a knockout blow." if blow.knockout(game) else "")
