"""`fracas learn`."""

from typing import Annotated

import typer

from fracas.cli.options import JsonOption, installed_systems, print_json
from fracas.engine.errors import FracasError


def learn(
    system: Annotated[str | None, typer.Argument(metavar="SYSTEM", show_default=False)] = None,
    lesson: Annotated[
        str | None, typer.Argument(metavar="LESSON", help="By default, the first not yet done.")
    ] = None,
    list_only: Annotated[bool, typer.Option("--list", help="List the lessons.")] = False,
    json: JsonOption = False,
) -> None:
    """Learn a system by playing, one idea at a time."""
    from fracas.cli.terminal import lessons
    from fracas.files.encounters import system_called
    from fracas.files.lessons import find_lesson, lessons_of

    systems = [system_called(system)] if system else installed_systems()
    every = [one for each in systems for one in lessons_of(each)]
    if json:
        keys = ("system", "name", "title", "rules")
        print_json([{key: getattr(one, key) for key in keys} for one in every])
    elif list_only or not system:
        lessons.list_lessons(systems)
    elif not every:
        raise FracasError(f"{systems[0].title} has no lessons.")
    else:
        lessons.take(find_lesson(systems[0], lesson) if lesson else lessons.first_undone(every))
