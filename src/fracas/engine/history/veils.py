"""Veiled sides: those whose numbers only their own seats and the referee are given."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from fracas.engine.core.fighter import STANDING, Fighter
from fracas.engine.core.game import Game
from fracas.engine.model.sayings import how_left
from fracas.engine.model.system import System

UNHURT, BLOODIED, NEAR_THE_END = "unhurt", "bloodied", "near the end"
_LITTLE_LEFT = Fraction(1, 3)


def health_word(system: System, game: Game[Any], me: Fighter) -> str:
    """By the emptiest of its vital meters."""
    now, full = system.stats(game, me), system.full(me)
    shares = [Fraction(now[one.key], full[one.key]) for one in system.vitals if full.get(one.key)]
    left = min(shares, default=Fraction(1))
    return UNHURT if left >= 1 else BLOODIED if left > _LITTLE_LEFT else NEAR_THE_END


def veiled_stats(system: System, game: Game[Any], me: Fighter) -> dict[str, Any]:
    """Only what a gauge declares to be no number, and not private."""
    stats = system.stats(game, me)
    shown = [g.key for g in system.gauges if g.kind not in ("meter", "number") and not g.private]
    word = health_word(system, game, me)
    return {key: stats[key] for key in shown} | {"full": {}, "veiled": True, "health": word}


def veiled_aftermath(system: System, game: Game[Any], me: Fighter) -> str:
    hurts = [f"is {health_word(system, game, me)}"] if me.status == STANDING else []
    return how_left(me, "is out", hurts)


def for_veils(system: System, game: Game[Any], text: str) -> str:
    """A system's words about a move, fit for whoever `game.veiled` hides sides from."""
    if system.veils or not game.veiled:
        return text
    return blotted(text, (me.name for me in game.fighters))


def blotted(text: str, names: Iterable[str]) -> str:
    """For words made with no thought of veils: every figure goes but names' and cards'."""
    spared = "".join(f"{re.escape(name)}|" for name in sorted(names, key=len, reverse=True))
    return re.sub(rf"({spared}\d+[♣♦♥♠])|\d+", lambda found: found[1] or "?", text)
