"""Old-school monsters and characters, a cell at a time. A stat line is cut into cells first."""

import re
from contextlib import suppress
from typing import Any

from fracas.kit import Reading, RosterHabits
from fracas.systems.odnd.classes import spelling
from fracas.systems.odnd.importing import abilities, armor_scales, typed_dice
from fracas.systems.odnd.importing.attacks import read_attacks
from fracas.systems.odnd.importing.foundry import read_actor
from fracas.systems.odnd.sheet import OdndSheet

_COLUMNS = {
    "ac": "armorclass armourclass acaac",
    "_worn": "armor armour",
    "aac": "ascendingac acascending acasc ascac ascendingarmorclass armorclassascending",
    "_descending": "dac descendingac acdescending acdesc descac armorclassdescending",
    "hd": "hitdice hitdie",
    "hp": "hitpoints hits currenthp",
    "max_hp": "hpmax maxhitpoints",
    "damage": "dmg dam d damageattack damageperattack weapondamage",
    "_weapon": "weapon weapons",
    "_attacks": "attack attacks att atk at noattacks noofattacks numberofattacks actions",
    "class": "characterclass classlevel",
    "level": "lvl lv lev",
    "morale": "ml moral",
    "_special": "special sa sd specialattacks specialdefenses specialdefences specialabilities "
    "specialability abilities traits spells magicresistance",
    "": "move movement mv speed save saves saveas savingthrow savingthrows sv alignment al xp "
    "thac0 thaco treasure treasuretype tt noappearing na size cl clxp challengelevelxp hdexp "
    "numberappearing noenc frequency inlair hoardclass intelligence str int wis dex con cha race",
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
    **dict.fromkeys(["assassin", "barbarian", "bard", "illusionist", "monk"], ""),
}
CLASS_FOR = {
    spelling(alias): name for name, others in _CLASSES.items() for alias in [name, *others.split()]
}
_TYPOGRAPHY = str.maketrans({"–": "-", "—": "-", "−": "-", "½": " 1/2", "¼": " 1/4", "⁄": "/"})
_READ_HERE = (
    "ac",
    "aac",
    "_descending",
    "_worn",
    "hd",
    "hp",
    "damage",
    "_attacks",
    "_weapon",
    "morale",
)
# How JSON may give a stat in parts, and the same as a person would write it.
_IN_PARTS = {
    "ac": ("{descending} [{ascending}]", "{desc} [{asc}]", "{dac} [{aac}]"),
    "hp": ("{current}/{max}", "{value}/{max}", "{max}"),
}
_WEAPON_LINE = re.compile(r"[^\W\d][^\d,;:]{1,30}(?:\+\d )?\(?\d*d\d+(?: ?[+-] ?\d+)?\)?\.?")


def _text(cell: Any, between: str = ", ") -> str:
    if isinstance(cell, list):
        return between.join(map(_text, cell[:200]))
    if isinstance(cell, dict):
        return _text(list(cell.values()))
    return " ".join(str(cell)[:4000].translate(_TYPOGRAPHY).split())


def _written(key: str, cell: Any) -> str:
    if isinstance(cell, dict) and key in (*_IN_PARTS, "hd"):
        parts = {name.casefold(): _text(part) for name, part in cell.items()}
        for form in _IN_PARTS.get(key, ()):
            with suppress(KeyError):
                return form.format_map(parts)
    elif not (key == "hd" and isinstance(cell, list) and len(cell) > 1):
        # Actions that are described one by one are so many ways to attack.
        described = isinstance(cell, list) and all(
            isinstance(one, dict) and "desc" in one for one in cell
        )
        return _text(cell, " or " if described else ", ")
    raise ValueError(f"its {key} is given in parts. Give it as one number or piece of text")


def read_row(cells: dict[str, Any], reading: Reading) -> dict[str, Any]:
    row = dict(cells)
    # A sheet of our own has its attacks, damage and specials exactly.
    exact = {key: row.pop(key) for key in ("damage", "specials") if _is_exact(key, row)}
    if "attacks" in row:
        row["_attacks"] = row.pop("attacks")
    written = {key: _written(key, row.pop(key)) for key in _READ_HERE if key in row}
    text = {key: typed_dice.rescanned(cell, reading).casefold() for key, cell in written.items()}
    for cell in [row.pop(key) for key in ("_special", "specials") if key in row]:
        abilities.read_abilities(_text(cell, "; "), row, reading)
    if "morale" in text:
        row |= abilities.morale(text["morale"], reading)
    if re.fullmatch(r"\d*d\d+|\d+-\d+", str(row.get("count"))[:20]):
        reading.assume(f"Their number, {row.pop('count')}, was not rolled: set count")
    _read_class(row, reading)
    if row.get("level") == 0 and "hd" not in text:
        reading.assume("It is of level 0, so it fights as a monster of 1 hit die")
        row, text = (
            {k: v for k, v in row.items() if k not in ("class", "level")},
            text | {"hd": "1"},
        )
    if "hd" in text and "class" in row and "level" in row:
        reading.assume(f"It has a class and level, so its hit dice, {text['hd']}, were not used")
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
    attacks = "; ".join(text[key] for key in ("_attacks", "_weapon") if key in text)
    if "damage" in exact:
        row |= {"attacks": attacks} if attacks else {}
    elif "line" not in row or attacks or "damage" in text:
        read_attacks(text.get("damage", ""), attacks, row, reading)
    return row | exact


def _is_exact(key: str, row: dict[str, Any]) -> bool:
    cell = row.get(key)
    if key == "specials":
        return isinstance(cell, list) or str(cell).startswith("[")
    return str(cell).startswith('["') and str(row.get("attacks", 1)).isdecimal()


def _read_class(row: dict[str, Any], reading: Reading) -> None:
    """`Clr3` in one cell is a class and a level. Of `Fighter/Mage` and `2/3`, the first counts."""
    if "/" in f"{row.get('class')}{row.get('level')}"[:200]:
        reading.assume("Of its classes and levels, the first was used")
    if both := re.fullmatch(r"([^\d/]+?) ?(\d{1,3})? ?(?:/.*)?", str(row.get("class", ""))[:100]):
        row["class"] = CLASS_FOR.get(spelling(both[1]), both[1])
        if both[2]:
            row.setdefault("level", both[2])
    if level := re.fullmatch(r"(\d{1,3})(?:st|nd|rd|th|/\d.*)?", str(row.get("level"))[:20]):
        row["level"] = int(level[1])


def _armor(text: dict[str, str], reading: Reading, has_line: bool) -> dict[str, Any]:
    # `Armor` may be the class, or only what is worn.
    if "_worn" in text and text.keys() & {"_descending", "ac", "aac"}:
        reading.leave(text["_worn"])
    elif "_worn" in text:
        text = text | {"ac": text["_worn"]}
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
    read_actor=read_actor,
    continues=lambda line: bool(_WEAPON_LINE.fullmatch(line)),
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
