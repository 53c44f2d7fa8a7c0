"""A whole fight: the packs, the deal, the order and the rounds."""

from typing import final

from mypy_extensions import i64

from fracas.kit import FACE_DOWN, FACE_UP, HELD, Entry
from fracas.kit.cards import JOKER, JOKERS, PACK, Cards
from fracas.kit.provisional import PileId
from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.endurance import Rested, Tally, deal
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.order import SettleOrder, TurnForOrder
from fracas.systems.devils_staircase.rules.showdown import Showdown
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.turns import Turn


@final
class StaircaseGame(StaircaseState):
    def enlist(self, entry: Entry) -> Gunslinger:
        me = Gunslinger(entry, self.rules.opening_yards, self.rules.burn_cost)
        me.deck = self.new_deck()
        self.deck(me).add_all(PACK)
        for _ in range(self.rules.pack_jokers):
            self.deck(me).add(JOKER)
        me.discards = self.new_pile(me.deck, FACE_UP)
        me.aside = self.new_pile(me.deck, FACE_UP)
        me.hand = self._hidden_pile(me, JOKERS, self.rules.blind)
        me.laid = self._hidden_pile(me, JOKERS, False)
        me.sleeve = self._hidden_pile(me, JOKERS, False)
        me.palmed = self._hidden_pile(me, PACK, False)
        self.piles[me.sleeve].sealed = True
        self.piles[me.palmed].sealed = True
        return me

    def _hidden_pile(self, me: Gunslinger, barred: Cards, queued: bool) -> PileId:
        facing: i64 = FACE_DOWN if self.rules.blind else HELD
        pile = self.new_pile(me.deck, facing, me.who, queued)
        self.piles[pile].barred = barred
        return pile

    def equip(self, me: Gunslinger) -> None:
        self.cite(rulebook.PACKS)
        self.cite(rulebook.CREATION)
        self.cite(rulebook.STREET)
        self.order.append(me.who)
        self.make_room(me)
        if self.has_fixed_hand(me):
            self.then(Tally(me.who, False))
        else:
            deal(self, me, me.endurance * self.rules.cards_per_point, rulebook.DEAL, "dealt")

    def open(self) -> None:
        self.west = self.east = self.fighters[0].position
        for me in self.fighters:
            self.west = min(self.west, me.position - self.rules.outskirts)
            self.east = max(self.east, me.position + self.rules.outskirts)
        for me in self.fighters:
            self.equip(me)
        if not self.rules.showdown:
            for me in self.fighters:
                self.then(TurnForOrder(me.who))
            self.then(SettleOrder())

    def play_round(self) -> None:
        if self.rules.showdown and self.round == 1:
            self.then(Showdown())
            return
        for who in self.order:
            me = self.fighters[who]
            if me.resting:
                self.then(Rested(who))
            if me.standing:
                self.then(Turn(who))

    def overruled(self, me: Gunslinger) -> None:
        self.make_room(me)
        if me.standing and me.endurance == 0 and not me.falling:
            me.endurance = 1
        # The referee may have given a Joker.
        self.then(Tally(me.who, False))

    def edited(self, me: Gunslinger, before: Gunslinger) -> None:
        """Its weapons are as they were, unless the edit changed them."""
        sheet, was = me.sheet, before.sheet
        me.weapon, me.yards, me.shots = before.weapon, before.yards, before.shots
        me.carries, me.spare_shots = before.carries, before.spare_shots
        if sheet.weapon.name != was.weapon.name:
            me.weapon, me.yards, me.shots = (
                sheet.weapon.name,
                sheet.weapon.yards,
                sheet.weapon.shots,
            )
        if sheet.carries != was.carries:
            me.carries, me.spare_shots = sheet.carries, sheet.spare_shots
