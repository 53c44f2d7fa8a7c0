"""An encounter with its bots named: what a worker needs in order to play fights."""

import os
import pickle
import secrets
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from fracas.bots import make_bot
from fracas.bots.habit_bot import Habit, HabitBot
from fracas.engine.core.events import Witness
from fracas.engine.core.game import Game
from fracas.engine.core.window import Bot
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Encounter, checked_seed
from fracas.engine.model.registry import find_system
from fracas.engine.model.sayings import listed
from fracas.engine.model.system import System
from fracas.files.encounters import load, with_rules
from fracas.lab.setups.habits import in_words
from fracas.lab.setups.own_bots import Function, Narrator, OwnBot, function_name

DEFAULT_FIGHTS = 2_000
MOST_FIGHTS = 1_000_000_000
# The style of play under which a finding must also hold.
UNLIKE = "headlong"
_ENCOUNTERS_KEPT = 512


class Habitual(NamedTuple):
    """A way of playing with one habit changed."""

    habit: Habit
    usual: "Strategy" = "tactician"


Source = Encounter | str | os.PathLike[str]
# A way of playing: a bot's name, a function of one's own, or either with a habit.
Strategy = str | Function | Habitual
# One for everyone, or one for each side named. The side "" stands for all the others.
Bots = Strategy | Mapping[str, Strategy] | None


def name_of(strategy: Strategy) -> str:
    if isinstance(strategy, Habitual):
        return f'"{in_words(strategy.habit)}"'
    return strategy if isinstance(strategy, str) else function_name(strategy)


def is_own(strategy: Strategy) -> bool:
    return is_own(strategy.usual) if isinstance(strategy, Habitual) else callable(strategy)


def by_side_of(bots: Bots) -> dict[str, Strategy]:
    return dict(bots) if isinstance(bots, Mapping) else {} if bots is None else {"": bots}


_named_bot = lru_cache(_ENCOUNTERS_KEPT)(make_bot)


def _bot(strategy: Strategy, encounter: Encounter) -> Bot[Any]:
    if isinstance(strategy, Habitual):
        verbs = {verb.form: verb for verb in encounter.system.verbs}
        return HabitBot(_bot(strategy.usual, encounter), strategy.habit, verbs)
    if isinstance(strategy, str):
        return _named_bot(strategy, encounter)
    if not callable(strategy):
        raise FracasError(f"A bot is a name or a function, not {repr(strategy)[:40]}.")
    return OwnBot(strategy, encounter.system)


class Ready(Protocol):
    """What one fight is played from."""

    @property
    def bots(self) -> list[Bot[Any]]: ...

    @property
    def new_game(self) -> Callable[..., Game[Any]]: ...


class Arm(Protocol):
    """One of the things that an experiment sets side by side."""

    sides: list[str]

    def ready(self, fight_seed: int) -> Ready: ...

    def under(self, rules: Mapping[str, Any]) -> "Arm": ...

    def played_by(self, bots: Bots) -> "Arm": ...


class Setup:
    def __init__(self, source: Source, bots: Bots = None, leads: bool = False) -> None:
        """With `leads`, the first side is given the first move."""
        self._source, self._leads = encounter_of(source), leads
        self.encounter = encounter = self._source.led() if leads else self._source
        named = by_side_of(bots)
        self.by_side = dict.fromkeys(encounter.sides, named.pop("")) if "" in named else {}
        self.by_side |= {side_of(encounter, side): bot for side, bot in named.items()}
        self.sides = encounter.sides
        self.strategies = [self.by_side.get(m.side, m.common.bot) for m in encounter.members]
        self.bots = [_bot(strategy, encounter) for strategy in self.strategies]
        self.has_own_bot = any(map(is_own, self.by_side.values()))
        self.new_game: Callable[..., Game[Any]] = (
            self._narrated if self.has_own_bot else encounter.new_game
        )
        self._seatings: dict[int, Setup] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (_pickled(self._source), self.by_side, self._leads)

    def _narrated(self, seed: int, witness: Witness | None = None) -> Game[Any]:
        return self.encounter.new_game(seed, Narrator(self.encounter.system, witness))

    def ready(self, fight_seed: int) -> "Setup":
        return self

    def under(self, rules: Mapping[str, Any]) -> "Setup":
        return Setup(ruled(self.encounter, rules), self.by_side, self._leads)

    def played_by(self, bots: Bots) -> "Setup":
        return Setup(self._source, bots, self._leads)

    def led_by(self, side: int) -> "Setup":
        """The same, with that side listed first and given the first move."""
        if side not in self._seatings:
            data, name = self.encounter.data(), self.sides[side]
            own = {member.source for member in self.encounter.members if member.side == name}
            places = sorted(range(len(data["fighter"])), key=lambda place: place not in own)
            data["fighter"] = [data["fighter"][place] for place in places]
            self._seatings[side] = Setup(Encounter(data), self.by_side, leads=True)
        return self._seatings[side]

    def bot_names(self) -> dict[str, str]:
        """Who plays each side."""
        names: dict[str, dict[str, None]] = {side: {} for side in self.encounter.sides}
        for member, strategy in zip(self.encounter.members, self.strategies, strict=True):
            names[member.side][name_of(strategy)] = None
        return {side: listed(bots) for side, bots in names.items()}

    def players(self) -> str:
        names = self.bot_names()
        if len(set(names.values())) == 1:
            return f"{names[self.encounter.sides[0]]} playing every side"
        return listed(f"{bot} playing {side}" for side, bot in names.items())


class Leading:
    """Each of two sides is given the first move in half the fights, and is then the first side."""

    def __init__(self, base: Setup) -> None:
        self.base, self.sides = base, base.sides

    def ready(self, fight_seed: int) -> Setup:
        return self.base.led_by(fight_seed & 1)

    def under(self, rules: Mapping[str, Any]) -> "Leading":
        return Leading(self.base.under(rules))

    def played_by(self, bots: Bots) -> "Leading":
        return Leading(self.base.played_by(bots))


# Checking an encounter costs as much as many duels, and a worker is sent the same ones again.
_pickled = lru_cache(_ENCOUNTERS_KEPT)(pickle.dumps)
_encounter_from = lru_cache(_ENCOUNTERS_KEPT)(pickle.loads)


def _unpickled(encounter: bytes, by_side: dict[str, Strategy], leads: bool) -> Setup:
    return Setup(_encounter_from(encounter), by_side, leads)


def ruled(encounter: Encounter, rules: Mapping[str, Any]) -> Encounter:
    return with_rules(encounter, rules) if rules else encounter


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
