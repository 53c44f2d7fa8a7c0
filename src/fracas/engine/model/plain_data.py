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
_LISTS = (list, tuple)
# A dict is known far more quickly than any other mapping.
_TABLES = (dict, Mapping)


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
    if isinstance(value, int):
        if value.bit_length() > 64:
            raise ValueError("it holds a number that is far too large")
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"it holds {value}, which is no number")
        return value
    if value is None:
        return None
    if depth >= _DEEPEST:
        raise ValueError(f"it is nested more than {_DEEPEST} deep")
    if isinstance(value, _LISTS):
        return [_copied(item, depth + 1) for item in value]
    if not isinstance(value, _TABLES):
        raise ValueError(f"it holds a value of type {type(value).__name__}, which cannot be stored")
    try:
        _copied("".join(value), depth)
    except TypeError:
        raise ValueError("it holds a key that is not text") from None
    return {key: _copied(item, depth + 1) for key, item in value.items()}
