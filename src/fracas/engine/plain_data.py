"""What a caller hands in for keeping, copied as data that JSON can hold."""

import math
import re
from collections.abc import Mapping
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import FracasError

# A record holds an encounter a few levels down.
_DEEPEST = 2 * limits.NESTING
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


def plain_copy(data: object, place: str, error: type[FracasError]) -> Any:
    """A copy that shares nothing with `data`, or an error that starts with `place`."""
    try:
        return _copied(data, 0)
    except ValueError as fault:
        raise error(f"{place}: {fault}.") from None


def _copied(value: object, depth: int) -> Any:
    if isinstance(value, str):
        if not value.isascii() and _HALF_A_CHARACTER.search(value):
            raise ValueError("it holds text with half a character in it")
        return value
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError("it holds a number that is far too large")
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"it holds {value}, which is no number")
    if value is None or isinstance(value, int | float):
        return value
    if depth >= _DEEPEST:
        raise ValueError(f"it is nested more than {_DEEPEST} deep")
    if isinstance(value, list | tuple):
        return [_copied(item, depth + 1) for item in value]
    if not isinstance(value, Mapping):
        raise ValueError(f"it holds a value of type {type(value).__name__}, which cannot be stored")
    if not all(isinstance(key, str) for key in value):
        raise ValueError("it holds a key that is not text")
    return {_copied(key, depth): _copied(item, depth + 1) for key, item in value.items()}
