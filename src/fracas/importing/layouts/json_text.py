"""JSON as programs write it, as people edit it (JSON5), or with a value to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.files.decoding import TOO_DEEP, check_depth
from fracas.importing.findings import WHOLE_FILE, Findings, check_rows, quoted

_OPENING = re.compile(r"""(?:\s|//.*\n|/\*(?:[^*]|\*(?!/))*\*/)*(?:\{|\[\s*(?:[][{"'“]|/[/*]|$))""")
_SPACE = re.compile(r"[\s,]*")
# The JSON5 reader takes some seconds over this many characters.
_LONGEST_JSON5 = 250_000
# The slip that a longer file is forgiven. Group 1 is a string, which is passed over.
_LAST_COMMA = re.compile(r'("(?:[^"\\]+|\\.)*"?)|,(?=\s*[]}])')
# pandas writes NaN for a blank.
_CONSTANTS = {"NaN": None, "Infinity": "inf", "-Infinity": "-inf"}


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text[:2000]))


def parse_json(text: str, found: Findings) -> Any:
    def keep_repeats(pairs: Any) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for number, (key, value) in enumerate(pairs):
            if key in table and isinstance(value, dict):
                # Two fighters under one id. Spaces tell the keys apart, and no name keeps them.
                key = key + format(number, "b").replace("0", " ").replace("1", "\t")
            elif table.get(key, value) != value:
                found.assume(WHOLE_FILE, f"{quoted(key)} is given twice; {quoted(value)} was used")
            table[key] = value
        return table

    hooks = {"object_pairs_hook": keep_repeats, "parse_constant": _CONSTANTS.get, "strict": False}
    try:
        check_depth(values := list(_values(text, hooks)))
    except RecursionError:
        raise BadEncounter(TOO_DEEP) from None
    except ValueError:
        raise BadEncounter("This holds a number far longer than any in a roster.") from None
    return values[0] if len(values) == 1 else values


def _values(text: str, hooks: dict[str, Any]) -> Iterator[Any]:
    import json5

    if len(text) > _LONGEST_JSON5:
        text = _LAST_COMMA.sub(lambda found: found[1] or " ", text)
    decoder, place, count = json.JSONDecoder(**hooks), 0, 0
    while (gap := _SPACE.match(text, place)) and gap.end() < len(text):
        check_rows(count := count + 1)
        try:
            value, place = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as strict:
            if len(text) > _LONGEST_JSON5:
                raise _fault(text, strict.pos) from None
            # In brackets, a comment may stand alone.
            inner, fault, stop = json5.parse(f"[{text[gap.end() :]}\n]", **hooks)
            if fault:
                raise _fault(text, gap.end() + stop - 1) from None
            yield from inner or []
            return
        yield value


def _fault(text: str, place: int) -> BadEncounter:
    place, cause = min(place, len(text)), "this is not valid JSON"
    if place >= len(text.rstrip()):
        cause = "the JSON is cut short"
    elif text[place] in "“”‘’":
        cause = 'JSON takes straight quotes ("), not curly ones'
    line, column = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
    return BadEncounter(f"Line {line}, column {column}: {cause}.")
