"""Rules 15 to 18: spells, Turns, potions, breath and venom, and the saves against them."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import DEAD, DECLINE, STANDING, Menu, Move, Question, Roll, Step
from fracas.kit.provisional import Who, among
from fracas.systems.odnd.rules.court import put_down
from fracas.systems.odnd.rules.fighters import Combatant, Special
from fracas.systems.odnd.rules.rulebook import DEATH, ON_HIT, SAVES, SPECIALS, USING
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.verbs import ADD_TARGET, USE


def place_of(me: Combatant, name: str) -> i64:
    for place in range(len(me.uses)):
        if me.sheet.specials[place].name == name:
            return place
    return -1


def fits(me: Combatant, special: Special, target: Combatant) -> bool:
    allied = target.side == me.side
    return (
        me.standing and target.standing and allied == special.heals and special.takes(target.sheet)
    )


def fit_targets(game: OdndState, me: Combatant, special: Special) -> list[Who]:
    return [who for who in game.standing() if fits(me, special, game.fighters[who])]


def offer_specials(game: OdndState, me: Combatant, menu: Menu) -> None:
    for place in range(len(me.uses)):
        special = me.sheet.specials[place]
        if me.uses[place] != 0 and not special.on_hit:
            menu.add(USE, fit_targets(game, me, special), word=special.name)


def has_special_to_use(game: OdndState, me: Combatant) -> bool:
    if not me.uses:
        return False
    menu = Menu()
    offer_specials(game, me, menu)
    return menu.size > 0


def _spend(me: Combatant, place: i64) -> None:
    if me.uses[place] > 0:
        me.uses = me.uses.copy()
        me.uses[place] -= 1


def use(game: OdndState, me: Combatant, name: str, target: Who) -> None:
    place = place_of(me, name)
    special = me.sheet.specials[place]
    _spend(me, place)
    game.tell(USING, "used", me.who, target, detail=special)
    game.then(Naming(me.who, special, [target]))


@final
class Naming(Question[OdndState, Combatant]):
    GATHERS: ClassVar[bool] = True

    def __init__(self, who: Who, special: Special, named: list[Who]) -> None:
        super().__init__(who)
        self.special: Final = special
        self.named: Final = named

    def others(self, game: OdndState, me: Combatant) -> list[Who]:
        return [who for who in fit_targets(game, me, self.special) if not among(who, self.named)]

    def asked(self, game: OdndState, me: Combatant) -> bool:
        return len(self.named) < self.special.targets and len(self.others(game, me)) > 0

    def offer(self, game: OdndState, me: Combatant, menu: Menu) -> None:
        menu.add(ADD_TARGET, self.others(game, me))
        menu.add(DECLINE)

    def answer(self, game: OdndState, me: Combatant, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
            return
        game.tell(USING, "named", me.who, move.target)
        game.then(Naming(me.who, self.special, [*self.named, move.target]))

    def skip(self, game: OdndState, me: Combatant) -> None:
        for who in self.named:
            _afflict(game, me.who, who, self.special)


@final
class Venom(Step[OdndState]):
    def __init__(self, who: Who, target: Who, special: Special) -> None:
        self.who: Final = who
        self.target: Final = target
        self.special: Final = special

    def run(self, game: OdndState) -> None:
        me = game.fighters[self.who]
        place = place_of(me, self.special.name)
        if (
            place >= 0
            and me.uses[place] != 0
            and fits(me, self.special, game.fighters[self.target])
        ):
            _spend(me, place)
            game.tell(ON_HIT, "envenomed", me.who, self.target, detail=self.special)
            _afflict(game, me.who, self.target, self.special)


def _afflict(game: OdndState, user: Who, target: Who, special: Special) -> None:
    if special.saved:
        game.then(Save(target, game.rules.save_sides, user, special))
    else:
        game.then(Landing(user, target, special, False))


@final
class Save(Roll[OdndState, Combatant]):
    def __init__(self, who: Who, sides: i64, user: Who, special: Special) -> None:
        super().__init__(who, 1, sides)
        self.user: Final = user
        self.special: Final = special

    def due(self, game: OdndState, me: Combatant) -> bool:
        return fits(game.fighters[self.user], self.special, me)

    def rolled(self, game: OdndState, me: Combatant, total: i64) -> None:
        saved = total >= me.sheet.saves_on
        game.tell(SAVES, "saved" if saved else "unsaved", me.who, number=total, detail=self.special)
        if not saved or self.special.halved:
            game.then(Landing(self.user, me.who, self.special, saved))


@final
class Landing(Roll[OdndState, Combatant]):
    def __init__(self, who: Who, target: Who, special: Special, halved: bool) -> None:
        super().__init__(who, special.dice.count, special.dice.sides)
        self.target: Final = target
        self.special: Final = special
        self.halved: Final = halved

    def due(self, game: OdndState, me: Combatant) -> bool:
        return fits(me, self.special, game.fighters[self.target])

    def rolled(self, game: OdndState, me: Combatant, total: i64) -> None:
        target, special = game.fighters[self.target], self.special
        points = special.dice.result(total)
        if self.halved:
            points = max(points // 2, 1)
        if special.status != STANDING:
            put_down(game, target, special.status, SPECIALS, "overcome")
        elif special.heals:
            points = min(points, target.max_hp - target.hp)
            target.hp += points
            game.tell(SPECIALS, "healed", me.who, target.who, number=points)
        else:
            target.hp = max(target.hp - points, 0)
            game.tell(SPECIALS, "blasted", me.who, target.who, number=points)
            if target.hp == 0:
                put_down(game, target, DEAD, DEATH, "died")
        game.check_end()
