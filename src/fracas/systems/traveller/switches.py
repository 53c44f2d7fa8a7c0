"""The switches that both games have."""

from typing import Literal

from pydantic import field_validator

from fracas.kit import AUTHOR, HOUSE, Switches, switch
from fracas.kit.provisional import Name
from fracas.systems.traveller.armoury import SkillRow, WeaponRow

_MOST_ROWS = 200


class SharedSwitches(Switches):
    knockouts: Literal[1, 2] = switch(1, AUTHOR, "How many stats at 0 make a knockout.")
    movement: Literal["bands", "squares", "none"] = switch(
        "bands",
        AUTHOR,
        "Distance is in range bands or squares; with none there are no maneuvers, and everyone "
        "is in reach.",
    )
    weapons: dict[Name, WeaponRow] = switch(
        {}, HOUSE, "More weapons, each with its mode and its reach in bands and in squares."
    )
    skills: dict[Name, SkillRow] = switch(
        {}, AUTHOR, "More fighting skills, each with its modes and the suits of its combos."
    )

    @field_validator("weapons", "skills")
    @classmethod
    def _not_too_many(cls, table: dict[str, object]) -> dict[str, object]:
        # Every sheet is read against the whole table.
        if len(table) > _MOST_ROWS:
            raise ValueError(f"it takes at most {_MOST_ROWS} rows")
        return table
