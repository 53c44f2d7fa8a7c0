"""TOML as people type it, and tidy TOML to give back."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.system import System
from fracas.files.decoding import TOO_DEEP, check_depth, check_size
from fracas.files.records import holds_record

_HEADING = re.compile(r"(?im)^[^\S\n]*\[\[?[^\S\n]*fighter\b")
# `TRUE`, and the spaces of a web page.
_SLIPS = re.compile(r"(?im)(?<==)\s?(true|false)(?= *(?:[,}#]|$))|[^\S \t\n]|\u200b")
# tomllib takes time and memory by the square of the dots in a key.
_MOST_DOTS_SQUARED = 2_000_000
_CURLY = re.compile("[“”„‘’«»]")


def parse_toml(text: str) -> dict[str, Any]:
    if text.lstrip().startswith("{"):
        if holds_record(text):
            raise BadEncounter(
                "This is the record of a fight, not an encounter. "
                "Go on with it by `fracas play`, or read it by `fracas replay`."
            )
        raise BadEncounter("This is JSON, and an encounter is TOML. `fracas import` reads rosters.")
    check_size(text, toml=True)
    if sum(line.count(".") ** 2 for line in text.split("\n")) > _MOST_DOTS_SQUARED:
        raise BadEncounter(TOO_DEEP)
    try:
        check_depth(data := _loaded(_HEADING.sub(lambda heading: heading[0].lower(), text)))
    except tomllib.TOMLDecodeError as error:
        raise BadEncounter(_fault(text, str(error))) from None
    except RecursionError:
        raise BadEncounter(TOO_DEEP) from None
    except ValueError:
        raise BadEncounter("This holds a number far longer than any in an encounter.") from None
    return data


def _loaded(text: str) -> dict[str, Any]:
    """Only a file that is not TOML is mended, so a sound one's strings are never touched."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_SLIPS.sub(lambda slip: f" {slip[1] or ''}".lower(), text))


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
