"""`fracas import`: a roster as `[[fighter]]` entries, JSON or CSV."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from fracas.cli.options import JsonOption, print_json
from fracas.cli.terminal.streams import printable
from fracas.engine import limits
from fracas.engine.errors import FracasError

_MOST_PLACES = 8


def import_(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE",
            help="Text, a table, a web page, JSON, YAML or TOML; - for standard input.",
        ),
    ],
    system: Annotated[
        str | None,
        typer.Option(
            metavar="SYSTEM", help="Whose roster it is. An encounter file says so itself."
        ),
    ] = None,
    side: Annotated[
        str | None, typer.Option(metavar="SIDE", help="Put everyone on this side.")
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE", help="An option of the system's reader. --KEY VALUE is the same."
        ),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The file's encoding, if it is guessed wrong."),
    ] = None,
    into: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Add them to this encounter file, instead of printing."),
    ] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV for a spreadsheet.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Read a roster, and print its fighters to paste into an encounter."""
    from fracas.engine.model.sayings import counted
    from fracas.files.encounters import content_of, naming, system_called
    from fracas.files.toml_text import fighters_toml
    from fracas.importing.export import to_csv
    from fracas.importing.rosters import read_roster

    if as_csv + as_json + bool(into) > 1:
        raise FracasError("Choose one of --csv, --json and --into.")
    so_far, heading = _encounter_in(into) if into else ("", {})
    if system and heading and system_called(system).id != heading["system"]:
        raise FracasError(f"{into} is an encounter for {heading['system']}, not {system}.")
    system, rules = system or heading.get("system"), heading.get("rules")
    file, options = _file_and_options(words, option or [])
    game = system_called(system) if system else None
    content = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if file == "-" else content_of(file)
    source = "Standard input" if file == "-" else file
    with naming(source):
        roster = read_roster(
            content, game, side=side, options=options, encoding=encoding, rules=rules
        )
    skipped = [f"Skipped {where}: {why}" for where, why in roster.skipped]
    if not roster.fighters:
        more = [f"And {len(skipped) - 20} more."] * (len(skipped) > 20)
        opening = f"{source}: found no {roster.system.id} fighters."
        raise FracasError("\n".join([opening, *skipped[:20], *more]))
    if as_json:
        return print_json(roster.data())
    text = to_csv(roster.system, roster.fighters) if as_csv else fighters_toml(roster.fighters)
    if into:
        _add_to(into, f"{so_far.rstrip()}\n\n{text}")
    else:
        # These are files, so they are UTF-8 whatever the terminal is.
        sys.stdout.buffer.write((text if as_csv else f"\n{text}").encode("utf-8"))
        sys.stdout.flush()
    total = sum(entry.get("count", 1) for entry in roster.fighters)
    summary = f"Read {counted(total, 'fighter')}; skipped {len(skipped)}."
    return print("", *_grouped(roster.assumed), *skipped, summary, sep="\n", file=sys.stderr)


# A system's reader has options of its own, which arrive among the arguments.
import_.context_settings = {"ignore_unknown_options": True}  # type: ignore[attr-defined]


def _encounter_in(file: Path) -> tuple[str, dict[str, Any]]:
    """Its text, and its system and switches. It need have no fighters yet."""
    from fracas.files.decoding import decode, read_bytes
    from fracas.files.encounters import naming, tidied
    from fracas.files.toml_text import parse_toml

    with naming(str(file)):
        text = decode(read_bytes(file))[0]
        data = tidied({"fighter": []} | parse_toml(text), folder=file.parent)[0]
        if "rules" not in data or "system" not in data:
            raise FracasError(f"{file} names no system. `fracas new` makes an encounter file.")
    return text, {"system": data["system"], "rules": data["rules"]}


def _add_to(file: Path, text: str) -> None:
    from fracas.files.encounters import load, naming
    from fracas.files.toml_text import parse_toml
    from fracas.files.writing import write_whole

    with naming(str(file)):
        parse_toml(text)
    write_whole(file, text)
    try:
        load(file)
    except FracasError as error:
        print(printable(f"They were added, but it cannot be played yet. {error}"), file=sys.stderr)


def _file_and_options(words: list[str], settings: list[str]) -> tuple[str, dict[str, str]]:
    files, rest = [], iter(words)
    for word in rest:
        if word.startswith("--"):
            settings = [*settings, word[2:] if "=" in word else f"{word[2:]}={next(rest, '')}"]
        else:
            files.append(word)
    if len(files) != 1:
        raise FracasError("Name one file, or - for standard input.")
    return files[0], dict(setting.partition("=")[::2] for setting in settings)


def _grouped(remarks: Sequence[tuple[str, str]]) -> list[str]:
    """One line for each thing assumed, however many rows share it."""
    places: dict[str, list[str]] = {}
    for where, why in remarks:
        places.setdefault(why, []).append(where)
    lines = []
    for why, found in places.items():
        more = len(found) - _MOST_PLACES
        rest = f" and {more} more (--json lists them)" if more > 0 else ""
        lines.append(f"Note, {', '.join(found[:_MOST_PLACES])}{rest}: {why}")
    return lines
