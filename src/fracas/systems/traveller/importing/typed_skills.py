"""Skills and gear as people list them: `GunCbt(CbtR)-2, Melee (Unarmed) 1; cutlass`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from fracas.kit import Reading
from fracas.kit.provisional import limits
from fracas.kit.stat_lines import is_prose
from fracas.systems.traveller.importing.real_names import (
    PEACEFUL_SKILLS,
    SKILL_FOR,
    WEAPON_FOR,
    letters,
)

_PIECES = re.compile(r"(?:\([^()]{0,60}\)|[^,;|.\n])+")
_LEVEL = re.compile(r"\([^()]{0,60}\)|(?P<mark>[-:=+/] ?| |(?<=[^\W\d]))(?P<level>\d{1,3})\b")
_BRACKETS = re.compile(r"\(([^()]{0,60})\)")
# As in `Autopistol 3D-3`, `Rifle TL9` and `and 2 daggers`: figures that are no level.
_GEAR_FIGURES = re.compile(
    r"(?i)(?<= )(?:\d\d?d\d?(?:[+-]\d\d?)?|TL ?-?\d\d?|[x×]\d\d?)\b"
    r"|(?:(?<= & )|(?<= and ))\d (?=[a-z]{2,20}s\b)"
)
_WITH_SPECIALITIES = re.compile(r"([^\W\d][^\d(),;]{0,30})\(([^()]{1,60})\)(?![ :=+-]*\d)")
_SPECIALITY = re.compile(r" ?([^\W\d][^\d]{0,30}?|)[ :+-]*(\d) ?")
_LEVEL_FIRST = re.compile(r"(?:^|(?<=[,;])) *([0-6]) ([^\W\d][^\d,;]{1,30})(?=[,;]|$)")
# Nobody has so many levels, so such a number after a space is something else.
_TOO_HIGH = 7


@dataclass
class Kit:
    """`skills` has the fighting skills under our names, and the others under their own."""

    reading: Reading
    skills: dict[str, int] = field(default_factory=dict)
    weapons: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)

    def read(self, text: str) -> None:
        # A speciality, or the make of a weapon, seldom changes what it counts as.
        for within in _BRACKETS.findall(text):
            if not all(
                letters(_SPECIALITY.sub(r"\1", one)) in SKILL_FOR for one in within.split(",")
            ):
                self.reading.leave(within)
        for name, level in _items(text):
            if level is not None:
                self.learn(name, level)
            elif not self.arm(name):
                if letters(_BRACKETS.sub("", name)) in SKILL_FOR:
                    self.reading.assume(f"{name!r} has no level, so it was taken as 0")
                    self.learn(name, 0)
                elif letters(name):
                    self.unused.append(name)

    def learn(self, written: str, level: int) -> None:
        name = _BRACKETS.sub(" ", written).strip()
        skill = SKILL_FOR.get(letters(name))
        if skill is None and (skill := _likely_skill(name[:60])):
            self.reading.assume(f"The skill {name[:60]!r} was taken as {skill}")
        if skill == "melee" and (speciality := _BRACKETS.search(written)):
            skill = SKILL_FOR.get(letters(speciality[1]), skill)
        skill = skill or "_".join(re.findall(r"[^\W_]+", name.casefold()))[: limits.NAME_LENGTH]
        # The sheet would refuse `j_o_t` beside `jot`.
        skill = next((known for known in self.skills if letters(known) == letters(skill)), skill)
        if skill:
            self.skills[skill] = max(level, self.skills.get(skill, 0))

    def arm(self, written: str) -> bool:
        """Whether it names a weapon, or several as in `a rifle and a knife`."""
        names = re.split(r"(?i) (?:and|&|\+) ", _GEAR_FIGURES.sub("", _BRACKETS.sub("", written)))
        unknown = [name for name in names if not self._arm_with(name)]
        if len(unknown) < len(names):
            self.unused += unknown
        return len(unknown) < len(names)

    def _arm_with(self, written: str) -> bool:
        name = re.sub(r"(?i)^(?:an?|the|and) ", "", written.strip())
        if own := self.reading.own_row("weapons", name):
            self.weapons += [own] * (own not in self.weapons)
            return True
        if is_prose(name):
            return False
        words = name.split()[-4:]
        endings = (letters("".join(words[start:])) for start in range(len(words)))
        singulars = (one for end in endings for one in (end, end.removesuffix("s")))
        weapon = next((WEAPON_FOR[one] for one in singulars if one in WEAPON_FOR), None)
        if weapon and (weapon != "fists" or len(words) > 1) and letters(weapon) != letters(name):
            self.reading.assume(f"The weapon {name[:60]!r} counts as a {weapon}")
        if weapon and weapon not in self.weapons:
            self.weapons.append(weapon)
        return weapon is not None

    def fields(self) -> dict[str, Any]:
        """The first weapon named is in hand."""
        if self.unused:
            self.reading.assume(f"Not used: {', '.join(self.unused)}")
        held, *carried = self.weapons or [""]
        fields = {"skills": self.skills, "weapon": held, "carries": carried}
        return {key: value for key, value in fields.items() if value}


def _items(text: str) -> Iterator[tuple[str, int | None]]:
    for piece in _PIECES.findall(_levels_last(_GEAR_FIGURES.sub("", text))):
        start = 0
        for found in _LEVEL.finditer(piece):
            if found["level"]:
                name, level = _trimmed(piece[start : found.start()]), int(found["level"])
                yield name, None if found["mark"] == " " and level >= _TOO_HIGH else level
                start = found.end()
        yield _trimmed(piece[start:]), None


def _levels_last(text: str) -> str:
    """`Melee (Blade 1, Unarmed 2)`, `Brawling (2)` and `2 Brawling`, in the usual order."""

    def spread(found: re.Match[str]) -> str:
        parts = [_SPECIALITY.fullmatch(part) for part in re.split("[,;/]", found[2])]
        skills = [f"{found[1]}({part[1]}) {part[2]}," for part in parts if part]
        return "".join(skills) if all(parts) and _is_skill(found[1]) else found[0]

    def turned(found: re.Match[str]) -> str:
        return f"{found[2].strip()}-{found[1]}" if _is_skill(found[2]) else found[0]

    text = re.sub(r"(?i)\bmelee[ :-]*(\d) ?(\([^\d()]{1,30}\))", r"Melee \2 \1", text)
    text = _WITH_SPECIALITIES.sub(spread, text)
    # `1 rifle` is a weapon, unless it is in a list such as `2 Brawling, 1 Rifle`.
    named = [name for _, name in _LEVEL_FIRST.findall(text) if _is_skill(name)]
    backwards = any(letters(name) not in WEAPON_FOR for name in named)
    return _LEVEL_FIRST.sub(turned, text) if backwards else text


def _is_skill(name: str) -> bool:
    return letters(name) in SKILL_FOR or letters(name) in PEACEFUL_SKILLS


def _trimmed(name: str) -> str:
    """Without stray marks, or a speciality left over from the skill before."""
    name = re.sub(r"^ *\([^()]*\)", "", name).strip(" -:=[]{}'\"&")
    return name if name.count("(") == name.count(")") else name.strip("() ")


@lru_cache(maxsize=1024)
def _likely_skill(name: str) -> str | None:
    """A fighting skill after other words, as in `Retired Brawling`, or with a slip in it."""
    words = name.split()
    for start in range(1, len(words)):
        if skill := SKILL_FOR.get(letters("".join(words[start:]))):
            return skill
    word = letters(name)
    alike = [known for known in SKILL_FOR if known[0] == word[:1] and len(known) > 4]
    close = get_close_matches(word, alike, n=1, cutoff=0.83)
    return SKILL_FOR[close[0]] if close else None


def lists_skills(line: str) -> bool:
    """Whether a line opens with a skill and its level, or gives only gear, service or cash."""
    if any(sum(map(str.isdigit, word)) > 2 for word in re.findall(r"\b(?!Cr)\w{5,7}\b", line)):
        # Somebody else, with a slip in the UPP.
        return False
    if re.match(r"[^\W\d][^\d,;]{1,40}?- ?\d{1,2}\b(?!\w)", line):
        # A sentence may mention a skill too.
        return len(line.partition("-")[0].split()) < 6
    if re.match(r"(?i)(?:[a-z ]{1,20}\()?\d\d? terms?\b|[KM]?Cr\.? ?\d", line):
        return True
    items = [(letters(_BRACKETS.sub("", name)), level) for name, level in _items(line[:200])]
    first, level = items[0] if items else ("", None)
    listed = level is not None and sum(level is not None for _, level in items) > 1
    armed = not is_prose(line) and any(name in WEAPON_FOR for name, _ in items[1:])
    return listed or armed or first in WEAPON_FOR or (_is_skill(first) and level is not None)
