"""What screens show of a Traveller, and what a referee may change."""

from typing import Any

from fracas.kit import Gauge
from fracas.kit.provisional import FracasError, nearest
from fracas.systems.traveller.afterwards import out_minutes, recovery_minutes
from fracas.systems.traveller.rules.damage import settle
from fracas.systems.traveller.rules.state import EitherState
from fracas.systems.traveller.rules.traveller import STATS, Traveller

GAUGES = (
    *(Gauge(stat, stat.title(), "meter", editable=True) for stat in STATS),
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
        "out_minutes": out_minutes(me),
        "recovery_minutes": recovery_minutes(me),
    }


def full(me: Traveller) -> dict[str, int]:
    return dict(zip(STATS, me.full, strict=True))


def set_stat(game: EitherState, me: Traveller, key: str, value: Any) -> None:
    if key in STATS:
        _set_characteristic(me, STATS.index(key), value)
        settle(game, me)
    elif key == "weapon":
        carried = [weapon.name for weapon in me.sheet.weapons]
        name = value or "fists"
        if name not in carried:
            raise FracasError(f"{me.name} carries no {name!r}. {nearest(name, carried)}")
        me.in_hand = carried.index(name)
    else:
        setattr(me, key, value)


def _set_characteristic(me: Traveller, stat: int, value: int) -> None:
    """A loss is wounds. A gain mends wounds, then Stun, then raises the stat itself."""
    me.add_wounds(stat, max(me.stat(stat) - value, -me.wounds[stat]))
    me.add_stun(stat, max(me.stat(stat) - value, -me.stun[stat]))
    me.full = [max(full, value) if place == stat else full for place, full in enumerate(me.full)]
