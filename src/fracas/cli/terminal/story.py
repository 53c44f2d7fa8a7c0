"""A fight's opening, story and ending, as `play`, `replay` and `check` tell them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from fracas.cli.terminal.screen import Screen, side_colour
from fracas.engine.history.fight import Encounter, Fight
from fracas.session.typed.notation import roll_call

Line = dict[str, Any]

_TONES = {"quiet": "dim", "hit": "yellow", "fall": "bold red", "end": "bold", "referee": "italic"}


def sides_of(encounter: Encounter) -> dict[str, list[str]]:
    return {s: [m.name for m in encounter.members if m.side == s] for s in encounter.sides}


def tell_opening(screen: Screen, encounter: Encounter) -> None:
    system = encounter.system
    screen.say(encounter.title, "bold")
    credit = "By" if encounter.title == system.title else f"{system.title}, by"
    screen.say(f"{credit} {system.author}", "dim")
    if encounter.description:
        screen.say(encounter.description, "italic")
    for side, names in sides_of(encounter).items():
        colour = side_colour(encounter.sides, side)
        screen.say(roll_call(names), lead=screen.text(f"  {side}: ", colour))


def tell_warnings(screen: Screen, encounter: Encounter) -> None:
    for warning in encounter.warnings():
        screen.say(warning, lead=screen.text("Warning: ", "bold yellow"))


def tell(screen: Screen, lines: Iterable[Line]) -> None:
    for line in _briefly(lines) if screen.live else lines:
        if line.get("tone") == "round":
            screen.heading(line["text"])
        else:
            screen.say(line["text"], _TONES.get(line.get("tone", ""), ""))


def _briefly(lines: Iterable[Line]) -> Iterator[Line]:
    """A deal to twenty monsters would scroll all else away, so like lines are told as one."""

    def deed(line: Line) -> str | None:
        minor = line.get("tone") == "quiet" and line["text"].startswith(f"{line.get('who')} ")
        return line["text"].removeprefix(line["who"]) if minor else None

    for done, run in groupby(lines, deed):
        alike = list(run)
        names = [line.get("who", "") for line in alike]
        if done and len(set(names)) == len(names) > 2:
            yield {"text": f"{roll_call(names)}: each{done}", "tone": "quiet"}
        else:
            yield from alike


def tell_aftermath(screen: Screen, fight: Fight) -> None:
    for sentence in fight.aftermath():
        screen.say(sentence, lead="  ")
