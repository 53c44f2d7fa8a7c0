"""Rule 5: who acts first."""

from fracas.kit import Draw, Step
from fracas.kit.cards import JOKER, NO_CARD, Card
from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.endurance import tally_joker
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.state import StaircaseState


class TurnForOrder(Draw[StaircaseState, Gunslinger]):
    def drawn(self, game: StaircaseState, me: Gunslinger, card: Card) -> None:
        me.pace = me.sheet.speed
        if card == JOKER:
            tally_joker(game, me)
            game.then(self)
        elif card != NO_CARD:
            game.discards(me).add(card)
            me.pace += game.rules.value(card)
            game.tell(rulebook.ORDER, "turned", me.who, card=card, number=me.pace)


def settle_order(game: StaircaseState) -> None:
    game.order = [me.who for me in sorted(game.fighters, key=lambda me: me.pace, reverse=True)]
    if game.lineup.leads and not game.rules.showdown:
        game.order.sort(key=lambda who: game.fighters[who].side != 0)
    for me in game.fighters:
        me.pace = 0
    if game.rules.order_stat != "Speed":
        game.cite(rulebook.THINKING_AHEAD)
    game.tell(rulebook.ORDER_HOLDS, "order", detail=game.order)


class SettleOrder(Step[StaircaseState]):
    def run(self, game: StaircaseState) -> None:
        settle_order(game)
