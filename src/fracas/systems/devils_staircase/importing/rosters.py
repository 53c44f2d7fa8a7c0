"""The headings and the names of guns that players use in a table of characters."""

from typing import Any

from fracas.kit import Reading, RosterHabits
from fracas.systems.devils_staircase.importing.stat_line import arm, weapon_named

_FIELD_FOR = dict.fromkeys(["gun", "guns", "firearm", "arms", "armedwith"], "weapon")


def _read_row(cells: dict[str, Any], reading: Reading) -> dict[str, Any]:
    if own := reading.own_row("weapons", str(cells.get("weapon", ""))):
        cells["weapon"] = own
    elif name := weapon_named(str(cells.get("weapon", "")).casefold()):
        del cells["weapon"]
        arm(cells, name, reading)
    return cells


ROSTERS = RosterHabits(column=_FIELD_FOR.get, read_row=_read_row)
