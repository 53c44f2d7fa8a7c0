"""An encounter with its bots named: what a worker needs in order to play fights."""

import os
import secrets
from collections.abc import Mapping
from typing import Any, Protocol

from fracas.bots import bots_for
from fracas.engine.core.window import Bot
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Encounter, checked_seed
from fracas.engine.model.registry import find_system
from fracas.engine.model.sayings import listed
from fracas.engine.model.system import System
from fracas.files.encounters import load

Source = Encounter | str | os.PathLike[str]
# One bot for everyone, or a bot for each side named. The side "" stands for all the others.
Bots = str | Mapping[str, str] | None

DEFAULT_FIGHTS = 2_000
MOST_FIGHTS = 1_000_000_000


class Arm(Protocol):
    """One of the things that an experiment sets side by side."""

    sides: list[str]

    def ready(self, fight_seed: int) -> tuple[Encounter, list[Bot[Any]]]: ...


class Setup:
    def __init__(self, source: Source, bots: Bots = None) -> None:
        self.encounter = encounter = encounter_of(source)
        named = dict(bots or {}) if not isinstance(bots, str) else {"": bots}
        self.by_side = dict.fromkeys(encounter.sides, named.pop("")) if "" in named else {}
        self.by_side |= {side_of(encounter, side): bot for side, bot in named.items()}
        self.sides = encounter.sides
        self.bots = bots_for(encounter, self.by_side)

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.encounter, self.by_side)

    def ready(self, fight_seed: int) -> tuple[Encounter, list[Bot[Any]]]:
        return self.encounter, self.bots

    def bot_of(self, name: str) -> str:
        member = self.encounter.members[self.encounter.names.index(name)]
        return self.by_side.get(member.side, member.common.bot)

    def bot_names(self) -> dict[str, str]:
        """Who plays each side."""
        names: dict[str, dict[str, None]] = {side: {} for side in self.encounter.sides}
        for member in self.encounter.members:
            names[member.side][self.by_side.get(member.side, member.common.bot)] = None
        return {side: listed(bots) for side, bots in names.items()}

    def players(self) -> str:
        names = self.bot_names()
        if len(set(names.values())) == 1:
            return f"{names[self.encounter.sides[0]]} playing every side"
        return listed(f"{bot} playing {side}" for side, bot in names.items())


def basis_of(players: str, fights: str, seed: int) -> str:
    return f"From {fights}, with {players} (seed {seed}). Ranges are 95% intervals."


def system_named(name: str) -> System | None:
    """None if the name may be an encounter's. A file of a system's name wins over the system."""
    if "/" in name or "." in name or os.path.isfile(name):  # noqa: PTH113
        return None
    return find_system(name.casefold())


def system_or_encounter(subject: Source | System) -> System | Encounter:
    if isinstance(subject, System):
        return subject
    return (system_named(subject) if isinstance(subject, str) else None) or encounter_of(subject)


def encounter_of(source: Source) -> Encounter:
    return source if isinstance(source, Encounter) else load(source)


def side_of(encounter: Encounter, side: str | None) -> str:
    """The side of that name, in any letter case. With none, the first."""
    if side is None:
        return encounter.sides[0]
    for known in encounter.sides:
        if known.casefold() == side.strip().casefold():
            return known
    raise FracasError(f"There is no side {side[:40]!r}. {nearest(side, encounter.sides)}")


def run_seed(seed: int | None) -> int:
    """A fresh seed is short, since every report shows it for typing back in."""
    return secrets.randbelow(1_000_000) if seed is None else checked_seed(seed)


def checked_fights(fights: object, default: int = DEFAULT_FIGHTS) -> int:
    if fights is None:
        return default
    if not isinstance(fights, int) or isinstance(fights, bool) or not 1 <= fights <= MOST_FIGHTS:
        raise FracasError(f"The number of fights is a whole number from 1 to {MOST_FIGHTS:,}.")
    return fights


def checked_share(share: object, what: str) -> float:
    if not isinstance(share, int | float) or not 0 < share < 1:
        raise FracasError(f"The {what} lies between 0 and 1, as in 0.2 for 20%.")
    return float(share)
