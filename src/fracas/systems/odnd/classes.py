"""The three classes: how fast each one's hand grows, and its hit dice by level."""

import re
from typing import NamedTuple

from fracas.systems.odnd.dice import read_hit_dice
from fracas.systems.odnd.rules.fighters import Dice
from fracas.systems.odnd.switches import OdndSwitches


class CharacterClass(NamedTuple):
    """`levels_a_card` is the name of a switch."""

    name: str
    levels_a_card: str
    hit_dice: str

    def hit_dice_at(self, level: int, switches: OdndSwitches) -> Dice:
        table = self.hit_dice.split()
        dice = read_hit_dice(table[min(level, len(table)) - 1])
        late = switches.late_level_points * max(level - len(table), 0)
        return Dice(dice.count, switches.hit_die_sides, dice.plus + late)


FIGHTER = CharacterClass("fighter", "fighter_levels", "1+1 2 3 4 5+1 6 7+1 8+2 9+3 10+1")
CLERIC = CharacterClass("cleric", "cleric_levels", "1 2 3 4 4+1 5 6 7 7+1 7+2")
MAGIC_USER = CharacterClass("magic-user", "magic_user_levels", "1 1+1 2 2+1 3 3+1 4 5 6+1 7")
SPELLINGS = {"fighter": FIGHTER, "cleric": CLERIC, "magicuser": MAGIC_USER, "mu": MAGIC_USER}


def spelling(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def class_named(name: str | None) -> CharacterClass:
    """Any other class counts as a fighter."""
    return SPELLINGS.get(spelling(name or ""), FIGHTER)
