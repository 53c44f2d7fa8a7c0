"""`fracas rules`."""

from typing import Annotated

import typer

from fracas.cli.options import JsonOption, RuleOption, VariantOption, load_switches, print_json


def rules(
    system_id: Annotated[
        str, typer.Argument(metavar="SYSTEM", help="As `fracas systems` lists it.")
    ],
    topic: Annotated[
        str | None, typer.Argument(metavar="WORD", help="Only rules with this word or number.")
    ] = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
    json: JsonOption = False,
) -> None:
    """Show a system's switches, moves and rules, and whose each rule is."""
    from fracas.cli.terminal import rulebook
    from fracas.cli.terminal.screen import Screen
    from fracas.files.encounters import system_called
    from fracas.files.variants import variants_of

    system = system_called(system_id)
    switches, variants = load_switches(system, rule, variant), variants_of(system)
    chosen = (
        rulebook.rules_about(system, topic, switches) if topic else system.rules_under(switches)
    )
    if json:
        keys = ("number", "name", "origin", "source", "text")
        print_json(
            {
                "id": system.id,
                "title": system.title,
                "author": system.author,
                "switches": system.switches.described(),
                "moves": [{"form": verb.form, "text": verb.meaning} for verb in system.verbs],
                "rules": [{key: getattr(one, key) for key in keys} for one in chosen],
                "variants": [
                    {
                        "name": v.name,
                        "title": v.title,
                        "description": v.description,
                        "rules": v.rules,
                    }
                    for v in variants
                ],
            }
        )
        return
    screen = Screen()
    screen.say(f"{system.title}, by {system.author}", "bold")
    if not topic:
        screen.say(f"{system.summary} This version is unofficial.")
        screen.say()
        rulebook.draw_switches(screen, switches)
        if variants:
            screen.say()
            screen.heading("Variants: choose one with --variant NAME")
            screen.pairs([(one.name, f"{one.title}. {one.description}") for one in variants])
        screen.say()
        rulebook.draw_verbs(screen, system)
    rulebook.draw_rules(screen, chosen, switches, ranges=bool(topic))
