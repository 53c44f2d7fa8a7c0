"""Rule 8: a pass, and the cards that it draws."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Deal, Step
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules import decks
from fracas.systems.traveller.cards.rules.lulls import lull
from fracas.systems.traveller.cards.rules.rulebook import ALL_SPENT, PASSING
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.rules.traveller import Traveller


def cards_for_passing(game: TravellerState, me: Traveller) -> i64:
    cards = game.rules.passing_draws(me)
    return min(cards, decks.short_of_opening(game, me)) if game.rules.hand_limit else cards


class Passing(Step[TravellerState]):
    def __init__(self, who: Who) -> None:
        self.who: Final = who

    def run(self, game: TravellerState) -> None:
        me = game.fighters[self.who]
        if not me.standing:
            return
        wanted, left = cards_for_passing(game, me), game.deck(me).size
        game.tell(PASSING, "passed", me.who, number=game.hand(me).size)
        if wanted > 0 and left > 0:
            game.break_run_of_passes()
            game.then(Deal(me.who, wanted, PASSING))
        else:
            game.note_idle(me)
        if wanted > left:
            game.then(RanShort(me.who))


class RanShort(Step[TravellerState]):
    """The deck could not meet a pass's draw."""

    def __init__(self, who: Who) -> None:
        self.who: Final = who

    def run(self, game: TravellerState) -> None:
        if game.check_end():
            return
        if decks.all_decks_spent(game):
            decks.reshuffle_all(game)
            lull(game, ALL_SPENT)
        else:
            game.then(decks.DeckSpent(self.who, True))
