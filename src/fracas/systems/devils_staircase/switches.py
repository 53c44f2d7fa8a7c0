"""The switches, and the weapon table that they can extend."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from fracas.kit import AUTHOR, HOUSE, READING, BadField, Switches, number, switch
from fracas.kit.provisional import Form, Name, Whole, limits, nearest
from fracas.systems.devils_staircase.rules import rulebook as book
from fracas.systems.devils_staircase.rules.gunslinger import NO_LIMIT, Weapon
from fracas.systems.devils_staircase.rules.in_force import StaircaseRules

WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("revolver", 25, 6),
        Weapon("bow", 25, NO_LIMIT),
        Weapon("shotgun", 25, 2),
        Weapon("rifle", 50, 12),
        *(Weapon(name, 0, NO_LIMIT) for name in ("fists", "knife", "stool", "chair", "bottle")),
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
    melee_stat: Literal["strength", "speed"] = switch(
        "strength", READING, "The stat that a blow in melee tests. The draft names none."
    )
    dodge_stat: Literal["speed", "empathy"] = switch(
        "speed", HOUSE, "The stat that a dodge tests. Empathy reads the foe's intent."
    )
    order_stat: Literal["speed", "logic"] = switch(
        "speed", HOUSE, "The stat that is added to the card for order. Logic thinks ahead."
    )
    showdown_fire: bool = switch(
        False, READING, "A showdown shot that misses may go on as continuous fire."
    )
    weapons: dict[Name, WeaponRow] = switch(
        {},
        HOUSE,
        "Weapons to add to the table or change in it, each with `range` and `shots`.",
        stock={
            name: {"range": one.yards} | ({} if one.shots == NO_LIMIT else {"shots": one.shots})
            for name, one in WEAPONS.items()
        },
    )

    creation_cards: Whole = number(
        5, book.CREATION, "The cards that a new character is dealt.", ge=5, le=20
    )
    cards_per_point: Whole = number(
        1, book.DEAL, "Cards dealt for each point of Endurance.", ge=1, le=5
    )
    picture_value: Whole = number(10, book.DEAL, "What a picture is worth.", ge=1, le=20)
    ace_value: Whole = number(1, book.ACE_LOW, "What an Ace is worth.", ge=1, le=20)
    pack_jokers: Whole = number(2, book.PACKS, "The Jokers in each pack.", ge=0, le=8)
    unskilled_divisor: Whole = number(
        2, book.UNSKILLED_SHOT, "What an unskilled stat is divided by.", ge=1, le=10
    )
    base_target: Whole = number(
        10, book.RANGE, "The number to reach at effective range.", ge=0, le=50
    )
    range_step: Whole = number(5, book.RANGE, "The yards for each 1.", ge=1, le=100)
    least_target: Whole = number(5, book.ROUNDING, "The least that a shot needs.", ge=0, le=50)
    melee_target: Whole = number(5, book.MELEE, "The number to reach in melee.", ge=0, le=50)
    opening_yards: Whole = number(25, book.STREET, "How far apart the sides start.", ge=0, le=1000)
    number_wound: Whole = number(
        1, book.WOUND, "The Endurance that a number card takes.", ge=0, le=20
    )
    picture_wound: Whole = number(2, book.WOUND, "The Endurance that a picture takes.", ge=0, le=20)
    rest_cards: Whole = number(1, book.RESTING, "The cards that a rest brings.", ge=0, le=20)
    burn_cost: Whole = number(1, book.BURNING, "The Endurance that a burn costs.", ge=1, le=9)
    burn_cards: Whole = number(1, book.BURNING, "The cards that it brings.", ge=1, le=10)
    move_yards: Whole = number(20, book.MOVING, "The length of a move.", ge=1, le=200)
    rest_yards: Whole = number(10, book.MOVING, "The length of a walk while resting.", ge=0, le=200)
    position_step: Whole = number(
        5, book.MOVING, "The yards between positions offered.", ge=1, le=100
    )
    outskirts: Whole = number(
        50, book.FLEEING, "The yards to either end of the line.", ge=0, le=1000
    )

    @model_validator(mode="after")
    def _moves_go_somewhere(self) -> Self:
        if self.move_yards < self.position_step:
            cause = f"a move of {self.move_yards} reaches no position, {self.position_step} apart"
            raise BadField("move_yards", cause)
        return self

    def weapon(self, name: str) -> Weapon:
        """Raises ValueError for one that is not in the table."""
        armoury = self.armoury()
        if name.casefold() not in armoury:
            raise ValueError(f"{name!r} is not in the weapon table. {nearest(name, armoury)}")
        return armoury[name.casefold()]

    def thing(self, name: str) -> str:
        if name.casefold() == "fists":
            raise ValueError("fists are nothing that can be picked up.")
        return self.weapon(name).name

    def armoury(self) -> dict[str, Weapon]:
        """The whole table, by name in lower case."""
        return WEAPONS | {
            name.casefold(): Weapon(name, row.range, row.shots or NO_LIMIT)
            for name, row in self.weapons.items()
        }

    def rules(self) -> StaircaseRules:
        return StaircaseRules(self)
