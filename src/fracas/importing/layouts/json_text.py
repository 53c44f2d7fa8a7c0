"""JSON as people edit it: with comments, trailing commas, or a value to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.files.reading import WHOLE_FILE, Findings, check_rows, quoted

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENTS = re.compile(rf"({_STRING})|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?", re.DOTALL)
_MARKS = re.compile(rf"{_STRING}|,(?=\s*+[]}}])|[][{{}}\xa0]", re.DOTALL)
_OPENING = re.compile(r'(?:\s++|//[^\n]*+|/\*.*?\*/)*+(?:\{|\[\s*+(?:[][{"“]|/[/*]|$))', re.DOTALL)
_SPACE = re.compile(r"[\s,]*+")


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text[:2000]))


def parse_json(text: str, found: Findings) -> Any:
    values = list(_values(_strict(text), found))
    return values[0] if len(values) == 1 else values


def _strict(text: str) -> str:
    """Without comments and trailing commas, and with every line where it was."""
    text = _COMMENTS.sub(lambda piece: piece[1] or "\n" * piece[0].count("\n"), text)
    depth = 0

    def mend(piece: re.Match[str]) -> str:
        nonlocal depth
        depth += (piece[0] in "[{") - (piece[0] in "]}")
        if depth > limits.NESTING:
            raise BadEncounter(f"This is nested more than {limits.NESTING} deep.")
        return " " if piece[0] in ",\xa0" else piece[0]

    return _MARKS.sub(mend, text)


def _values(text: str, found: Findings) -> Iterator[Any]:
    def keep_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for number, (key, value) in enumerate(pairs):
            if key in table and isinstance(value, dict):
                # Two fighters under one id. Spaces tell the keys apart, and no name keeps them.
                key = key + format(number, "b").replace("0", " ").replace("1", "\t")
            elif table.get(key, value) != value:
                found.assume(WHOLE_FILE, f"{quoted(key)} is given twice; {quoted(value)} was used")
            table[key] = value
        return table

    # pandas writes NaN for a blank.
    special = {"NaN": None, "Infinity": "inf", "-Infinity": "-inf"}
    decoder = json.JSONDecoder(
        object_pairs_hook=keep_repeats, parse_constant=special.get, strict=False
    )
    place = count = 0
    while (gap := _SPACE.match(text, place)) and gap.end() < len(text):
        check_rows(count := count + 1)
        try:
            value, place = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cause = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}"
            if text[error.pos : error.pos + 1] in ("“", "”", "‘", "'"):
                cause = 'JSON takes only straight double quotes ("), not curly or single ones'
            elif error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
                cause = "the JSON is cut short"
            raise BadEncounter(f"Line {error.lineno}, column {error.colno}: {cause}.") from None
        except ValueError:
            raise BadEncounter("This holds a number far longer than any in a roster.") from None
        yield value
