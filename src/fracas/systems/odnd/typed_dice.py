"""Hit dice, hit points and damage among other words, or after a spreadsheet has had them."""

import re
from datetime import date, timedelta
from typing import Any

from fracas.engine.system import Reading
from fracas.systems.odnd.dice import damage_text, hit_dice_text, read_damage, read_hit_dice

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_ZERO = date(1899, 12, 30)
_POINTS = r" ?(?:hp|hit points?|points?)\b"
_HIT_DICE = re.compile(
    r"(?P<count>1/\d|0?[.,]2?5|\d++(?![.,/]\d))(?:d(?P<sides>\d++))?\**+"
    r"(?: ?(?P<plus>[+-] ?\d++)(?![-d]\d))?"
)
_ROLL = re.compile(
    r"(?<![a-z\d])\d*+d\d++(?: ?[+-] ?\d++(?!d\d|-\d|/r| ?(?:point|level|per)))?"
    r"|(?<![\w+-])\d++ ?- ?\d++(?!d\d)|(?<=\()\d++(?=\)| ?\+| hp| point\))"
)


def day_and_month(text: str) -> tuple[int, int] | None:
    """The two numbers, lower first, that a spreadsheet took for a date."""
    text = re.sub(r"[ t]\d\d?:\d\d.*", "", text)
    if re.fullmatch(r"[345]\d{4}", text):
        text = str(_DAY_ZERO + timedelta(int(text)))
    found = re.fullmatch(r"\d{4}[-/.](\d\d?)[-/.](\d\d?)", text) or re.fullmatch(
        r"(\d\d?)[-/.](\d\d?)[-/.](?:19|20)\d\d", text
    )
    if found or (found := re.fullmatch(r"(1)/([12])/\d\d", text)):
        low, high = sorted(map(int, found.groups()))
        return low, high
    month = re.search(rf"\b({'|'.join(_MONTHS)})[a-z]*+", text)
    day = re.search(r"\d\d?", text)
    if month and day and re.fullmatch(r"[\d ,./-]*+", text.replace(month[0], "")):
        low, high = sorted((int(day[0]), _MONTHS.index(month[1]) + 1))
        return low, high
    return None


def hit_dice(text: str, reading: Reading) -> dict[str, Any]:
    if numbers := day_and_month(text):
        if (meant := {(1, 1): "1-1", (1, 2): "1/2", (1, 4): "1/4"}.get(numbers)) is None:
            raise ValueError(
                f"a spreadsheet turned its hit dice into the date {text[:20]!r}. "
                "Format the column as text, and type them again"
            )
        reading.assume(f"A spreadsheet made the date {text[:20]} of hit dice, taken to be {meant}")
        return {"hd": meant}
    if few := re.match(rf"(?:(\d++)|\d*+d\d++|\d++-\d++){_POINTS}|1?d[234]$|<1|0$", text):
        reading.assume(f"The hit dice {text[:40]!r} were taken as 1/2")
        return {"hd": "1/2"} | ({"hp": int(few[1])} if few[1] else {})
    found = _HIT_DICE.match(re.sub(r"^(\d+)[.,]0+$", r"\1", text))
    if found is None:
        raise ValueError(f"{text[:40]!r} is not hit dice. Write them like 1, 1+1, 1-1 or 1/2")
    count, plus = found["count"].replace(",", "."), (found["plus"] or "").replace(" ", "")
    span = count.isdecimal() and plus and 1 < int(count) < -int(plus)
    if span or re.match(r"\** ?(?:to|or) \d", text[found.end() :]):
        reading.assume(f"Of the hit dice {text[:40]!r}, the lowest were used")
        plus = "" if span else plus
    if found["sides"] not in (None, "6"):
        reading.assume(f"Hit dice are d6 here, not d{found['sides']}")
    return {"hd": hit_dice_text(read_hit_dice(count + plus))}


def hit_points(text: str, count: object, reading: Reading) -> dict[str, Any]:
    """One figure for all, one each, or what is left out of a full total."""
    if re.match(r"\d*+d\d|\d++-\d", text):
        reading.assume(f"The hit points {text[:20]!r} were not used: they are rolled on hit dice")
        return {}
    text = re.sub(r"^(\d+)[.,]00?$", r"\1", text.lstrip("[("))
    found = re.match(r"\d++(?!\.\d)(?:(?:,? and |[,/] ?| )\d++(?! ?(?!and|each)[a-z]|-\d))*+", text)
    if found is None:
        raise ValueError(f"its hit points, {text[:40]!r}, are not a whole number")
    points = [int(number) for number in re.findall(r"\d+", found[0])]
    if len(points) == 1:
        return {"hp": points[0]}
    if "/" in found[0] and len(points) == 2 and count is None and points[0] <= points[1]:
        reading.assume(f"The hit points {found[0]} were taken as {points[0]} left of {points[1]}")
        return {"hp": points[0], "max_hp": points[1]}
    if count is not None and str(count) != str(len(points)):
        raise ValueError(f"it gives hit points for {len(points)} fighters, but there are {count}")
    return {"count": len(points), "each": [{"hp": own} for own in points]}


def damage(text: str, attacks: str, reading: Reading) -> dict[str, Any]:
    """The first figure under damage, or else the first among the attacks."""
    if numbers := day_and_month(text):
        meant = "-".join(map(str, numbers))
        reading.assume(f"A spreadsheet made the date {text[:20]} of damage, taken to be {meant}")
        text = meant
    fixed = re.match(r"\d++(?=(?:[.,]0+)?$| ?[+/(]| (?:hp|point|or))", text)
    bracketed = _ROLL.findall(" ".join(re.findall(r"\([^()]*+\)", attacks)))
    rolls = [*([fixed[0]] if fixed else []), *_ROLL.findall(text)]
    rolls = rolls or bracketed or _ROLL.findall(attacks)
    if not rolls:
        reading.assume("It has no damage figure, so it does 1d6")
        return {"damage": "1d6"}
    if len(rolls) > 1 or re.match(r"(?:[2-9]|\d\d++)(?![d-])", attacks):
        reading.assume("It has several attacks or damage figures, and only the first is used")
    return {"damage": damage_text(read_damage(rolls[0]))}
