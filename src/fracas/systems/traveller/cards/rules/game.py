"""Rules 1 and 5: the deal, and the shape of a round."""

from typing import Final, final

from fracas.kit import FACE_UP, HELD, STANDING, Deal, Entry
from fracas.kit.cards import JOKER
from fracas.systems.traveller.cards.rules.order import Initiative
from fracas.systems.traveller.cards.rules.rulebook import ALL_SKILLS_COUNT, OPENING_HAND
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.turns import NEXT_TURN
from fracas.systems.traveller.rules.damage import arrive
from fracas.systems.traveller.rules.traveller import Traveller

THROW_FOR_ORDER: Final = Initiative()


@final
class TravellerGame(TravellerState):
    def enlist(self, entry: Entry) -> Traveller:
        me = Traveller(entry, self.rules.armoury)
        me.deck = self.new_deck()
        me.hand = self.new_pile(me.deck, HELD, me.who)
        me.discards = self.new_pile(me.deck, FACE_UP)
        me.lost = self.new_pile(me.deck, HELD, me.who)
        self.deck(me).add_all(self.rules.pack)
        if self.rules.jokers:
            for _ in range(self.rules.deck_jokers):
                self.deck(me).add(JOKER)
        return me

    def equip(self, me: Traveller) -> None:
        arrive(self, me)
        if me.sheet.levels > me.training.levels:
            self.cite(ALL_SKILLS_COUNT)
        if me.status == STANDING and not self.has_fixed_hand(me):
            self.then(Deal(me.who, self.rules.opening_hand(me), OPENING_HAND))

    def play_round(self) -> None:
        if self.open_round():
            self.begin_exchange()
            self.then(THROW_FOR_ORDER)
        self.then(NEXT_TURN)
