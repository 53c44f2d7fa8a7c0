"""Old-school monsters and characters, a cell at a time. A stat line is cut into cells first."""

import re
from typing import Any

from fracas.engine.system import Reading, RosterHabits
from fracas.systems.odnd import armor_scales, typed_dice
from fracas.systems.odnd.classes import spelling
from fracas.systems.odnd.sheet import OdndSheet

_COLUMNS = {
    "ac": "armorclass armourclass armor armour acaac",
    "aac": "ascendingac acascending acasc ascac ascendingarmorclass armorclassascending",
    "_descending": "dac descendingac acdescending acdesc descac armorclassdescending",
    "hd": "hitdice hitdie",
    "hp": "hitpoints hits currenthp",
    "max_hp": "hpmax maxhitpoints",
    "damage": "dmg dam d damageattack damageperattack",
    "_attacks": "attack attacks att atk at noattacks noofattacks numberofattacks",
    "class": "characterclass classlevel",
    "level": "lvl lv lev",
    "": "move movement mv save saves saveas savingthrow savingthrows sv morale ml alignment al xp "
    "thac0 special sa sd treasure treasuretype tt noappearing na size cl clxp challengelevelxp",
}
_FIELD_FOR = {alias: field for field, aliases in _COLUMNS.items() for alias in aliases.split()}
_CLASSES = {
    "fighter": "f ftr fig fm fightingman warrior",
    "cleric": "c cl clr cle priest",
    "magic-user": "m mu mag mage wiz wizard",
    "thief": "t th thf",
    "dwarf": "d dw",
    "elf": "e",
    "halfling": "h hobbit",
    "paladin": "pal",
    "ranger": "rgr",
    "druid": "drd",
}
CLASS_FOR = {
    spelling(alias): name for name, others in _CLASSES.items() for alias in [name, *others.split()]
}
_TYPOGRAPHY = str.maketrans({"–": "-", "—": "-", "−": "-", "½": "1/2", "¼": "1/4", "⁄": "/"})
_READ_HERE = ("ac", "aac", "_descending", "hd", "hp", "damage", "_attacks")


def _text(cell: Any) -> str:
    if isinstance(cell, list):
        return ", ".join(map(_text, cell[:200]))
    if isinstance(cell, dict):
        return _text(list(cell.values()))
    return " ".join(str(cell)[:1000].translate(_TYPOGRAPHY).casefold().split())


def read_row(cells: dict[str, Any], reading: Reading) -> dict[str, Any]:
    row = dict(cells)
    text = {key: _text(row.pop(key)) for key in _READ_HERE if key in row}
    _read_class(row)
    if "hd" in text and "class" in row and "level" in row:
        reading.assume("It has a class and level, so its hit dice were not used")
    elif "hd" in text:
        if unused := [key for key in ("class", "level") if row.pop(key, None)]:
            reading.assume(f"It has hit dice, so its {unused[0]} was not used")
        row |= typed_dice.hit_dice(text["hd"], reading)
    elif "class" in row and "level" not in row:
        reading.assume("It has no level, so it is of level 1")
    elif "level" in row and "class" not in row:
        reading.assume("It has a level and no class, so it is a fighter")
    if "hp" in text:
        row |= typed_dice.hit_points(text["hp"], row.get("count"), reading)
    row |= _armor(text, reading, "line" in row)
    if "line" not in row or text.keys() & {"damage", "_attacks"}:
        row |= typed_dice.damage(text.get("damage", ""), text.get("_attacks", ""), reading)
    return row


def _read_class(row: dict[str, Any]) -> None:
    """`Clr3` in one cell is a class and a level."""
    both = re.fullmatch(r"(\D+?) ?(\d{1,3})?", str(row.get("class", ""))[:100])
    if both:
        row["class"] = CLASS_FOR.get(spelling(both[1]), both[1])
        if both[2]:
            row.setdefault("level", int(both[2]))


def _armor(text: dict[str, str], reading: Reading, has_line: bool) -> dict[str, Any]:
    known = {
        key: armor_scales.read_armor(text[key], reading)
        for key in ("_descending", "ac", "aac")
        if key in text
    }
    if not known and not has_line:
        reading.assume("It has no armor class, so it is unarmored (AC 9)")
        return {"ac": 9}
    if list(known) == ["ac"] or not known:
        return known.get("ac", {})
    # Its heading, or the other scale beside it, says which scale this is.
    key, armor = next(iter(known.items()))
    if "ac" in armor:
        return armor
    if key != "aac":
        return {"ac": armor["_lone_ac"]}
    scale = "basic-fantasy" if reading.options.get("ac") == "basic-fantasy" else "ascending"
    return {"ac": armor_scales.TOTALS[scale] - armor["_lone_ac"]}


def _implied(sheet: OdndSheet) -> dict[str, Any]:
    return {"ac": sheet.armor_class}


ROSTERS = RosterHabits(
    column=_FIELD_FOR.get,
    read_row=read_row,
    settle=armor_scales.settle,
    options={"ac": armor_scales.SCALES},
    displaces={
        "ac": ("_lone_ac",),
        "aac": ("ac", "_lone_ac"),
        "_lone_ac": ("ac",),
        "hd": ("class", "level"),
        "class": ("hd",),
        "level": ("hd",),
    },
    implied=_implied,
)
