"""Reads a line such as `Bone Guards (3): AC 7; MV 12; HD 1; hp 5, 4, 3; #AT 1; D 1-6.`"""

import re
from typing import Any

from fracas.kit import Reading
from fracas.systems.odnd.importing.rosters import read_row
from fracas.systems.odnd.importing.stat_line_names import EDGES, read_calling, read_name

_FIGURE = r"(?=[ :=.]*+[-+<\[½¼]?\d|[ :=]*+[½¼])"
_LABELS = re.compile(
    r"(?<![^\W\d])(?:"
    rf"(?P<aac>aac|ascending ac){_FIGURE}|(?P<_descending>dac|descending ac){_FIGURE}"
    rf"|(?P<ac>ac\b|ac(?=\d)|armou?r class)|(?P<_worn>armou?r(?=:| \d| as))"
    rf"|(?P<hd>hd|hit di[c]?e)(?:{_FIGURE}|(?= ?:))|(?P<hp>hps?|hit points|hits){_FIGURE}"
    r"|(?P<_attacks>(?:no\.? of |no\. |# ?)?(?:attacks?|atks?|atts?)\b|# ?at\b|(?-i:AT)\b)"
    r"|(?P<damage>damage(?:/attack)?\b|dmg\b|dam\b"
    r"|(?<!\d)(?:(?-i:D)(?=[ :]++d?\d| by)|d(?=[ :]*+\d++[-d]\d)))"
    r"|(?P<_weapon>weapons?(?=:))"
    rf"|(?P<level>level|lvl|lv){_FIGURE}|(?P<class>class)(?= ?:)"
    r"|(?P<other>(?:move(?:ment)?|mv|sav(?:e|es|ing throws?)|sv|morale|ml|al(?:ignment)?|xp|cl"
    r"|thac0|special(?: attacks?)?|sa|sd|sp|na|tt|treasure|(?:no\.|number) (?:appearing|enc)"
    r"|hoard class|frequency|size|sz|int|init|act|ab|spells?)\b)"
    r")",
    re.IGNORECASE,
)
_OPENERS = ("ac", "_worn", "aac", "_descending", "hd", "hp")
_DOTTED = re.compile(r"\b([AH])\.([CDP])\b\.?", re.I)
_ABILITIES = re.compile(
    r"\b(?:(?:str|int|wis|dex|con|cha?|co|[siwdc])[ :]*+[-+]?\d\d?(?:/\d\d)?\b(?:[,; ]++|$)){5,6}",
    re.I,
)
_NUMBER_FIRST = re.compile(r"(?<![\w+/-])(\d++(?:[-+/]\d++)?) ?(hd|hit dic?e|hp|ac)\b", re.I)
# As in `4, 5, 6 hp`, `2 attacks` and `1d8 damage`, each between two marks.
_PHRASE = re.compile(
    r"(?<=[,;(]) ?(?:(?P<hp>(?:\d{1,3}+(?: ?hp)?, ?){1,99}\d{1,3}+) ?hp"
    r"|(?P<atk>\d) attacks?|(?P<dmg>\d*+[d-]\d++(?:[+-]\d++)?) (?:damage|dmg))\b(?![ :=]*+\d)",
    re.I,
)
# As in `AC 9, hp 7, dagger 1d4`.
_WEAPON = re.compile(
    r"(?:[,;] ?|(?<=\d) )(?!(?:hd|hp|hit|na|no|act|number|special|sp|treasure|tt|gold)\b)"
    r"[a-z][a-z ]{1,30}+(?:\+\d )?\(?\d*+d\d[\d+-]*+",
    re.I,
)
_NORMAL_MAN = re.compile(r"[,;(] ?(?:NM|NH|0[- ](?:level|lvl))\b")


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    line = _labels_first(_ABILITIES.sub("; ", _DOTTED.sub(r"\1\2", line)))
    labels = list(_LABELS.finditer(line))
    first = next((label.start() for label in labels if _opens(label, line)), len(line))
    cells = _cells(line, [label for label in labels if label.start() >= first])
    armed = cells.keys() & {"damage", "_attacks", "_weapon"}
    if not armed and (unlabelled := _WEAPON.search(line, first)):
        cells["_weapon"] = unlabelled[0]
        reading.assume(f"Its attack was taken to be {unlabelled[0].strip(EDGES).replace('(', '')}")
    heading = read_calling(line[:first], line[first:], cells, reading)
    if not cells.keys() & {"hd", "class", "level"}:
        if not _NORMAL_MAN.search(line):
            raise ValueError("it has no hit dice (HD 1+1), nor a class and level (Cleric 3)")
        cells["level"] = "0"
    if first == len(line) and not re.search(r"[(:,]", line):
        raise ValueError("it has no armor class or hit points")
    return read_row(read_name(heading, reading) | cells, reading)


