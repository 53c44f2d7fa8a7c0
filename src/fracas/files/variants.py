"""Variants: named sets of switches, bundled with a system or kept in a file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from fracas.engine.errors import BadEncounter, Fault, nearest, placed
from fracas.engine.model.checking import brief, checked
from fracas.engine.model.forms import Form, Name, Note, Switches, Whole
from fracas.engine.model.registry import find_system, system_ids
from fracas.engine.model.system import System
from fracas.files.decoding import check_size, decode, read_bytes
from fracas.files.rule_tables import typed_over
from fracas.files.spelling import fields_of, respell, respell_table
from fracas.files.toml_text import parse_toml, toml_pairs

VERSION = 1


class _File(Form):
    version: Whole = Field(VERSION, ge=1)
    system: Name
    title: Name
    description: Note = ""
    rules: dict[str, Any] = Field({})


class Variant(NamedTuple):
    """`name` is a bundled one's, and otherwise empty. `rules` are the switches that it sets."""

    name: str
    system: str
    title: str
    description: str
    rules: dict[str, Any]

    def switches(self) -> Switches:
        return checked(find_system(self.system).switches, self.rules, "[rules]", at=("rules",))

    def table(self) -> dict[str, Any]:
        """As an encounter's data can hold it, under `variant`."""
        return {"title": self.title, "description": self.description, "rules": self.rules}


# A bundled variant's name, a file's path, or one already read.
GivenVariant = str | os.PathLike[str] | Variant


def read_variant(content: str | bytes, name: str = "") -> Variant:
    check_size(content, toml=True)
    data = respell_table(parse_toml(decode(content)[0]), fields_of(_File), "The variant")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise BadEncounter(
            f"This variant is in format version {brief(version)}, and this Fracas reads up to "
            f"{VERSION}. Upgrade Fracas to open it."
        )
    if "fighter" in data:
        raise BadEncounter("This is an encounter. A variant has a system, a title and [rules].")
    file = checked(_File, data, "The variant")
    system = find_system(respell(file.system, system_ids()))
    rules = respell_table(file.rules, fields_of(system.switches), "[rules]")
    variant = Variant(name, system.id, file.title, file.description, rules)
    variant.switches()
    return variant


def switches_of(system: System, rules: Mapping[str, Any] | None) -> Switches:
    """A system's switches, from those that a person typed."""
    spelt = typed_over(system.switches(), rules or {})
    return checked(system.switches, spelt, "[rules]", at=("rules",))


def variants_of(system: System) -> list[Variant]:
    folder = system.variants
    files = sorted(folder.iterdir(), key=str) if folder is not None and folder.is_dir() else []
    found = [read_variant(f.read_bytes(), f.name[:-5]) for f in files if f.name.endswith(".toml")]
    return [variant for variant in found if variant.system == system.id]


def find_variant(given: GivenVariant, system: System, folder: Path | None = None) -> Variant:
    """A bundled variant or, only where a `folder` to look from is given, a file."""
    if not isinstance(given, str | os.PathLike | Variant):
        raise BadEncounter(f"Name a variant or its file, not {brief(given)}.")
    variant = given if isinstance(given, Variant) else _named(os.fspath(given), system, folder)
    if variant.system != system.id:
        cause = f"{variant.title!r} is a variant of {variant.system}, not of {system.id}."
        raise BadEncounter(Fault(cause, "", "variant", ("variant",)))
    return variant


def _named(name: str, system: System, folder: Path | None) -> Variant:
    # Unlike `Path`'s, this answers no to a name that is too long or holds a null.
    if folder is not None and os.path.isfile(path := folder / name):  # noqa: PTH113
        try:
            return read_variant(read_bytes(path))
        except BadEncounter as error:
            raise BadEncounter(*placed(error, name)) from None
    bundled = {variant.name: variant for variant in variants_of(system)}
    if variant := bundled.get(name.casefold().removeprefix(f"{system.id}/")):
        return variant
    what = "variant" if folder is None else "file or variant"
    hint = nearest(name, bundled) if bundled else f"None comes with {system.id}."
    raise BadEncounter(
        Fault(f"there is no {what} {name[:200]!r}. {hint}", "", "variant", ("variant",))
    )


def variant_toml(system: str, title: str, rules: Mapping[str, Any], description: str = "") -> str:
    """A variant file. It leaves out the switches, and a table's rows, that are as in the draft."""
    form = find_system(system).switches
    now = checked(form, rules, "[rules]", at=("rules",)).model_dump(
        mode="json", by_alias=True, exclude_none=True
    )
    usual = form().model_dump(mode="json", by_alias=True, exclude_none=True)
    changed = {key: value for key, value in now.items() if value != usual.get(key)}
    for key, table in changed.items():
        if isinstance(table, dict) and isinstance(usual.get(key), dict):
            rows = {name: row for name, row in table.items() if row != usual[key].get(name)}
            changed[key] = rows if _same(form, changed | {key: rows}, changed) else table
    heading = {"version": VERSION, "system": system, "title": title}
    heading |= {"description": description} if description else {}
    checked(_File, heading, "The variant")
    return "\n".join([*toml_pairs(heading), "", "[rules]", *toml_pairs(changed), ""])


def _same(form: type[Switches], one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Some tables take a few rows over the draft's, and others replace it whole."""
    try:
        return checked(form, one, "") == checked(form, other, "")
    except BadEncounter:
        return False
