"""Checks that a veiled fighter's health reaches nobody outside its side."""

import json
import re
from random import Random
from typing import Any

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight

# No rule comes near this figure, so wherever it shows, or what a few blows leave of it, is a leak.
_PLANTED = 77_900
_LEAK = re.compile(r"\b77,?\d\d\d\b")
_MOVES = 12


def check_veils(fight: Fight, random: Random) -> None:
    """Give one fighter unmistakable health, veil its side, play on, and look for the figure."""
    fight = fight.copy()
    game, system = fight.game, fight.system
    me = random.choice(game.fighters)
    try:
        for gauge in system.vitals:
            system.set_stat(game, me, gauge.key, _PLANTED)
    except FracasError:
        return
    veiled, since = [fight.encounter.sides[me.side]], fight.moment
    others = [other.name for other in game.fighters if other.side != me.side]
    shown: list[Any] = []
    for _ in range(_MOVES):
        if not fight.waiting:
            break
        name = fight.waiting[0]
        move = random.choice(fight.moves(name))
        if name in others:
            shown.append(fight.question(name, veiled=veiled))
            shown.append(fight.preview(name, move, veiled=veiled))
        fight.play(name, move)
    shown.append(fight.view(others, veiled=veiled))
    shown += [*fight.story(others, since, veiled=veiled), *fight.aftermath(others, veiled=veiled)]
    for part in shown:
        assert not _LEAK.search(json.dumps(part)), f"a veiled fighter's health shows in {part}"
