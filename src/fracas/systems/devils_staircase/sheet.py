"""A character's sheet."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from fracas.kit import BadField, Sheet
from fracas.kit.provisional import Name, Stat, Whole, limits
from fracas.systems.devils_staircase.rules.gunslinger import Character, Knack, Weapon
from fracas.systems.devils_staircase.switches import WEAPONS, StaircaseSwitches

STATS = ("strength", "speed", "endurance", "empathy", "logic")
Skill = Literal["ranged", "melee", "dodge"]
SKILLS: tuple[Skill, ...] = ("ranged", "melee", "dodge")
BEST_SCORE = 10
Score = Annotated[Whole, Field(ge=1, le=BEST_SCORE)]


class StaircaseSheet(Sheet):
    strength: Score = Field(5, description="Added to a blow in melee.")
    speed: Score = Field(5, description="Added to a shot, a dodge and the card for order.")
    endurance: Score = Field(5, description="The cards dealt, and the wounds that can be taken.")
    empathy: Score = Field(5, description="Plays no part in a fight, but for `dodge_stat`.")
    logic: Score = Field(5, description="Plays no part in a fight, but for `order_stat`.")
    skills: list[Skill] = Field(
        list(SKILLS), description="A test without its skill uses half the stat."
    )
    weapon: Name = Field(
        "revolver",
        description="A weapon from the table.",
        json_schema_extra={"suggestions": list(WEAPONS)},
    )
    carries: list[Name] = Field(
        [],
        max_length=50,
        description="Other weapons, which take a turn to ready.",
        json_schema_extra={"suggestions": list(WEAPONS)},
    )
    position: Annotated[Whole, Field(ge=-limits.STAT, le=limits.STAT)] | None = Field(
        None, description="Yards along the line. By default the sides are a street apart."
    )
    jokers: Stat = Field(0, description="Jokers on the tally.")
    extra: bool = Field(False, description="A bit part, who gets no Jokers.")
    wounds: Stat = Field(0, description="Endurance lost before this fight.")

    @field_validator("skills", mode="before")
    @classmethod
    def _as_people_list_them(cls, given: Any) -> Any:
        if isinstance(given, str):
            words = re.findall(r"[^\s,;/]+", given.casefold())
            given = {"all": list(SKILLS), "none": []}.get(" ".join(words), words)
        if isinstance(given, list):
            return [word.strip().casefold() if isinstance(word, str) else word for word in given]
        return given

    def profile(self, switches: StaircaseSwitches) -> Character:
        def known(field: str, name: str) -> Weapon:
            try:
                return switches.weapon(name)
            except ValueError as error:
                raise BadField(field, str(error)) from None

        def knack(stat: int, skill: str) -> Knack:
            return Knack(stat, skill in self.skills, switches.unskilled_divisor)

        if self.wounds >= self.endurance:
            raise BadField("wounds", f"{self.wounds} leaves none of Endurance {self.endurance}.")
        return Character(
            shooting=knack(self.speed, "ranged"),
            striking=knack(getattr(self, switches.melee_stat), "melee"),
            dodging=knack(getattr(self, switches.dodge_stat), "dodge"),
            speed=getattr(self, switches.order_stat),
            endurance=self.endurance,
            wounds=self.wounds,
            weapon=known("weapon", self.weapon),
            carries=[known("carries", name) for name in self.carries],
            position=self.position,
            jokers=0 if self.extra else self.jokers,
            extra=self.extra,
        )
