"""What every system's stat line has in common: a name, a count, and no stat given two ways."""

import re
from collections.abc import Iterable
from typing import Any

_WHOLE = r"\d{1,9}"


def leading_count(text: str, number: str = _WHOLE) -> re.Match[str] | None:
    """As in `3 Orcs`, `3x Orcs` and `3 × Orcs`, but the X of `3 Xorn` is part of the name."""
    return re.match(rf"\s*({number})(?: ?× ?| ?[xX]? +| ?x(?=[A-Z]))(?=\S)(?!\d+\b)", text)


def marked_count(text: str, number: str = _WHOLE, end: str = "") -> re.Match[str] | None:
    """As in `Orcs (3)`, `Orcs (x3)` and `Orcs x3`, but not `Agent X9`. `end` must follow it."""
    opening = r"(?:(\() ?[xX×]?|(?<![\w(])[x×]) ?"
    return re.search(rf"{opening}({number})\b(?(1) ?(?:\)|$)){end}", text)


def split_count(heading: str, number: str = _WHOLE) -> tuple[str, str]:
    """The name, and the count before or after it, as written. With no count that is ""."""
    if before := leading_count(heading, number):
        return heading[before.end() :], before[1]
    if after := marked_count(heading, number, end="$"):
        return heading[: after.start()].rstrip(" ,;:|-"), after[2]
    return heading, ""


def name_and_count(heading: str) -> dict[str, Any]:
    """Whichever of those two fields the words before the stats give."""
    name, count = split_count(" ".join(heading.split()))
    return ({"name": name} if name else {}) | ({"count": int(count)} if count else {})


def later_count(stats: str) -> tuple[str, dict[str, Any]]:
    """The stats without an `x3` or `(x3)` among them, and the count that it gives."""
    found = re.search(rf"(?<![\w(])\(?[x×] ?({_WHOLE})\b\)?", stats)
    if found is None:
        return stats, {}
    return f"{stats[: found.start()]} {stats[found.end() :]}", {"count": int(found[1])}


def spaced_out(line: str, stats: Iterable[str]) -> str:
    """`Speed-6`, `Speed - 6` and `Speed (6)` as `Speed 6`, for stats that are never negative."""
    marked = rf"(?i)\b({'|'.join(stats)})(?:(?:-| - )(?=\d)| ?\(({_WHOLE})\))"
    return re.sub(marked, r"\1 \2", line)


def note_once(fields: dict[str, Any], key: str, value: object) -> None:
    """A stat may be repeated, but two values for it are most likely two fighters on one line."""
    if fields.setdefault(key, value) != value:
        raise ValueError(
            f"it gives {key} twice, as {fields[key]} and {value}. Put each fighter on its own line"
        )


_OF_A_SENTENCE = re.compile(
    r"\b(?:is|are|was|were|be|been|has|have|had|can|may|will|must|does|did|becomes?|gets?|takes?"
    r"|led by|it|its|they|their|them|he|his|him|she|her|you|that|which|whose|if|when|while|once"
    r"|each|every|any|with|ago|fights?|counts?|treat(?:ed)?|as an?)\b"
)


def is_prose(text: str) -> bool:
    """Whether the words are part of a sentence, and not a name or an item in a list."""
    lowered = re.sub(
        r"^(?:Each|Every|Any|If|When|They|Their|Its?|He|She|His|Her)\b(?= [a-z])", "it", text
    )
    return len(text.split()) > 2 and bool(_OF_A_SENTENCE.search(lowered))
