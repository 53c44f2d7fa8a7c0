"""Why the card game refuses a move, by rule."""

from typing import Any

from fracas.kit import Move, Refusal, shown
from fracas.kit.cards import CLUB, HEART, JOKER, NO_CARD, WILD, face, only, suit
from fracas.kit.provisional import SUIT_NAMES
from fracas.systems.traveller.cards.rules import rulebook, verbs
from fracas.systems.traveller.cards.rules.blows import Blow
from fracas.systems.traveller.cards.rules.combos import Play
from fracas.systems.traveller.cards.rules.decks import DeckSpent, FreeStrike
from fracas.systems.traveller.cards.rules.maneuvers import AnswerManeuver
from fracas.systems.traveller.cards.rules.paying import Pay
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.strikes import Twin
from fracas.systems.traveller.cards.rules.together import StrikeTogether
from fracas.systems.traveller.cards.rules.turns import Turn
from fracas.systems.traveller.cards.words.questions import attack_so_far, blow_faced
from fracas.systems.traveller.rules.arms import FIRE, MELEE
from fracas.systems.traveller.rules.rulebook import MANEUVER
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.words import refusals as shared

_ATTACKS = (Turn, StrikeTogether, Twin, AnswerManeuver, FreeStrike)


def refusal(game: TravellerState, question: Any, me: Traveller, move: Move) -> Refusal | None:
    verb = move.verb
    if isinstance(question, Pay):
        return Refusal(
            rulebook.PAYING, "The damage must be paid first, as in `lose 4C` or `lose JK`."
        )
    if verb is verbs.UNCLE and isinstance(question, DeckSpent):
        return Refusal(rulebook.SPENT_DECK, "Uncle has been refused once already.")
    if verb.takes_card and (barred := _joker_refusal(game, me, move.card)):
        return barred
    if attack := attack_so_far(game, question, me):
        return _combo_refusal(game, question, me, attack, move) if verb.name == "add" else None
    if blow := blow_faced(game, question, me):
        return _defence_refusal(game, me, blow, move)
    if isinstance(question, Turn) and (barred := shared.turn_refusal(game, me, move)):
        return barred
    if isinstance(question, StrikeTogether) and verb.name != "strike":
        return Refusal(rulebook.TOGETHER, "Those who tied can only strike or pass.")
    if verb.name in ("strike", "disarm", "trick") and isinstance(question, _ATTACKS):
        return _attack_refusal(game, question, me, move)
    if verb in (verbs.CLOSE, verbs.WITHDRAW, verbs.COUNTER) and suit(move.card) != HEART:
        return Refusal(MANEUVER, "A maneuver and its counter take a Heart.")
    if verb.name == "add":
        return Refusal(rulebook.COMBO, "No combo is open to add to.")
    if verb is verbs.RESHUFFLE:
        return Refusal(rulebook.SPENT_DECK, "A deck is reshuffled only when it cannot meet a draw.")
    return shared.refusal(game, question, me, move)


def _joker_refusal(game: TravellerState, me: Traveller, card: int) -> Refusal | None:
    sealed = [move.card for move in game.chosen(me) if move.verb.takes_card]
    if card == JOKER:
        text = "Say which card the Joker stands for, as in JK=AS."
    elif card >= WILD and not game.rules.pack & only(card):
        text = f"This match's deck has no {shown(face(card))}."
    elif card >= WILD and (game.played & only(card) or face(card) in map(face, sealed)):
        text = f"{shown(face(card))} has been played in this exchange already."
    elif [me.who, card] in game.stood_for or card + WILD in sealed:
        text = f"{me.name}'s Joker is standing for {shown(card)} in this exchange."
    else:
        return None
    return Refusal(rulebook.WILD_JOKER, text)


def _attack_refusal(
    game: TravellerState, question: Any, me: Traveller, move: Move
) -> Refusal | None:
    if isinstance(question, AnswerManeuver) and not question.may_strike:
        return Refusal(rulebook.ADDED_HEART, "A Heart added to an attack can only be countered.")
    if out_of_reach := shared.attack_refusal(game, me, move):
        return out_of_reach
    if move.verb is verbs.TRICK:
        return Refusal(rulebook.DIRTY_TRICK, "A dirty trick takes a Joker, on one's own turn.")
    if suit(move.card) == HEART:
        return Refusal(rulebook.STRIKING, "A Heart dodges or maneuvers. It cannot strike.")
    if isinstance(question, Twin):
        foe = game.fighters[question.foe].name
        if question.against == FIRE and suit(move.card) != CLUB:
            return Refusal(rulebook.TWIN, "A twin against fire is answered with a Club.")
        answer = "disarm" if question.against == MELEE else "strike"
        return Refusal(rulebook.TWIN, f"This twin earns a {answer} at {foe}, and nothing else.")
    return None


def _combo_refusal(
    game: TravellerState, question: Any, me: Traveller, attack: Play, move: Move
) -> Refusal:
    if suit(move.card) == HEART:
        aim = game.chosen(me)[0] if isinstance(question, StrikeTogether) else question.aim
        foe, closing = game.fighters[aim.target], move.verb is verbs.ADD_CLOSE
        if barred := shared.maneuver_refusal(game, me, foe, closing):
            return barred
    return _extra_refusal(game, me, attack, move, True)


def _extra_refusal(
    game: TravellerState, me: Traveller, play: Play, move: Move, attacking: bool
) -> Refusal:
    heart = suit(move.card) == HEART
    if game.rules.value(move.card) >= game.rules.value(play.lead):
        return Refusal(rulebook.COMBO, f"An extra must be worth less than {shown(play.lead)}.")
    if attacking and heart and play.heart != NO_CARD:
        return Refusal(rulebook.ADDED_HEART, "An attack takes one Heart at most.")
    if (move.verb is not verbs.ADD) != (attacking and heart):
        text = "A Heart in an attack must say close or withdraw, and no other extra may."
        return Refusal(rulebook.ADDED_HEART, text)
    return Refusal(
        rulebook.COMBO_SUITS,
        f"No one skill of {me.name}'s allows {shown(move.card)} in this combo.",
    )


def _defence_refusal(game: TravellerState, me: Traveller, blow: Blow, move: Move) -> Refusal | None:
    if blow.defence is not None:
        return (
            _extra_refusal(game, me, blow.defence, move, False) if move.verb.name == "add" else None
        )
    if move.verb is verbs.BLOCK and blow.aim.mode == FIRE:
        return Refusal(rulebook.BLOCKED_SHOT, "A Heart does not block a shot. It dodges.")
    if move.verb is verbs.BLOCK:
        suits = SUIT_NAMES[suit(blow.attack.lead)]
        return Refusal(rulebook.STRIKING, f"This attack is blocked with {suits}.")
    if move.verb is not verbs.DODGE:
        return None
    if not blow.aim.dodgeable:
        return Refusal(rulebook.TWIN, "A twin's answer cannot be dodged.")
    if suit(move.card) != HEART:
        return Refusal(rulebook.STRIKING, "A dodge takes a Heart.")
    text = f"With `low_dodge` off, this dodge needs a Heart worth {blow.attack.total} or more."
    return Refusal(rulebook.STRIKING, text)
