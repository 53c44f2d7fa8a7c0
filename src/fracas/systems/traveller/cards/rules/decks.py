"""Rules 30 and 31: what a spent deck costs."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import CHECK_END, DECLINE, SURRENDERED, Deal, Menu, Move, Question, Rule, Step
from fracas.kit.cards import HEARTS
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.rulebook import (
    ALL_SPENT,
    FREE_STRIKE,
    GOING_WITHOUT,
    ONE_FREE_CARD,
    SPENT_DECK,
)
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.verbs import ACCEPT, RESHUFFLE, STRIKE, UNCLE
from fracas.systems.traveller.rules.line import reaches
from fracas.systems.traveller.rules.traveller import Traveller


def short_of_opening(game: TravellerState, me: Traveller) -> i64:
    return max(game.rules.opening_hand(me) - game.hand(me).size, 0)


def all_decks_spent(game: TravellerState) -> bool:
    return all(game.deck(game.fighters[who]).size == 0 for who in game.standing())


def reshuffle(game: TravellerState, me: Traveller) -> None:
    game.discards(me).give_all(game.deck(me))
    game.piles[me.lost].give_all(game.deck(me))


def reshuffle_all(game: TravellerState) -> None:
    game.tell(ALL_SPENT, "all reshuffled")
    for who in game.standing():
        reshuffle(game, game.fighters[who])


class DeckSpent(Question[TravellerState, Traveller]):
    def __init__(self, who: Who, may_call_uncle: bool) -> None:
        super().__init__(who)
        self.may_call_uncle: Final = may_call_uncle

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        discarded = game.discards(me).size + game.piles[me.lost].size
        return me.standing and discarded > 0 and len(game.foes(me)) > 0

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        menu.add(RESHUFFLE)
        if self.may_call_uncle:
            menu.add(UNCLE)
        menu.add(DECLINE)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        if move.verb is DECLINE:
            game.tell(GOING_WITHOUT, "went without", me.who)
        elif move.verb is UNCLE:
            game.tell(SPENT_DECK, "called uncle", me.who)
            game.then(HearUncle(game.foes(me)[0], me.who))
        else:
            reshuffle(game, me)
            game.tell(SPENT_DECK, "remade deck", me.who)
            for who in game.foes(me):
                foe = game.fighters[who]
                if game.hand(foe).size > 0 and reaches(game.rules, foe, me):
                    game.begin_exchange()
                    game.then(FreeStrike(who, me.who))
                    break
            game.then(Refill(me.who, FREE_STRIKE))


class HearUncle(Question[TravellerState, Traveller]):
    def __init__(self, who: Who, caller: Who) -> None:
        super().__init__(who)
        self.caller: Final = caller

    def skip(self, game: TravellerState, me: Traveller) -> None:
        game.then(DeckSpent(self.caller, False))

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        menu.add(ACCEPT)
        menu.add(DECLINE)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        if move.verb is ACCEPT:
            game.set_status(game.fighters[self.caller], SURRENDERED)
            game.tell(SPENT_DECK, "accepted", me.who, self.caller)
            game.then(CHECK_END)
        else:
            game.tell(SPENT_DECK, "refused", me.who, self.caller)
            self.skip(game, me)


class FreeStrike(Question[TravellerState, Traveller]):
    def __init__(self, who: Who, foe: Who) -> None:
        super().__init__(who)
        self.foe: Final = foe

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return game.at_odds(me.who, self.foe)

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        game.offer_cards(me, menu, STRIKE, ~HEARTS, [self.foe])
        menu.add(DECLINE)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        if move.verb is STRIKE:
            game.lay(me, move.card)
            game.cite(ONE_FREE_CARD)
            game.tell(FREE_STRIKE, "struck free", me.who, self.foe, move.card)
            discards = game.fighters[self.foe].discards
            game.then(
                Deal(self.foe, game.rules.value(move.card), FREE_STRIKE, "burned", discards, False)
            )


class Refill(Step[TravellerState]):
    """Up to the opening hand, or what there is. It starts nothing new."""

    def __init__(self, who: Who, why: Rule) -> None:
        self.who: Final = who
        self.why: Final = why

    def run(self, game: TravellerState) -> None:
        me = game.fighters[self.who]
        wanted = short_of_opening(game, me)
        if me.standing and wanted > 0 and game.deck(me).size > 0:
            game.break_run_of_passes()
            game.then(Deal(me.who, wanted, self.why))
