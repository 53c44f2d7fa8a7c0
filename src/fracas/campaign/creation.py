"""New characters, by each system's own procedure, and foes for them from its bestiary."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from fracas.engine.core.stream import BOT_STREAM, CHANCE_STREAM, SEED_LIMIT, Stream
from fracas.engine.errors import FracasError
from fracas.engine.model.forms import Switches
from fracas.engine.model.system import System
from fracas.files.encounters import respell_entries
from fracas.files.stat_lines import resolve_lines
from fracas.files.toml_text import parse_toml

Chooser = Callable[[str, Sequence[str]], int]


class Making(NamedTuple):
    """A character so far: all that was said, then the next question or the finished sheet."""

    said: list[str]
    question: str | None
    options: list[str]
    sheet: dict[str, Any] | None


class SeededMaker:
    """Dice and cards have their own stream, so they fall alike whoever makes the choices.

    With `manual`, whoever chooses also says which real card came up.
    """

    def __init__(
        self,
        seed: int,
        choose: Chooser | None,
        say: Callable[[str], object],
        switches: Any = None,
        manual: bool = False,
    ) -> None:
        self.switches, self._manual = switches, manual
        self._luck = Stream(seed & SEED_LIMIT, CHANCE_STREAM)
        self._whim = Stream(seed & SEED_LIMIT, BOT_STREAM)
        self._choose, self._say = choose, say

    def choose(self, question: str, options: Sequence[str]) -> int:
        chosen = self._choose(question, options) if self._choose else -1
        return chosen if chosen >= 0 else self._whim.below(len(options))

    def pick(self, question: str, outcomes: Sequence[str]) -> int:
        drawn = self.below(len(outcomes))
        typed = self._choose(question, outcomes) if self._manual and self._choose else -1
        return typed if typed >= 0 else drawn

    def below(self, limit: int) -> int:
        return self._luck.below(limit)

    def say(self, text: str) -> None:
        self._say(text)


def create(
    system: System,
    seed: int,
    choose: Chooser | None = None,
    say: Callable[[str], object] = lambda _: None,
    *,
    switches: Switches | None = None,
) -> dict[str, Any]:
    """A new sheet. `choose` gives the place of an option; chance chooses for -1, or without it."""
    if system.create is None:
        raise FracasError(f"{system.title} has no procedure for making a character.")
    return system.create(SeededMaker(seed, choose, say, switches or system.switches()))


def sensible(system: System, seed: int, switches: Switches | None = None) -> dict[str, Any]:
    """A starting character made by chance, but for the choices that everyone makes alike."""
    return create(
        system, seed, lambda question, _: system.usual.get(question, -1), switches=switches
    )


class _Unanswered(Exception):
    """Stops the procedure at a question that has no answer yet."""


def make(
    system: System,
    seed: int,
    answers: Sequence[int],
    *,
    at_random: bool = False,
    switches: Switches | None = None,
) -> Making:
    """Where creation stands after these answers. Nothing is kept between calls."""
    return answered(partial(create, system, seed, switches=switches), answers, at_random)


def answered(
    procedure: Callable[[Chooser, Callable[[str], object]], dict[str, Any]],
    answers: Sequence[int],
    at_random: bool,
) -> Making:
    """Run a procedure as far as the answers go, each the place of an option or -1 for chance.

    With `at_random`, chance answers the questions that are left.
    """
    said: list[str] = []
    left = list(reversed(answers))

    def choose(question: str, options: Sequence[str]) -> int:
        if not left and not at_random:
            raise _Unanswered(question, list(options))
        answer = left.pop() if left else -1
        if type(answer) is not int or not -1 <= answer < len(options):
            raise FracasError(f"{question} The answer is a number from 0 to {len(options) - 1}.")
        return answer

    try:
        sheet = procedure(choose, said.append)
    except _Unanswered as stop:
        return Making(said, stop.args[0], stop.args[1], None)
    if left:
        raise FracasError(f"The character was finished after {len(answers) - len(left)} answers.")
    return Making(said, None, [], sheet)


def bestiary(system: System) -> list[dict[str, Any]]:
    """The system's ready-made foes: `[[fighter]]` entries that lack only a `side`."""
    if system.bestiary is None:
        return []
    entries = parse_toml(system.bestiary.read_text(encoding="utf-8"))["fighter"]
    return resolve_lines(system, respell_entries(system, entries))[0]
