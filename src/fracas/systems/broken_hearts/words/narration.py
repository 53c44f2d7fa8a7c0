"""How the fight is told."""

from collections import Counter

from fracas.kit import Saying, Telling
from fracas.kit.provisional import counted, listed
from fracas.systems.broken_hearts.rules.fighters import Combatant

_SWINGS = ("strikes at", "swings again at", "makes a third swing at")


def _swing(told: Telling) -> str:
    me, rules = told.who, told.game.lineup.rules
    earlier = (len(told.dice) - rules.first_dice) // (rules.tiring_dice or 1)
    does = _SWINGS[earlier] if earlier < len(_SWINGS) else "heaves a weary blow at"
    falling = "" if me.standing else ", falling,"
    weapon = f" ({me.build.weapon})" if me.build.weapon and not earlier else ""
    needing = "" if told.game.veils(me) else f", needing {me.build.number} or under"
    rolled = told.fill("{dice} = {number}")
    return f"{me.name}{weapon}{falling} {does} {told.target.name}{needing}: {rolled}"


def _heart_lost(told: Telling) -> str:
    """Told before the Heart is taken."""
    target: Combatant = told.target
    if told.game.veils(target):
        return f"{target.name} loses a Heart"
    if target.hearts == 0:
        return f"{target.name} has no Heart left to lose"
    if target.hearts == 1:
        return f"{target.name}'s last Heart goes"
    return f"{target.name} loses a Heart ({target.hearts - 1} left)"


def _took_shield(told: Telling) -> str:
    name, left = told.target.name, told.target.shields
    lost = f"{name} loses a Shield ({left} left)" if left else f"{name}'s last Shield goes"
    if told.game.veils(told.target):
        lost = f"{name} loses a Shield"
    return f"{_swing(told)}, a hit. {lost}."


def _took_heart(told: Telling) -> str:
    return f"{_swing(told)}, a hit. {_heart_lost(told)}."


def _defended(told: Telling) -> str:
    foes = listed(
        told.game.fighters[who].name + f" ({counted(times, 'time')})" * (times > 1)
        for who, times in Counter(told.detail).items()
    )
    return f"{told.who.name} defends against {foes}, at the risk of a Heart."


def _defence_failed(told: Telling) -> str:
    return f"The defence makes it {told.number}, still a hit: {_heart_lost(told)}."


def _reset(told: Telling) -> str:
    shields = "Shields" if told.game.veils(told.who) else counted(told.who.shields, "Shield")
    return f"{told.who.name} settles behind {shields} again."


SAYINGS = {
    "round": Saying("Turn {number}", tone="round"),
    "step": Saying(lambda t: f"Step {t.number} of {t.game.lineup.rules.steps}.", tone="quiet"),
    "aimed": Saying("{who} goes for {target}.", tone="quiet"),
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
