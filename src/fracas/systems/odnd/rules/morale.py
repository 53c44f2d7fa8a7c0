"""Rules 13 and 14: what opens a turn. Wounds close, and then nerve is tested."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import FLED, Roll
from fracas.systems.odnd.rules.court import put_down
from fracas.systems.odnd.rules.fighters import FEARLESS, Combatant
from fracas.systems.odnd.rules.rulebook import MORALE, REGENERATION
from fracas.systems.odnd.rules.state import OdndState

_WHOLE: Final = 100


def open_turn(game: OdndState, me: Combatant) -> None:
    if me.sheet.regenerates > 0 and me.hp < me.max_hp:
        mended = min(me.sheet.regenerates, me.max_hp - me.hp)
        me.hp += mended
        game.tell(REGENERATION, "regenerated", me.who, number=mended)
    if me.sheet.morale != FEARLESS and not me.tested and _is_shaken(game, me):
        game.then(Morale(me.who, game.rules.morale_dice, game.rules.morale_sides))


def _is_shaken(game: OdndState, me: Combatant) -> bool:
    side = [ally for ally in game.fighters if ally.side == me.side and not ally.entry.neutral]
    if len(side) == 1:
        return _WHOLE * (me.max_hp - me.hp) >= game.rules.morale_percent * me.max_hp
    down = [ally for ally in side if not ally.standing]
    return _WHOLE * len(down) >= game.rules.morale_percent * len(side)


@final
class Morale(Roll[OdndState, Combatant]):
    def rolled(self, game: OdndState, me: Combatant, total: i64) -> None:
        me.tested = True
        game.tell(MORALE, "tested", me.who, number=total)
        if total > me.sheet.morale:
            put_down(game, me, FLED, MORALE, "overcome")
            game.check_end()
