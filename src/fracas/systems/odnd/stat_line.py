"""Reads a line such as `Bone Guards (3): AC 7; MV 12; HD 1; hp 5, 4, 3; #AT 1; D 1-6.`"""

import re
from typing import Any

from fracas.engine.stat_lines import (
    name_and_count,
    split_count,
)
from fracas.engine.system import Reading
from fracas.systems.odnd.classes import spelling
from fracas.systems.odnd.rosters import CLASS_FOR, read_row

_FIGURE = r"(?=[ :=.]*+[-+<\[½¼]?\d|[ :=]*+[½¼])"
_LABELS = re.compile(
    r"(?<![^\W\d])(?:"
    rf"(?P<aac>aac|ascending ac){_FIGURE}|(?P<_descending>dac|descending ac){_FIGURE}"
    rf"|(?P<ac>ac\b|ac(?=\d)|armou?r class|armou?r(?=:| \d| as))"
    rf"|(?P<hd>hd|hit di[c]?e)(?:{_FIGURE}|(?= ?:))|(?P<hp>hps?|hit points|hits){_FIGURE}"
    r"|(?P<_attacks>(?:no\.? of |no\. |# ?)?(?:attacks?|atks?|atts?)\b|# ?at\b|(?-i:AT)\b)"
    r"|(?P<damage>damage(?:/attack)?\b|dmg\b|dam\b|(?<!\d)(?-i:D)(?=[ :]++\d| by))"
    rf"|(?P<level>level|lvl){_FIGURE}|(?P<class>class)(?= ?:)"
    r"|(?P<other>(?:move(?:ment)?|mv|sav(?:e|es|ing throws?)|sv|morale|ml|al(?:ignment)?|xp|cl"
    r"|thac0|special|sa|sd|sp|na|tt|treasure|no\. appearing|size|sz|int|ab|spells?)\b)"
    r")",
    re.IGNORECASE,
)
_OPENERS = ("ac", "aac", "_descending", "hd", "hp")
_NUMBER_FIRST = re.compile(r"(?<![\w+/-])(\d++(?:[-+/]\d++)?) ?(hd|hp|ac)\b", re.I)
_WORD = r"magic[- ]user|fighting[- ]man|m-u|[a-z]{1,8}"
_CALLING = re.compile(
    rf"\b(?:(?:level|lvl) ?(\d\d?)|(\d\d?)(?:st|nd|rd|th)?[ -](?:level|lvl))[ ,]++({_WORD})\b"
    rf"|\b({_WORD})(?:,? (?:level|lvl))?[ -]?(\d\d?)\b(?![-/+]\d)",
    re.I,
)
# As in `AC 9, hp 7, dagger 1d4`.
_WEAPON = re.compile(r"[,;] ?(?!hd|hp|hit|na\b|no\b)[a-z][a-z ]{1,30}+\(?\d*+d\d[\d+-]*+", re.I)
_ROLLED_NUMBER = r"\d{0,9}d\d{1,9}|\d{1,9}-\d{1,9}"
_EDGES = ' ,;:.|-="'


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    line = _labels_first(line)
    labels = list(_LABELS.finditer(line))
    first = next((label.start() for label in labels if _opens(label, line)), len(line))
    labels = [label for label in labels if label.start() >= first]
    cells: dict[str, Any] = {}
    for label, after in zip(labels, [*labels[1:], None], strict=False):
        key, value = str(label.lastgroup), line[label.end() : after.start() if after else None]
        value = value.lstrip(" :=").rstrip(_EDGES + "(").removeprefix(". ")
        if key in cells and key in ("ac", "hd") and re.match(r"-?\d", value):
            raise ValueError(f"it gives {key.upper()} twice. Put each kind on its own line")
        if value and key != "other":
            cells.setdefault(key, value)
    if not cells.keys() & {"damage", "_attacks"} and (unlabelled := _WEAPON.search(line, first)):
        cells["_attacks"] = unlabelled[0]
    for key in cells.keys() & {"class", "level"}:
        cells[key] = re.split("[,;)]", cells[key])[0]
    heading = _read_calling(line[:first], line[first:], cells)
    if not cells.keys() & {"hd", "class", "level"}:
        raise ValueError("it has no hit dice (HD 1+1), nor a class and level (Cleric 3)")
    if not labels and not re.search(r"[(:,]", line):
        raise ValueError("it has no armor class or hit points")
    fields = read_row(_read_name(heading, reading) | cells, reading)
    if str(fields.get("level")).isdecimal():
        fields["level"] = int(fields["level"])
    return fields


def _opens(label: re.Match[str], line: str) -> bool:
    """Whether the name ends here. `Attack Dog` and `Level 2 Guard` are names."""
    coloned = line[label.end() :][:1] == ":" and line[: label.start()][-2:] in (
        "",
        "; ",
        ", ",
        ": ",
    )
    figured = label.lastgroup == "other" and re.match(r" \d+(?:['\"]|[,;] )", line[label.end() :])
    return label.lastgroup in _OPENERS or coloned or bool(figured)


def _labels_first(line: str) -> str:
    """`2 HD, 7 AC` and `(3hp)`, turned round. In `AC 7 HD 1` each label has its own number."""
    found = list(_NUMBER_FIRST.finditer(line))
    every = len(found) == len(re.findall(r"(?i)(?<![a-z])(?:hd|hp|ac)\b", line))

    def followed(match: re.Match[str]) -> bool:
        return bool(re.match(r"[ :=]*+[-½¼]?[\d½¼]", line[match.end() :][:9]))

    def turned(match: re.Match[str]) -> str:
        claimed = re.search(r"(?i)(?:hd|hit dice)[ :]*$", line[: match.start()][-12:])
        backwards = every and not followed(found[-1])
        if backwards or not (followed(match) or claimed):
            return f"{match[2]} {match[1]};"
        return match[0]

    return _NUMBER_FIRST.sub(turned, line)


def _read_calling(heading: str, rest: str, cells: dict[str, Any]) -> str:
    """Notes a class and level, and returns the heading without them."""
    # With hit dice, `Skeleton Fighter 2` is a name, and `Save F2` is never a class.
    pieces = [] if "hd" in cells else re.findall(r"[,;] ?([^,;]{1,40})", rest)
    for text in (heading, *pieces):
        for found in _CALLING.finditer(text):
            word, before = found[3] or found[4], text[: found.start()].rstrip()
            apart = before.endswith(("(", ",", ";", ":", "-")) or not before
            fits = apart or (text is heading and "hd" not in cells)
            if fits and spelling(word) in CLASS_FOR and (before or "hd" not in cells):
                cells["class"], cells["level"] = word, found[1] or found[2] or found[5]
                if text is heading:
                    return (before + text[found.end() :]).replace("()", "") or heading
                return heading
    return heading


def _read_name(heading: str, reading: Reading) -> dict[str, Any]:
    name = heading.strip(_EDGES).rstrip("([").strip(_EDGES)
    name, _, more = name.partition(";")
    if more.strip(_EDGES):
        reading.assume(f"Not used: {more.strip(_EDGES)[:100]}")
    name = name.strip(_EDGES)
    name += '"' * (name.count('"') % 2)
    kind, rolled = split_count(name, _ROLLED_NUMBER)
    if rolled:
        reading.assume(f"Their number, {rolled}, was not rolled: set count")
        return {"name": kind} if kind else {}
    return name_and_count(name)
