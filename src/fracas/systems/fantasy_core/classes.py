"""The four classes: what each starts with, and how far each stat can be raised."""

from fracas.systems.fantasy_core.switches import FantasySwitches

POINTS = {
    "heart": "Heart",
    "fate": "Fate",
    "magic": "Magic",
    "backstabs": "Backstabs",
    "turns": "Turns",
    "resurrects": "Resurrects",
}
GEAR = ("armor", "armed", "wealth")
CLASSES = ("fighter", "wizard", "cleric", "thief")
ARMORED = ("fighter", "cleric")
HEART_BY_KIND = ("character", "major", "minor")


def start_of(switches: FantasySwitches, calling: str) -> dict[str, int]:
    """The stats that a class has, from switches such as `wizard_magic`."""
    return _numbers(switches, calling + "_{}")


def caps_of(switches: FantasySwitches, calling: str) -> dict[str, int]:
    """The stats that a class can raise, and how far."""
    return _numbers(switches, calling + "_{}_cap")


def _numbers(switches: FantasySwitches, pattern: str) -> dict[str, int]:
    names = {stat: pattern.format(stat) for stat in POINTS}
    known = FantasySwitches.model_fields
    return {stat: getattr(switches, name) for stat, name in names.items() if name in known}
