"""A sheet on one line: `Dragon: major, Heart 12, armor, breath (5 damage, ranged, 2 uses)`."""

import re
from typing import Any, get_args

from fracas.kit import Reading
from fracas.kit.provisional import nearest
from fracas.kit.stat_lines import leading_count, marked_count, note_once, spaced_out
from fracas.systems.fantasy_core.classes import CLASSES, HEART_BY_KIND, POINTS
from fracas.systems.fantasy_core.sheet import Effect

_STATS = {word: stat for stat in POINTS for word in (stat, stat.removesuffix("s"))}
_STATS["hearts"] = "heart"
_FLAGS = (
    "armor", "wealth", "ranged", "back", "undead", "surprised", "disadvantaged", "rises",
)  # fmt: skip
_OTHER_WORDS = {
    **dict.fromkeys(["armour", "armored", "armoured"], "armor"),
    **dict.fromkeys(["mage", "magic-user"], "wizard"),
    **{"rear": "back", "demon": "undead", "minors": "minor", "majors": "major"},
    "pc": "character",
}
_LISTS = ("deals", "bane")
_KNOWN = [*CLASSES, *HEART_BY_KIND, *_STATS, *_FLAGS, *_LISTS, "trump", "no", "class", "kind"]
_SPECIAL_NUMBERS = {"damage": "damage", "heart": "damage", "hearts": "damage", "use": "uses"}
_SPECIAL_NUMBERS |= {"uses": "uses", "target": "targets", "targets": "targets"}
_SPECIAL = re.compile(r"(?<![^,;:|])([^,;:|()]*)\(([^()]*)\)")
_WORD = re.compile(r"-?\d+|[^\W\d][\w'\u2019-]*?(?=\d|[^\w'\u2019-]|$)[♠♥♦♣]?|[,;|]")


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    line, fields = _without_count(spaced_out(line, _STATS))
    name, stats = _name_and_stats(_SPECIAL.sub(lambda found: _bracket(fields, found), line))
    _read_words(fields, [our_word(word) for word in _WORD.findall(stats)])
    titled = re.search(rf"(?i)\bthe ({'|'.join(CLASSES)})$", name)
    if titled and "class" not in fields and "kind" not in fields:
        fields["class"] = titled[1].casefold()
        reading.assume(f"By its name, it is a {fields['class']}.")
    if not fields.keys() - {"count"}:
        raise ValueError("it gives no class, kind or stat. Write, say, `Orc: minor, armor`")
    settle_kind(fields, reading)
    return ({"name": name} if name else {}) | fields


def settle_kind(fields: dict[str, Any], reading: Reading) -> None:
    if "class" not in fields and "kind" not in fields:
        fields["kind"] = "minor" if str(fields.get("heart", 1)) in ("0", "1") else "major"
        reading.assume(f"With no class or kind, it is a {fields['kind'].title()}, by its Heart.")


def what_it_is(word: str) -> str | None:
    """The field that a word such as `thief` or `major` belongs to."""
    return "class" if word in CLASSES else "kind" if word in HEART_BY_KIND else None


def _without_count(line: str) -> tuple[str, dict[str, Any]]:
    if count := marked_count(line):
        return f"{line[: count.start()]} {line[count.end() :]}", {"count": int(count[2])}
    if count := leading_count(line):
        rest = line[count.end() :]
        # `5 Heart` is no count.
        if rest.split()[0].strip(",;").casefold() not in _STATS:
            return rest, {"count": int(count[1])}
    return line, {}


def _name_and_stats(line: str) -> tuple[str, str]:
    """A name ends at a colon or a comma, unless stats come first. `Evil Wizard` may be one."""
    head = re.split(r"[:,;|]| [-\u2013\u2014] ", line)[0]
    words = [our_word(word) for word in _WORD.findall(head)]
    after = line[len(head) :]
    labelled = words[-1:] and words[-1] in (*_STATS, *_LISTS, "trump", "class", "kind")
    if not labelled and (after[:1] == ":" or _is_name(words, after)):
        end = len(head)
    else:
        starts = [word for word in _WORD.finditer(line) if _opens_stats(word[0])]
        # In `Demon Lord Heart 10`, the name goes on past a word of the sheet.
        titles = (*_FLAGS, *CLASSES, *HEART_BY_KIND)
        if len(words) > 2 and words[0] in titles and words[1].isalpha():
            starts = starts if _opens_stats(words[1]) else starts[1:]
        end = starts[0].start() if starts else len(line)
    return " ".join(line[:end].split()).strip(" ,;:|-\u2013\u2014"), line[end:]


def _is_name(words: list[str], after: str) -> bool:
    """Whether the words before the first comma are all name, since the kind comes later."""
    later = {our_word(word) for word in _WORD.findall(after)}
    plain = not any(word in _STATS or word in _LISTS for word in words)
    return plain and not all(map(_opens_stats, words)) and bool(later & {*CLASSES, *HEART_BY_KIND})


def our_word(word: str) -> str:
    return _OTHER_WORDS.get(word.casefold(), word.casefold())


def _opens_stats(word: str) -> bool:
    return our_word(word) in _KNOWN or word in ",;|"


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
        if key := what_it_is(word):
            value = word
        elif word == "no" and words and words[0] in _FLAGS:
            key, value = words.pop(0), False
        elif word in _FLAGS:
            answer = words.pop(0) if words[:1] in (["yes"], ["true"], ["false"]) else "yes"
            if words[:1] == ["no"] and words[1:2] in ([], [","], [";"], ["|"]):
                answer = words.pop(0)
            key, value = word, answer in ("yes", "true")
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
