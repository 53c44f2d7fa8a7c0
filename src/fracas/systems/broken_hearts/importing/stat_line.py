"""Reads a line such as `Guard (3): Swords 3, Shields 2, Coins 1, Hearts 2 (4), spear 3`."""

import re
from typing import Any

from fracas.kit import Reading
from fracas.kit.provisional import listed, nearest
from fracas.kit.stat_lines import later_count, name_and_count, note_once, spaced_out
from fracas.systems.broken_hearts.sheet import ABILITIES, CLASSES, UNARMED

_KEYS = (*ABILITIES, "ranks")
_NUMBER = r"-?[0-9]{1,9}"
_STACK = r"(?:\s*[(\[]\s*(?P<stack>[0-9]{1,9})\s*[)\]])?"
_KEY = r"(?P<key>swords?|shields?|coins?|hearts?|ranks?)"
_KEY_FIRST = re.compile(rf"\b{_KEY}\s*[:=]?\s*(?P<value>{_NUMBER})(?![.]?[0-9]){_STACK}", re.I)
_VALUE_FIRST = re.compile(rf"(?<![\w.-])(?P<value>{_NUMBER})\s*{_KEY}\b{_STACK}", re.I)
_LABELS = re.compile(r"\b(?:class|weapon|armed|with|an?|in|and)\b|[:=()+]", re.I)
_WEAPON = re.compile(
    r"(?i)weapon|\barmed|sword|spear|axe|bow\b|dagger|knife|mace|club|staff|hammer|sling|blade"
)
_EDGES = " \t,;:|/.-–—"


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    text = re.sub(r"[*_`]", "", " ".join(line.split()))
    # `3 Swords, 2 Hearts (4)` has its figures already.
    text = text if len(_VALUE_FIRST.findall(text)) > 1 else spaced_out(text, ABILITIES)
    # In `Thug 2 Swords 3 Hearts 1` both orders match something; the right one matches more.
    found = max((list(form.finditer(text)) for form in (_KEY_FIRST, _VALUE_FIRST)), key=len)
    if not any(_key(match) in ABILITIES for match in found):
        raise ValueError("it names no ability. Write it like: Swords 3, Shields 2, Hearts 2")
    rest, count = later_count(text[found[0].start() :])
    fields = count | _heading(text[: found[0].start()])
    for match in found:
        # After the abilities, `sword 2` is a weapon and its ranks.
        if match["key"].casefold() == "sword" and "swords" in fields:
            continue
        note_once(fields, _key(match), int(match["value"]))
        rest = rest.replace(match[0], ",", 1)
    for part in re.split(r"[,;|/]|\. ", rest):
        _read_extra(fields, part, reading)
    for match in found:
        if match["stack"] and _key(match) == "hearts":
            _unstack(fields, int(match["stack"]), reading)
    if missing := [ability.title() for ability in ABILITIES if ability not in fields]:
        reading.assume(f"{listed(missing)} not given: taken as 2.")
    return fields


def _key(match: re.Match[str]) -> str:
    return match["key"].casefold().removesuffix("s") + "s"


def _heading(text: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    name = text.strip(_EDGES).removesuffix("(").strip(_EDGES)
    if kind := re.search(rf"(?:^|[,:;(]\s*)(?:class: ?)?({'|'.join(CLASSES)})\)?$", name, re.I):
        fields["class"] = kind[1].casefold()
        name = name[: kind.start()].strip(_EDGES)
    return name_and_count(name) | fields


def _read_extra(fields: dict[str, Any], part: str, reading: Reading) -> None:
    """A class, a weapon, ranks, or several of them."""
    if ranks := re.search(rf"({_NUMBER})\s*ranks?\b|\branks?\s*[:=]?\s*({_NUMBER})", part, re.I):
        note_once(fields, "ranks", int(ranks[1] or ranks[2]))
        part = part.replace(ranks[0], " ")
    words = _LABELS.sub(" ", part).strip(_EDGES).split()
    for word in [word for word in words if word.casefold() in CLASSES]:
        note_once(fields, "class", word.casefold())
        words.remove(word)
    numbered = len(words) > 1 and re.fullmatch(_NUMBER, words[-1])
    weapon = " ".join(words[:-1] if numbered else words)
    hint = nearest(weapon, _KEYS)
    slip = hint.startswith("Did") and any(f"'{key}'" in hint and key not in fields for key in _KEYS)
    if re.search("[0-9]", weapon) or weapon.casefold() in _KEYS or (slip and numbered):
        raise ValueError(f"cannot read {part.strip(_EDGES)[:40]!r}. {hint}")
    if weapon.casefold() not in UNARMED and fields.setdefault("weapon", weapon) != weapon:
        reading.assume(f"A fighter has one weapon, so {weapon[:40]!r} was not used.")
        return
    if weapon.casefold() not in UNARMED and not _WEAPON.search(part):
        # Any weapon adds to the number to hit, so a stray remark must not pass for one unseen.
        reading.assume(f"{weapon[:40]!r} was taken as its weapon.")
    if numbered:
        note_once(fields, "ranks", int(words[-1]))


def _unstack(fields: dict[str, Any], stack: int, reading: Reading) -> None:
    hearts = fields["hearts"]
    if "shields" not in fields and stack > hearts:
        fields["shields"] = stack - hearts
        reading.assume(f"Shields not given: taken as {stack - hearts}, from {hearts} ({stack}).")
    if hearts + fields.get("shields", 2) != stack:
        raise ValueError(f"in Hearts {hearts} ({stack}), {stack} should be Hearts plus Shields")


def read_row(cells: dict[str, Any], reading: Reading) -> dict[str, Any]:
    """`spear 3` and `2 (4)` mean in a cell what they do in a line."""
    if isinstance(weapon := cells.get("weapon"), str) and re.search("[0-9]", weapon):
        own: dict[str, Any] = {}
        _read_extra(own, f"weapon {weapon}", reading)
        if str(cells.get("ranks", own.get("ranks"))) == str(own.get("ranks")):
            cells = cells | own
    stacked = re.fullmatch(rf"([0-9]{{1,9}}){_STACK}", str(cells.get("hearts")))
    if stacked and stacked["stack"]:
        own = {"hearts": int(stacked[1])}
        if str(cells.get("shields")).isdecimal():
            own["shields"] = int(cells["shields"])
        _unstack(own, int(stacked["stack"]), reading)
        cells = cells | own
    return cells
