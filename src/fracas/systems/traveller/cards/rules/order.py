"""Rules 4 and 5: throwing for the order of turns."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Menu, Sealed
from fracas.kit.cards import CLUB, DIAMOND, HEART, PACK, SPADE, Card, rank, suit
from fracas.systems.traveller.cards.rules.rulebook import INITIATIVE, NO_THROW, THROWN_CARD
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.verbs import THROW
from fracas.systems.traveller.rules.traveller import NO_INITIATIVE, Traveller

SUIT_ORDER: Final = {SPADE: 3, HEART: 2, CLUB: 1, DIAMOND: 0}


def precedence(card: Card) -> i64:
    """The higher rank goes first, and the suit parts equal ranks."""
    return rank(card) * len(SUIT_ORDER) + SUIT_ORDER[suit(card)]


class Initiative(Sealed[TravellerState, Traveller]):
    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return game.hand(me).size > 0

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        game.offer_cards(me, menu, THROW, PACK)

    def reveal(self, game: TravellerState) -> None:
        for who in game.standing():
            me = game.fighters[who]
            chosen = game.chosen(me)
            if chosen:
                me.initiative = precedence(chosen[0].card) + game.head_start(me)
                game.lay(me, chosen[0].card)
                game.tell(THROWN_CARD, "threw", who, card=chosen[0].card)
            else:
                me.initiative = NO_INITIATIVE
                game.tell(NO_THROW, "threw nothing", who)
        game.order = game.sort_by_initiative(game.standing())
        game.may_wait = len(game.order)
        for place in range(1, len(game.order)):
            if tied(game.fighters[game.order[place - 1]], game.fighters[game.order[place]]):
                game.unsettled = True
        game.tell(INITIATIVE, "order")


def tied(one: Traveller, other: Traveller) -> bool:
    return one.initiative == other.initiative and one.initiative != NO_INITIATIVE
