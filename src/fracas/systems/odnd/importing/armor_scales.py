"""Armor class as people write it, and which scale a lone number is on."""

import re
from collections.abc import Sequence
from typing import Any

from fracas.kit import Reading
from fracas.systems.odnd.importing.spreadsheet_dates import day_and_month, lost
from fracas.systems.odnd.importing.typed_dice import account_for

# On each ascending scale, what a number is taken from to make it descending.
TOTALS = {"ascending": 19, "basic-fantasy": 20}
SCALES = ("descending", *TOTALS)
_WORN = {"plate": 3, "chain": 5, "leather": 7, "unarmo": 9, "none": 9}
_NUMBERS = re.compile(
    r"(-?\d{1,3})(?:[.,]0+)?(?![.,]?\d|d\d)(?: ?([\[(/]|or ) ?(-?\d{1,3})(?![\d.]))?", re.I
)


def read_armor(text: str, reading: Reading) -> dict[str, Any]:
    """`ac` where the text settles it, or else `_lone_ac` for `settle`."""
    if both := day_and_month(text):
        if sum(both) not in TOTALS.values():
            raise lost("armor class", text)
        reading.assume(f"A spreadsheet made the date {text[:20]} of AC, taken to be {both[0]}")
        return {"ac": both[0]}
    if re.fullmatch(r"\(\d+\)|\d+-", text):
        reading.assume(f"AC {text} was taken as an accountant's way to write a minus")
        text = f"-{text.strip('()-')}"
    found = _NUMBERS.match(text.lstrip("+[("))
    if found is None:
        worn = next((kind for kind in _WORN if kind in text.casefold()), None)
        if worn is None:
            raise ValueError(f"its armor class, {text[:40]!r}, is not a number")
        ac = _WORN[worn] - ("shield" in text.casefold())
        reading.assume(f"The armor {text[:40]!r} was taken as descending AC {ac}")
        reading.leave(text)
        return {"ac": ac}
    account_for("armor class", found.string, found.end(), reading)
    first = int(found[1])
    if found[3] is None:
        return {"_lone_ac": first}
    low, high = sorted((first, int(found[3])))
    if low + high in TOTALS.values() and (found[2] == "[" or high >= 10):
        return {"ac": low, "_scale": "descending" if first == low else "ascending"}
    if found[2] == "[" and low < 10 <= high:
        reading.assume(f"The two halves of AC {found[0]}] disagree; the descending {low} was used")
        return {"ac": low}
    # With armor and without, or from the front and from behind.
    reading.assume(f"Of the armor classes {first} and {found[3]}, the first was used")
    return {"_lone_ac": first} | ({"_scale": "basic-fantasy"} if first > low >= 11 else {})


def settle(read: Sequence[tuple[dict[str, Any], Reading]], whole: Reading) -> None:
    lone = [entry for entry, _ in read if "_lone_ac" in entry]
    if not lone:
        return
    scale = whole.options.get("ac") or _scale(lone, {e.get("_scale") for e, _ in read}, whole)
    for entry in lone:
        given = entry["_lone_ac"]
        entry["ac"] = given if scale == "descending" else TOTALS[scale] - given


def _scale(lone: list[dict[str, Any]], signs: set[str | None], whole: Reading) -> str:
    best, worst = (pick(lone, key=lambda entry: entry["_lone_ac"]) for pick in (min, max))
    low, high = best["_lone_ac"], worst["_lone_ac"]
    settles = f"--ac {'|'.join(SCALES)} settles it, or write both scales, as in AC 7 [12]"
    if low < 10 < high:
        first, second = (str(entry.get("name", "a fighter"))[:40] for entry in (best, worst))
        raise ValueError(
            f"The armor classes could be on either scale: {first} has {low}, which looks "
            f"descending, and {second} has {high}, which looks ascending. {settles}"
        )
    if low == high == 10 and signs - {None} == {"ascending"}:
        scale, why = "ascending", "as ascending (unarmored 10), like those written 13 [6]"
    elif high <= 10:
        scale, why = "descending", "as descending, since none is over 10"
    elif "basic-fantasy" in signs:
        scale = "basic-fantasy"
        why = "as Basic Fantasy's (ascending, unarmored 11), since some are written like 14 (11)"
    else:
        scale, why = "ascending", "as ascending (unarmored 10), since none is under 10"
    whole.assume(f"A lone armor class was taken {why}. If that is wrong, {settles}")
    return scale
