"""Arguments and options that several commands take."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fracas.cli.terminal.streams import printable
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.engine.history.fight import Encounter
    from fracas.engine.model.forms import Switches
    from fracas.engine.model.system import System

EncounterArgument = Annotated[
    str, typer.Argument(metavar="ENCOUNTER", help="An encounter file, or the name of an example.")
]
RuleOption = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help="Set a switch. Repeatable.")
]
VariantOption = Annotated[
    str | None,
    typer.Option("--variant", metavar="NAME|FILE", help="Play a variant: a named set of switches."),
]
SeedOption = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")
]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where tables are kept.", show_default="your data folder"
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def read_value(text: str) -> Any:
    """A value as TOML would read it, or else the bare word."""
    import tomllib

    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (tomllib.TOMLDecodeError, RecursionError, ValueError):
        return text


def read_rules(settings: list[str] | None) -> dict[str, Any]:
    rules = {}
    for setting in settings or []:
        key, equals, value = setting.partition("=")
        if not (equals and key.strip() and value.strip()):
            raise FracasError(f"--rule {setting[:60]!r}: write it as KEY=VALUE.")
        rules[key.strip()] = read_value(value.strip())
    return rules


def load_encounter(
    source: str, settings: list[str] | None = None, variant: str | None = None
) -> "Encounter":
    from fracas.files.encounters import load

    return load(source, read_rules(settings), variant=variant)


def rules_for(
    system: "System", settings: list[str] | None = None, variant: str | None = None
) -> dict[str, Any]:
    """The switches that `--variant` and `--rule` set."""
    from fracas.files.variants import find_variant

    return (find_variant(variant, system, Path()).rules if variant else {}) | read_rules(settings)


def load_switches(
    system: "System", settings: list[str] | None = None, variant: str | None = None
) -> "Switches":
    from fracas.files.variants import switches_of

    return switches_of(system, rules_for(system, settings, variant))


def installed_systems() -> list["System"]:
    """The systems that load. Any that does not is reported on standard error."""
    from fracas.engine.model.registry import load_systems

    systems, failures = load_systems()
    for failure in failures:
        print(printable(failure), file=sys.stderr)
    return systems


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))
