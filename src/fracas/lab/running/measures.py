"""What the lab can measure of a fight, and a wish for what a measure should be."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from fracas.engine.errors import FracasError, nearest
from fracas.lab.reports.contents import Figure, chance
from fracas.lab.reports.estimates import Estimate
from fracas.lab.running import bulk

ROUNDS, MINUTES, FIRST_MOVE = "rounds", "minutes", "first_move"


class Event(NamedTuple):
    """`happened` takes the ending, the side's place and what befell it."""

    phrase: str
    happened: Callable[[int, int, int], bool]


EVENTS = {
    "win": Event("that the {} side wins", lambda ending, side, _: ending == side),
    "loss": Event("that the {} side loses", lambda ending, side, _: 0 <= ending != side),
    "wipe": Event(
        "that the {} side is wiped out", lambda _, __, befell: bool(befell & bulk.WIPED_OUT)
    ),
    "down": Event(
        "that one of the {} side goes down", lambda _, __, befell: bool(befell & bulk.SOMEONE_DOWN)
    ),
    "death": Event(
        "that one of the {} side dies", lambda _, __, befell: bool(befell & bulk.SOMEONE_DEAD)
    ),
    "draw": Event("of a draw", lambda ending, _, __: ending == bulk.DRAWN),
    "stalemate": Event("of a stalemate", lambda ending, _, __: ending == bulk.STALLED),
}
_OTHERS = {
    ROUNDS: "median number of rounds",
    MINUTES: "number of minutes at a real table",
    FIRST_MOVE: "share of decided fights won with the first move",
}
MEASURES = (*EVENTS, *_OTHERS)


def in_words(measure: str, side: str) -> str:
    """An unknown measure is refused."""
    if measure not in MEASURES:
        raise FracasError(f"There is no measure {measure[:40]!r}. {nearest(measure, MEASURES)}")
    return _OTHERS.get(measure) or f"chance {EVENTS[measure].phrase.format(side)}"


def is_share(measure: str) -> bool:
    return measure not in (ROUNDS, MINUTES)


def figure(measure: str, estimate: Estimate) -> Figure:
    if is_share(measure):
        return chance(estimate)
    value, low, high = (f"{round(part, 1):,g}" for part in estimate)
    return Figure(value, *estimate, f"{low} to {high}")


def amount(measure: str, value: float) -> str:
    return f"{100 * value:.3g}%" if is_share(measure) else f"{round(value, 1):,g}"


class Pace(NamedTuple):
    """The seconds that each takes at a real table. These are our guesses, and were not timed."""

    decision: float = 5
    draw: float = 2
    roll: float = 4

    def __str__(self) -> str:
        return (
            f"{self.decision:g} seconds a decision, {self.draw:g} a card and {self.roll:g} a roll"
        )


Seconds = Mapping[str, float] | None


def pace_of(seconds: Seconds) -> Pace:
    for key, value in (seconds or {}).items():
        if key not in Pace._fields:
            raise FracasError(f"No seconds are counted for {key!r}. {nearest(key, Pace._fields)}")
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 600:
            raise FracasError(f"The seconds for a {key} are a number from 0 to 600.")
    return Pace(**(seconds or {}))


class Wish(NamedTuple):
    measure: str
    under: bool
    limit: float

    def __str__(self) -> str:
        return f"{self.measure}{'<' if self.under else '>'}{amount(self.measure, self.limit)}"

    def miss(self, value: float) -> float:
        """How far a value is from granting it: under 0 if it does. 1 is very far."""
        over = value - self.limit if self.under else self.limit - value
        return over if is_share(self.measure) else over / max(value, self.limit, 1)

    def best_miss(self, estimate: Estimate) -> float:
        return self.miss(estimate.low if self.under else estimate.high)

    def worst_miss(self, estimate: Estimate) -> float:
        return self.miss(estimate.high if self.under else estimate.low)


def read_wish(text: object) -> Wish:
    found = re.fullmatch(r" *([\w -]+?) *([<>]) *([0-9]*\.?[0-9]+) *(%?) *", str(text))
    if found is None:
        raise FracasError(
            f"Cannot read the wish {str(text)[:60]!r}. Write a measure, < or >, and a number, in "
            'quotes: "stalemate<5%" or "rounds<8".'
        )
    measure, limit = re.sub("[ -]", "_", found[1].casefold()), float(found[3])
    in_words(measure, "")
    if not is_share(measure) and found[4]:
        raise FracasError(f"The wish {text!r}: {measure} is a number, not a share.")
    limit /= 100 if found[4] else 1
    if limit <= 0 or (is_share(measure) and limit >= 1):
        between = "between 0% and 100%, as in 5%" if is_share(measure) else "over 0"
        raise FracasError(f"The wish {text!r} needs a number {between}.")
    return Wish(measure, found[2] == "<", limit)
