"""Rules 21, 23 and 24: a Heart played to move, and how the foe answers it."""

from typing import Final

from fracas.kit import DECLINE, Menu, Move, Question
from fracas.kit.cards import HEARTS
from fracas.systems.traveller.cards.rules.aims import offer_strikes, stuns
from fracas.systems.traveller.cards.rules.blows import Blow
from fracas.systems.traveller.cards.rules.paying import pay
from fracas.systems.traveller.cards.rules.rulebook import ADDED_HEART, ONE_HEART
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.verbs import CLOSE, COUNTER
from fracas.systems.traveller.rules.damage import Settle
from fracas.systems.traveller.rules.line import (
    Maneuver,
    caught_for,
    go_against,
    go_unopposed,
    reaches,
)
from fracas.systems.traveller.rules.rulebook import MANEUVER, STILL_MOVES, STRUCK_MOVER
from fracas.systems.traveller.rules.traveller import Traveller


def maneuver(game: TravellerState, me: Traveller, move: Move) -> None:
    game.lay(me, move.card)
    attempt = Maneuver(me.who, move.target, move.verb is CLOSE, game.rules.value(move.card))
    game.tell(MANEUVER, "maneuvered", me.who, move.target, move.card, detail=attempt)
    game.then(AnswerManeuver(attempt, True))


def follow_through(game: TravellerState, blow: Blow) -> None:
    aim, attack = blow.aim, blow.attack
    game.cite(ADDED_HEART)
    game.cite(ONE_HEART)
    attempt = Maneuver(aim.attacker, aim.target, attack.closing, game.rules.value(attack.heart))
    game.then(AnswerManeuver(attempt, False))


class AnswerManeuver(Question[TravellerState, Traveller]):
    def __init__(self, attempt: Maneuver, may_strike: bool) -> None:
        super().__init__(attempt.foe)
        self.attempt: Final = attempt
        self.may_strike: Final = may_strike

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return game.at_odds(me.who, self.attempt.mover) and game.hand(me).size > 0

    def skip(self, game: TravellerState, me: Traveller) -> None:
        go_unopposed(game, self.attempt)

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        mover = game.fighters[self.attempt.mover]
        game.offer_cards(me, menu, COUNTER, HEARTS)
        if self.may_strike and reaches(game.rules, me, mover):
            offer_strikes(game, me, menu, [mover.who], ~HEARTS)
        menu.add(DECLINE)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        attempt = self.attempt
        if move.verb is DECLINE:
            go_unopposed(game, attempt)
            return
        game.lay(me, move.card)
        if move.verb is COUNTER:
            game.tell(MANEUVER, "countered", me.who, attempt.mover, move.card)
            go_against(game, attempt, game.rules.value(move.card))
            return
        damage = caught_for(game.rules, game.rules.value(move.card), attempt)
        game.tell(STRUCK_MOVER, "caught moving", me.who, attempt.mover, move.card, damage)
        mover = game.fighters[attempt.mover]
        pay(game, mover, damage, stuns(me, move), move.card, game.hand(mover).size > 0)
        game.then(Settle(attempt.mover))
        game.cite(STILL_MOVES)
        go_unopposed(game, attempt)
