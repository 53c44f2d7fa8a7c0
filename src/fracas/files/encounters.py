"""Encounters from files, text and the bundled examples."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic.fields import FieldInfo

from fracas.engine import limits
from fracas.engine.errors import BadEncounter, nearest, placed
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.model.checking import brief
from fracas.engine.model.encounter import FILE_VERSION, Heading, VariantTable
from fracas.engine.model.registry import find_system, system_ids
from fracas.engine.model.roster import place_of
from fracas.engine.model.system import System
from fracas.files.decoding import check_size, decode, read_bytes
from fracas.files.examples import example_names, find_example
from fracas.files.rule_tables import typed_over
from fracas.files.spelling import entry_fields, fields_of, respell, respell_table
from fracas.files.stat_lines import resolve_lines
from fracas.files.toml_text import parse_toml
from fracas.files.variants import GivenVariant, find_variant


def system_called(name: str) -> System:
    """The system with this id, in any letter case."""
    return find_system(respell(name, system_ids()))


def with_rules(encounter: Encounter, rules: Mapping[str, Any] | None) -> Encounter:
    """`Encounter.with_rules`, for switches as a person typed them."""
    if rules is None or rules == {}:
        return encounter
    return encounter.with_rules(typed_over(encounter.switches, rules))


def from_data(
    data: Mapping[str, Any],
    rules: Mapping[str, Any] | None = None,
    *,
    variant: GivenVariant | None = None,
    folder: Path | None = None,
) -> Encounter:
    """An encounter from a file's data as a person wrote it.

    `rules` sets switches over its own, and `variant` stands in for the one that it names. No
    variant is read from a file unless there is a `folder` to look from.
    """
    return with_rules(Encounter(*tidied(data, variant, folder)), rules)


def tidied(
    data: Mapping[str, Any], variant: GivenVariant | None = None, folder: Path | None = None
) -> tuple[Mapping[str, Any], list[str]]:
    """A file's data in the forms' spelling, with stat lines read, and what that assumed."""
    data = respell_table(data, fields_of(Heading), "The encounter")
    name, entries, version = data.get("system"), data.get("fighter"), data.get("version")
    if isinstance(entries, Mapping):
        raise BadEncounter("The encounter: write [[fighter]], with two brackets on each side.")
    newer = isinstance(version, int) and version > FILE_VERSION
    if newer or not isinstance(name, str) or not isinstance(entries, list):
        # `Encounter` will say what is wrong.
        return data, []
    if len(entries) > limits.FIGHTERS:
        raise BadEncounter(f"An encounter takes at most {limits.FIGHTERS} fighters.")
    system = system_called(name)
    data["system"] = system.id
    data["rules"] = respell_table(data.get("rules", {}), fields_of(system.switches), "[rules]")
    if variant or "variant" in data:
        data["variant"] = _variant_table(system, variant, data.get("variant"), folder)
    data["fighter"], assumed = resolve_lines(
        system, respell_entries(system, entries), data["rules"]
    )
    return data, assumed


def _variant_table(
    system: System, chosen: GivenVariant | None, named: Any, folder: Path | None
) -> Any:
    if chosen:
        # The caller's path starts from where the caller is, and the file's from beside the file.
        return find_variant(chosen, system, folder and Path()).table()
    if isinstance(named, str) and named.strip():
        return find_variant(named.strip(), system, folder).table()
    table = respell_table(named, fields_of(VariantTable), "The encounter, variant")
    if isinstance(table, dict) and "rules" in table:
        table["rules"] = respell_table(table["rules"], fields_of(system.switches), "[rules]")
    return table


def respell_entries(system: System, entries: list[Any]) -> list[Any]:
    """Sides that differ only in letter case are one side, spelt as it first was."""
    fields = entry_fields(system) | {"line": FieldInfo()}
    entries = [respell_table(entry, fields, place_of(n, entry)) for n, entry in enumerate(entries)]
    sides: dict[str, str] = {}
    for entry in entries:
        if isinstance(entry, dict) and isinstance(side := entry.get("side"), str):
            entry["side"] = sides.setdefault(side.strip().casefold(), side)
    return entries


def loads(
    text: str | bytes,
    rules: Mapping[str, Any] | None = None,
    *,
    variant: GivenVariant | None = None,
    folder: Path | None = None,
) -> Encounter:
    """An encounter from TOML text, or from the bytes of a file."""
    if not isinstance(text, str | bytes):
        raise BadEncounter(f"An encounter should be TOML text, not {brief(text)}.")
    check_size(text, toml=True)
    plain, guess = decode(text)
    encounter = from_data(parse_toml(plain), rules, variant=variant, folder=folder)
    if guess is None:
        return encounter
    note = f"The file is not UTF-8, so it was read as {guess}. Check any accented names."
    own = encounter.system.warnings(encounter)
    return Encounter(encounter.data(), [note, *(w for w in encounter.warnings() if w not in own)])


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Puts a file's name before each refusal of it."""
    try:
        yield
    except BadEncounter as error:
        raise BadEncounter(*placed(error, source)) from None


def content_of(source: str | os.PathLike[str]) -> bytes:
    """The bytes of a file, or of the bundled example of that name."""
    if not isinstance(source, str | os.PathLike):
        hint = " For a file's bytes, use `loads`." if isinstance(source, bytes) else ""
        raise BadEncounter(f"Name a file or an example, not {brief(source)}.{hint}")
    name = os.fsdecode(source)
    # Unlike `Path`'s, these two answer no to a name that is too long or holds a null.
    is_file, exists = os.path.isfile(name), os.path.exists(name)  # noqa: PTH110, PTH113
    if not is_file and (example := find_example(name.replace("\\", "/"))):
        return example.read_bytes()
    if not exists:
        raise BadEncounter(f"There is no file or example {name[:200]!r}. {_instead(name)}")
    with naming(name):
        return read_bytes(Path(name))


def _instead(name: str) -> str:
    try:
        beside = [file.name for file in Path(name).parent.glob("*") if file.is_file()]
    except (OSError, ValueError):
        beside = []
    hint = nearest(Path(name).name, beside[:2000])
    if Path(name).suffix and hint.startswith("Did"):
        return hint
    return nearest(name, example_names())


def load(
    source: str | os.PathLike[str],
    rules: Mapping[str, Any] | None = None,
    *,
    variant: GivenVariant | None = None,
) -> Encounter:
    """An encounter from a file, or the bundled example of that name."""
    content = content_of(source)
    with naming(source):
        encounter = loads(content, variant=variant, folder=Path(os.fsdecode(source)).parent)
    return with_rules(encounter, rules)


def resume(record: Mapping[str, Any]) -> Fight:
    """The fight that a record holds, ready to go on."""
    return Fight.resume(record, Encounter)
