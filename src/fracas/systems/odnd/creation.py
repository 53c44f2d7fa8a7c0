"""A new character: a class, a level and armor by choice, then rolled hit points and spells."""

from typing import Any

from fracas.kit import Maker
from fracas.systems.odnd.classes import CLERIC, FIGHTER, MAGIC_USER
from fracas.systems.odnd.dice import hit_dice_text

_CLASSES = (FIGHTER, CLERIC, MAGIC_USER)
_LEVELS = range(1, 11)
_FIRST_LEVEL_SPELLS = ("Magic Missile", "Sleep")
_ARMOR = {
    "Plate and shield": 2,
    "Plate": 3,
    "Chain and shield": 4,
    "Chain": 5,
    "Leather and shield": 6,
    "Leather": 7,
    "Shield alone": 8,
    "No armor": 9,
}


def create(maker: Maker) -> dict[str, Any]:
    kind = _CLASSES[maker.choose("Which class?", [kind.name for kind in _CLASSES])]
    level = _LEVELS[maker.choose("Which level?", [str(level) for level in _LEVELS])]
    if kind is MAGIC_USER:
        ac = _ARMOR["No armor"]
        maker.say("A magic-user wears no armor: AC 9.")
    else:
        options = [f"{armor} (AC {ac})" for armor, ac in _ARMOR.items()]
        ac = list(_ARMOR.values())[maker.choose("Which armor?", options)]
    dice = kind.hit_dice_at(level, maker.switches)
    rolls = [1 + maker.below(dice.sides) for _ in range(dice.count)]
    hp = dice.result(sum(rolls))
    maker.say(f"Hit dice {hit_dice_text(dice)}, rolling {'+'.join(map(str, rolls))}: {hp} hp.")
    sheet = {"class": kind.name, "level": level, "ac": ac, "hp": hp}
    if kind is FIGHTER:
        return sheet
    return sheet | {"specials": _prayers(level) if kind is CLERIC else _spells(maker, level)}


def _prayers(level: int) -> list[dict[str, Any]]:
    """OD&D's cleric has no spell at first level."""
    uses = {"Turn Undead": 1, "Cure Light Wounds": min(level - 1, 2), "Hold Person": level // 4}
    return [{"name": name, "uses": count} for name, count in uses.items() if count]


def _spells(maker: Maker, level: int) -> list[dict[str, Any]]:
    first = _FIRST_LEVEL_SPELLS[maker.choose("Which first-level spell?", _FIRST_LEVEL_SPELLS)]
    spells: list[dict[str, Any]] = [{"name": first, "uses": min(level, 4)}]
    if level >= 5:
        uses = 1 + (level >= 6) + (level >= 8)
        spells.append({"name": "Fire Ball", "damage": f"{level}d6", "uses": uses})
    return spells
