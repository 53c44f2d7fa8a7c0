"""A fighter on one line: `3 Rustlers: Str 4, Speed 6, End 5, rifle, ranged, extra, at 50`."""

import re
from typing import Any

from fracas.kit import Reading
from fracas.kit.provisional import nearest
from fracas.kit.stat_lines import later_count, name_and_count, note_once, spaced_out
from fracas.systems.devils_staircase.sheet import SKILLS, STATS
from fracas.systems.devils_staircase.switches import WEAPONS

_NUMBERS = {
    **{stat: stat for stat in (*STATS, "jokers", "wounds", "position")},
    **{stat[:3]: stat for stat in STATS},
    **{"spd": "speed", "joker": "jokers", "wound": "wounds", "pos": "position", "at": "position"},
}
_WEAPONS = {name: name for name in WEAPONS} | {
    **dict.fromkeys(
        ["pistol", "colt", "six-shooter", "sixgun", "six-gun", "derringer"], "revolver"
    ),
    **{"winchester": "rifle", "carbine": "rifle", "unarmed": "fists", "fist": "fists"},
    **{"bowie": "knife", "knives": "knife", "scattergun": "shotgun"},
}
_FILLERS = {"skills", "skill", "weapon", "yards", "and", "with", "a", "an", "bar", "armed"}
_CALIBRE = re.compile(r"(?<![\w.])\.\d\d\b")
_SCORES = [word for word, stat in _NUMBERS.items() if stat in STATS]
_SCORE_FIRST = re.compile(rf"(?<![\w.-])([0-9]{{1,9}}) ({'|'.join(_SCORES)})\b", re.IGNORECASE)
_WORD = re.compile(r"-?[0-9]{1,9}|[^\W\d_]+(?:-[^\W\d_]+)*")
_FIRST_STAT = re.compile(rf"\b(?:{'|'.join(_NUMBERS)})[\s:=.]*-?[0-9]", re.IGNORECASE)


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    line = spaced_out(_CALIBRE.sub("", line), _SCORES)
    # In `Hand 2 Speed 6 End 5` both orders match something; the right one matches more.
    if len(_SCORE_FIRST.findall(line)) > len(_FIRST_STAT.findall(line)):
        line = _SCORE_FIRST.sub(r"\2 \1", line)
    first = _FIRST_STAT.search(line)
    if first is None:
        raise ValueError("it names no stat. Write it like `Strength 5, Speed 7, Endurance 6`")
    head, colon, between = line[: first.start()].partition(":")
    if not colon:
        head, _, between = head.partition(",")
    if head.strip().casefold() in _WEAPONS:
        head, between = "", f"{head} {between}"
    stats, count = later_count(f"{between} {line[first.start() :]}")
    words = _WORD.findall(stats.casefold())
    fields = count | name_and_count(head.strip(" \t,;|(-\u2013\u2014"))
    fields |= _traits([word for word in words if word not in _FILLERS], reading)
    for stat in STATS[:3]:
        if stat not in fields:
            reading.assume(f"no {stat.title()} is given, so it is 5")
    if "weapon" not in fields:
        reading.assume("no weapon is given, so it is a revolver")
    return fields


def _traits(words: list[str], reading: Reading) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    while words:
        word = words.pop(0)
        if word in SKILLS or word == "unskilled":
            known = [*fields.get("skills", []), word]
            fields["skills"] = [skill for skill in SKILLS if skill in known]
        elif word == "no" and words and words[0] in SKILLS:
            lacking = words.pop(0)
            fields["skills"] = [skill for skill in fields.get("skills", SKILLS) if skill != lacking]
        elif own := _own_weapon(word, words, reading):
            note_once(fields, "weapon", own)
        elif name := weapon_named(word):
            arm(fields, name, reading)
        else:
            note_once(fields, *_trait(word, words))
    return fields


def _own_weapon(word: str, rest: list[str], reading: Reading) -> str | None:
    """One of the encounter's own, taking from `rest` the other words of its name."""
    for more in (2, 1, 0):
        if own := reading.own_row("weapons", " ".join([word, *rest[:more]])):
            del rest[:more]
            return own
    return None


def weapon_named(word: str) -> str | None:
    return next((name for name in (word, word.removesuffix("s")) if name in _WEAPONS), None)


def arm(fields: dict[str, Any], name: str, reading: Reading) -> None:
    if fields.setdefault("weapon", _WEAPONS[name]) != _WEAPONS[name]:
        reading.assume(f"A fighter has one weapon, so the {name} was not used")
    elif name not in WEAPONS:
        reading.assume(f"{name!r} is read as {_WEAPONS[name]}")


def _trait(word: str, rest: list[str]) -> tuple[str, Any]:
    """One field, taking from `rest` the number or word that belongs with `word`."""
    if word in ("extra", "extras"):
        return "extra", True
    if word in _NUMBERS:
        if not rest or not rest[0].lstrip("-").isdecimal():
            raise ValueError(f"{word!r} has no number after it")
        return _NUMBERS[word], int(rest.pop(0))
    if word.isdecimal() and rest and _NUMBERS.get(rest[0]) in ("jokers", "wounds"):
        return _NUMBERS[rest.pop(0)], int(word)
    known = [*STATS, *WEAPONS, *SKILLS, "jokers", "extra"]
    raise ValueError(f"{word[:40]!r} is no stat, skill or weapon. {nearest(word, known)}")
