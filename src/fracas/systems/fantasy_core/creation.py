"""A new character: a class, then one Draw's worth of points. Each new sitting repeats the Draw."""

from typing import Any

from fracas.kit import Maker, shown
from fracas.kit.cards import ACE, JACK, rank
from fracas.systems.fantasy_core.classes import CLASSES, POINTS
from fracas.systems.fantasy_core.rules.deck import DECK


def points_for(card: int) -> int:
    return 12 if rank(card) >= ACE else min(rank(card), JACK)


def draw_and_spend(maker: Maker, calling: str | None, stats: dict[str, int]) -> dict[str, int]:
    """The stats, once a Draw's points have raised them toward their caps or been banked as Fate."""
    card = maker.below(DECK)
    points = points_for(card)
    maker.say(f"The Draw is {shown(card)}: {points} points to spend.")
    caps = CLASSES[calling].caps if calling else {}
    stats = {"fate": 0} | stats
    while points and (below := [stat for stat, cap in caps.items() if stats[stat] < cap]):
        options = [f"{POINTS[stat]} to {stats[stat] + 1}" for stat in below]
        chosen = maker.choose(f"Points left: {points}. Spend one on?", [*options, "Bank a Fate"])
        stats[[*below, "fate"][chosen]] += 1
        points -= 1
    if points:
        maker.say(f"Every stat is at its cap, so {points} more are banked as Fate.")
    return stats | {"fate": stats["fate"] + points}


def create(maker: Maker) -> dict[str, Any]:
    calling = list(CLASSES)[maker.choose("Which class?", list(CLASSES))]
    return {"class": calling, **draw_and_spend(maker, calling, CLASSES[calling].start)}
