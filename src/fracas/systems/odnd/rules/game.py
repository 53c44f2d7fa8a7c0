"""The fight from its start: hit points, the deal, each round, and those who come late."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Deal, Roll, Step
from fracas.kit.provisional import Who, limits
from fracas.systems.odnd.rules.court import leave_fight, wear_off
from fracas.systems.odnd.rules.fighters import UNLIMITED, Combatant
from fracas.systems.odnd.rules.initiative import Initiative, TakePlace, leaders
from fracas.systems.odnd.rules.rulebook import HIT_DICE, SHARED_HAND
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.turns import NEXT_TURN


@final
class HitPoints(Roll[OdndState, Combatant]):
    def rolled(self, game: OdndState, me: Combatant, total: i64) -> None:
        me.hp = me.max_hp = me.sheet.hit_dice.result(total)
        game.tell(HIT_DICE, "rolled hit points", me.who, number=me.hp)


@final
class BringCard(Step[OdndState]):
    """A monster that joins a shared hand late draws what it adds to the limit."""

    def __init__(self, who: Who) -> None:
        self.who: Final = who

    def run(self, game: OdndState) -> None:
        me = game.fighters[self.who]
        room = game.limit(me) - game.hand(me).size
        game.then(Deal(me.who, min(room, game.rules.cards_per_sharer), SHARED_HAND))


@final
class OdndGame(OdndState):
    def open(self) -> None:
        self.stock_deck()
        for me in self.fighters:
            self.roll_hit_points(me)
        for me in self.fighters:
            if me.standing and not self.has_fixed_hand(me):
                self.deal(me)

    def equip(self, me: Combatant) -> None:
        self.stock_deck()
        self.roll_hit_points(me)
        if me.standing and not self.has_fixed_hand(me):
            self.deal_in(me)

    def roll_hit_points(self, me: Combatant) -> None:
        if me.hp == 0:
            self.then(HitPoints(me.who, me.sheet.hit_dice.count, me.sheet.hit_dice.sides))

    def deal_in(self, me: Combatant) -> None:
        self.deal(me)
        if me.shares:
            self.then(BringCard(me.who))

    def play_round(self) -> None:
        if self.round == 1 and self.lineup.leads:
            for leader in leaders(self):
                self.then(TakePlace(leader))
        else:
            self.then(Initiative(leaders(self), [], self.rules.initiative_sides))
        self.then(NEXT_TURN)

    def overruled(self, me: Combatant) -> None:
        if me.standing and me.fallen:
            me.fallen = False
            me.hp = max(me.hp, 1)
            if me.shares:
                self.join_hand(me)
            self.deal_in(me)
        elif not me.standing:
            leave_fight(self, me)

    def edited(self, me: Combatant, before: Combatant) -> None:
        """Wounds and spent uses stay, and one that changes sides changes hands."""
        me.hp, me.max_hp, me.fallen = before.hp, before.max_hp, before.fallen
        sheet, was = me.sheet, before.sheet
        if sheet.hp and (sheet.hp != was.hp or sheet.max_hp != was.max_hp):
            taken = (was.hp or before.max_hp) - before.hp
            me.max_hp = sheet.max_hp
            me.hp = min(max(sheet.hp - taken, 0), me.max_hp) if before.hp else 0
        spent = {
            one.name: one.uses - left for one, left in zip(was.specials, before.uses, strict=True)
        }
        me.uses = [
            one.uses if one.uses == UNLIMITED else max(one.uses - spent.get(one.name, 0), 0)
            for one in sheet.specials
        ]
        if me.shares != before.shares and not me.fallen:
            self.give_up_hand(before)
            me.hand, me.fallen = me.own_hand, True
            me.effects = []
            wear_off(self, me, limits.STAT)
