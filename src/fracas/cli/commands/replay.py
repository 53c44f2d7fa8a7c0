"""`fracas replay`."""

from typing import Annotated

import typer

from fracas.cli.options import JsonOption, print_json
from fracas.engine.errors import FracasError


def replay(
    record: Annotated[str, typer.Argument(metavar="RECORD", help="A saved fight.")],
    people: Annotated[
        list[str] | None,
        typer.Option("--as", metavar="NAME", help="Also show what this fighter or side knew."),
    ] = None,
    referee: Annotated[bool, typer.Option("--referee", help="Show every secret.")] = False,
    why: Annotated[bool, typer.Option("--why", help="Give the rule behind each line.")] = False,
    no_chart: Annotated[
        bool, typer.Option("--no-chart", help="Leave out the chance of winning, which takes time.")
    ] = False,
    json: JsonOption = False,
) -> None:
    """Read a fight back, and see where it turned."""
    from fracas.cli.terminal import chances, rulebook, story
    from fracas.cli.terminal.saving import open_fight
    from fracas.cli.terminal.screen import Screen
    from fracas.cli.terminal.seats import read_seats
    from fracas.engine.history.views import REFEREE

    if referee and people:
        raise FracasError("--referee shows every secret, so it cannot go with --as.")
    fight, _ = open_fight(record)
    encounter = fight.encounter
    names = [name for seat in read_seats(encounter, people or []) for name in seat]
    viewer = REFEREE if referee else names
    if json:
        told = {"story": fight.story(viewer), "aftermath": fight.aftermath()}
        chart = {} if no_chart else {"swings": chances.swings_of(fight, viewer)}
        print_json({"title": encounter.title, **fight.view(viewer), **told, **chart})
        return

    screen = Screen()
    story.tell_opening(screen, encounter)
    screen.say()
    for line in fight.story(viewer):
        if why and line.get("tone") != "round":
            rulebook.explain(screen, encounter.system, line)
        else:
            story.tell(screen, [line])
    screen.say()
    story.tell_aftermath(screen, fight)
    if fight.result is None:
        screen.say(f"The fight stands unfinished in round {fight.round}.", "bold")
    if not no_chart:
        with screen.waiting("Working out the chances"):
            swings = chances.swings_of(fight, viewer)
        ours = next(m.side for m in encounter.members if m.name in names or not names)
        chances.draw_swings(screen, swings, encounter.sides, ours)
