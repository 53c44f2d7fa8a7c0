"""Traveller characters in spreadsheets and JSON, and what only a whole roster can settle."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from fracas.kit import Reading, RosterHabits
from fracas.systems.traveller.importing.foundry import read_actor
from fracas.systems.traveller.importing.real_names import SKILL_FOR
from fracas.systems.traveller.importing.typed_skills import Kit, lists_skills
from fracas.systems.traveller.rules.traveller import STATS
from fracas.systems.traveller.sheet import DIGITS, TravellerSheet

_COLUMNS = {
    "upp": "universalpersonalityprofile characteristics profile uppcode",
    "str": "strength",
    "dex": "dexterity",
    "end": "endurance",
    "skills": "skill skilllist skilllevels skillline skillstring",
    "weapon": "weapons armament arms",
    "carries": "gear equipment possessions",
    "_special": "armor armour traits special psionics",
    "": "cash credits money gender sex career age terms "
    "morale int intelligence intellect edu education soc social socialstanding cr",
}
_FIELD_FOR = {alias: field for field, aliases in _COLUMNS.items() for alias in aliases.split()}
_SKILL_NAMED_BY = (("name", "skill"), ("speciality", "specialty"))


def _column(heading: str) -> str | None:
    return f"skills.{heading}" if heading in SKILL_FOR else _FIELD_FOR.get(heading)


def _read_row(cells: dict[str, Any], reading: Reading) -> dict[str, Any]:
    row = dict(cells)
    if isinstance(row.get("upp"), str):
        row["upp"] = _upp(row["upp"], reading)
    elif isinstance(row.get("upp"), list):
        row |= dict(zip(STATS, row.pop("upp"), strict=False))
    elif isinstance(row.get("upp"), dict):
        stats = row.pop("upp")
        row |= {key[:3].casefold(): stats[key] for key in stats if key[:3].casefold() in STATS}
    for stat in STATS:
        if re.fullmatch("[A-Fa-f]", str(row.get(stat))):
            row[stat] = DIGITS.index(row[stat].upper())
        elif modified := re.fullmatch(r"(\d+) ?\([+-]?\d\)", str(row.get(stat))[:20]):
            row[stat] = modified[1]
    reading.keep(str(row.pop("_special", "")))
    for key in ("stun", "wounds"):
        # A word such as `Serious` says nothing of which stat is down, or by how much.
        if isinstance(row.get(key), str) and not re.search(r"(?i)str|dex|end|^\{", row[key]):
            reading.keep(f"{key.capitalize()}: {row.pop(key)}")
    kit = Kit(reading)
    _learn(kit, row.pop("skills", []))
    held, carried = row.pop("weapon", None), row.pop("carries", None)
    _arm(kit, held)
    in_hand = bool(kit.weapons)
    _arm(kit, carried)
    fields = kit.fields()
    if kit.weapons and not in_hand:
        fields["carries"] = [fields.pop("weapon"), *fields.get("carries", [])]
    return row | fields


def _learn(kit: Kit, skills: Any) -> None:
    """Skills as text, a table of levels, or a list of either."""
    if isinstance(skills, list) and [*map(type, skills)] == [str, int]:
        _learn(kit, {skills[0]: skills[1]})
    elif isinstance(skills, list):
        for item in skills[:200]:
            _learn(kit, item)
    elif not isinstance(skills, dict):
        kit.read("" if skills in (None, "{}") else str(skills)[:4000])
    elif (entry := {key.casefold(): v for key, v in skills.items()}).keys() & {"name", "skill"}:
        name, kind = (next(filter(None, map(entry.get, keys)), "") for keys in _SKILL_NAMED_BY)
        level = next((entry[key] for key in ("level", "value", "rank") if key in entry), 0)
        _learn(kit, {f"{name} ({kind})": level})
    else:
        for name, level in list(skills.items())[:200]:
            _learn_level(kit, name, level)


def _learn_level(kit: Kit, name: str, level: Any) -> None:
    if isinstance(level, dict):
        for kind, own in list(level.items())[:200]:
            _learn_level(kit, name if kind in ("level", "value") else f"{name} ({kind})", own)
    elif whole := re.fullmatch(r"\+?(\d{1,3})(?:[.,]0+)?", str(level)):
        kit.learn(name, int(whole[1]))
    # A sheet shows a skill that was never learnt as -3.
    elif str(level) not in ("None", "-3"):
        raise ValueError(f"skills: {name[:40]!r} has the level {str(level)[:20]!r}")


def _arm(kit: Kit, gear: Any) -> None:
    names = gear if isinstance(gear, list) else re.split("[,;/|\n]", str(gear or "").strip("[]"))
    for name in names[:200]:
        name = str(name.get("name") if isinstance(name, dict) else name).strip()[:100]
        if name and not kit.arm(name):
            kit.unused.append(name)


def _upp(cell: str, reading: Reading) -> str:
    """Undoes what a spreadsheet makes of a UPP that looks like a number."""
    text = re.sub(r"[.,]0{1,2}$", "", cell)
    if re.fullmatch(r"\d{3}[,.'’\s]\d{3}|(?:\w[ -]){5}\w", text):
        return re.sub(r"\W", "", text)
    number = re.fullmatch(r"\d[.,]\d{1,20}[Ee]\+?\d{1,4}|\d[Ee]\+\d{1,4}|\d{5}|\d{7,90}", text)
    if not number and text.casefold() not in ("inf", "infinity", "#num!"):
        return text.upper()
    _, figures, power = Decimal(text.replace(",", ".") if number else 0).normalize().as_tuple()
    digits = "".join(map(str, figures))
    if len(digits) + int(power) == 6:
        # A plain six-digit number, unless some of its digits were rounded away.
        upp = digits if len(digits) == 6 else ""
    else:
        upp = f"{digits}E{power}"
    if len(upp) == 6 and "0" not in upp:
        reading.assume(f"A spreadsheet made the number {cell[:20]} of a UPP, taken to be {upp}")
        return upp
    if re.fullmatch(r"\d{7,9}", text) and not text.endswith("00"):
        return text
    raise ValueError(
        f"upp: a spreadsheet turned it into the number {cell[:20]}, and its digits are lost. "
        "Format the column as text, and type it again"
    )


def _settle(read: Sequence[tuple[dict[str, Any], Reading]], whole: Reading) -> None:
    """Where most lines end in a morale score, `Gun 4` ends in one too."""
    scored = sum("_morale" in entry for entry, _ in read)
    if scored:
        whole.assume("A bare number at the end of a line was taken as morale, and not used")
    for entry, reading in read:
        if "_if_morale" in entry and scored * 2 > len(read):
            kit = Kit(reading)
            kit.read(entry["_if_morale"])
            entry["skills"] = kit.skills


def _implied(sheet: TravellerSheet) -> dict[str, Any]:
    return dict(zip(STATS, sheet.stats(), strict=True))


ROSTERS = RosterHabits(
    column=_column,
    read_row=_read_row,
    read_actor=read_actor,
    continues=lists_skills,
    settle=_settle,
    displaces={"upp": STATS, "skills": ("_if_morale",)},
    implied=_implied,
)
