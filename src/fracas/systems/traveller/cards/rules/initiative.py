"""Rules 4 and 5: throwing for the order of turns."""

from mypy_extensions import i64

from fracas.kit import Menu, Sealed
from fracas.kit.cards import CLUB, DIAMOND, PACK, Card, rank, suit
from fracas.systems.traveller.cards.rules.match import Match
from fracas.systems.traveller.cards.rules.rulebook import INITIATIVE, NO_THROW, THROWN_CARD
from fracas.systems.traveller.cards.rules.verbs import THROW
from fracas.systems.traveller.rules.traveller import NO_INITIATIVE, Traveller


def precedence(card: Card) -> i64:
    """By rank, then Spades, Hearts, Clubs, Diamonds."""
    by_suit = 1 if suit(card) == CLUB else 0 if suit(card) == DIAMOND else suit(card)
    return rank(card) * 4 + by_suit


class Initiative(Sealed[Match, Traveller]):
    def asked(self, game: Match, me: Traveller) -> bool:
        return game.hand(me).size > 0

    def offer(self, game: Match, me: Traveller, menu: Menu) -> None:
        game.offer_cards(me, menu, THROW, PACK)

    def reveal(self, game: Match) -> None:
        for who in game.standing():
            me = game.fighters[who]
            chosen = game.chosen(me)
            if chosen:
                me.initiative = precedence(chosen[0].card)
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
