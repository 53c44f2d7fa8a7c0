"""Rule 5: who acts first."""

from fracas.kit import Draw, Step
from fracas.kit.cards import JOKER, NO_CARD, Card
from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.endurance import tally_joker
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.reckoning import value
from fracas.systems.devils_staircase.rules.street import Street


class TurnForOrder(Draw[Street, Gunslinger]):
    def drawn(self, game: Street, me: Gunslinger, card: Card) -> None:
        me.pace = me.sheet.speed
        if card == JOKER:
            tally_joker(game, me)
            game.then(self)
        elif card != NO_CARD:
            game.discards(me).add(card)
            me.pace += value(card)
            game.tell(rulebook.ORDER, "turned", me.who, card=card, number=me.pace)


def settle_order(game: Street) -> None:
    game.order = [who for _, who in sorted([(-me.pace, me.who) for me in game.fighters])]
    for me in game.fighters:
        me.pace = 0
    game.tell(rulebook.ORDER_HOLDS, "order", detail=game.order)


class SettleOrder(Step[Street]):
    def run(self, game: Street) -> None:
        settle_order(game)
