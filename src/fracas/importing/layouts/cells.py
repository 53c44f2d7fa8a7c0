"""Spreadsheet cells to fields and back."""

import json
import re
from collections.abc import Mapping
from typing import Any, Literal, get_args, get_origin

from fracas.files.spelling import is_form, kinds_of
from fracas.importing.findings import quoted

_YES = {"true", "yes", "y", "x", "1", "✓", "✔", "wahr", "vrai", "verdadero", "ja", "oui", "sí"}
_NO = {"false", "no", "n", "0", "✗", "falsch", "faux", "falso", "nein", "non"}
_BLANKS = {"", "-", "--", "–", "—", "n/a", "null"}
# What a spreadsheet would run, or turn into a date or another number.
_RISKY = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|(?:\d+[eE/-]\d+|0\d+)$)")


def read_cell(cell: Any) -> Any:
    """A cell as tidy text, or None if it is blank. A list or a table from JSON stays one."""
    if cell is None or isinstance(cell, list | dict):
        return cell
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
        cell = int(cell)
    text = str(cell).replace("\u200b", "").strip().rstrip("\0")
    if re.fullmatch(r"-?\d(?:\.\d{1,9})?E\+0[0-3]", text):
        text = f"{float(text):g}"
    if len(text) > 2 and text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    elif text.startswith("'") and (_RISKY.match(text) or re.fullmatch(r"'\d[\w+]*", text)):
        text = text[1:]
    elif text.casefold() in _BLANKS:
        return None
    return text


def typed(cell: Any, annotation: Any) -> Any:
    """Text as the kind of value that a field takes, or as it is, for the form to refuse."""
    if not isinstance(cell, str):
        return cell
    kinds = kinds_of(annotation)
    plural = [k for k in kinds if is_form(k) or get_origin(k) in (dict, list, tuple, frozenset)]
    if cell == '""' or (plural and cell.startswith(("[", "{"))):
        try:
            return json.loads(cell)
        except (ValueError, RecursionError):
            cell = cell.strip("[]{}")
    numbered = any(get_origin(k) is Literal and type(get_args(k)[0]) is int for k in kinds)
    if (int in kinds or numbered) and (number := whole_number(cell)) is not None:
        return number
    if bool in kinds and cell.casefold() in _YES | _NO:
        return cell.casefold() in _YES
    if not plural or str in kinds:
        return cell
    items = [item.strip() for item in re.split(r"[,;|\n]", cell) if item.strip()]
    if is_form(plural[0]) or get_origin(plural[0]) is dict:
        return dict(map(_pair, items))
    return [typed(item, get_args(plural[0])[0]) for item in items if item.casefold() != "none"]


def whole_number(text: str) -> int | None:
    """`7`, `+7`, `7.0` and `7,00` are all 7. `7,000` might not be, so it is not read."""
    found = re.fullmatch(r"([+-]?\d{1,15})(?:[.,]0{1,2})?", text.replace("−", "-"))
    return int(found[1]) if found else None


def _pair(item: str) -> tuple[str, Any]:
    found = re.fullmatch(r"(.{0,99}?[^\s:=-])[\s:=-]+(\w+)", item)
    if not found:
        raise ValueError(f"{quoted(item)} should be a name and then its value")
    number = whole_number(found[2])
    return found[1], found[2] if number is None else number


def write_cell(value: Any, annotation: Any) -> str:
    """The plainest text that reads back as the value, and that no spreadsheet will run."""
    if value is None:
        return ""
    if isinstance(value, int):
        return str(value).lower()
    text = str(value) or '""'
    if isinstance(value, Mapping | list):
        items = [f"{k} {v}" for k, v in value.items()] if isinstance(value, Mapping) else value
        text = ", ".join(map(str, items))
        try:
            faithful = typed(read_cell(text), annotation) == value
        except ValueError:
            faithful = False
        text = text if faithful else json.dumps(value, ensure_ascii=False)
    return f"'{text}" if _RISKY.match(text) else text
