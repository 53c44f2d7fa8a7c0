"""What screens show of a fighter, and what a referee may change."""

from typing import Any

from fracas.kit import OUT, STANDING, Gauge
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.sheet import stacked

GAUGES = (
    Gauge("hearts", "Hearts", "meter", editable=True, meaning="Life. At 0 it is out."),
    Gauge("shields", "Shields", "meter", editable=True, meaning="Hit first, and back each turn."),
    Gauge("attacks_left", "Attacks", "meter", editable=True, spent=True, meaning="Left this turn."),
    Gauge("dice", "Dice", meaning="Rolled for its next attack."),
    Gauge("to_hit", "To hit", meaning="It hits on this or under."),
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
    setattr(me, key, min(value, game.rules.steps) if key == "attacks_left" else value)
    game.fell_if_heartless(me)
