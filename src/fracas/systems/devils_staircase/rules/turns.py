"""A fighter's own turn: attack, move, rest, burn, flee or pass."""

from fracas.kit import CHECK_END, FLED, PASS, Menu, Move, Question
from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.attacks import attack, offer_attacks
from fracas.systems.devils_staircase.rules.endurance import burn, offer_burn, rest
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.verbs import BURN, FLEE, MOVE, REST, REST_AT
from fracas.systems.devils_staircase.rules.weapons import change_weapon, offer_weapons


class Turn(Question[StaircaseState, Gunslinger]):
    def is_turn(self, game: StaircaseState, me: Gunslinger) -> bool:
        return True

    def skip(self, game: StaircaseState, me: Gunslinger) -> None:
        if me.standing:
            me.dodged = False

    def offer(self, game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
        has_cards = game.hand(me).size > 0
        if has_cards:
            if not me.dodged:
                offer_attacks(game, me, menu)
            menu.add(MOVE, numbers=game.places(me, game.rules.move_yards))
        menu.add(REST)
        menu.add(REST_AT, numbers=game.places(me, game.rules.rest_yards))
        offer_burn(game, me, menu)
        if has_cards:
            offer_weapons(game, me, menu)
            if game.at_an_end(me):
                menu.add(FLEE)
            menu.add(PASS)

    def answer(self, game: StaircaseState, me: Gunslinger, move: Move) -> None:
        verb = move.verb
        if verb is BURN:
            burn(game, me, self)
            return
        if me.dodged:
            me.dodged = False
            game.cite(rulebook.DODGE_COST)
        if verb.takes_number:
            start, me.position = me.position, move.number
            game.tell(rulebook.MOVING, "ran" if verb is MOVE else "walked", me.who, number=start)
        if verb.takes_target:
            attack(game, me, move)
        elif verb is REST or verb is REST_AT:
            rest(game, me)
        elif verb is FLEE:
            game.set_status(me, FLED)
            game.tell(rulebook.FLEEING, "fled", me.who)
            game.then(CHECK_END)
        elif verb is PASS:
            game.tell(rulebook.ORDER_HOLDS, "passed", me.who)
        elif move.word:
            change_weapon(game, me, move)
