"""A sheet on one line: `Dragon: major, Heart 12, armor, breath (5 damage, ranged, 2 uses)`."""

import re
from typing import Any, get_args

from fracas.engine.errors import nearest
from fracas.engine.stat_lines import (
    leading_count,
    marked_count,
    note_once,
)
from fracas.engine.system import Reading
from fracas.systems.fantasy_core.classes import CLASSES, HEART_BY_KIND, POINTS
from fracas.systems.fantasy_core.sheet import Effect

_STATS = {word: stat for stat in POINTS for word in (stat, stat.removesuffix("s"))}
_STATS["hearts"] = "heart"
_FLAGS = {
    flag: flag
    for flag in (
        "armor",
        "wealth",
        "ranged",
        "back",
        "undead",
        "surprised",
        "disadvantaged",
        "rises",
    )
} | {"armour": "armor", "armored": "armor", "armoured": "armor", "rear": "back", "demon": "undead"}
_LISTS = ("deals", "bane")
_KNOWN = [*CLASSES, *HEART_BY_KIND, *_STATS, *_FLAGS, *_LISTS, "trump", "no", "class", "kind"]
_SPECIAL_NUMBERS = {"damage": "damage", "heart": "damage", "hearts": "damage", "use": "uses"}
_SPECIAL_NUMBERS |= {"uses": "uses", "target": "targets", "targets": "targets"}
_SPECIAL = re.compile(r"(?<![^,;:|])([^,;:|()]*)\(([^()]*)\)")
_WORD = re.compile(r"-?\d+|[^\W\d][\w'\u2019-]*?(?=\d|[^\w'\u2019-]|$)[♠♥♦♣]?|[,;|]")


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if count := marked_count(line):
        fields["count"] = int(count[2])
        line = f"{line[: count.start()]} {line[count.end() :]}"
    elif count := leading_count(line):
        rest = line[count.end() :]
        # `5 Heart` is no count.
        if rest.split()[0].strip(",;").casefold() not in _STATS:
            fields["count"], line = int(count[1]), rest
    line = _SPECIAL.sub(lambda found: _bracket(fields, found), line)
    head, colon, rest = line.partition(":")
    last = (head.replace(",", " ").split() or [""])[-1].casefold()
    if colon and "," not in head and last not in (*_STATS, *_LISTS, "trump", "class", "kind"):
        name, line = head, rest
    else:
        starts = (m.start() for m in _WORD.finditer(line) if _opens_stats(m[0]))
        start = next(starts, len(line))
        name, line = line[:start], line[start:]
    _read_words(fields, [word.casefold() for word in _WORD.findall(line)])
    if not fields.keys() - {"count"}:
        raise ValueError("it gives no class, kind or stat. Write, say, `Orc: minor, armor`")
    if "class" not in fields and "kind" not in fields:
        fields["kind"] = "major" if fields.get("heart", 1) > 1 else "minor"
        reading.assume(f"With no class or kind, it is a {fields['kind'].title()}, by its Heart.")
    name = " ".join(name.split()).strip(" ,;:|-\u2013\u2014")
    return ({"name": name} if name else {}) | fields


def _opens_stats(word: str) -> bool:
    return word.casefold() in _KNOWN or word in ",;|"


def _bracket(fields: dict[str, Any], found: re.Match[str]) -> str:
    """Brackets hold a special if they say what it does, and otherwise more of the sheet."""
    words = [word.casefold() for word in _WORD.findall(found[2]) if word not in ",;|"]
    harms = {"damage", "death", "paralysis", "takes"}
    if not harms.intersection(words):
        return f"{found[1]}, {found[2]},"
    special: dict[str, Any] = {"name": found[1].strip()}
    while words:
        word = words.pop(0)
        if word == "ranged":
            special["ranged"] = True
        elif word in get_args(Effect):
            special["effect"] = word
        elif word != "takes":
            special.update([_numbered(word, words, _SPECIAL_NUMBERS)])
    fields.setdefault("specials", []).append(special)
    return ""


def _numbered(word: str, words: list[str], known: dict[str, str]) -> tuple[str, int]:
    """`Heart 5` or `5 Heart`."""
    other = words.pop(0) if words else ""
    name, number = (other, word) if word.lstrip("-").isdecimal() else (word, other)
    if name not in known:
        hint = nearest(name, _KNOWN if known is _STATS else known)
        raise ValueError(f"cannot read {word[:40]!r}. {hint}")
    if not number.isdecimal() or len(number) > 6:
        raise ValueError(f"{name} needs a whole number, 0 or more")
    return known[name], int(number)


def _read_words(fields: dict[str, Any], words: list[str]) -> None:
    while words:
        word = words.pop(0)
        value: Any
        if word in (",", ";", "|", "class", "kind", "and"):
            continue
        if word in CLASSES or word in HEART_BY_KIND:
            key, value = "class" if word in CLASSES else "kind", word
        elif word == "no" and words and words[0] in _FLAGS:
            key, value = _FLAGS[words.pop(0)], False
        elif word in _FLAGS:
            answer = words.pop(0) if words[:1] in (["yes"], ["true"], ["false"]) else "yes"
            if words[:1] == ["no"] and words[1:2] in ([], [","], [";"], ["|"]):
                answer = words.pop(0)
            key, value = _FLAGS[word], answer in ("yes", "true")
        elif word == "trump":
            key, value = word, words.pop(0).upper() if words else ""
            if not value.startswith(("A", "JK", "JOKER")):
                raise ValueError("a Trump is an Ace or the Joker: AH, AD, AC, AS or JK")
        elif word in _LISTS:
            key, value = word, []
            while words and not _opens_stats(words[0]):
                value += {words.pop(0)} - {"and", "or"}
        else:
            key, value = _numbered(word, words, _STATS)
        note_once(fields, key, value)
