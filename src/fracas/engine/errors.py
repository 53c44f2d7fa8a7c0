"""Every refusal Fracas makes."""

from collections.abc import Iterable
from difflib import get_close_matches


class FracasError(Exception):
    """Input that Fracas refuses. The message names the place and the cause."""


class IllegalMove(FracasError):
    """A move that the rules forbid. The fight is as it was."""


class BadEncounter(FracasError):
    """An encounter that cannot be played as written."""


class BadRecord(FracasError):
    """A record that is damaged, edited or from a newer release."""


def nearest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows a refused word: the closest known one, or else the choices."""
    choices = {choice.casefold(): choice for choice in known}
    close = get_close_matches(word.casefold()[:100], choices, n=1)
    if close:
        return f"Did you mean {choices[close[0]]!r}?"
    shown = list(choices.values())
    more = f" and {len(shown) - 24} more" if len(shown) > 24 else ""
    return f"The choices are: {', '.join(shown[:24])}{more}." if shown else "There are none."
