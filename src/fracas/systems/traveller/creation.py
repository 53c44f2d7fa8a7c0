"""A new character: a rolled UPP, then skills and a weapon by choice."""

from typing import Any

from fracas.kit import Maker
from fracas.systems.traveller.armoury import SKILLS, WEAPONS
from fracas.systems.traveller.sheet import DIGITS

# The draft leaves careers to Traveller itself, so the levels to spend are our own short cut.
_EXPERIENCE = {"Green: no fighting skill": 0, "Trained: one level": 1, "Veteran: three levels": 3}


def create(maker: Maker) -> dict[str, Any]:
    rolls = [2 + maker.below(6) + maker.below(6) for _ in range(6)]
    upp = "".join(DIGITS[roll] for roll in rolls)
    maker.say(
        f"Six rolls of 2d6 give the UPP {upp}: Str {rolls[0]}, Dex {rolls[1]}, End {rolls[2]}."
    )
    levels = list(_EXPERIENCE.values())[maker.choose("How experienced?", list(_EXPERIENCE))]
    skills: dict[str, int] = {}
    for level in range(1, levels + 1):
        skill = list(SKILLS)[maker.choose(f"Skill level {level} of {levels}?", list(SKILLS))]
        skills[skill] = skills.get(skill, 0) + 1
    weapons = [name for name in WEAPONS if name != "open-hand"]
    weapon = weapons[maker.choose("Which weapon?", weapons)]
    sheet = {"upp": upp, "skills": skills, "weapon": weapon != "fists" and weapon}
    return {field: given for field, given in sheet.items() if given}