def _cells(line: str, labels: list[re.Match[str]]) -> dict[str, Any]:
    """What stands between each label and the next."""
    cells: dict[str, Any] = {}
    for label, after in zip(labels, [*labels[1:], None], strict=False):
        key, value = str(label.lastgroup), line[label.end() : after.start() if after else None]
        value = value.lstrip(" :=").rstrip(EDGES + "(").removeprefix(". ")
        if key in cells and key in ("ac", "hd") and re.match(r"-?\d", value):
            raise ValueError(f"it gives {key.upper()} twice. Put each kind on its own line")
        if value and key != "other":
            cells.setdefault(key, value)
    for key in cells.keys() & {"class", "level"}:
        cells[key] = re.split("[,;)]", cells[key])[0]
    return cells


def _opens(label: re.Match[str], line: str) -> bool:
    """Whether the name ends here. `Attack Dog` and `Level 2 Guard` are names."""
    before, after = line[: label.start()][-2:], line[label.end() :][:9]
    coloned = after[:1] == ":" and before in ("", "; ", ", ", ": ")
    # A row of saves, such as `D14 W15`, follows its label.
    figured = label.lastgroup == "other" and re.match(r" (?:\d+(?:['\"]|[,;] )|D\d)", after)
    set_apart = before.endswith(("(", "; ", ": ")) and after[:1] == " "
    listed = label.lastgroup != "level" and set_apart and (label[0].isupper() or len(label[0]) < 5)
    return label.lastgroup in _OPENERS or coloned or bool(figured) or listed


def _labels_first(line: str) -> str:
    """`2 HD, 7 AC` and `(3hp)`, turned round. In `AC 7 HD 1` each label has its own number."""
    line = _PHRASE.sub(_phrase_turned, line)
    found = list(_NUMBER_FIRST.finditer(line))
    every = len(found) == len(re.findall(r"(?i)(?<![a-z])(?:hd|hit dic?e|hp|ac)\b", line))

    def followed(match: re.Match[str]) -> bool:
        return bool(re.match(r"[ :=]*+[-½¼]?[\d½¼]", line[match.end() :][:9]))

    def turned(match: re.Match[str]) -> str:
        before = line[: match.start()][-40:]
        claimed = re.search(r"(?i)(?:hd|hit dice)[ :]*$", before)
        backwards = every and not followed(found[-1])
        if match[2].casefold() == "hp" and _not_its_own(before):
            return match[0]
        if backwards or not (followed(match) or claimed):
            return f"{match[2]} {match[1]};"
        return match[0]

    return _NUMBER_FIRST.sub(turned, line)


def _phrase_turned(phrase: re.Match[str]) -> str:
    label = str(phrase.lastgroup)
    return f" {label} {re.sub('(?i) ?hp', '', phrase[label])}"


def _not_its_own(before: str) -> bool:
    """The hit points of `bite (1hp)` are damage, and those of `regenerates 3 hp` are healing."""
    clause = re.split("[,;]", before)[-1]
    dealt = any(label.lastgroup in ("_attacks", "damage") for label in _LABELS.finditer(clause))
    if dealt and not re.search(r"[\d)] $", clause):
        return True
    return bool(re.search(r"(?i)\b(?:regen|heal|drain|suck|deal|do|los)\w{0,8} $", clause))
