"""A referee's rulings, as they are typed on one line."""

import re
from typing import Any

from fracas.engine.core.fighter import STATUSES
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Fight
from fracas.files.toml_text import parse_toml

FORMS = {
    "harm WHO N [WAY]": "Deal damage. WHO is a fighter, a side, or several with commas between.",
    "heal WHO N [WAY] [stand]": "Heal, up to the maximum. With `stand`, one who is out gets up.",
    "edit WHO FIELD = VALUE": 'Change a sheet: ac = 4, name = "Boss", side = "crew".',
    "condition WHO NAME [ROUNDS] [skip]": "With `skip` it takes no turns. 0 rounds ends it.",
    "set WHO STAT VALUE": "Set one stat as it stands now.",
    "status WHO STATUS": f"One of {', '.join(STATUSES)}.",
    "give WHO [CARD]": "Give a card, or leave it to chance.",
    "take WHO [CARD]": "Take one away.",
    "thing NAME": "Put a weapon at hand.",
    "roll DICE [secret]": "Such as 2d6+1.",
    "note TEXT": "A line for the story.",
    "end [SIDE]": "End the fight, with a winner or in a draw.",
}


def read_ruling(fight: Fight, line: str) -> dict[str, Any]:
    kind, _, rest = line.partition(" ")
    forms = {form.split()[0]: form for form in FORMS}
    if (kind := kind.casefold()) not in forms:
        raise FracasError(f"There is no ruling {kind[:20]!r}. {nearest(kind, forms)}")
    ruling = (
        _about_someone(fight, kind, rest) if "WHO" in forms[kind] else _of_the_scene(kind, rest)
    )
    if ruling is None:
        raise FracasError(f"Write it as: referee {forms[kind]}")
    return {"kind": kind} | ruling


def _of_the_scene(kind: str, rest: str) -> dict[str, Any] | None:
    if kind == "roll":
        return {"dice": rest.removesuffix("secret").strip(), "secret": rest.endswith("secret")}
    if kind == "end":
        return {"winner": rest or None}
    return {"text" if kind == "note" else "name": rest} if rest else None


def _who(fight: Fight, text: str) -> tuple[list[str], str]:
    """The fighters that the text starts with, and the rest of it."""
    members = fight.encounter.members
    groups = {s: [m.name for m in members if m.side == s] for s in fight.encounter.sides}
    groups |= {member.name: [member.name] for member in members}
    for label in sorted(groups, key=len, reverse=True):
        if found := re.match(rf"{re.escape(label)}(?: *(,) *| |$)", text, re.IGNORECASE):
            more, rest = _who(fight, text[found.end() :]) if found[1] else ([], text[found.end() :])
            return groups[label] + more, rest
    word = text.partition(" ")[0]
    raise FracasError(f"No fighter or side is called {word[:80]!r}. {nearest(word, groups)}")


def _about_someone(fight: Fight, kind: str, text: str) -> dict[str, Any] | None:
    names, rest = _who(fight, text) if text else ([], "")
    if kind in ("harm", "heal"):
        found = re.fullmatch(r"[-+]?([0-9]{1,6})(?: (?!stand$)(\w+))?( stand)?", rest)
        parts = found and {"amount": int(found[1]), "way": found[2], "stand": bool(found[3])}
        return parts and parts | {"targets": names}
    if len(names) != 1:
        return None
    one = {"fighter": names[0]}
    if kind == "edit":
        return one | {"sheet": parse_toml(f"sheet = {{ {rest} }}")["sheet"]} if rest else None
    if kind == "condition":
        if not (found := re.fullmatch(r"(.+?)(?: ([0-9]{1,6}))?( skip)?", rest)):
            return None
        return one | {
            "name": found[1],
            "rounds": found[2] and int(found[2]),
            "skip": bool(found[3]),
        }
    if kind == "set":
        stat, _, typed = rest.partition(" ")
        value = int(typed) if re.fullmatch(r"-?[0-9]{1,9}", typed) else typed
        return one | {"kind": "stat", "stat": stat, "value": _WORDS.get(typed, value)}
    return one | ({"value": rest} if kind == "status" else {"card": rest or None})


_WORDS = {"yes": True, "no": False, "none": None}
