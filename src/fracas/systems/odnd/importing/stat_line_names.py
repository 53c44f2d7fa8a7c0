"""The words before a stat line's figures: a name, how many there are, a class and a level."""

import re
from typing import Any

from fracas.kit import Reading
from fracas.kit.stat_lines import name_and_count, split_count
from fracas.systems.odnd.classes import spelling
from fracas.systems.odnd.importing.rosters import CLASS_FOR

EDGES = ' ,;:.|/-="'
_WORD = r"magic[- ]user|fighting[- ]man|m-u|[a-z]{1,11}"
_CALLING = re.compile(
    rf"\b(?:(?:level|lvl) ?(\d\d?)|(\d\d?)(?:st|nd|rd|th)?[ -](?:level|lvl))[ ,]+({_WORD})\b"
    rf"|\b({_WORD})(?:,? (?:level|lvl))?[ -]?(\d\d?)\b(?![-/+]\d)",
    re.I,
)
_SECOND_CLASS = re.compile(rf"/ ?(?:{_WORD})[ -]?\d\d?\b", re.I)
_ROLLED_NUMBER = r"\d{0,9}d\d{1,9}|\d{1,9}-\d{1,9}"
_SPELT = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
_SPELT_COUNT = re.compile(rf"(?i)({'|'.join(_SPELT)}) (?!of )(.*(?:s|men|men-at-arms))")
# As in a dungeon's key: `Guard room. Four orcs`, `There are 3 ghouls`.
_LEAD_IN = re.compile(rf"(?i)(.*?(?:[.:]| are)) (?=(?:\d+|{'|'.join(_SPELT)}) [^\W\d])")
_LISTED_COUNT = re.compile(r"(?i)[:,] (?:#|no\.? ?)(\d{1,9})$")


def read_calling(heading: str, loose: list[str], cells: dict[str, Any], reading: Reading) -> str:
    """Notes a class and level in `cells`, and returns the heading without them."""
    # With hit dice, `Skeleton Fighter 2` is a name, and `Save F2` is never a class.
    pieces = [] if "hd" in cells else [words for words in loose if len(words) <= 40]
    for text in (heading, *pieces):
        for found in _CALLING.finditer(text):
            word, before = found[3] or found[4], text[: found.start()].rstrip()
            apart = before.endswith(("(", ",", ";", ":", "-")) or not before
            fits = apart or (text is heading and "hd" not in cells)
            if not (fits and spelling(word) in CLASS_FOR and (before or "hd" not in cells)):
                continue
            cells["class"], cells["level"] = word, found[1] or found[2] or found[5]
            after = text[found.end() :]
            if second := _SECOND_CLASS.match(after):
                reading.assume(f"Of its classes, {second[0][1:].strip()} was not used")
                after = after[second.end() :]
            if text is not heading:
                loose[loose.index(text)] = f"{before} {after}"
                return heading
            return (re.sub(r" (?:the|an?)$", "", before) + after).replace("()", "") or heading
    return heading


def read_name(heading: str, reading: Reading) -> dict[str, Any]:
    name = heading.strip(EDGES).rstrip("([").strip(EDGES)
    name, _, more = name.partition(";")
    if more.strip(EDGES):
        reading.leave(more)
    if lead_in := _LEAD_IN.match(name):
        reading.leave(lead_in[1])
        name = name[lead_in.end() :]
    name = _LISTED_COUNT.sub(r" (\1)", name.strip(EDGES))
    name += '"' * (name.count('"') % 2) + ")" * (name.count("(") > name.count(")"))
    if spelt := _SPELT_COUNT.fullmatch(name):
        reading.assume(f"{spelt[1]!r} was taken as their number")
        return {"name": spelt[2], "count": _SPELT.index(spelt[1].lower()) + 2}
    kind, rolled = split_count(name, _ROLLED_NUMBER)
    if rolled:
        reading.assume(f"Their number, {rolled}, was not rolled: set count")
        return {"name": kind} if kind else {}
    return name_and_count(name)
