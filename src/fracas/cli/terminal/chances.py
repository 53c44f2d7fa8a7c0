"""The chance of winning over a fight, as a small chart with its turning point."""

from typing import Any

from rich.text import Text

from fracas.bots.advice.chances import winning_chances
from fracas.cli.terminal.screen import Screen, side_colour
from fracas.engine.history.fight import Fight
from fracas.engine.history.views import Viewer

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_HEIGHT = 5
_AXIS = {_HEIGHT - 1: "100% │", _HEIGHT // 2: " 50% │", 0: "  0% │"}
_MARGIN = 6
_MOST_QUOTED = 4


def swings_of(fight: Fight, viewer: Viewer) -> dict[str, Any]:
    """The chances as plain data. Moments are left out, since they count sealed moves."""
    points, turn = winning_chances(fight, viewer)
    turned = None
    if turn is not None:
        since, later = (fight.story(viewer, points[place][0]) for place in (turn - 1, turn))
        lines = [line for line in since[: len(since) - len(later)] if line.get("tone") != "round"]
        weighty = [line for line in lines if line.get("tone") in ("hit", "fall")]
        if len(lines) <= _MOST_QUOTED or not weighty:
            weighty = lines
        turned = {
            "point": turn,
            "round": weighty[-1]["round"] if weighty else points[turn][1],
            "lines": [line["text"] for line in weighty[-_MOST_QUOTED:]],
        }
    return {
        "points": [{"round": r, "chances": chances} for _, r, chances in points],
        "turn": turned,
    }


def draw_swings(screen: Screen, swings: dict[str, Any], sides: list[str], ours: str) -> None:
    """A chart for `ours`, or with more than two sides, one for each."""
    points, turn = swings["points"], swings["turn"]
    if len(points) < 2:
        return
    room = min(screen.width, 80) - _MARGIN
    width = room // len(points) * len(points) or room
    places = [column * len(points) // width for column in range(width)]
    for side in sides if len(sides) > 2 else [ours]:
        screen.say()
        screen.heading(f"Chance of winning: {side}")
        chances = [points[place]["chances"].get(side, 0) for place in places]
        for row in reversed(range(_HEIGHT)):
            eighths = (round((chance * _HEIGHT - row) * 8) for chance in chances)
            bars = "".join(_EIGHTHS[min(max(eighth, 0), 8)] for eighth in eighths)
            axis = screen.text(_AXIS.get(row, "     │"), "dim")
            screen.draw([Text.assemble(axis, screen.text(bars, side_colour(sides, side)))])
    screen.draw(
        [Text("round " + _round_marks([points[place]["round"] for place in places]), "dim")]
    )
    if turn is None:
        screen.say("No one moment turned this fight.")
        return
    column = min(sum(place < turn["point"] for place in places), width - 1)
    screen.draw([screen.text(" " * (_MARGIN + column) + "▲", "bold")])
    before, after = (points[turn["point"] - back]["chances"] for back in (1, 0))
    side = ours if len(sides) == 2 else max(after, key=lambda s: abs(after[s] - before.get(s, 0)))
    swing = f"{side} went from {before.get(side, 0):.0%} to {after.get(side, 0):.0%}"
    screen.say(f"It turned in round {turn['round']}, where {swing}.", "bold")
    for text in turn["lines"]:
        screen.say(text, lead="  ")


def _round_marks(rounds: list[int]) -> str:
    marks = ""
    for column, number in enumerate(rounds):
        if column == 0 or (number != rounds[column - 1] and len(marks) < column):
            marks = marks.ljust(column) + str(number)
    return marks
