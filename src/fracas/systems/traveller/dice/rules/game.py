"""Rule D8 and the shape of a round: each fighter's turn, and the Lull when all pass."""

from typing import Final, final

from fracas.kit import PASS, Menu, Move, Question, Step
from fracas.systems.traveller.dice.rules.initiative import roll_for_order
from fracas.systems.traveller.dice.rules.rolls import ease_wear_down
from fracas.systems.traveller.dice.rules.rulebook import ALL_PASS
from fracas.systems.traveller.dice.rules.state import TravellerDiceState
from fracas.systems.traveller.dice.rules.strikes import Attack, MoveRoll, offer_strikes
from fracas.systems.traveller.dice.rules.verbs import CLOSE, DISARM_FOE, WITHDRAW
from fracas.systems.traveller.rules.arms import MELEE
from fracas.systems.traveller.rules.damage import arrive
from fracas.systems.traveller.rules.line import foes_elsewhere, foes_in_reach
from fracas.systems.traveller.rules.lulls import begin_lull
from fracas.systems.traveller.rules.state import NO_MOVEMENT
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.turns import armed_among, make_other_move, offer_other_moves
from fracas.systems.traveller.rules.verbs import WAIT


class Turn(Question[TravellerDiceState, Traveller]):
    def offer(self, game: TravellerDiceState, me: Traveller, menu: Menu) -> None:
        in_reach = foes_in_reach(game, me)
        offer_strikes(me, menu, in_reach)
        if me.weapon.mode == MELEE:
            menu.add(DISARM_FOE, armed_among(game, in_reach))
        if game.rules.movement != NO_MOVEMENT:
            menu.add(CLOSE, foes_elsewhere(game, me))
            menu.add(WITHDRAW, game.foes(me))
        offer_other_moves(game, me, menu)
        menu.add(PASS)

    def answer(self, game: TravellerDiceState, me: Traveller, move: Move) -> None:
        verb = move.verb
        if verb is not PASS and verb is not WAIT:
            game.break_run_of_passes()
        if verb is PASS:
            game.note_idle(me)
            game.tell(ALL_PASS, "passed", me.who)
        elif verb is CLOSE or verb is WITHDRAW:
            game.then(MoveRoll(game, me, move))
        elif verb.takes_target:
            game.then(Attack(game, me, move))
        else:
            make_other_move(game, me, move)


class NextTurn(Step[TravellerDiceState]):
    def run(self, game: TravellerDiceState) -> None:
        if game.check_end():
            return
        if game.all_have_passed():
            begin_lull(game, ALL_PASS)
            for who in game.standing():
                ease_wear_down(game, game.fighters[who])
        elif game.acted < len(game.order):
            game.then(Turn(game.order[game.acted]))
            game.then(self)
            game.acted += 1


NEXT_TURN: Final = NextTurn()


@final
class TravellerDiceGame(TravellerDiceState):
    def equip(self, me: Traveller) -> None:
        arrive(self, me)

    def play_round(self) -> None:
        if self.open_round():
            roll_for_order(self)
        self.then(NEXT_TURN)
