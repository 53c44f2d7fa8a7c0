"""What screens show of a Traveller, and what a referee may change."""

from typing import Any

from fracas.kit import Gauge
from fracas.kit.provisional import FracasError
from fracas.systems.traveller.afterwards import out_minutes, recovery_minutes
from fracas.systems.traveller.rules.damage import settle
from fracas.systems.traveller.rules.state import EitherState
from fracas.systems.traveller.rules.traveller import STATS, Traveller

GAUGES = (
    *(Gauge(stat, stat.title(), "meter", editable=True, vital=True) for stat in STATS),
    Gauge("weapon", "Weapon", "text", editable=True),
    Gauge("position", "Position", "position", editable=True),
)


def stats(game: EitherState, me: Traveller) -> dict[str, Any]:
    return {
        **{name: me.stat(stat) for stat, name in enumerate(STATS)},
        "stun": dict(zip(STATS, me.stun, strict=True)),
        "wounds": dict(zip(STATS, me.wounds, strict=True)),
        "weapon": me.weapon.name,
        "position": me.position,
        "out_minutes": out_minutes(game, me),
        "recovery_minutes": recovery_minutes(game, me),
    }


def full(me: Traveller) -> dict[str, int]:
    return dict(zip(STATS, me.full, strict=True))


def set_stat(game: EitherState, me: Traveller, key: str, value: Any) -> None:
    if key in STATS:
        _set_characteristic(me, STATS.index(key), value)
        settle(game, me)
    elif key == "weapon":
        try:
            me.take_up(game.rules.switches.weapon(value or "fists").name)
        except ValueError as error:
            raise FracasError(f"{me.name}, weapon: {error}") from None
    else:
        setattr(me, key, value)


def _set_characteristic(me: Traveller, stat: int, value: int) -> None:
    """A loss is wounds. A gain mends wounds, then Stun, then raises the stat itself."""
    me.add_wounds(stat, max(me.stat(stat) - value, -me.wounds[stat]))
    me.add_stun(stat, max(me.stat(stat) - value, -me.stun[stat]))
    me.full = [max(full, value) if place == stat else full for place, full in enumerate(me.full)]


def harm(game: EitherState, me: Traveller, amount: int, way: str) -> None:
    """Harm goes to the highest stat first. Healing starts at the lowest, and with that `way`."""
    stun = way == "stun"
    for stat in sorted(range(3), key=me.stat, reverse=True) if amount > 0 else []:
        taken = min(amount, me.stat(stat))
        (me.add_stun if stun else me.add_wounds)(stat, taken)
        amount -= taken
    for stunned in (stun, not stun) if amount < 0 else ():
        for stat in sorted(range(3), key=me.stat):
            healed = max(amount, -(me.stun if stunned else me.wounds)[stat])
            (me.add_stun if stunned else me.add_wounds)(stat, healed)
            amount -= healed
    settle(game, me)
