"""`fracas rules`."""

from typing import Annotated

import typer

from fracas.cli.options import JsonOption, print_json


def rules(
    system_id: Annotated[
        str, typer.Argument(metavar="SYSTEM", help="As `fracas systems` lists it.")
    ],
    topic: Annotated[
        str | None, typer.Argument(metavar="WORD", help="Only rules with this word or number.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Show a system's switches, moves and rules, and whose each rule is."""
    from fracas.cli.terminal import rulebook
    from fracas.cli.terminal.screen import Screen
    from fracas.engine.model.registry import find_system

    system = find_system(system_id.casefold())
    chosen = rulebook.rules_about(system, topic) if topic else rulebook.rules_of(system)
    if json:
        keys = ("number", "name", "origin", "text")
        print_json(
            {
                "id": system.id,
                "title": system.title,
                "author": system.author,
                "switches": system.switches.described(),
                "moves": [{"form": verb.form, "text": verb.meaning} for verb in system.verbs],
                "rules": [{key: getattr(rule, key) for key in keys} for rule in chosen],
            }
        )
        return
    screen = Screen()
    screen.say(f"{system.title}, by {system.author}", "bold")
    if not topic:
        screen.say(f"{system.summary} This version is unofficial.")
        screen.say()
        rulebook.draw_switches(screen, system)
        screen.say()
        rulebook.draw_verbs(screen, system)
    rulebook.draw_rules(screen, chosen)
