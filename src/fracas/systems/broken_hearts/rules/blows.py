"""Rules 3 to 6: an attack's roll, the defence that meets it, and what a hit takes."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Roll
from fracas.kit.provisional import Who
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.rulebook import (
    ALL_AT_ONCE,
    DEFENCE_WORTH,
    EVERY_SWING_TIRES,
    NUMBER,
    RISKED_HEART,
    SHIELDS_FIRST,
    TIRING,
)
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState


@final
class Swing(Roll[BrokenHeartsState, Combatant]):
    """It is rolled even if the attacker or the target has gone down in this step."""

    def __init__(self, who: Who, dice: i64, sides: i64, target: Who, namings: i64) -> None:
        super().__init__(who, dice, sides)
        self.target: Final = target
        self.namings: Final = namings

    def rolled(self, game: BrokenHeartsState, me: Combatant, total: i64) -> None:
        target = game.fighters[self.target]
        if not me.standing:
            game.cite(ALL_AT_ONCE)
        if self.count > game.rules.first_dice:
            game.cite(TIRING)
            game.cite(EVERY_SWING_TIRES)
        if self.namings == 0:
            meet_shields(game, me, target, total)
            return
        game.tell(NUMBER, "swung", me.who, target.who, number=total)
        if game.rules.defence_die:
            game.then(DefenceDie(target.who, self.namings, self.sides, me.who, total))
        else:
            meet_defence(game, me, target, total + self.namings * game.rules.defence_bonus)


@final
class DefenceDie(Roll[BrokenHeartsState, Combatant]):
    def __init__(self, who: Who, dice: i64, sides: i64, attacker: Who, swing: i64) -> None:
        super().__init__(who, dice, sides)
        self.attacker: Final = attacker
        self.swing: Final = swing

    def rolled(self, game: BrokenHeartsState, me: Combatant, total: i64) -> None:
        game.tell(DEFENCE_WORTH, "rolled defence", me.who, self.attacker, number=total)
        meet_defence(game, game.fighters[self.attacker], me, self.swing + total)


def meet_shields(game: BrokenHeartsState, me: Combatant, target: Combatant, total: i64) -> None:
    if total > me.build.number:
        game.tell(NUMBER, "missed", me.who, target.who, number=total)
    elif target.shields > 0:
        target.shields -= 1
        game.tell(SHIELDS_FIRST, "took shield", me.who, target.who, number=total)
    else:
        game.tell(SHIELDS_FIRST, "took heart", me.who, target.who, number=total)
        lose_heart(game, target)


def meet_defence(game: BrokenHeartsState, me: Combatant, target: Combatant, total: i64) -> None:
    if total > me.build.number:
        game.tell(DEFENCE_WORTH, "defence held", me.who, target.who, number=total)
    else:
        game.tell(RISKED_HEART, "defence failed", me.who, target.who, number=total)
        lose_heart(game, target)


def lose_heart(game: BrokenHeartsState, me: Combatant) -> None:
    if me.hearts > 0:
        me.hearts -= 1
        game.fell_if_heartless(me)
