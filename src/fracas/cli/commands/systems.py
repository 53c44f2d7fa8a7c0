"""`fracas systems`."""

from fracas.cli.options import JsonOption, installed_systems, print_json


def systems(json: JsonOption = False) -> None:
    """List the rule systems."""
    from fracas.cli.terminal.screen import Screen

    found = installed_systems()
    if json:
        keys = ("id", "title", "author", "summary")
        print_json([{key: getattr(system, key) for key in keys} for system in found])
        return
    screen = Screen()
    rows = []
    for system in found:
        title = screen.text(system.title, "bold")
        title.append(screen.plain(f", by {system.author}"), "not bold")
        rows += [(system.id, title), ("", screen.text(system.summary, "dim"))]
    screen.pairs(rows)
    screen.say()
    screen.say("Read one with `fracas rules SYSTEM`, or try it with `fracas play SYSTEM/duel`.")
