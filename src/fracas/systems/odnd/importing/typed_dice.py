"""Hit dice, hit points and damage among other words, or after a spreadsheet has had them."""

import re
from typing import Any

from fracas.kit import Reading
from fracas.systems.odnd.dice import damage_text, hit_dice_text, read_damage, read_hit_dice
from fracas.systems.odnd.importing.spreadsheet_dates import day_and_month, lost
from fracas.systems.odnd.rules.fighters import Dice

# Hit points in place of hit dice, as in `1 hp`, `1d4 hit points` and `1-4`.
_FEW_POINTS = re.compile(
    r"(?:(?P<own>\d++)|(?:\d*+d|\d++-)(?P<most>\d++)) ?(?:hp|hit points?|points?)\b"
    r"|(?:1?d[234]|1-4|0)$|<1"
)
_HIT_DICE = re.compile(
    r"(?P<count>1/\d|0?[.,]2?5|\d++(?![.,/]\d))(?:d(?P<sides>\d++))?\**+"
    r"(?: ?(?P<plus>[+-] ?\d++)(?![-d]\d))?"
)
_EACH = re.compile(r"\d++(?!\.\d)(?:(?:,? and |[,/] ?| )\d++(?! ?(?!and|each|x\d)[a-z]|-\d))*+")
_LARGEST_GROUP = 200
_REPEATED = re.compile(r"(\d{1,5}+) (?:\([x×] ?(\d\d?)\)|[x×](\d\d?)\b)")
_ROLL = re.compile(
    r"(?<![a-z\d])\d*+d\d++(?: ?[+-] ?\d++(?!d\d|-\d|/r| ?(?:point|level|per)))?"
    r"|(?<![\w+-])\d++ ?- ?\d++(?!d\d)(?: ?\+ ?\d++(?![-d]\d|/r| ?[a-z]))?"
    r"|(?<=\()\d++(?=\)| ?\+| ?hp| point\))"
)
_NOT_DAMAGE = re.compile(r"range:? [\d/ -]++|\d*+[d-]\d++ ?(?:turns?|rounds?|days?|hours?|ft|')")


def hit_dice(text: str, reading: Reading) -> dict[str, Any]:
    if numbers := day_and_month(text):
        if (meant := {(1, 1): "1-1", (1, 2): "1/2", (1, 4): "1/4"}.get(numbers)) is None:
            raise lost("hit dice", text)
        reading.assume(f"A spreadsheet made the date {text[:20]} of hit dice, taken to be {meant}")
        return {"hd": meant}
    if few := _FEW_POINTS.match(text):
        meant = "1/2" if int(few["own"] or few["most"] or 0) <= 4 else "1-1"
        reading.assume(f"The hit dice {text[:40]!r} were taken as {meant}")
        return {"hd": meant} | ({"hp": int(few["own"])} if few["own"] else {})
    found = _HIT_DICE.match(re.sub(r"^(\d+)[.,]0+$", r"\1", text))
    if found is None:
        raise ValueError(f"{text[:40]!r} is not hit dice. Write them like 1, 1+1, 1-1 or 1/2")
    count, plus = found["count"].replace(",", "."), (found["plus"] or "").replace(" ", "")
    span = count.isdecimal() and plus and 1 < int(count) < -int(plus)
    if span or re.match(r"\** ?(?:to|or) \d", text[found.end() :]):
        reading.assume(f"Of the hit dice {text[:40]!r}, the lowest were used")
        plus = "" if span else plus
    elif re.match(r" ?[+-] ?\d| \d/\d", text[found.end() :]):
        reading.assume(f"Of the hit dice {text[:40]!r}, only {count}{plus} was used")
    if found["sides"] not in (None, "6"):
        reading.assume(f"Hit dice are d6 here, not d{found['sides']}")
    return {"hd": hit_dice_text(read_hit_dice(count + plus))}


def hit_points(text: str, count: object, reading: Reading) -> dict[str, Any]:
    """One figure for all, one each, or what is left out of a full total."""
    if day_and_month(text) and not re.fullmatch(r"\d\d?/\d\d?/\d\d", text):
        raise lost("hit points", text)
    if re.match(r"\d*+d\d|\d++-\d", text):
        reading.assume(f"The hit points {text[:20]!r} were not used: they are rolled on hit dice")
        return {}
    text = re.sub(r"^(\d+)[.,]00?$", r"\1", text.lstrip("[("))
    text = re.sub(r"^(\d++) (?:of|out of|\(max\.?) (?=\d)", r"\1/", text)
    text = _REPEATED.sub(lambda same: ", ".join([same[1]] * int(same[2] or same[3])), text)
    found = _EACH.match(text)
    if found is None:
        raise ValueError(f"its hit points, {text[:40]!r}, are not a whole number")
    if re.match(r" ?[x×] ?\d", text[found.end() :]):
        raise ValueError(f"its hit points, {text[:40]!r}, could be read two ways. List each one's")
    points = [int(number) for number in re.findall(r"\d+", found[0])]
    if len(points) > _LARGEST_GROUP:
        raise ValueError(f"it gives hit points for more than {_LARGEST_GROUP} fighters")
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
    text, attacks = _in_dice(text), _in_dice(attacks)
    fixed = re.match(r"\d++(?=(?:[.,]0+)?$| ?[+/(]| (?:hp|point|or)|hp)", text)
    bracketed = _ROLL.findall(" ".join(re.findall(r"\([^()]*+\)", attacks)))
    rolls = [*([fixed[0]] if fixed else []), *_ROLL.findall(text)]
    rolls = rolls or bracketed or _ROLL.findall(attacks)
    if not rolls:
        reading.assume("It has no damage figure, so it does 1d6")
        return {"damage": "1d6"}
    if len(rolls) > 1 or re.match(r"(?:[2-9]|\d\d++)(?![d-])", attacks):
        reading.assume("It has several attacks or damage figures, and only the first is used")
    # A span may have a bonus of its own, as in `2-8+1`.
    roll, _, bonus = rolls[0].partition("+") if "d" not in rolls[0] else (rolls[0], "", "")
    dice = read_damage(roll)
    return {"damage": damage_text(Dice(dice.count, dice.sides, dice.plus + int(bonus or 0)))}


def _in_dice(text: str) -> str:
    """`1 to 8` as `1-8` and the German `1w8` as `1d8`, without ranges and lengths of time."""
    text = re.sub(r"(?<=\d)w(?=\d)", "d", re.sub(r"(?<=\d) to (?=\d)", "-", text))
    return _NOT_DAMAGE.sub("", text)
