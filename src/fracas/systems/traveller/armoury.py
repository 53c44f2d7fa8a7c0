"""The weapon and skill tables. An encounter's `[rules.weapons]` and `[rules.skills]` add more."""

import re
from typing import Literal

from pydantic import Field

from fracas.kit.provisional import Form, Stat

Mode = Literal["fists", "melee", "fire"]
Suit = Literal["clubs", "diamonds", "hearts", "spades"]


class WeaponRow(Form):
    mode: Mode = Field(description="Whether its attacks are fists, melee or fire.")
    bands: Stat = Field(0, description="Its reach in range bands.")
    squares: Stat = Field(0, description="Its reach in squares.")
    stuns: bool = Field(False, description="Whether its wielder may choose to deal Stun.")


class SkillRow(Form):
    modes: list[Mode] = Field(min_length=1, description="The kinds of attack that it serves.")
    suits: list[Suit] | Literal["lead", "any"] = Field(
        "lead", description="A combo's suits: those listed, the lead card's, or any mix."
    )


_SHORT = WeaponRow(mode="melee")
_LONG = WeaponRow(mode="melee", bands=1, squares=1)
_SIDEARM = WeaponRow(mode="fire", bands=3, squares=166)
_LONGARM = WeaponRow(mode="fire", bands=4, squares=333)

WEAPONS = {
    "fists": WeaponRow(mode="fists"),
    "knife": _SHORT,
    "knuckles": _SHORT,
    "bottle": _SHORT,
    "open-hand": _SHORT,
    "sword": _LONG,
    "club": WeaponRow(mode="melee", bands=1, squares=1, stuns=True),
    "chair": _LONG,
    "pistol": _SIDEARM,
    "shotgun": _SIDEARM,
    "crossbow": _SIDEARM,
    "rifle": _LONGARM,
    "machine-gun": _LONGARM,
}

SKILLS = {
    "boxing": SkillRow(modes=["fists"], suits=["clubs"]),
    "kick_boxing": SkillRow(modes=["fists"], suits=["spades"]),
    "brawling": SkillRow(modes=["fists", "melee"]),
    "martial_arts": SkillRow(modes=["fists", "melee"], suits="any"),
    "melee": SkillRow(modes=["melee"]),
    "blade": SkillRow(modes=["melee"]),
    "gun": SkillRow(modes=["fire"]),
}


def spelling(name: str) -> str:
    """What `Martial Arts`, `martial-arts` and `martial_arts` have in common."""
    return re.sub(r"[\s_-]+", "", name.casefold())
