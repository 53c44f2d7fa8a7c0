"""The characters that a player can start with, and one of them against all the others."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from fracas.campaign.creation import SeededMaker, create
from fracas.engine.core.stream import Stream
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.lab.setups.matchups import SIDES, Duel, Entry
from fracas.lab.setups.setup import Bots, Ready, Setup

MOST_BUILDS = 40
_SAMPLE = 24
_MOST_PATHS = 3_000


def starting_builds(base: Encounter, seed: int) -> tuple[list[Entry], bool]:
    """The builds, and whether that is all of them. All have the same luck, so only choice tells."""
    found = list(islice(_every_path(base, seed), _MOST_PATHS + 1))
    whole = len(found) <= _MOST_PATHS
    if not whole:
        found = [_at_random(base, seed, Stream(seed, 100 + n)) for n in range(10 * _SAMPLE)]
    builds = list({json.dumps(sheet, sort_keys=True): sheet for sheet in found}.values())
    if len(builds) <= MOST_BUILDS:
        return builds, whole
    stream = Stream(seed)
    return [builds.pop(stream.below(len(builds))) for _ in range(_SAMPLE)], False


def _at_random(base: Encounter, seed: int, whim: Stream) -> Entry:
    def choose(question: str, options: Sequence[str]) -> int:
        return base.system.usual.get(question, whim.below(len(options)))

    return create(base.system, seed, choose, switches=base.switches)


def _every_path(base: Encounter, seed: int) -> Iterator[Entry]:
    system = base.system
    if system.create is None:
        raise FracasError(f"{system.title} has no procedure for making a character.")
    # Each answer of the path under way, and how many options it had.
    path: list[list[int]] = []
    asked = 0

    def choose(question: str, options: Sequence[str]) -> int:
        nonlocal asked
        if question in system.usual:
            return system.usual[question]
        if asked == len(path):
            path.append([0, len(options)])
        asked += 1
        return path[asked - 1][0]

    while True:
        asked = 0
        yield system.create(SeededMaker(seed, choose, str, base.switches))
        while path and path[-1][0] + 1 == path[-1][1]:
            path.pop()
        if not path:
            return
        path[-1][0] += 1


class AgainstTheField:
    """One build in one seat, against a rival that the seed picks."""

    sides = SIDES

    def __init__(self, base: Setup, build: Entry, rivals: list[Entry], seat: int) -> None:
        self.base, self.build, self.rivals, self.seat = base, build, rivals, seat

    def ready(self, fight_seed: int) -> Ready:
        rival = self.rivals[Stream(fight_seed, 7).below(len(self.rivals))]
        return Duel(self.base, *((rival, self.build) if self.seat else (self.build, rival)))

    def under(self, rules: Mapping[str, Any]) -> "AgainstTheField":
        return AgainstTheField(self.base.under(rules), self.build, self.rivals, self.seat)

    def played_by(self, bots: Bots) -> "AgainstTheField":
        return AgainstTheField(self.base.played_by(bots), self.build, self.rivals, self.seat)
