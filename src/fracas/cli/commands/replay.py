"""`fracas replay`."""

from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.options import JsonOption, print_json
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.engine.history.fight import Fight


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
    review: Annotated[
        bool, typer.Option("--review", help="The costliest decisions of whoever --as names.")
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
    if review:
        _review(record, fight, names, json)
        return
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
            rulebook.explain(screen, encounter.system, line, encounter.switches)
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


def _review(record: str, fight: "Fight", names: list[str], json: bool) -> None:
    from fracas.bots.advice.review import review
    from fracas.cli.terminal.screen import Screen

    if not names:
        raise FracasError("--review needs --as NAME, to say whose decisions to judge.")
    if json:
        print_json({"mistakes": [one._asdict() for one in review(fight, names)]})
        return
    screen = Screen()
    with screen.waiting("Playing your choices out"):
        mistakes = review(fight, names)
    if not mistakes:
        screen.say("No decision cost you more than luck could explain.")
    for one in mistakes:
        screen.heading(f"Round {one.round}: it cost {100 * one.cost:.0f} wins in 100")
        screen.pairs([("played", one.played), ("better", one.better), ("why", one.why)])
        again = f"To try it again: fracas play {record} --from {one.moment}"
        screen.draw([screen.text(again, "dim")])
