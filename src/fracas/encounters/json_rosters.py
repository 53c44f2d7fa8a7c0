"""Rosters in JSON: a list, a table keyed by id or name, either in a wrapper, or one to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from fracas.encounters.columns import by_field, choose_columns, field_for, read_grid
from fracas.encounters.reading import WHOLE_FILE, Findings, check_rows, quoted
from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.engine.records import FORMAT

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENTS = re.compile(rf"({_STRING})|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?", re.DOTALL)
_MARKS = re.compile(rf"{_STRING}|,(?=\s*+[]}}])|[][{{}}\xa0]", re.DOTALL)
_OPENING = re.compile(r'(?:\s++|//[^\n]*+|/\*.*?\*/)*+(?:\{|\[\s*+(?:[][{"“]|/[/*]|$))', re.DOTALL)
_SPACE = re.compile(r"[\s,]*+")


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text[:2000]))


def read_json(text: str, found: Findings) -> None:
    values = list(_values(_strict(text), found))
    data = values[0] if len(values) == 1 else values
    if isinstance(data, dict) and data.get("format") == FORMAT:
        raise BadEncounter("This is the record of a fight, not a roster.")
    entries = list(_entries(data, "", "", found))
    keys = list(dict.fromkeys(key for _, _, entry in entries for key in entry))
    if len(keys) > limits.ROSTER_COLUMNS:
        raise BadEncounter(f"A roster has at most {limits.ROSTER_COLUMNS} different keys.")
    # Unlike a table's columns, a key may be spelt one way here and another there.
    choose_columns([key for key in keys if not field_for(found.system, key)], WHOLE_FILE, found)
    for where, label, entry in entries:
        known = {key: value for key, value in entry.items() if field_for(found.system, key)}
        cells = by_field(choose_columns(list(known), where, found), known.values())
        found.add(where, ({"name": label} if label else {}) | cells)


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

    decoder, place, count = json.JSONDecoder(object_pairs_hook=keep_repeats, strict=False), 0, 0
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


def _entries(
    data: Any, where: str, label: str, found: Findings
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each fighter's place, the key that it is filed under, and its own keys."""
    within = f"{where}, " if where else ""
    if isinstance(data, list):
        check_rows(len(data))
        rows = [(f"{within}entry {number}", item) for number, item in enumerate(data, 1)]
        table = all(isinstance(item, list) for item in data)
        if table and read_grid([row for row in rows if row[1]], found):
            return
        for place, item in rows:
            if isinstance(item, str):
                yield place, "", {"line": item}
            else:
                yield from _entries(item, place, "", found)
    elif not isinstance(data, dict):
        found.skip(where or WHOLE_FILE, f"{quoted(data)} is not a fighter")
    elif _is_fighter(flat := _flattened(data, found), found, listed=where[-1:].isdigit()):
        yield where or "entry 1", label, flat
    else:
        check_rows(len(data))
        for key, item in data.items():
            if isinstance(item, list | dict):
                yield from _entries(item, f"{within}{quoted(key)}", key.strip(), found)
            else:
                found.skip(f"{within}{quoted(key)}", f"{quoted(item)} is not a fighter")


def _flattened(entry: dict[str, Any], found: Findings) -> dict[str, Any]:
    """Lifts the keys of a group such as `"stats": {...}` to the fighter's own level."""
    flat: dict[str, Any] = {}
    for key, value in entry.items():
        group = isinstance(value, dict) and field_for(found.system, key[:100]) in (None, "line")
        grouping = key.casefold() in (
            "stats",
            "attributes",
            "abilities",
            "characteristics",
            "sheet",
        )
        lifted = group and (grouping or any(k.casefold() == "name" for k in entry))
        if lifted and any(field_for(found.system, inner[:100]) for inner in value):
            flat = {k[:100]: v for k, v in value.items() if k.casefold() != "name"} | flat
        else:
            flat[key[:100]] = value
    return flat


def _is_fighter(entry: dict[str, Any], found: Findings, *, listed: bool) -> bool:
    """One stat is enough. With only a name, it may instead be a wrapper round the roster."""
    plain = [key for key, value in entry.items() if not isinstance(value, list | dict)]
    fields = {field_for(found.system, key) for key in plain} - {None, "", "name", "side", "count"}
    return bool(fields) or (listed and len(plain) == len(entry))
