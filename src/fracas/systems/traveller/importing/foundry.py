"""Foundry VTT actors of Twodsix and of Mongoose Traveller, as cells."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from fracas.systems.traveller.rules.traveller import STATS


def read_actor(data: Mapping[str, Any], items: Sequence[Any]) -> dict[str, Any]:
    scores = {key[:3].casefold(): one for key, one in data.get("characteristics", {}).items()}
    if not scores.keys() >= {*STATS}:
        raise ValueError("it has no Strength, Dexterity and Endurance")
    lost = {key.casefold(): _part(one, "value") for key, one in _table(data, "damage").items()}
    wounds = {stat: _part(scores[stat], "damage", 0) or lost.get(stat) for stat in STATS}
    weapons = [item for item in items if item["type"] == "weapon"]
    weapons.sort(
        key=lambda item: (
            "equipped" not in str([item.get("equipped"), item.get("status")]).casefold()
        )
    )
    others = [i["name"] for i in items if i["type"] in ("armor", "armour", "trait", "augment")]
    return {stat: str(_part(scores[stat], "value")) for stat in STATS} | {
        "skills": _skills(data, items),
        "weapon": [item["name"] for item in weapons],
        "wounds": {stat: points for stat, points in wounds.items() if points},
        "_special": ", ".join(others),
    }


def _table(data: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    return data[key] if isinstance(data.get(key), dict) else {}


def _part(score: Any, key: str, otherwise: Any = None) -> Any:
    return score.get(key) if isinstance(score, dict) else score if otherwise is None else otherwise


def _skills(data: Mapping[str, Any], items: Sequence[Any]) -> dict[str, Any]:
    """Twodsix keeps skills among the items, and Mongoose in a table of every skill there is."""
    skills = {
        re.sub(r": *(.*)", r" (\1)", item["name"]): item.get("value", item.get("level"))
        for item in items
        if item["type"] in ("skills", "skill") and item["name"] != "Untrained"
    }
    for name, skill in _table(data, "skills").items():
        if skill.get("trained"):
            kinds = _table(skill, "specialities").items()
            skills[name] = skill.get("value") or 0
            skills |= {
                f"{name} ({k})": n for k, one in kinds if (n := int(_part(one, "value") or 0))
            }
    return {name: level for name, level in skills.items() if not str(level).startswith("-")}
