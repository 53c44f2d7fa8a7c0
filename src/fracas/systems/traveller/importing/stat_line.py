"""Reads a character such as `Captain Odo Renn 9B7A85 Age 38 Brawling-2, Cutlass-1, Rifle-1`."""

import re
from typing import Any

from fracas.kit import Reading
from fracas.kit.stat_lines import is_prose, later_count, name_and_count, note_once
from fracas.systems.traveller.importing.typed_skills import Kit, lists_skills
from fracas.systems.traveller.sheet import DIGITS

_DIGIT = f"[{DIGITS}]"
_LABELLED_UPP = re.compile(rf"\bUPP\b[ :=]*({_DIGIT}{{3,9}}(?:-{_DIGIT}{{1,3}})?)\b", re.I)
# As in `7 8 A 4 6 9`, `7-8-A-4-6-9`, `78A-469` and `UPP 78A 469`.
_SPACED_UPP = re.compile(
    r"(?<![\w-])(?<!\b\w )(?:[1-9A-F]([ -])(?:[1-9A-F]\1){4}[1-9A-F](?! \w\b)"
    r"|[1-9A-F]{3}-[1-9A-F]{3}|(?:(?<=UPP )|(?<=UPP: ))[1-9A-F]{3} [1-9A-F]{3})(?![\w-])"
)
_BARE_UPP = re.compile(
    rf"(?<![\w$#])(?<!Cr )(?<!Cr\.)({_DIGIT}{{6}}(?:-{_DIGIT})?)\b(?! credits\b(?![ :]*\d))", re.I
)
_STAT = re.compile(
    r"\b(str|dex|end)(?:ength|terity|urance)?\b[ :=.-]*(\d{1,5}|(?-i:[A-F]))\b"
    r"(?:/(\d{1,5}))?(?: ?\([+-]?\d\))?",
    re.I,
)
_NO_USE = re.compile(
    r"\b(?:aged?|morale|terms?|int(?:ellect|elligence)?|edu(?:cation)?|soc(?:ial)?(?: standing)?)"
    r"\b[ :=-]*(?:\d+|[A-F]\b)(?: ?\([+-]?\d\))?|\b\d{1,2} (?:terms?|years?(?: old)?)\b"
    r"|\b[KM]?Cr\.? ?\d+(?:[,.]\d+)*|\b(?:skills?|weapons?|gear|equipment|carries) ?:"
    r"|(?<![\w-])\d+(?:[,.]\d{3})* ?(?:credits|[KM]?Cr)\b(?!\.? ?\d)"
    r"|\b(?:cash|credits|money|marines?|navy|army|scouts?|merchants?|other) ?: ?\d+(?:[,.]\d{3})*"
    r"|\b(?:fe)?male\b"
    r"|\b(?:armed with|carries|carrying)\b",
    re.I,
)
# An age, perhaps a unit, and a sex, between the name and the UPP.
_PARTICULARS = re.compile(r" (?:\d\d(?: [A-Z]{2,5})? [MF]|\[[MF]\])$")
_LAST_NUMBER = re.compile(r" \d{1,2}$")
_EDGES = ' ,;:|([-"='


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    if _find_upp(line) is None or "UPP" in line:
        line = _SPACED_UPP.sub(lambda upp: re.sub("[ -]", "", upp[0]), line, count=1)
    stats = list(_STAT.finditer(line))
    upp = _find_upp(line)
    if upp is None and len({stat[1].casefold() for stat in stats}) < 3:
        raise ValueError("it has no UPP, such as 78A469, nor all of Str, Dex and End")
    marks = [*stats, *([upp] if upp else [])]
    start = min(mark.start() for mark in marks)
    fields = _heading(line[:start], reading) | ({"upp": upp[1].upper()} if upp else {})
    for stat in stats:
        note_once(fields, stat[1].casefold(), _score(stat, reading))
    rest = line[start:]
    for mark in marks:
        rest = rest.replace(mark[0], ";", 1)
    rest = _without_particulars(rest, reading).replace("(;)", ";").rstrip(" ;.")
    if (other := _find_upp(rest)) and not other[1].isalpha():
        raise ValueError(f"it has a second UPP, {other[1]}. Put each character on its own line")
    later, rest = _later_heading(rest, named="name" in fields, reading=reading)
    return later | fields | _kit(rest, reading)


