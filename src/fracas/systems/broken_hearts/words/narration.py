"""How the fight is told."""

from fracas.kit import Saying, Telling
from fracas.kit.provisional import counted, names_of
from fracas.systems.broken_hearts.rules.fighters import FIRST_DICE, Combatant

_SWINGS = ("strikes at", "swings again at", "makes a third swing at")


def _swing(told: Telling) -> str:
    me, earlier = told.who, len(told.dice) - FIRST_DICE
    does = _SWINGS[earlier] if earlier < len(_SWINGS) else "heaves a weary blow at"
    falling = "" if me.standing else ", falling,"
    weapon = f" ({me.build.weapon})" if me.build.weapon and not earlier else ""
    return (
        f"{me.name}{weapon}{falling} {does} {told.target.name}, needing {me.build.number} or "
        f"under: {told.fill('{dice} = {number}')}"
    )


def _heart_lost(target: Combatant) -> str:
    """Told before the Heart is taken."""
    if target.hearts == 0:
        return f"{target.name} has no Heart left to lose"
    if target.hearts == 1:
        return f"{target.name}'s last Heart goes"
    return f"{target.name} loses a Heart ({target.hearts - 1} left)"


def _took_shield(told: Telling) -> str:
    name, left = told.target.name, told.target.shields
    lost = f"{name} loses a Shield ({left} left)" if left else f"{name}'s last Shield goes"
    return f"{_swing(told)}, a hit. {lost}."


def _took_heart(told: Telling) -> str:
    return f"{_swing(told)}, a hit. {_heart_lost(told.target)}."


def _defended(told: Telling) -> str:
    foes = names_of(told.game, told.detail)
    return f"{told.who.name} defends against {foes}, at the risk of a Heart."


def _defence_failed(told: Telling) -> str:
    return f"The defence makes it {told.number}, still a hit: {_heart_lost(told.target)}."


def _reset(told: Telling) -> str:
    return f"{told.who.name} settles behind {counted(told.who.shields, 'Shield')} again."


SAYINGS = {
    "round": Saying("Turn {number}", tone="round"),
    "step": Saying("Step {number} of 6.", tone="quiet"),
    "passed": Saying("{who} shifts ground.", tone="quiet"),
    "defended": Saying(_defended),
    "missed": Saying(lambda t: f"{_swing(t)}, a miss.", lays="lead", dice=True),
    "took shield": Saying(_took_shield, lays="lead", dice=True, tone="hit"),
    "took heart": Saying(_took_heart, lays="lead", dice=True, tone="hit"),
    "swung": Saying(lambda t: f"{_swing(t)}.", lays="lead", dice=True),
    "rolled defence": Saying("{who} rolls {number} in defence.", lays="answer", dice=True),
    "defence held": Saying("The defence makes it {number}: {target} is untouched."),
    "defence failed": Saying(_defence_failed, tone="hit"),
    "down": Saying("{who} is down.", tone="fall"),
    "reset": Saying(_reset, tone="quiet"),
}
