"""Rule 9: a fighter's turn, and the draw and discards that end it."""

from typing import ClassVar, Final, final

from fracas.kit import PASS, Deal, Menu, Move, Question, Step
from fracas.kit.cards import COURTS
from fracas.systems.odnd.rules.blows import attack
from fracas.systems.odnd.rules.court import play_court, recover, wear_off
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.rulebook import DRAWING, PASSING
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.verbs import ATTACK, COURT, COURT_AT, DISCARD, RECOVER


@final
class Turn(Question[OdndState, Combatant]):
    def asked(self, game: OdndState, me: Combatant) -> bool:
        return me.standing and (game.hand(me).size > 0 or me.may_recover())

    def offer(self, game: OdndState, me: Combatant, menu: Menu) -> None:
        held, foes = game.hand(me).cards, game.foes(me)
        menu.add(ATTACK, foes, held & ~COURTS)
        menu.add(COURT_AT, foes, held & game.rules.at_foes)
        menu.add(COURT, None, held & COURTS & ~game.rules.at_foes)
        if me.may_recover():
            menu.add(RECOVER)
        if game.rules.passing or held == 0:
            menu.add(PASS)

    def answer(self, game: OdndState, me: Combatant, move: Move) -> None:
        if move.verb is ATTACK:
            attack(game, me, move.target, move.card)
        elif move.verb is COURT_AT:
            play_court(game, me, game.fighters[move.target], move.card)
        elif move.verb is COURT:
            play_court(game, me, me, move.card)
        elif move.verb is RECOVER:
            recover(game, me)
        else:
            self.skip(game, me)

    def skip(self, game: OdndState, me: Combatant) -> None:
        if me.standing:
            game.tell(PASSING, "passed", me.who, number=game.hand(me).size)


@final
class EndTurn(Step[OdndState]):
    def run(self, game: OdndState) -> None:
        me = game.fighters[game.order[game.acted - 1]]
        if me.standing:
            game.then(Deal(me.who, 1, DRAWING))
        game.then(Discard(me.who))


@final
class Discard(Question[OdndState, Combatant]):
    GATHERS: ClassVar[bool] = True

    def asked(self, game: OdndState, me: Combatant) -> bool:
        return me.standing and game.hand(me).size > game.limit(me)

    def offer(self, game: OdndState, me: Combatant, menu: Menu) -> None:
        menu.add(DISCARD, None, game.hand(me).cards)

    def answer(self, game: OdndState, me: Combatant, move: Move) -> None:
        game.lay(me, move.card)
        game.tell(DRAWING, "discarded", me.who, card=move.card)
        game.then(self)

    def skip(self, game: OdndState, me: Combatant) -> None:
        """With nothing left to discard, the turn is over."""
        if me.affecting:
            wear_off(game, me)
        NEXT_TURN.run(game)


@final
class NextTurn(Step[OdndState]):
    """Starts the turn of the next fighter standing or, with none left, lets the round end."""

    def run(self, game: OdndState) -> None:
        while game.acted < len(game.order):
            me = game.fighters[game.order[game.acted]]
            game.acted += 1
            if me.standing:
                game.then(Turn(me.who))
                game.then(END_TURN)
                return
        game.order = []
        game.acted = 0


END_TURN: Final = EndTurn()
NEXT_TURN: Final = NextTurn()
