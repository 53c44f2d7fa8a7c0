"""Hit dice and hit points among other words, or after a spreadsheet has had them."""

import re
from typing import Any

from fracas.kit import Reading
from fracas.systems.odnd.dice import hit_dice_text, read_hit_dice
from fracas.systems.odnd.importing.spreadsheet_dates import day_and_month, lost

# Hit points in place of hit dice, as in `1 hp`, `1d4 hit points` and `1-4`.
_FEW_POINTS = re.compile(
    r"(?:(?P<own>\d+)|(?:\d*d|\d+-)(?P<most>\d+)) ?(?:hp|hit points?|points?)\b"
    r"|(?:1?d[234]|1-4|0)$|<1"
)
_HIT_DICE = re.compile(
    r"(?P<count>1/\d|0?[.,]2?5|\d+(?!\d)(?![.,/]\d))(?:d(?P<sides>\d+))?\**"
    r"(?: ?(?P<plus>[+-] ?\d+)(?![-d]\d))?"
)
_EACH = re.compile(
    r"\d+(?!\d)(?!\.\d)(?:(?:,? and |[,/] ?| )\d+(?!\d)(?! ?(?!and|each|x\d)[a-z]|-\d))*"
)
_LARGEST_GROUP = 200
_REPEATED = re.compile(r"(\d{1,5}) (?:\([x×] ?(\d\d?)\)|[x×](\d\d?)\b)")
# A scanner reads 1 as l or I, and 0 as O.
_MISREAD = re.compile(
    r"(?<![^\W\d])(?<!\d)(?:[\dOlI]+(?:[d+/-][\dOlI]+)+|[OlI]*\d[\dOlI]*|l[Ol]?)(?![^\W\d]|['’])"
)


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
    # Basic Fantasy puts the attack bonus in brackets, which follows from the dice.
    if bonus := re.match(r" ?\(\+\d+\)", found.string[found.end() :]):
        reading.leave(f"attack bonus {bonus[0].strip()}")
    account_for("hit dice", found.string, found.end() + (bonus.end() if bonus else 0), reading)
    if found["sides"] not in (None, "6"):
        reading.assume(f"Hit dice are d6 here, not d{found['sides']}")
    return {"hd": hit_dice_text(read_hit_dice(count + plus))}


def hit_points(text: str, count: object, reading: Reading) -> dict[str, Any]:
    """One figure for all, one each, or what is left out of a full total."""
    if day_and_month(text) and not re.fullmatch(r"\d\d?/\d\d?/\d\d", text):
        raise lost("hit points", text)
    if re.match(r"\d*d\d|\d+ ?(?:-|to) ?\d", text):
        reading.assume(f"The hit points {text[:20]!r} were not used: they are rolled on hit dice")
        return {}
    text = re.sub(r"^(\d+)[.,]00?$", r"\1", text.lstrip("[("))
    text = re.sub(r"^(\d+) (?:of|out of|\(max\.?) (?=\d)", r"\1/", text)
    text = _REPEATED.sub(lambda same: ", ".join([same[1]] * int(same[2] or same[3])), text)
    found = _EACH.match(text)
    if found is None:
        raise ValueError(f"its hit points, {text[:40]!r}, are not a whole number")
    if re.match(r" ?[x×] ?\d", text[found.end() :]):
        raise ValueError(f"its hit points, {text[:40]!r}, could be read two ways. List each one's")
    account_for("hit points", text, found.end(), reading)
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


def rescanned(text: str, reading: Reading) -> str:
    def mended(found: re.Match[str]) -> str:
        meant = found[0].translate(str.maketrans("OlI", "011"))
        if meant != found[0]:
            reading.assume(f"{found[0]} was taken as a scanner's slip for {meant}")
        return meant

    return _MISREAD.sub(mended, text)


def account_for(label: str, text: str, end: int, reading: Reading) -> None:
    """Whatever follows a figure goes in the notes. Letters stuck to it put the figure in doubt."""
    if re.match(r"(?!hp|hd)[^\W_]|\.\d*[1-9]", text[end:]) and text[end - 1].isdigit():
        raise ValueError(f"only part of its {label}, {text[:40]!r}, can be read")
    if re.search(r"\w", re.sub(r"\b(?:each|hp|hd|hit points|hit dice)\b|^\.0+", "", text[end:])):
        reading.keep(f"{label.capitalize()} {text}")
