"""How long it takes to wear a side down through Shields that come back every turn."""

from math import inf

from fracas.systems.broken_hearts.chances import CERTAIN
from fracas.systems.broken_hearts.rules.fighters import Build
from fracas.systems.broken_hearts.rules.state import BrokenHeartsRules

# The work grows with the square of the swings, and so many are seldom slow to kill.
_MOST_SWINGS = 120


def turns_to_beat(rules: BrokenHeartsRules, side: list[Build], foes: list[Build]) -> float:
    """Roughly, if the foes gang up on one at a time and nobody defends. 0 for a crowd of foes."""
    swings = [
        rules.chance(rules.first_dice + rules.tiring_dice * earlier, foe.number) / CERTAIN
        for foe in foes[: _MOST_SWINGS + 1]
        for earlier in range(foe.attacks)
    ]
    if len(swings) > _MOST_SWINGS:
        return 0
    hits = _chances_by_hits(swings)
    turns = 0.0
    for build in side:
        soaked = min(build.shields, rules.restored)
        hearts_a_turn = sum(past * odds for past, odds in enumerate(hits[soaked:]))
        hearts = int(build.hearts - build.hearts_lost)
        turns += hearts / hearts_a_turn if hearts_a_turn else inf
    return turns


def _chances_by_hits(swings: list[float]) -> list[float]:
    hits = [1.0]
    for lands in swings:
        hits = [
            same * (1 - lands) + one_fewer * lands
            for same, one_fewer in zip([*hits, 0], [0, *hits], strict=True)
        ]
    return hits
