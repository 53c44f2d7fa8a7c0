"""Rules 9 and 11: a fighter's turn, and the draw and discards that end it."""

from typing import ClassVar, Final, final

from fracas.kit import DECLINE, PASS, Deal, Menu, Move, Question, Step
from fracas.kit.cards import COURTS
from fracas.kit.provisional import one_each
from fracas.systems.odnd.rules.blows import attack
from fracas.systems.odnd.rules.court import play_court, recover, wear_off
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.magic import has_special_to_use, offer_specials, use
from fracas.systems.odnd.rules.morale import open_turn
from fracas.systems.odnd.rules.rulebook import DRAWING, PASSING, RANKS, SEVERAL_ATTACKS
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.verbs import ATTACK, COURT, COURT_AT, DISCARD, RECOVER, USE


def _offer_cards(game: OdndState, me: Combatant, menu: Menu) -> None:
    held, foes = game.hand(me).cards, game.in_reach(me)
    menu.add(ATTACK, foes, held & ~COURTS)
    menu.add(COURT_AT, foes, held & game.rules.at_foes)
    menu.add(COURT, None, held & COURTS & ~game.rules.at_foes)


def _play_card(game: OdndState, me: Combatant, move: Move) -> None:
    me.plays += 1
    if game.has_ranks:
        game.cite(RANKS)
    if move.verb is ATTACK:
        attack(game, me, move.target, move.card)
    else:
        play_court(game, me, me if move.verb is COURT else game.fighters[move.target], move.card)
    if me.plays < me.sheet.attacks:
        game.then(Again(me.who))


@final
class Turn(Question[OdndState, Combatant]):
    def asked(self, game: OdndState, me: Combatant) -> bool:
        return me.standing and (
            game.hand(me).size > 0 or me.may_recover() or has_special_to_use(game, me)
        )

    def is_turn(self, game: OdndState, me: Combatant) -> bool:
        return True

    def offer(self, game: OdndState, me: Combatant, menu: Menu) -> None:
        _offer_cards(game, me, menu)
        no_card_to_play = menu.size == 0
        if me.uses:
            offer_specials(game, me, menu)
        if me.may_recover():
            menu.add(RECOVER)
        if game.rules.passing or no_card_to_play:
            menu.add(PASS)

    def answer(self, game: OdndState, me: Combatant, move: Move) -> None:
        if move.verb.takes_card:
            _play_card(game, me, move)
        elif move.verb is USE:
            use(game, me, move.word, move.target)
        elif move.verb is RECOVER:
            recover(game, me)
        else:
            self.skip(game, me)

    def skip(self, game: OdndState, me: Combatant) -> None:
        if me.standing and not me.skips:
            game.tell(PASSING, "passed", me.who, number=game.hand(me).size)


@final
class Again(Question[OdndState, Combatant]):
    def asked(self, game: OdndState, me: Combatant) -> bool:
        return me.standing and game.hand(me).size > 0

    def is_turn(self, game: OdndState, me: Combatant) -> bool:
        return True

    def offer(self, game: OdndState, me: Combatant, menu: Menu) -> None:
        _offer_cards(game, me, menu)
        menu.add(DECLINE)

    def answer(self, game: OdndState, me: Combatant, move: Move) -> None:
        if move.verb is not DECLINE:
            game.cite(SEVERAL_ATTACKS)
            _play_card(game, me, move)


@final
class EndTurn(Step[OdndState]):
    def run(self, game: OdndState) -> None:
        me = game.fighters[game.order[game.acted - 1]]
        if me.standing:
            game.then(Deal(me.who, game.rules.turn_cards * max(me.plays, 1), DRAWING))
        me.plays = 0
        game.then(_DISCARDS[me.who])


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
                open_turn(game, me)
                game.then(_TURNS[me.who])
                game.then(END_TURN)
                return
        game.order = []
        game.acted = 0


_TURNS: Final = one_each(Turn)
_DISCARDS: Final = one_each(Discard)
END_TURN: Final = EndTurn()
NEXT_TURN: Final = NextTurn()