def _without_particulars(text: str, reading: Reading) -> str:
    """Less its age, cash and the like. A sentence goes whole, so that no word of it arms anyone."""

    def left(found: re.Match[str]) -> str:
        if not found[0].endswith(":"):
            reading.leave(found[0])
        return ";"

    def if_prose(found: re.Match[str]) -> str:
        listing = re.search(r"(?i)armed with|carr(?:ies|ying)|[a-z)]-\d", found[0])
        if listing or not is_prose(found[0]) or found.start() == 0:
            return found[0]
        reading.keep(found[0])
        return ""

    return _NO_USE.sub(left, re.sub(r"[^;,.]+", if_prose, text))


def _score(stat: re.Match[str], reading: Reading) -> int:
    """Of `Str 5/7`, one figure is what is left, and the higher is the full score."""
    score = int(stat[2]) if stat[2].isdecimal() else DIGITS.index(stat[2])
    if stat[3] and int(stat[3]) != score:
        reading.assume(f"Of {stat[0]}, the higher was used. For what is lost, set wounds")
    return max(score, int(stat[3] or 0))


def _later_heading(rest: str, *, named: bool, reading: Reading) -> tuple[dict[str, Any], str]:
    """A count or a name may follow the UPP. After a weapon, `x2` counts the weapon."""
    fields: dict[str, Any] = {}
    if mark := re.search(r"(?:;|[ -]\d) *(?=\(?[x×] ?\d)", rest):
        after, fields = later_count(rest[mark.end() :])
        rest = rest[: mark.end()] + after
    name = None if named else re.match(r"[; :-]*([^\W\d][^\d,;:(]{0,60})(?=[,;:(]|$)", rest)
    if name and name[1][0].isupper() and not lists_skills(f"{name[1].strip()} 1"):
        reading.assume(f"{name[1].strip(_EDGES)!r} was taken as the name")
        return fields | {"name": name[1].strip(_EDGES)}, f";{rest[name.end() :]}"
    return fields, rest


def _find_upp(line: str) -> re.Match[str] | None:
    """A word is a UPP only if it has a digit, or is in capitals from A to F."""
    if labelled := _LABELLED_UPP.search(line):
        return labelled
    words = list(_BARE_UPP.finditer(line))
    for shape in (r"(?i)(?=.{0,5}\d)[\dA-F]{6}", r"(?=(?:\D*\d){3})[\dA-Z]{6}", "[A-F]{6}"):
        if found := next((word for word in words if re.match(shape, word[1])), None):
            return found
    return None


def _heading(text: str, reading: Reading) -> dict[str, Any]:
    name, *others = _without_particulars(text, reading).strip(_EDGES).split(";")
    for part in [*others, *_PARTICULARS.findall(name.strip(_EDGES))]:
        reading.leave(part.strip(_EDGES + ")"))
    name = _PARTICULARS.sub("", name.strip(_EDGES))
    name += '"' * (name.count('"') % 2)
    return name_and_count(name)


def _kit(text: str, reading: Reading) -> dict[str, Any]:
    """`_morale` and `_if_morale` let the whole file say what a bare last number is."""
    kit = Kit(reading)
    last = _LAST_NUMBER.search(text)
    if last and re.search(r"(?:-\d+(?:\([^()]*\))?|^;) *$", text[: last.start()][-80:]):
        kit.read(text[: last.start()])
        return kit.fields() | {"_morale": True}
    kit.read(text)
    doubtful = last and int(last[0]) < 7 and not text[: last.start()].endswith(("-", ":"))
    return kit.fields() | ({"_if_morale": text[: last.start()]} if last and doubtful else {})
