"""Rules 5 to 8: the attack, the flurry, the parry and the damage."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import DEAD, DECLINE, Menu, Move, Question, Roll, Step
from fracas.kit.cards import ACE, COURTS, JOKER, JOKERS, Card, of_rank, rank
from fracas.kit.provisional import Who
from fracas.systems.odnd.rules.court import put_down
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.magic import Venom
from fracas.systems.odnd.rules.rulebook import (
    DAMAGE,
    DEATH,
    EFFECTS,
    FLURRY,
    HIT_BONUS,
    HITTING,
    JOKER_HITS,
    LOW_ACES,
    ONE_TARGET,
    PARRY_ALONE,
    PARRYING,
    TABLES,
)
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.verbs import ADD, PARRY


def attack(game: OdndState, me: Combatant, target: Who, card: Card) -> None:
    game.lay(me, card)
    if card == JOKER:
        game.tell(JOKER_HITS, "played joker", me.who, target, card)
        game.then(Parry(target, me.who))
        return
    game.tell(HITTING, "attacked", me.who, target, card)
    if rank(card) == ACE:
        game.cite(LOW_ACES)
    game.then(Flurry(me.who, target, card, 1))


@final
class Flurry(Question[OdndState, Combatant]):
    GATHERS: ClassVar[bool] = True

    def __init__(self, who: Who, target: Who, lead: Card, blows: i64) -> None:
        super().__init__(who)
        self.target: Final = target
        self.lead: Final = lead
        self.blows: Final = blows

    def asked(self, game: OdndState, me: Combatant) -> bool:
        return (
            game.at_odds(me, self.target)
            and self.blows < game.rules.flurry_cards
            and game.hand(me).size > 0
        )

    def offer(self, game: OdndState, me: Combatant, menu: Menu) -> None:
        menu.add(ADD, None, game.hand(me).cards & of_rank(rank(self.lead)))
        menu.add(DECLINE)

    def answer(self, game: OdndState, me: Combatant, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
            return
        game.lay(me, move.card)
        game.tell(FLURRY, "added", me.who, self.target, move.card, self.blows + 1)
        game.then(Flurry(me.who, self.target, self.lead, self.blows + 1))

    def skip(self, game: OdndState, me: Combatant) -> None:
        game.then(Blow(me.who, self.target, game.rules.worth(self.lead), 0, self.blows))


@final
class Blow(Step[OdndState]):
    """One of so many `blows`, with `earlier` ones checked already."""

    def __init__(self, who: Who, target: Who, worth: i64, earlier: i64, blows: i64) -> None:
        self.who: Final = who
        self.target: Final = target
        self.worth: Final = worth
        self.earlier: Final = earlier
        self.blows: Final = blows

    def run(self, game: OdndState) -> None:
        me, target = game.fighters[self.who], game.fighters[self.target]
        if not me.standing:
            return
        if not game.at_odds(me, self.target):
            game.tell(ONE_TARGET, "wasted", me.who, target.who, number=self.blows - self.earlier)
            return
        hits = self.worth + game.rules.flurry_step * self.earlier >= me.needs(target)
        why = FLURRY if self.earlier > 0 else HITTING
        game.tell(why, "hit" if hits else "missed", me.who, target.who, detail=self)
        game.cite(TABLES)
        if me.sheet.own_bonus:
            game.cite(HIT_BONUS)
        if hits:
            game.then(Parry(target.who, me.who))
        if self.earlier + 1 < self.blows:
            game.then(Blow(me.who, target.who, self.worth, self.earlier + 1, self.blows))


@final
class Parry(Question[OdndState, Combatant]):
    def __init__(self, who: Who, attacker: Who) -> None:
        super().__init__(who)
        self.attacker: Final = attacker

    def asked(self, game: OdndState, me: Combatant) -> bool:
        return (
            game.at_odds(me, self.attacker)
            and game.hand(me).size > 0
            and me.may_parry(self.attacker)
        )

    def offer(self, game: OdndState, me: Combatant, menu: Menu) -> None:
        menu.add(PARRY, None, game.hand(me).cards & (COURTS | JOKERS))
        menu.add(DECLINE)

    def answer(self, game: OdndState, me: Combatant, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
            return
        game.lay(me, move.card)
        game.tell(PARRYING, "parried", me.who, self.attacker, move.card)
        game.cite(PARRY_ALONE)

    def skip(self, game: OdndState, me: Combatant) -> None:
        attacker = game.fighters[self.attacker]
        if not game.at_odds(me, self.attacker):
            return
        if not me.may_parry(attacker.who):
            game.tell(EFFECTS, "wrong-footed", me.who, attacker.who)
        dice = attacker.dice()
        count: i64 = 0 if attacker.fixed_damage() > 0 else dice.count
        game.then(Damage(attacker.who, count, dice.sides, me.who))


@final
class Damage(Roll[OdndState, Combatant]):
    def __init__(self, who: Who, count: i64, sides: i64, target: Who) -> None:
        super().__init__(who, count, sides)
        self.target: Final = target

    def due(self, game: OdndState, me: Combatant) -> bool:
        return game.at_odds(me, self.target)

    def rolled(self, game: OdndState, me: Combatant, total: i64) -> None:
        target, fixed = game.fighters[self.target], me.fixed_damage()
        damage = fixed if fixed > 0 else me.dice().result(total, game.rules.least_damage)
        damage *= me.multiple()
        target.hp = target.hp - damage if target.hp > damage else 0
        game.tell(DAMAGE, "hurt", me.who, target.who, number=damage)
        if target.hp == 0:
            put_down(game, target, DEAD, DEATH, "died")
            game.check_end()
        for special in me.sheet.specials:
            if special.on_hit:
                game.then(Venom(me.who, target.who, special))
