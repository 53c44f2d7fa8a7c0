"""Morale and special abilities: into the sheet's fields where they fit, or else into its notes."""

import re
from typing import Any

from fracas.kit import Reading
from fracas.systems.odnd.specials import USUAL, squeezed

_HIGHEST_ON_2D6 = 12
_USUAL = {squeezed(name): name for name in USUAL if name != "Breath"} | {
    **dict.fromkeys(["poisonous", "venom", "venomous", "lethalpoison", "saveordie"], "Poison"),
    **dict.fromkeys(["paralyze", "paralyzes", "paralyse", "paralyzation"], "Paralysis"),
    **{"paralyzingtouch": "Paralysis", "potionofhealing": "Healing Potion"},
}
_CLAUSE = re.compile(r"(?:\([^()]*\)|[^,;])+")
_REGENERATES = re.compile(
    r"regenerat\w+ \(?(\d{1,3}) ?(?:hp|hit points?|points?)?"
    r"(?: ?(?:/|per|a|each) ?(?:round|rd|r))?\)?"
)
_TIMES = re.compile(r" ?(?:\(?[x×] ?(\d)\)?|\((\d)\))$")
_NOTHING = ("none", "nil", "no", "n/a")


def morale(text: str, reading: Reading) -> dict[str, Any]:
    found = re.match(r"(\d{1,3})(?:\.0)?(?![\w%/-])", text)
    if not found or int(found[1]) > _HIGHEST_ON_2D6:
        if text not in _NOTHING:
            reading.keep(f"Morale {text}")
        return {}
    if re.search(r"\w", text[found.end() :]):
        reading.keep(f"Morale {text}")
    return {"morale": int(found[1])}


def usual_special(words: str) -> str | None:
    return _USUAL.get(squeezed(words))


def add_special(row: dict[str, Any], name: str, uses: int = 1) -> None:
    """A spell that is listed twice has two uses."""
    specials = row.setdefault("specials", [])
    known = [one for one in specials if isinstance(one, dict) and one.get("name") == name]
    one: dict[str, Any] = known[0] if known else {"name": name}
    specials += [] if known else [one]
    if "uses" in USUAL[name] and (total := uses + (one.get("uses", 1) if known else 0)) > 1:
        one["uses"] = total


def read_abilities(text: str, row: dict[str, Any], reading: Reading) -> None:
    for written in _CLAUSE.findall(text):
        clause = re.sub(r"(?i)^(?:and |spells?: ?)", "", written.strip(" ."))
        times = _TIMES.search(clause)
        if name := usual_special(clause[: times.start()] if times else clause):
            add_special(row, name, int(times[1] or times[2]) if times else 1)
        elif heals := _REGENERATES.fullmatch(clause.casefold()):
            row["regenerates"] = int(heals[1])
        elif clause.casefold() == "undead":
            row["undead"] = True
        elif clause.casefold() not in _NOTHING:
            reading.keep(written)
