"""Rule 14: damage is paid in cards, and what is left unpaid lands on a stat."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.kit import Menu, Move, Question
from fracas.kit.cards import Card, suit
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.rulebook import PAYING, SPARED, UNPAID
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.verbs import LOSE
from fracas.systems.traveller.rules.damage import harm
from fracas.systems.traveller.rules.traveller import Traveller


def pay(
    game: TravellerState, victim: Traveller, damage: i64, stuns: bool, lead: Card, held: bool
) -> None:
    """`held` is whether the victim had any card when the blow came."""
    if damage == 0:
        return
    hand = game.hand(victim)
    game.cite(PAYING)
    if hand.size > damage:
        game.then(Pay(victim.who, damage))
        return
    unpaid = damage - hand.size
    hand.give_all(game.piles[victim.lost])
    if unpaid > 0:
        spared = game.rules.spared and stuns and held
        game.cite(SPARED if spared else UNPAID)
        harm(game, victim, unpaid, stuns, suit(lead), spared)


class Pay(Question[TravellerState, Traveller]):
    GATHERS: ClassVar[bool] = True

    def __init__(self, who: Who, owed: i64) -> None:
        super().__init__(who)
        self.owed: Final = owed

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return me.standing and game.hand(me).size > 0

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        menu.add(LOSE, cards=game.hand(me).cards)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        game.hand(me).give(move.card, game.piles[me.lost])
        if self.owed > 1:
            game.then(Pay(me.who, self.owed - 1))
