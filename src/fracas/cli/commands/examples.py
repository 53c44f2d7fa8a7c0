"""`fracas examples`."""

import sys
from typing import Annotated, Any

import typer

from fracas.cli.options import JsonOption, installed_systems, print_json
from fracas.engine.errors import FracasError, nearest


def examples(
    name: Annotated[
        str | None,
        typer.Argument(metavar="NAME", help="An example to print, or a system to list."),
    ] = None,
    json: JsonOption = False,
) -> None:
    """List the bundled encounters, or print one to start your own from."""
    from fracas.cli.terminal.screen import Screen
    from fracas.files.examples import example_names, examples_of, find_example

    if name and (file := find_example(name)):
        text = file.read_text(encoding="utf-8")
        if json:
            print_json(_summary(name.casefold()) | {"text": text})
        else:
            sys.stdout.write(text)
        return
    chosen = [system for system in installed_systems() if not name or name.casefold() == system.id]
    if name and not chosen:
        raise FracasError(f"There is no example {name[:80]!r}. {nearest(name, example_names())}")
    found = [_summary(example) for system in chosen for example in examples_of(system)]
    if json:
        print_json(found)
        return
    screen = Screen()
    rows = []
    for example in found:
        title = screen.text(example["title"])
        title.append(f"  {' v '.join(map(str, example['sides'].values()))}", "dim")
        rows.append((example["name"], title))
    screen.pairs(rows)
    screen.say()
    screen.say("Play one with `fracas play NAME`. Copy one with `fracas examples NAME > my.toml`.")


def _summary(name: str) -> dict[str, Any]:
    from fracas.cli.terminal.story import sides_of
    from fracas.files.encounters import loads
    from fracas.files.examples import find_example

    file = find_example(name)
    assert file is not None
    encounter = loads(file.read_text(encoding="utf-8"))
    return {
        "name": name,
        "system": encounter.system.id,
        "title": encounter.title,
        "description": encounter.description,
        "sides": {side: len(names) for side, names in sides_of(encounter).items()},
    }
