"""TOML as people type it, and tidy TOML to give back."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.system import System
from fracas.files.decoding import check_size

# A string that never closes still matches, so that no stretch of text is scanned twice.
_PIECES = re.compile(
    r'''(?P<kept>"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|\#[^\n]*+)"""
    r"|(?P<word>\b(?:true|false|fighter)\b)|(?P<space>[^\S \t\n]|\u200b)|[][{}.=,\n]",
    re.IGNORECASE | re.DOTALL,
)
_CURLY = re.compile("[“”„‘’«»]")


def parse_toml(text: str) -> dict[str, Any]:
    if text.lstrip().startswith("{"):
        if re.search(r'"format"\s*+:\s*+"fracas', text):
            raise BadEncounter(
                "This is the record of a fight, not an encounter. "
                "Go on with it by `fracas play`, or read it by `fracas replay`."
            )
        raise BadEncounter("This is JSON, and an encounter is TOML. `fracas import` reads rosters.")
    check_size(text, toml=True)
    _check_shape(text)
    try:
        return tomllib.loads(_tidied(text))
    except tomllib.TOMLDecodeError as error:
        raise BadEncounter(_fault(text, str(error))) from None
    except ValueError:
        raise BadEncounter("This holds a number far longer than any in an encounter.") from None


def _tidied(text: str) -> str:
    """Mends `TRUE`, `[[Fighter]]` and a web page's spaces."""

    def mend(piece: re.Match[str]) -> str:
        return {"word": piece[0].lower(), "space": " "}.get(piece.lastgroup or "", piece[0])

    return _PIECES.sub(mend, text)


def _check_shape(text: str) -> None:
    """Refuses early what would take seconds to read, only to be refused."""
    depth = dots = keys = tables = 0
    last = ""
    for piece in _PIECES.finditer(text):
        if piece.lastgroup:
            continue
        mark, fault = piece[0], ""
        heading = mark == "[" and depth == 0 and last != "="
        keys = 0 if heading else keys + (mark == "=" and depth == 0 and last != ".")
        tables += heading or mark == "."
        depth += (mark in "[{") - (mark in "]}")
        dots, last = dots + 1 if mark == "." else 0, mark
        if max(depth, dots) > limits.NESTING:
            fault = f"this is nested more than {limits.NESTING} deep"
        elif keys > limits.ROSTER_COLUMNS:
            fault = f"a table has at most {limits.ROSTER_COLUMNS} keys"
        elif tables > limits.ROSTER_ROWS:
            fault = f"a file has at most {limits.ROSTER_ROWS:,} tables and dotted keys"
        if fault:
            line = text.count("\n", 0, piece.start()) + 1
            raise BadEncounter(f"Line {line}: {fault}.")


def _fault(text: str, message: str) -> str:
    cause, _, place = message.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    found = re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    if curly := _CURLY.search(line):
        cause = (
            f"{curly[0]} is a curly quote, which word processors put in. "
            'Retype the quotes as straight ones (")'
        )
    elif cause == "Invalid value":
        cause = 'this is not a valid value. Text goes in quotes, as in name = "Mara"'
    elif cause.startswith(("Cannot overwrite", "Cannot declare")):
        cause = "this is given twice. Each fighter starts with its own [[fighter]] line"
    elif cause.startswith("Expected '='"):
        cause = "this is not TOML, which has key = value. For a roster, use `fracas import`"
    else:
        cause = f"this is not valid TOML: {cause[:1].lower()}{cause[1:200]}"
    shown = "".join(char if char.isprintable() else "?" for char in line[:100])
    return f"Line {number}: {cause}.\n    {shown}"


def toml_value(value: Any) -> str:
    """A value on one line. tomli-w would give each table and list several."""
    import tomli_w

    if isinstance(value, Mapping):
        return f"{{ {', '.join(toml_pairs(value))} }}" if value else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip("\n")


def toml_pairs(table: Mapping[str, Any]) -> list[str]:
    return [
        f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else toml_value(key)} = {toml_value(value)}"
        for key, value in table.items()
        if value is not None
    ]


def fighters_toml(entries: Iterable[Mapping[str, Any]]) -> str:
    """`[[fighter]]` entries, to paste into an encounter file."""
    return "\n".join("\n".join(["[[fighter]]", *toml_pairs(entry), ""]) for entry in entries)


def dumps(encounter: Encounter) -> str:
    """An encounter file that loads as this encounter. Switches at their defaults are left out."""
    return file_text(encounter.system, encounter.data())


def file_text(system: System, data: Mapping[str, Any]) -> str:
    data = dict(data)
    fighters, rules = data.pop("fighter"), data.pop("rules")
    usual = system.switches().model_dump(mode="json", by_alias=True, exclude_none=True)
    changed = {name: value for name, value in rules.items() if value != usual.get(name)}
    lines = toml_pairs(data) + (["", "[rules]", *toml_pairs(changed)] if changed else [])
    return "\n".join([*lines, "", fighters_toml(fighters)])
