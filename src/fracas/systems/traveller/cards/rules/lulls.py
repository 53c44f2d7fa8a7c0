"""Rules 29 and 30: the new hands that follow a Lull."""

from fracas.kit import Deal, Rule, Step
from fracas.systems.traveller.cards.rules.decks import (
    DeckSpent,
    Refill,
    all_decks_spent,
    reshuffle_all,
    short_of_opening,
)
from fracas.systems.traveller.cards.rules.match import Match, opening_hand
from fracas.systems.traveller.cards.rules.rulebook import ALL_SPENT, EMPTY_HANDS
from fracas.systems.traveller.rules.lulls import begin_lull


def lull(game: Match, why: Rule) -> None:
    begin_lull(game, why)
    game.then(NewHands())
    game.then(HandsShort())


class NewHands(Step[Match]):
    def run(self, game: Match) -> None:
        for who in game.standing():
            me = game.fighters[who]
            game.hand(me).give_all(game.piles[me.lost])
            game.then(Deal(who, opening_hand(me), EMPTY_HANDS))


class HandsShort(Step[Match]):
    """In a Lull, all draw what they can before anyone deals with a spent deck."""

    def run(self, game: Match) -> None:
        short = [who for who in game.standing() if short_of_opening(game, game.fighters[who]) > 0]
        free = len(short) > 0 and all_decks_spent(game)
        if free:
            reshuffle_all(game)
        for who in short:
            game.then(Refill(who, ALL_SPENT) if free else DeckSpent(who, True))
