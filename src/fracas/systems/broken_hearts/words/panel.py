"""What screens show of a fighter, and what a referee may change."""

from typing import Any

from fracas.kit import OUT, STANDING, Gauge
from fracas.systems.broken_hearts.rules.fighters import STEPS, Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.sheet import stacked

GAUGES = (
    Gauge("hearts", "Hearts", "meter", editable=True),
    Gauge("shields", "Shields", "meter", editable=True),
    Gauge("attacks_left", "Attacks", "meter", editable=True),
    Gauge("dice", "Dice"),
    Gauge("to_hit", "To hit"),
)


def stats(game: BrokenHeartsState, me: Combatant) -> dict[str, Any]:
    return {
        "hearts": me.hearts,
        "shields": me.shields,
        "attacks_left": me.attacks_left,
        "dice": me.dice,
        "to_hit": me.build.number,
        "stack": stacked(me.hearts, me.shields),
        "weapon": me.build.weapon or None,
    }


def full(me: Combatant) -> dict[str, int]:
    return {
        "hearts": max(me.build.hearts, me.hearts),
        "shields": max(me.build.shields, me.shields),
        "attacks_left": max(me.build.attacks, me.attacks_left),
    }


def set_stat(game: BrokenHeartsState, me: Combatant, key: str, value: int) -> None:
    if key == "hearts" and me.status == OUT and me.hearts == 0 < value:
        game.set_status(me, STANDING)
    setattr(me, key, min(value, STEPS) if key == "attacks_left" else value)
    game.fell_if_heartless(me)
