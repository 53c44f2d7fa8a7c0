"""A character's or a monster's sheet."""

from typing import Self

from pydantic import Field, model_validator

from fracas.kit import BadField, Sheet
from fracas.kit.provisional import Name, Stat, Whole, limits
from fracas.systems.odnd.classes import class_named
from fracas.systems.odnd.dice import MOST_ATTACKS, Damages, HitDice, read_damage, read_hit_dice
from fracas.systems.odnd.rules.fighters import Dice, Profile
from fracas.systems.odnd.specials import Specials, squeezed
from fracas.systems.odnd.switches import OdndSwitches, Signed

_UNARMORED = 9
_BOTH_ARMOR_CLASSES = 19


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
    damage: Damages = Field(
        "1d6", description="What a hit deals: 1d6, 2d4+1, 1d6-2 or 1. A list gives each attack's."
    )
    hit_bonus: Signed = Field(0, description="Added to its cards. Each point is two on a d20.")
    attacks: Whole = Field(1, ge=1, le=MOST_ATTACKS, description="The cards it may play a turn.")
    back: bool = Field(False, description="In the back rank: covered while the front stands.")
    ranged: bool = Field(False, description="Has missiles, to strike from cover or into it.")
    regenerates: Stat = Field(0, description="Hit points that come back as its turn opens.")
    morale: Whole | None = Field(
        None, ge=0, le=100, description="It flees on 2d6 over this. Left out, it never does."
    )
    saves_on: Whole | None = Field(
        None, ge=1, le=100, description="What a d20 must reach to save. Left out, by its level."
    )
    undead: bool = Field(False, description="It can be Turned, and does not sleep.")
    specials: Specials = Field([], description="Spells, Turns, potions, breath and venom.")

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
        names = [squeezed(special.name) for special in self.specials]
        for special in self.specials:
            if names.count(squeezed(special.name)) > 1:
                raise BadField("specials", f"{special.name} is there twice. Give it more uses")
        return self

    @property
    def armor_class(self) -> int:
        """Descending, however it was given."""
        if self.ac is not None:
            return self.ac
        return _UNARMORED if self.aac is None else _BOTH_ARMOR_CLASSES - self.aac

    @property
    def damages(self) -> list[str]:
        return self.damage if isinstance(self.damage, list) else [self.damage]

    def profile(self, switches: OdndSwitches) -> Profile:
        if self.hd is None:
            kind, level = class_named(self.class_), self.level or 1
            row, hit_dice = kind.name, kind.hit_dice_at(level, switches)
            levels_a_card = getattr(switches, kind.levels_a_card)
        else:
            row, written = "monster", read_hit_dice(self.hd)
            hit_dice = Dice(written.count, switches.hit_die_sides, written.plus, written.divisor)
            level, levels_a_card = hit_dice.count // hit_dice.divisor, switches.monster_dice
        return Profile(
            self,
            hit_dice=hit_dice,
            level=level,
            number=switches.number_for(self.armor_class),
            bonus=switches.bonuses.at(row, level),
            hand=switches.base_cards + level // levels_a_card,
            damage=[read_damage(one) for one in self.damages],
            saves_on=self.saves_on or max(switches.save_base - level, switches.least_save),
            specials=[one.filled(switches.specials).special() for one in self.specials],
        )
