"""Why a move is refused, by rule."""

from typing import Any

from fracas.kit import DECLINE, Move, Refusal
from fracas.kit.provisional import counted
from fracas.systems.devils_staircase.rules import rulebook, verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn
from fracas.systems.devils_staircase.rules.endurance import holds_a_card
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.showdown import Showdown
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.to_hit import apart
from fracas.systems.devils_staircase.rules.turns import Turn
from fracas.systems.devils_staircase.rules.wounds import AfterHit, LastWound

_CARD_PLAYS = ("attack", "dodge", "add")


def refusal(game: StaircaseState, question: Any, me: Gunslinger, move: Move) -> Refusal | None:
    verb = move.verb
    if untimely := _untimely(question, move):
        return untimely
    holds_cards = holds_a_card(game, me)
    if verb is verbs.BURN:
        if holds_cards:
            return Refusal(rulebook.BURNING, "Only a fighter with no cards may burn.")
        return Refusal(rulebook.LAST_POINT, f"{me.name} cannot burn a last point of Endurance.")
    if not holds_cards and verb.name != "rest":
        on_a_turn = "rest or burn" if me.has_point_to_burn() else "rest"
        must = on_a_turn if isinstance(question, Turn) else "burn to get one"
        return Refusal(rulebook.BURNING, f"{me.name} has no cards, and must {must}.")
    if verb.name in _CARD_PLAYS:
        return _card_refusal(game, me, move)
    if verb is verbs.READY or verb is verbs.GRAB:
        where = f"carried by {me.name}" if verb is verbs.READY else "at hand"
        return Refusal(rulebook.READYING, f"No other {move.word} is {where}.")
    if verb is verbs.FLEE:
        ends = f"{game.west} or {game.east}"
        return Refusal(rulebook.FLEEING, f"{me.name} can flee only from position {ends}.")
    return _move_refusal(game, me, move) if verb.takes_number else None


def _untimely(question: Any, move: Move) -> Refusal | None:
    """A kind of move that does not answer this question."""
    name = move.verb.name
    if isinstance(question, LastWound):
        return Refusal(rulebook.LAST_WOUND, "First settle the last wound: `kill` or `decline`.")
    if isinstance(question, AfterHit):
        return Refusal(rulebook.AFTER_HIT, "First settle the hit: `joker` or `decline`.")
    if isinstance(question, Showdown) and name not in ("attack", "dodge", "burn"):
        return Refusal(rulebook.SHOWDOWN, "In a showdown you can only attack, dodge or pass.")
    if isinstance(question, Attacked) and question.volley.cards == 0:
        if name not in ("dodge", "burn"):
            return Refusal(rulebook.DODGING, "First answer the attack: `dodge` or `decline`.")
    elif isinstance(question, Attacked | FireOn) and name not in ("add", "burn"):
        return Refusal(rulebook.CONTINUOUS, "The attack is still going: `add` or `decline`.")
    if isinstance(question, Attacked) and verbs.with_joker(move.verb):
        return Refusal(rulebook.KNOCKOUT, "A Joker can only go with an attack.")
    if not isinstance(question, Turn):
        return None
    if move.verb is DECLINE:
        return Refusal(rulebook.ORDER, "It is your own turn: to do nothing, `pass` or `rest`.")
    return {
        "dodge": Refusal(rulebook.DODGING, "There is no attack to dodge."),
        "add": Refusal(rulebook.CONTINUOUS, "A card is added only straight after a miss."),
        "joker": Refusal(rulebook.KNOCKOUT, "A Joker needs an attack to go with."),
        "kill": Refusal(rulebook.LAST_WOUND, "Only the wound that ends Endurance can kill."),
    }.get(name)


def _card_refusal(game: StaircaseState, me: Gunslinger, move: Move) -> Refusal | None:
    verb = move.verb
    if verb.takes_card and game.rules.blind:
        return Refusal(rulebook.BLIND, "The cards are blind: leave the card out of the move.")
    if not verb.takes_card and not game.rules.blind:
        return Refusal(rulebook.TEST, f"Name a card from your hand to {verb.name} with.")
    if verb.takes_target and me.dodged:
        return Refusal(rulebook.DODGE_COST, f"{me.name} dodged, and cannot attack this turn.")
    if verbs.with_joker(verb) and game.rules.after_hit:
        return Refusal(rulebook.AFTER_HIT, "In this fight a Joker is spent only after a hit.")
    if verbs.with_joker(verb) and me.jokers == 0:
        return Refusal(rulebook.KNOCKOUT, f"{me.name} has no Joker on the tally.")
    if verb.takes_target and move.target not in game.targets(me):
        foe = game.fighters[move.target]
        far = f"{foe.name} is {counted(apart(me, foe), 'yard')} away"
        if me.shots == 0:
            return Refusal(rulebook.SHOTS, f"{me.name} has no shots, and {far}. Rest to reload.")
        return Refusal(rulebook.MELEE, f"A blow needs the same position, and {far}.")
    return None


def _move_refusal(game: StaircaseState, me: Gunslinger, move: Move) -> Refusal:
    rules = game.rules
    if not game.west <= move.number <= game.east:
        return Refusal(rulebook.FLEEING, f"The line runs only from {game.west} to {game.east}.")
    yards, most = (
        abs(move.number - me.position),
        rules.move_yards if move.verb is verbs.MOVE else rules.rest_yards,
    )
    if yards == 0:
        return Refusal(rulebook.MOVING, f"{me.name} is already at {me.position}.")
    if yards > most:
        far = f"Position {move.number} is {yards} yards away"
        return Refusal(rulebook.MOVING, f"{far}, and a {move.verb.name} covers at most {most}.")
    return Refusal(
        rulebook.MOVING,
        f"Go to a multiple of {rules.position_step}, a standing foe or an end of the line.",
    )
