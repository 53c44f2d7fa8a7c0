"""Rules 8 and 33: a fighter's turn, and whose is next."""

from typing import Final

from fracas.kit import PASS, Menu, Move, Question, Step
from fracas.kit.cards import HEARTS, JOKER, JOKERS
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.blows import offer_strikes
from fracas.systems.traveller.cards.rules.initiative import tied
from fracas.systems.traveller.cards.rules.lulls import lull
from fracas.systems.traveller.cards.rules.maneuvers import maneuver
from fracas.systems.traveller.cards.rules.match import Match
from fracas.systems.traveller.cards.rules.passing import Passing
from fracas.systems.traveller.cards.rules.rulebook import ALL_PASS, DIRTY_TRICK, EMPTY_HANDS
from fracas.systems.traveller.cards.rules.strikes import attack
from fracas.systems.traveller.cards.rules.together import StrikeTogether
from fracas.systems.traveller.cards.rules.verbs import CLOSE, DISARM_FOE, TRICK, WITHDRAW
from fracas.systems.traveller.rules.arms import MELEE
from fracas.systems.traveller.rules.line import foes_elsewhere, foes_in_reach
from fracas.systems.traveller.rules.scrap import NO_MOVEMENT
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.turns import armed_among, make_other_move, offer_other_moves
from fracas.systems.traveller.rules.verbs import WAIT


class Turn(Question[Match, Traveller]):
    def asked(self, game: Match, me: Traveller) -> bool:
        return me.standing and game.hand(me).size > 0

    def skip(self, game: Match, me: Traveller) -> None:
        game.then(Passing(me.who))

    def offer(self, game: Match, me: Traveller, menu: Menu) -> None:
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

    def answer(self, game: Match, me: Traveller, move: Move) -> None:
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
            game.hand(me).give(JOKER, game.discards(me))
            game.fighters[move.target].tricked = True
            game.tell(DIRTY_TRICK, "tricked", me.who, move.target, JOKER)
        else:
            make_other_move(game, me, move)


def able_to_act(game: Match, me: Traveller) -> bool:
    if me.standing and me.tricked:
        me.tricked = False
        game.tell(DIRTY_TRICK, "lost turn", me.who)
        return False
    return me.standing


def next_to_act(game: Match) -> list[Who]:
    """The next in the order who can act, with any who threw the same card."""
    acting: list[Who] = []
    while game.acted < len(game.order):
        me = game.fighters[game.order[game.acted]]
        if acting and not (game.acted < game.may_wait and tied(game.fighters[acting[0]], me)):
            break
        game.acted += 1
        if able_to_act(game, me):
            acting.append(me.who)
    return acting


class NextTurn(Step[Match]):
    def run(self, game: Match) -> None:
        acting = next_to_act(game)
        if acting:
            game.begin_exchange()
            game.then(Turn(acting[0]) if len(acting) == 1 else StrikeTogether(acting))
            game.then(AFTER_TURN)


class AfterTurn(Step[Match]):
    """Rule 28 says when a Lull comes."""

    def run(self, game: Match) -> None:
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
