"""Rule 5: who acts first."""

from mypy_extensions import i64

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


def _put_first_side_first(game: StaircaseState) -> None:
    game.order.sort(key=lambda who: game.fighters[who].side != 0)


def settle_order(game: StaircaseState) -> None:
    # One number holds the pace and the place, so that the compiled sort calls no key function.
    size: i64 = len(game.fighters)
    ranks: list[i64] = [me.who - me.pace * size for me in game.fighters]
    ranks.sort()
    game.order = [rank % size for rank in ranks]
    if game.lineup.leads and not game.rules.showdown:
        _put_first_side_first(game)
    for me in game.fighters:
        me.pace = 0
    if game.rules.order_stat != "Speed":
        game.cite(rulebook.THINKING_AHEAD)
    game.tell(rulebook.ORDER_HOLDS, "order", detail=game.order)


class SettleOrder(Step[StaircaseState]):
    def run(self, game: StaircaseState) -> None:
        settle_order(game)
