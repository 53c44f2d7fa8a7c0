"""A Traveller character's sheet."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from fracas.kit import BadField, Sheet
from fracas.kit.cards import PACK, of_suit
from fracas.kit.provisional import Form, Name, Stat, Whole, limits
from fracas.systems.traveller.armoury import SKILLS, WEAPONS, SkillRow, spelling
from fracas.systems.traveller.rules.arms import LEAD_SUIT, MODES, Skill, Training, Weapon
from fracas.systems.traveller.rules.traveller import NO_STAT, STATS, Character
from fracas.systems.traveller.switches import SharedSwitches

# Extended hex skips I and O.
DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_MOST_LEVELS = 100

StatSuit = Literal["clubs", "diamonds", "spades"]
Characteristic = Annotated[Whole, Field(ge=1, le=limits.STAT)]


class Suits(Form):
    strength: StatSuit = Field("clubs", alias="str")
    dex: StatSuit = "spades"
    end: StatSuit = "diamonds"

    @model_validator(mode="after")
    def _one_each(self) -> Self:
        if len({self.strength, self.dex, self.end}) < 3:
            raise ValueError(
                f"each stat needs its own suit, but str has {self.strength}, dex has {self.dex} "
                f"and end has {self.end}"
            )
        return self


class Damage(Form):
    strength: Stat = Field(0, alias="str")
    dex: Stat = 0
    end: Stat = 0

    def points(self) -> list[int]:
        return [self.strength, self.dex, self.end]


class TravellerSheet(Sheet):
    upp: str | None = Field(
        None, title="UPP", description="Such as 78A469. The first three digits count."
    )
    strength: Characteristic | None = Field(
        None, alias="str", title="Str", description="Strength, in place of the UPP's."
    )
    dex: Characteristic | None = Field(None, description="Dexterity, in place of the UPP's.")
    end: Characteristic | None = Field(None, description="Endurance, in place of the UPP's.")
    skills: dict[Name, Annotated[Whole, Field(ge=0, le=_MOST_LEVELS)]] = Field(
        {},
        description="Levels by name. Only fighting skills count.",
        json_schema_extra={"suggestions": list(SKILLS)},
    )
    weapon: Name | None = Field(
        None,
        description="The weapon in hand. None means fists.",
        json_schema_extra={"suggestions": list(WEAPONS)},
    )
    carries: list[Name] = Field(
        [],
        max_length=50,
        description="Other weapons, which take a turn to ready.",
        json_schema_extra={"suggestions": list(WEAPONS)},
    )
    position: Whole = Field(
        0, ge=-limits.STAT, le=limits.STAT, description="Its band or square on the line."
    )
    suits: Suits = Field(Suits(), description="The suit tied to each stat, for blocked shots.")
    stun: Damage = Field(Damage(), description="Stun brought in, by stat.")
    wounds: Damage = Field(Damage(), description="Wounds brought in, by stat.")
    out_minutes: Stat = Field(0, description="Minutes left of an earlier knockout.")
    serious: bool = Field(False, description="Its wounds mend only in a medical facility.")

    @field_validator("upp", mode="before")
    @classmethod
    def _read_upp(cls, upp: object) -> object:
        if type(upp) is int and 0 <= upp < 10**12:
            upp = str(upp)
        if not isinstance(upp, str):
            return upp
        upp = upp.strip().upper()
        if not re.fullmatch(f"[{DIGITS}]{{3,9}}(-[{DIGITS}]{{1,3}})?", upp):
            raise ValueError(
                f"{upp[:20]!r} is not a UPP. Write a digit for each stat, such as 78A469: "
                "0 to 9, then letters from A (10), skipping I and O"
            )
        return upp

    @model_validator(mode="after")
    def _check_stats(self) -> Self:
        stats = self.stats()
        for name, full, stun, wounds in zip(
            STATS, stats, self.stun.points(), self.wounds.points(), strict=True
        ):
            if full == 0:
                raise BadField("upp", f"it gives {name} 0, and a stat starts at 1 or more")
            if stun + wounds > full:
                field = "wounds" if wounds else "stun"
                raise BadField(field, f"{stun + wounds} points is more than its {name} of {full}")
        return self

    def stats(self) -> list[int]:
        stats = []
        for place, given in enumerate((self.strength, self.dex, self.end)):
            if given is None and self.upp is None:
                raise BadField("upp", "give a upp, or else all of str, dex and end")
            stats.append(given or DIGITS.index((self.upp or "")[place]))
        return stats

    def fighting_skills(self, switches: SharedSwitches) -> dict[str, tuple[SkillRow, int]]:
        table = {spelling(name): row for name, row in (SKILLS | switches.skills).items()}
        found: dict[str, tuple[SkillRow, int]] = {}
        given: set[str] = set()
        for name, level in self.skills.items():
            spelt = spelling(name)
            if spelt in given:
                raise BadField("skills", f"{name!r} is given twice.")
            if spelt in table:
                given.add(spelt)
                found[name] = table[spelt], level
        return found

    def profile(self, switches: Any) -> Character:
        skills = self.fighting_skills(switches)
        martial = any(spelling(name) == "martialarts" and skills[name][1] for name in skills)
        weapons, in_hand = self._weapons(switches, martial)
        tied = [self.suits.strength, self.suits.dex, self.suits.end]
        return Character(
            stats=self.stats(),
            stun=self.stun.points(),
            wounds=self.wounds.points(),
            training=[_training(switches, skills, mode) for mode in MODES],
            levels=sum(level for _, level in skills.values()),
            weapons=weapons,
            in_hand=in_hand,
            position=self.position,
            stat_of_suit=[tied.index(suit) if suit in tied else NO_STAT for suit in _SUITS],
            out_minutes=self.out_minutes,
        )

    def _weapons(self, switches: SharedSwitches, martial: bool) -> tuple[list[Weapon], int]:
        """All that the fighter could ready, fists first, and which of them is in hand."""

        def known(field: str, name: str) -> Weapon:
            try:
                weapon = switches.weapon(name)
            except ValueError as error:
                raise BadField(field, str(error)) from None
            if weapon.name == "open-hand" and not martial:
                raise BadField(field, "open-hand needs martial_arts 1 or more.")
            return weapon

        held = known("weapon", self.weapon or "fists")
        others = [known("carries", name) for name in [*self.carries, *["open-hand"] * martial]]
        weapons = {weapon.name: weapon for weapon in [switches.weapon("fists"), held, *others]}
        return list(weapons.values()), list(weapons).index(held.name)


def _training(
    switches: SharedSwitches, skills: dict[str, tuple[SkillRow, int]], mode: str
) -> Training:
    usable = [(name, row, level) for name, (row, level) in skills.items() if mode in row.modes]
    # Best first. The order in which a file or a record happens to list them must steer nothing.
    usable.sort(key=lambda skill: (-skill[2], skill[0]))
    return Training([Skill(name, level, _suits_of(row), switches) for name, row, level in usable])


def _suits_of(row: SkillRow) -> int:
    if isinstance(row.suits, str):
        return PACK if row.suits == "any" else LEAD_SUIT
    return sum(of_suit(_SUITS.index(suit)) for suit in set(row.suits))
