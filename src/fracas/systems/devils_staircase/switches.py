"""The switches, and the weapon table that they can extend."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from fracas.kit import AUTHOR, HOUSE, READING, BadField, Switches, switch
from fracas.kit.provisional import Form, Name, Whole, limits
from fracas.systems.devils_staircase.rules.gunslinger import NO_LIMIT, Weapon
from fracas.systems.devils_staircase.rules.state import StaircaseRules

WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("revolver", 25, 6),
        Weapon("bow", 25, NO_LIMIT),
        Weapon("shotgun", 25, 2),
        Weapon("rifle", 50, 12),
        *(Weapon(name, 0, NO_LIMIT) for name in ("fists", "knife", "stool")),
    )
}


class WeaponRow(Form):
    range: Whole = Field(
        ge=0, le=limits.STAT, description='The effective range in yards; 0 or "melee" for none.'
    )
    shots: Annotated[Whole, Field(ge=1, le=limits.STAT)] | None = Field(
        None, description="How many shots it holds. Leave it out for no limit."
    )

    @field_validator("range", mode="before")
    @classmethod
    def _melee_has_no_range(cls, given: Any) -> Any:
        return 0 if isinstance(given, str) and given.strip().casefold() == "melee" else given

    @model_validator(mode="after")
    def _melee_has_no_shots(self) -> Self:
        if self.range == 0 and self.shots is not None:
            raise BadField("shots", "a melee weapon has no shots")
        return self


class StaircaseSwitches(Switches):
    showdown: bool = switch(False, AUTHOR, "The fight opens with a quick draw.")
    jokers: Literal["declared", "after-hit"] = switch(
        "declared",
        AUTHOR,
        "A Joker is declared with its card or, as the author later revised it, after a hit.",
    )
    cards: Literal["hand", "blind"] = switch(
        "hand",
        AUTHOR,
        "Endurance cards are held in the hand, or lie face down even to their owner.",
    )
    hit: Literal["meet", "exceed"] = switch(
        "meet", READING, "A total must meet the number, or exceed it. The draft says both."
    )
    weapons: dict[Name, WeaponRow] = switch(
        {}, HOUSE, "Weapons to add to the table or change in it, each with `range` and `shots`."
    )

    def armoury(self) -> dict[str, Weapon]:
        """The whole table, by name in lower case."""
        return WEAPONS | {
            name.casefold(): Weapon(name, row.range, row.shots or NO_LIMIT)
            for name, row in self.weapons.items()
        }

    def rules(self) -> StaircaseRules:
        after_hit = self.jokers == "after-hit"
        return StaircaseRules(self.showdown, after_hit, self.cards == "blind", self.hit == "exceed")
