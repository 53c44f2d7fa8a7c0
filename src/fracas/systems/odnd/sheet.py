"""A character's or a monster's sheet."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from fracas.kit import BadField, Sheet
from fracas.kit.provisional import Name, Whole, limits
from fracas.systems.odnd.classes import class_named
from fracas.systems.odnd.dice import damage_text, hit_dice_text, read_damage, read_hit_dice
from fracas.systems.odnd.rules.fighters import Profile
from fracas.systems.odnd.switches import OdndSwitches, Signed

_UNARMORED = 9
_BOTH_ARMOR_CLASSES = 19
_SMALLEST_HAND = 3
_HIT_DICE_A_CARD = 3


def _as_text(given: object) -> object:
    if isinstance(given, bool) or not isinstance(given, int | float) or abs(given) > limits.STAT:
        return given
    return f"{given:g}"


_Text = Annotated[str, Field(max_length=limits.NAME_LENGTH), BeforeValidator(_as_text)]
HitDice = Annotated[_Text, AfterValidator(lambda text: hit_dice_text(read_hit_dice(text)))]
Damage = Annotated[_Text, AfterValidator(lambda text: damage_text(read_damage(text)))]


class OdndSheet(Sheet):
    class_: Name | None = Field(
        None,
        alias="class",
        description="A character's class: fighter, cleric or magic-user. Any other is a fighter.",
    )
    level: Whole | None = Field(None, ge=1, le=limits.DICE, description="A character's level.")
    hd: HitDice | None = Field(None, description="A monster's hit dice: 1, 1+1, 1-1 or 1/2.")
    ac: Signed | None = Field(None, description="Descending armor class. Unarmored is 9.")
    aac: Signed | None = Field(None, description="Ascending armor class, in place of `ac`.")
    hp: Whole | None = Field(
        None, ge=1, le=limits.STAT, description="Hit points now. They are rolled if not given."
    )
    max_hp: Whole | None = Field(
        None, ge=1, le=limits.STAT, description="Hit points when unhurt, if more than `hp`."
    )
    damage: Damage = Field("1d6", description="What a hit deals: 1d6, 2d4+1, 1d6-2 or 1.")

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        character = self.class_ is not None or self.level is not None
        if character == (self.hd is not None):
            both = ", not both" if character else ""
            raise BadField("hd", f"give a monster's hd, or a character's class and level{both}")
        if self.aac is not None and self.armor_class != _BOTH_ARMOR_CLASSES - self.aac:
            meant = _BOTH_ARMOR_CLASSES - self.aac
            raise BadField("aac", f"{self.aac} means ac {meant}, not {self.ac}. Give only one")
        if self.hp and self.max_hp and self.hp > self.max_hp:
            raise BadField("max_hp", f"{self.max_hp} is less than the fighter's hp of {self.hp}")
        return self

    @property
    def armor_class(self) -> int:
        """Descending, however it was given."""
        if self.ac is not None:
            return self.ac
        return _UNARMORED if self.aac is None else _BOTH_ARMOR_CLASSES - self.aac

    def profile(self, switches: OdndSwitches) -> Profile:
        if self.hd is None:
            kind, level = class_named(self.class_), self.level or 1
            row, hit_dice = kind.name, kind.hit_dice_at(level)
            extra_cards = level // kind.levels_a_card
        else:
            row, hit_dice = "monster", read_hit_dice(self.hd)
            level = hit_dice.count // hit_dice.divisor
            extra_cards = level // _HIT_DICE_A_CARD
        return Profile(
            monster=self.hd is not None,
            hit_dice=hit_dice,
            hp=self.hp or self.max_hp or 0,
            max_hp=self.max_hp or self.hp or 0,
            ac=self.armor_class,
            number=switches.number_for(self.armor_class),
            bonus=switches.bonuses.at(row, level),
            hand=_SMALLEST_HAND + extra_cards,
            damage=read_damage(self.damage),
        )
