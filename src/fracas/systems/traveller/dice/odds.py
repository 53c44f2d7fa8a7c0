"""The chance that one roll beats another."""

from fractions import Fraction
from functools import lru_cache

from fracas.kit import OddsTable

_EDGES = range(-3, 5)


@lru_cache(maxsize=1024)
def chance_to_beat(attack: tuple[int, int], defence: tuple[int, int]) -> Fraction:
    """Each roll is so many d6 and a bonus, and is never under 0."""
    from icepool import d6

    ours, theirs = ((dice @ d6 + bonus).clip(0, None) for dice, bonus in (attack, defence))
    return Fraction((ours - theirs).probability(">", 0))


def odds_tables() -> list[OddsTable]:
    rows = [
        (
            f"{mine}d6 against {theirs}d6",
            [chance_to_beat((mine, 3 + edge), (theirs, 3)) for edge in _EDGES],
        )
        for mine, theirs in ((2, 2), (3, 2), (3, 3), (4, 2), (4, 3), (4, 4))
    ]
    columns = ["dice", *(f"{edge:+}" for edge in _EDGES)]
    note = "By the attacker's edge in skill, less Wear Down. Dice past two need `combos`."
    return [OddsTable("The chance that a strike hits", columns, rows, note)]
