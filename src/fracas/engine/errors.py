"""Every refusal Fracas makes."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Fault(NamedTuple):
    """One thing that is wrong, in parts, so that no program has to read the sentence.

    `place` and `field` are for people: "Fighter 2 (Mara)" and "skills.boxing". `path` leads there
    from the top of the data: `("fighter", 1, "skills", "boxing")`.
    """

    cause: str
    place: str = ""
    field: str = ""
    path: tuple[str | int, ...] = ()
    code: str = "invalid"

    def __str__(self) -> str:
        where = ", ".join(filter(None, (self.place, self.field)))
        return f"{where}: {self.cause}" if where else self.cause


class FracasError(Exception):
    """Input that Fracas refuses. The message has a line for each of its `faults`."""

    def __init__(self, *faults: str | Fault) -> None:
        self.faults = [one if isinstance(one, Fault) else Fault(str(one)) for one in faults]
        super().__init__("\n".join(map(str, self.faults)))


class IllegalMove(FracasError):
    """A move that the rules forbid. The fight is as it was."""

    # The name of the rule that forbids it, where one does.
    rule = ""


class BadEncounter(FracasError):
    """An encounter that cannot be played as written."""


class BadRecord(FracasError):
    """A record that is damaged, edited or from a newer release."""


def placed(error: FracasError, source: object) -> list[Fault]:
    """The error's faults, with a file's name before the first."""
    first, *rest = error.faults
    where = ", ".join(filter(None, (first.place, first.field)))
    if not where:
        return [first._replace(place=str(source)), *rest]
    return [first._replace(place=f"{source}: {where}", field=""), *rest]


def nearest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows a refused word: the closest known one, or else the choices."""
    choices = {choice.casefold(): choice for choice in known}
    close = get_close_matches(word.casefold()[:100], choices, n=1)
    if close:
        return f"Did you mean {choices[close[0]]!r}?"
    shown = list(choices.values())
    more = f" and {len(shown) - 24} more" if len(shown) > 24 else ""
    return f"The choices are: {', '.join(shown[:24])}{more}." if shown else "There are none."
