"""All that the two games declare alike."""

from importlib.resources import files
from typing import Any

from fracas.systems.traveller import afterwards
from fracas.systems.traveller.creation import create
from fracas.systems.traveller.importing.rosters import ROSTERS
from fracas.systems.traveller.importing.stat_line import read_line
from fracas.systems.traveller.sheet import TravellerSheet
from fracas.systems.traveller.switches import SharedSwitches
from fracas.systems.traveller.words import panel
from fracas.systems.traveller.words.warnings import warnings

SHARED: dict[str, Any] = {
    "author": "an unknown author, in a forum draft",
    "sheet": TravellerSheet,
    "aftermath": afterwards.aftermath,
    "warnings": warnings,
    "full": panel.full,
    "set_stat": panel.set_stat,
    "harms": ("wounds", "stun"),
    "harm": panel.harm,
    "thing": SharedSwitches.thing,
    "veils": True,
    "revision": 2,
    "bestiary": files(__package__) / "bestiary.toml",
    "levers": ("skills.brawling", "str", "dex", "end"),
    "create": create,
    "usual": {"How experienced?": 1},
    "read_line": read_line,
    "rosters": ROSTERS,
    "rest": afterwards.TravellerRest,
    "carry": afterwards.carry,
    "condition": afterwards.condition,
    "staging": ("position",),
}
