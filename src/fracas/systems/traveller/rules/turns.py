"""Rules 6, 9, 10 and 25: what a turn offers with cards or dice alike."""

from fracas.kit import FLED, Menu, Move
from fracas.kit.provisional import Who
from fracas.systems.traveller.rules import rulebook
from fracas.systems.traveller.rules.line import out_of_all_reach
from fracas.systems.traveller.rules.state import EitherState
from fracas.systems.traveller.rules.traveller import BARE_HANDS, Traveller
from fracas.systems.traveller.rules.verbs import FLEE, GRAB, READY, WAIT


def can_wait(game: EitherState) -> bool:
    """Only while somebody standing who has not waited is still to act."""
    order = game.order
    for place in range(game.acted, game.may_wait):  # noqa: SIM110
        if game.fighters[order[place]].standing:
            return True
    return False


def offer_other_moves(game: EitherState, me: Traveller, menu: Menu) -> None:
    weapons = me.weapons()
    for place in range(len(weapons)):
        if place != me.in_hand:
            menu.add(READY, word=weapons[place].name)
    if game.at_hand:
        for thing in dict.fromkeys(game.at_hand):
            menu.add(GRAB, word=thing)
    if can_wait(game):
        menu.add(WAIT)
    if out_of_all_reach(game, me):
        menu.add(FLEE)


def make_other_move(game: EitherState, me: Traveller, move: Move) -> None:
    if move.verb is WAIT:
        # Behind all who have not waited, and ahead of those who waited before.
        game.order.remove(me.who)
        game.acted -= 1
        game.may_wait -= 1
        game.order.insert(game.may_wait, me.who)
        game.cite(rulebook.WAITERS_ORDER)
        game.tell(rulebook.WAITING, "waited", me.who)
    elif move.verb is READY:
        me.take_up(move.word)
        game.tell(rulebook.READYING, "readied", me.who)
    elif move.verb is GRAB:
        game.at_hand.remove(move.word)
        me.take_up(move.word)
        game.tell(rulebook.GRABBING, "grabbed", me.who)
    else:
        game.set_status(me, FLED)
        game.tell(rulebook.FLEEING, "fled", me.who)


def armed_among(game: EitherState, foes: list[Who]) -> list[Who]:
    return [who for who in foes if game.fighters[who].weapon.loose]


def knock_weapon_away(game: EitherState, attacker: Who, foe: Traveller) -> None:
    game.tell(rulebook.DISARM, "disarmed", attacker, foe.who)
    game.cite(rulebook.DROPPED_WEAPON)
    foe.in_hand = BARE_HANDS
