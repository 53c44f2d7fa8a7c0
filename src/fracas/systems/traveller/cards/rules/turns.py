"""Rules 8 to 10: a fighter's turn, and whose is next."""

from typing import Final

from fracas.kit import PASS, Menu, Move, Question, Step
from fracas.kit.cards import HEARTS, JOKERS
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.aims import offer_strikes
from fracas.systems.traveller.cards.rules.jokers import lose_turn, play_trick
from fracas.systems.traveller.cards.rules.lulls import lull
from fracas.systems.traveller.cards.rules.maneuvers import maneuver
from fracas.systems.traveller.cards.rules.order import tied
from fracas.systems.traveller.cards.rules.passing import Passing
from fracas.systems.traveller.cards.rules.rulebook import ALL_PASS, EMPTY_HANDS
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.strikes import attack
from fracas.systems.traveller.cards.rules.together import StrikeTogether
from fracas.systems.traveller.cards.rules.verbs import CLOSE, DISARM_FOE, TRICK, WITHDRAW
from fracas.systems.traveller.rules.arms import MELEE
from fracas.systems.traveller.rules.line import foes_elsewhere, foes_in_reach
from fracas.systems.traveller.rules.state import NO_MOVEMENT
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.turns import armed_among, make_other_move, offer_other_moves
from fracas.systems.traveller.rules.verbs import WAIT


class Turn(Question[TravellerState, Traveller]):
    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return me.standing and game.hand(me).size > 0

    def skip(self, game: TravellerState, me: Traveller) -> None:
        if not me.skips:
            game.then(Passing(me.who))

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        in_reach = foes_in_reach(game, me)
        held = game.hand(me).cards
        offer_strikes(game, me, menu, in_reach, ~HEARTS)
        if me.weapon.mode == MELEE:
            game.offer_cards(me, menu, DISARM_FOE, ~HEARTS, armed_among(game, in_reach))
        if game.rules.movement != NO_MOVEMENT and held & (HEARTS | JOKERS):
            game.offer_cards(me, menu, CLOSE, HEARTS, foes_elsewhere(game, me))
            game.offer_cards(me, menu, WITHDRAW, HEARTS, game.foes(me))
        if held & JOKERS:
            menu.add(TRICK, in_reach)
        offer_other_moves(game, me, menu)
        menu.add(PASS)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        verb = move.verb
        if verb is not PASS and verb is not WAIT:
            game.break_run_of_passes()
        if verb is PASS:
            game.then(Passing(me.who))
        elif verb is CLOSE or verb is WITHDRAW:
            maneuver(game, me, move)
        elif verb.takes_card:
            attack(game, me, move)
        elif verb is TRICK:
            play_trick(game, me, game.fighters[move.target], game.rules.trick_turns)
        else:
            make_other_move(game, me, move)


def next_to_act(game: TravellerState) -> list[Who]:
    """The next in the order who can act, with any who threw the same card."""
    acting: list[Who] = []
    while game.acted < len(game.order):
        me = game.fighters[game.order[game.acted]]
        if acting and not (game.acted < game.may_wait and tied(game.fighters[acting[0]], me)):
            break
        game.acted += 1
        if me.standing and me.tricked:
            lose_turn(game, me)
        elif me.standing:
            acting.append(me.who)
    return acting


class NextTurn(Step[TravellerState]):
    def run(self, game: TravellerState) -> None:
        acting = next_to_act(game)
        if acting:
            game.begin_exchange()
            game.then(Turn(acting[0]) if len(acting) == 1 else StrikeTogether(acting))
            game.then(AFTER_TURN)


class AfterTurn(Step[TravellerState]):
    """Rule 28 says when a Lull comes."""

    def run(self, game: TravellerState) -> None:
        if game.check_end():
            return
        if all(game.hand(game.fighters[who]).size == 0 for who in game.standing()):
            lull(game, EMPTY_HANDS)
        elif game.all_have_passed():
            lull(game, ALL_PASS)
        else:
            NEXT_TURN.run(game)


NEXT_TURN: Final = NextTurn()
AFTER_TURN: Final = AfterTurn()
