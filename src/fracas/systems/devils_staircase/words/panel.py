"""What screens show of a fighter, and what a referee may change."""

from typing import Any

from fracas.kit import OUT, Gauge
from fracas.kit.provisional import FracasError, nearest
from fracas.systems.devils_staircase.rules.gunslinger import FISTS, NO_LIMIT, Gunslinger
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.weapons import fullest, take_up

GAUGES = (
    Gauge("endurance", "Endurance", "meter", editable=True),
    Gauge("jokers", "Jokers", editable=True),
    Gauge("shots", "Shots", editable=True),
    Gauge("weapon", "Weapon", "text", editable=True),
    Gauge("carries", "Carries", "tags"),
    Gauge("position", "Position", "position", editable=True),
    Gauge("dodged", "Dodged", "flag", editable=True),
    Gauge("resting", "Resting", "flag"),
)


def stats(game: StaircaseState, me: Gunslinger) -> dict[str, Any]:
    return {
        "endurance": me.endurance,
        "jokers": me.jokers,
        "shots": None if me.shots == NO_LIMIT else me.shots,
        "weapon": me.weapon,
        "carries": [name for name in me.carries if name != FISTS],
        "position": me.position,
        "dodged": me.dodged,
        "resting": me.resting,
    }


def full(me: Gunslinger) -> dict[str, int]:
    return {"endurance": me.full}


def scene(game: StaircaseState) -> dict[str, Any]:
    return {
        "order": [game.fighters[who].name for who in game.order],
        "ends": [game.west, game.east],
    }


def set_stat(game: StaircaseState, me: Gunslinger, key: str, value: Any) -> None:
    if key == "shots" and me.shots == NO_LIMIT:
        raise FracasError(f"{me.name} has no shots to count with the {me.weapon}.")
    if key == "weapon":
        _hand_over(game, me, value or FISTS)
        return
    setattr(me, key, value)
    me.full = max(me.full, me.endurance)
    if key == "endurance" and value == 0 and me.standing:
        game.set_status(me, OUT)


def _hand_over(game: StaircaseState, me: Gunslinger, name: str) -> None:
    armoury = {known.casefold(): weapon for known, weapon in game.rules.armoury.items()}
    weapon = armoury.get(name.casefold())
    if weapon is None:
        raise FracasError(f"{name!r} is not in the weapon table. {nearest(name, armoury)}")
    if weapon.name != me.weapon:
        take_up(me, weapon, fullest(me, weapon.name))
