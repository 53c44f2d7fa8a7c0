"""A new character: a class, then one Draw's worth of points. Each new sitting repeats the Draw."""

from typing import Any

from fracas.kit import Maker, shown
from fracas.kit.cards import ACE, JACK, JOKER, rank
from fracas.systems.fantasy_core.classes import CLASSES, POINTS, caps_of, start_of
from fracas.systems.fantasy_core.switches import FantasySwitches


def points_for(switches: FantasySwitches, card: int) -> int:
    if rank(card) >= ACE:
        return switches.ace_points
    return switches.face_points if rank(card) >= JACK else rank(card)


def pack_of(switches: FantasySwitches) -> list[str]:
    return [shown(min(card, JOKER)) for card in range(JOKER + switches.deck_jokers)]


def spend_draw(
    maker: Maker, switches: FantasySwitches, card: int, calling: str | None, stats: dict[str, int]
) -> dict[str, int]:
    """The stats, once a Draw's points have raised them toward their caps or been banked as Fate."""
    points = points_for(switches, card)
    maker.say(f"The Draw is {shown(card)}: {points} points to spend.")
    caps = caps_of(switches, calling) if calling else {}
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
    switches = maker.switches
    calling = CLASSES[maker.choose("Which class?", list(CLASSES))]
    card = maker.below(len(pack_of(switches)))
    return {
        "class": calling,
        **spend_draw(maker, switches, card, calling, start_of(switches, calling)),
    }
