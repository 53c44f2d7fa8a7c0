"""The chance that one roll beats another."""

from fractions import Fraction
from functools import lru_cache

from fracas.kit import OddsTable
from fracas.systems.traveller.dice.switches import DiceSwitches

_EDGES = range(-3, 5)


@lru_cache(maxsize=1024)
def chance_to_beat(attack: tuple[int, int], defence: tuple[int, int], sides: int) -> Fraction:
    """Each roll is so many dice and a bonus, and is never under 0."""
    from icepool import d

    ours, theirs = ((dice @ d(sides) + bonus).clip(0, None) for dice, bonus in (attack, defence))
    return Fraction((ours - theirs).probability(">", 0))


def odds_under(switches: DiceSwitches) -> list[OddsTable]:
    sides, extras = switches.die_sides, ((0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2))
    rows = [
        (
            f"{mine}d{sides} against {theirs}d{sides}",
            [chance_to_beat((mine, 3 + edge), (theirs, 3), sides) for edge in _EDGES],
        )
        for mine, theirs in ((switches.dice + one, switches.dice + other) for one, other in extras)
    ]
    columns = ["dice", *(f"{edge:+}" for edge in _EDGES)]
    note = "By the attacker's edge in skill, less Wear Down. Extra dice need `combos`."
    return [OddsTable("The chance that a strike hits", columns, rows, note)]
