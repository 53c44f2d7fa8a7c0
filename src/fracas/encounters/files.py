"""Encounters from files, text and the bundled examples."""

import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from fracas.encounters.examples import example_names, find_example
from fracas.engine.encounter import Encounter
from fracas.engine.errors import BadEncounter, nearest
from fracas.engine.fight import Fight


def from_data(data: Mapping[str, Any], rules: Mapping[str, Any] | None = None) -> Encounter:
    """An encounter from a file's data as a person wrote it. `rules` sets switches over its own."""
    encounter = Encounter(data)
    return encounter.with_rules(rules) if rules else encounter


def loads(text: str, rules: Mapping[str, Any] | None = None) -> Encounter:
    """An encounter from TOML text."""
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadEncounter(f"This is not valid TOML: {error}.") from None
    return from_data(data, rules)


def load(source: str | PathLike[str], rules: Mapping[str, Any] | None = None) -> Encounter:
    """An encounter from a file, or the bundled example of that name."""
    path = Path(source)
    file = path if path.is_file() else find_example(str(source))
    if file is None:
        hint = nearest(str(source), example_names())
        raise BadEncounter(f"There is no file or example {str(source)!r}. {hint}")
    try:
        return loads(file.read_text(encoding="utf-8"), rules)
    except BadEncounter as error:
        raise BadEncounter(f"{source}: {error}") from None


def resume(record: Mapping[str, Any]) -> Fight:
    """The fight that a record holds, ready to go on."""
    return Fight.resume(record, Encounter)
