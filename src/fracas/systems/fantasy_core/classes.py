"""The four classes: what each starts with, and how far each stat can be raised."""

from typing import NamedTuple

POINTS = {
    "heart": "Heart",
    "fate": "Fate",
    "magic": "Magic",
    "backstabs": "Backstabs",
    "turns": "Turns",
    "resurrects": "Resurrects",
}
GEAR = ("armor", "armed", "wealth")


class Calling(NamedTuple):
    """A stat that is not listed is 0, and one with no cap of its own cannot be raised."""

    start: dict[str, int]
    caps: dict[str, int]
    armor: bool


CLASSES = {
    "fighter": Calling({"heart": 5}, {"heart": 8}, True),
    "wizard": Calling({"heart": 5, "magic": 5}, {"magic": 8}, False),
    "cleric": Calling(
        {"heart": 5, "magic": 2, "turns": 1, "resurrects": 1},
        {"heart": 7, "magic": 5, "turns": 2},
        True,
    ),
    "thief": Calling({"heart": 5, "backstabs": 1}, {"heart": 6, "backstabs": 3}, False),
}
HEART_BY_KIND = {"character": 5, "major": 2, "minor": 1}
MAJOR_CAPS = {"heart": 16, "fate": 5}
