"""Rules 29 and 30: the new hands that follow a Lull."""

from fracas.kit import Deal, Rule, Step
from fracas.systems.traveller.cards.rules import decks
from fracas.systems.traveller.cards.rules.rulebook import ALL_SPENT, EMPTY_HANDS
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.rules.lulls import begin_lull


def lull(game: TravellerState, why: Rule) -> None:
    begin_lull(game, why)
    game.then(NewHands())
    game.then(HandsShort())


class NewHands(Step[TravellerState]):
    def run(self, game: TravellerState) -> None:
        for who in game.standing():
            me = game.fighters[who]
            game.hand(me).give_all(game.piles[me.lost])
            game.then(Deal(who, game.rules.opening_hand(me), EMPTY_HANDS))


class HandsShort(Step[TravellerState]):
    """In a Lull, all draw what they can before anyone deals with a spent deck."""

    def run(self, game: TravellerState) -> None:
        short = [
            who for who in game.standing() if decks.short_of_opening(game, game.fighters[who]) > 0
        ]
        free = len(short) > 0 and decks.all_decks_spent(game)
        if free:
            decks.reshuffle_all(game)
        for who in short:
            game.then(decks.Refill(who, ALL_SPENT) if free else decks.DeckSpent(who, True))
