"""The switches that both games have."""

from typing import Literal

from pydantic import field_validator

from fracas.kit import AUTHOR, HOUSE, READING, Switches, number, switch
from fracas.kit.provisional import Name, Whole, nearest
from fracas.systems.traveller.armoury import SKILLS, WEAPONS, SkillRow, WeaponRow, spelling
from fracas.systems.traveller.rules import rulebook as book
from fracas.systems.traveller.rules.arms import MODES, Weapon

_MOST_ROWS = 200


class SharedSwitches(Switches):
    knockouts: Literal[1, 2] = switch(1, AUTHOR, "How many stats at 0 make a knockout.")
    movement: Literal["bands", "squares", "none"] = switch(
        "bands",
        AUTHOR,
        "Distance is in range bands or squares; with none there are no maneuvers, and everyone "
        "is in reach.",
    )
    related: Literal["all", "usable"] = switch(
        "all",
        READING,
        "A pass draws for, and a Lull eases by, every fighting skill, or only those usable with "
        "the weapon in hand.",
    )
    weapons: dict[Name, WeaponRow] = switch(
        {},
        HOUSE,
        "More weapons, each with its mode and its reach in bands and in squares.",
        stock={name: row.model_dump() for name, row in WEAPONS.items()},
    )
    skills: dict[Name, SkillRow] = switch(
        {},
        AUTHOR,
        "More fighting skills, each with its modes and the suits of its combos.",
        stock={name: row.model_dump() for name, row in SKILLS.items()},
    )

    crowd: Whole = number(
        3, book.CROWDS, "So many standing settle initiative every round.", ge=2, le=1000
    )
    attack_extra_level: Whole = number(
        2, book.SKILL_EXTRAS, "The level for one extra in attack.", ge=1, le=100
    )
    attack_extras_level: Whole = number(
        4, book.SKILL_EXTRAS, "The level for two extras in attack.", ge=1, le=100
    )
    defence_extra_level: Whole = number(
        3, book.SKILL_EXTRAS, "The level for one extra in defence.", ge=1, le=100
    )
    defence_extras_level: Whole = number(
        5, book.SKILL_EXTRAS, "The level for two extras in defence.", ge=1, le=100
    )
    maneuver_bands: Whole = number(1, book.MANEUVER, "The bands that a maneuver goes.", ge=1, le=20)
    mover_damage: Whole = number(
        1, book.STRUCK_MOVER, "What a strike does that fails to beat a maneuver.", ge=0, le=20
    )
    breath_percent: Whole = number(
        50, book.BREATHER, "The share of a stat that a Lull wins back.", ge=0, le=100
    )
    recovery_base: Whole = number(
        15,
        book.OUT_COLD,
        "Less End, the minutes of a knockout and of a point of Stun.",
        ge=0,
        le=1000,
    )
    least_minutes: Whole = number(1, book.OUT_COLD, "The fewest such minutes.", ge=1, le=1000)
    waking_percent: Whole = number(
        50, book.OUT_COLD, "The share of a zeroed stat on waking.", ge=1, le=100
    )
    wounded_minutes: Whole = number(
        10, book.OUT_WOUNDED, "Minutes out with one stat lost to wounds.", ge=1, le=10000
    )
    serious_minutes: Whole = number(180, book.OUT_WOUNDED, "Minutes out with two.", ge=1, le=10000)
    mending_percent: Whole = number(
        50, book.MENDING, "The share of wounds that mends at once.", ge=0, le=100
    )
    mending_days: Whole = number(3, book.MENDING, "The days in which wounds mend.", ge=0, le=365)
    medic_minutes: Whole = number(
        30, book.MENDING, "The minutes in which a medic mends them.", ge=0, le=10000
    )

    @field_validator("weapons", "skills")
    @classmethod
    def _not_too_many(cls, table: dict[str, object]) -> dict[str, object]:
        # Every sheet is read against the whole table.
        if len(table) > _MOST_ROWS:
            raise ValueError(f"it takes at most {_MOST_ROWS} rows")
        return table

    def weapon(self, name: str) -> Weapon:
        """Raises ValueError for one that is not in the table."""
        table = WEAPONS | self.weapons
        spelt = {spelling(known): known for known in table} | {"none": "fists"}
        if spelling(name) not in spelt:
            more = "Add your own under [rules.weapons]."
            raise ValueError(f"unknown weapon {name!r}. {nearest(name, table)} {more}")
        return self._weapon(spelt[spelling(name)], table[spelt[spelling(name)]])

    def armoury(self) -> dict[str, Weapon]:
        return {name: self._weapon(name, row) for name, row in (WEAPONS | self.weapons).items()}

    def _weapon(self, name: str, row: WeaponRow) -> Weapon:
        reach = row.squares if self.movement == "squares" else row.bands
        loose = name not in ("fists", "open-hand")
        return Weapon(name, MODES.index(row.mode), reach, row.stuns, loose)

    def thing(self, name: str) -> str:
        weapon = self.weapon(name)
        if not weapon.loose:
            raise ValueError(f"{weapon.name} is nothing that can be picked up.")
        return weapon.name
