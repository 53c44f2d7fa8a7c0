"""Foundry VTT actors of Old-School Essentials and of Basic Fantasy, as cells."""

from collections.abc import Mapping, Sequence
from typing import Any

_UNARMORED, _BASIC_FANTASY = 9, 20


def read_actor(data: Mapping[str, Any], items: Sequence[Any]) -> dict[str, Any]:
    if "armorClass" in data:
        cells = _basic_fantasy(data)
    elif "hp" in data and isinstance(data.get("details"), dict):
        cells = _old_school_essentials(data, items)
    else:
        raise ValueError("it is no actor of Old-School Essentials or Basic Fantasy")
    powers = [i["name"] for i in items if i["type"] in ("ability", "feature", "spell")]
    special = [*filter(None, [data.get("specialAbility")]), *powers]
    return cells | {
        "_attacks": _attacks([i for i in items if i["type"] == "weapon"], "class" in cells),
        "_special": "; ".join(one for one in special if isinstance(one, str)),
    }


def _points(points: Mapping[str, Any]) -> dict[str, Any]:
    now, full = points.get("value"), points.get("max")
    hurt = now and full and int(now) < int(full)
    return {"hp": str(now or full or ""), "max_hp": str(full) if hurt else ""}


def _basic_fantasy(data: Mapping[str, Any]) -> dict[str, Any]:
    cells = {"_descending": str(_BASIC_FANTASY - int(data["armorClass"]))}
    cells |= _points(data.get("hitPoints") or {}) | {"morale": str(data.get("morale") or "")}
    if not (dice := data.get("hitDice")):
        return cells | {"class": data["class"], "level": str(data["level"])}
    plus = f"{int(dice['mod']):+}" if dice.get("mod") else ""
    return cells | {"hd": f"{dice['number']}{dice.get('size') or ''}{plus}"}


def _old_school_essentials(data: Mapping[str, Any], items: Sequence[Any]) -> dict[str, Any]:
    details, armor = data["details"], data.get("ac")
    cells = _points(data["hp"]) | {"morale": str(details.get("morale") or "")}
    given = armor.get("value") if isinstance(armor, dict) else armor
    if not details.get("class"):
        return cells | {"hd": str(data["hp"]["hd"]), "_descending": str(given)}
    # A character's armor class is not stored. It follows from what is worn.
    worn = [item for item in items if item["type"] == "armor" and item.get("equipped")]
    shields = sum(int(item["ac"]) for item in worn if "shield" in item["name"].casefold())
    suits = [int(item["ac"]) for item in worn if "shield" not in item["name"].casefold()]
    ac = min(suits, default=_UNARMORED) - shields if worn or given is None else given
    level = str(details.get("level") or 1)
    return cells | {"class": details["class"], "level": level, "_descending": str(ac)}


def _attacks(weapons: Sequence[Any], is_character: bool) -> str:
    """Weapons of one pattern are used together. A character wields one, the equipped one first."""
    routines: dict[Any, list[str]] = {}
    for weapon in sorted(weapons, key=lambda weapon: not weapon.get("equipped")):
        counter = weapon.get("counter")
        times = (counter.get("max") if isinstance(counter, dict) else 1) or 1
        name = weapon["name"] if weapon["name"][:1].isdigit() else f"{times} {weapon['name']}"
        blow = f"{name} ({weapon['damage']})" if weapon.get("damage") else name
        routines.setdefault(blow if is_character else weapon.get("pattern"), []).append(blow)
    return " or ".join(", ".join(blows) for blows in routines.values())
