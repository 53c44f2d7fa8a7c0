"""One viewer of a fight: whose secrets it is in on, and which sides are veiled from it."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.story import Line, line_for, text_for
from fracas.engine.history.timeline import Timeline
from fracas.engine.history.veils import blotted
from fracas.engine.history.views import REFEREE, Viewer


def seat_of(timeline: Timeline, viewer: Viewer) -> list[int] | None:
    """The viewer's fighters by id, or None for the referee."""
    if viewer is REFEREE:
        return None
    if viewer is None:
        return []
    names = viewer if isinstance(viewer, Iterable) and not isinstance(viewer, str) else [viewer]
    return [timeline.who(name) for name in names]


def hidden_from(timeline: Timeline, seat: list[int] | None, veiled: Collection[str]) -> list[int]:
    """The veiled sides, by their places, on which the seat has no fighter."""
    sides = timeline.encounter.sides
    if isinstance(veiled, str) or not isinstance(veiled, Collection):
        raise FracasError("Give the veiled sides as a list.")
    for side in veiled:
        if side not in sides:
            raise FracasError(f"There is no side {side!r} to veil. {nearest(str(side), sides)}")
    if seat is None or not veiled:
        return []
    own = {timeline.game.fighters[who].side for who in seat}
    return [place for place, side in enumerate(sides) if side in veiled and place not in own]


class Reader:
    """Reads the story for one viewer. A line names its audience as they were called at the time."""

    def __init__(self, timeline: Timeline, viewer: Viewer, veiled: Collection[str] = ()) -> None:
        self._timeline = timeline
        self.seat = seat_of(timeline, viewer)
        self.hidden = hidden_from(timeline, self.seat, veiled)
        self._sides = {timeline.encounter.sides[place] for place in self.hidden}

    def texts(self) -> Iterator[tuple[Line, str]]:
        """Each line that the viewer hears, with its words."""
        for line, names, blot in self._each(0):
            if text := text_for(line, names, self._sides):
                yield line, blotted(text, blot) if blot else text

    def lines(self, first: int = 0) -> Iterator[Line]:
        for line, names, blot in self._each(first):
            told = line_for(line, names, self._sides)
            if blot:
                told["text"] = blotted(told["text"], blot)
                told.pop("dice", None)
            if told["text"]:
                yield told

    def _each(self, first: int) -> Iterator[tuple[Line, set[str] | None, list[str]]]:
        """Each line, the viewer's names by then, and its own names if it must be blotted."""
        timeline = self._timeline
        lines, casts = timeline.story.lines, timeline.casts[::-1]
        unaware = timeline.veils_from if timeline.system.veils else len(lines)
        names: set[str] | None = None
        masked: set[str] = set()
        for place in range(first, len(lines)):
            line = lines[place]
            while casts and casts[-1][0] <= line["moment"]:
                members = casts.pop()[1].members
                if self.seat is not None:
                    names = {members[who].name for who in self.seat if who < len(members)}
                if self._sides:
                    masked = {member.name for member in members if member.side in self._sides}
            about: list[Any] = []
            if masked and place < unaware and line.get("tone") != "speech":
                about = [line[key] for key in ("who", "target") if key in line]
                # A ruling of an earlier release names nobody but in its words.
                ruled = line.get("tone") == "referee" and [n for n in masked if n in line["text"]]
                about = about if masked.intersection(about) else ruled or []
            yield line, names, about
