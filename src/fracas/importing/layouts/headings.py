"""The field that a heading stands for, and whether a row of cells is a table's header."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, get_origin

from fracas.engine import limits
from fracas.engine.model.system import System
from fracas.files.spelling import bare, entry_fields, fields_of, is_form, kinds_of

# How far down a table its header may be.
HEADER_WITHIN = 50

_ALIASES = {
    "name": "character charactername charname fullname monster monstername creature creaturename "
    "npc npcname pc pcname hero who combatant",
    "side": "team faction party allegiance",
    "count": "number no num nr qty quantity howmany",
    "line": "statline statblock stats",
    "notes": "note remarks comments",
    "_first_name": "firstname givenname forename",
    "_last_name": "lastname surname familyname",
}
_COMMON = {alias: key for key, aliases in _ALIASES.items() for alias in [key, *aliases.split()]}


@lru_cache(maxsize=4096)
def field_for(system: System, heading: str) -> str | None:
    """The field under a heading, such as `hp` or `stun.dex`. "" is known and of no use."""
    if heading.strip() == "#":
        return "count"
    fields = entry_fields(system)
    titles = {bare(field.title): key for key, field in fields.items() if field.title}
    own = {bare(key): key for key in fields}
    for word in filter(None, (bare(heading), bare(heading.partition("(")[0]))):
        for found in (own.get(word), system.rosters.column(word), titles.get(word)):
            if found is not None:
                return found
        # A plural counts too, so that `Sword` is as good as `Swords`.
        if found := _COMMON.get(word) or own.get(f"{word}s") or own.get(word.removesuffix("s")):
            return found
        if found := _loosely_spelt(system, word):
            return found
    outer, _, inner = heading.partition(".")
    if inner and (key := own.get(bare(outer))):
        kinds = kinds_of(fields[key].annotation)
        return f"{key}.{inner}" if any(is_form(k) or get_origin(k) is dict for k in kinds) else None
    return None


def _loosely_spelt(system: System, word: str) -> str | None:
    """`Armour`, `Fate Points`, or a number's name cut short, as `End` and `Spd` are."""
    fields = fields_of(system.sheet)
    if (other := re.sub("(points|pts|score)$", "", word).replace("our", "or")) in fields:
        return other
    numbers = [key for key in fields if int in kinds_of(fields[key].annotation) and key.isalpha()]
    meant = [key for key in numbers if key.startswith(word) or word == re.sub("[aeiou]", "", key)]
    return meant[0] if len(meant) == 1 and len(word) > 2 else None


def fields_under(system: System, headings: Iterable[Any]) -> list[str | None]:
    """Each heading's field. Those numbered from 1, as `Skill 1` and `Skill 2` are, share one."""
    texts = [str(heading or "")[:100].strip() for heading in headings]
    stems = [re.sub(r"(?<=[^\W\d])[ _#]*\d$", "", text) for text in texts]
    numbered = {stem for stem, text in zip(stems, texts, strict=True) if text.endswith("1")}
    return [
        field_for(system, stem if stem in numbered else text)
        for stem, text in zip(stems, texts, strict=True)
    ]


def as_header(system: System, cells: Sequence[Any]) -> int:
    """How much a row looks like a header: 0 for not at all."""
    headings = [str(cell)[:100] for cell in cells[: limits.ROSTER_COLUMNS] if cell]
    words = [heading for heading in headings if not re.search(r"\d|:.", heading)]
    known = {field for field in fields_under(system, words) if field}
    # `Rifle, Dagger` could head two skills, but is somebody's gear.
    if len(known) < 2 or all("." in field for field in known):
        return 0
    if "name" in map(bare, words):
        return len(known)
    # A stat line has commas too, between figures and between words such as `armor, ranged`.
    figures = fields_under(system, [h for h in headings if h not in words]).count(None)
    flags = {
        key for key, field in entry_fields(system).items() if bool in kinds_of(field.annotation)
    }
    return len(known) if len(known - flags) > 1 + 2 * figures else 0


def as_side_header(system: System, rows: Sequence[Sequence[Any]]) -> int:
    """How much the first column looks like a header, with a fighter in each other column."""
    # The corner above the labels and beside the names is often left blank.
    first = [cells[0] or ("" if n else "name") for n, cells in enumerate(rows[:HEADER_WITHIN])]
    labels = list(filter(None, fields_under(system, first)))
    wide = sum(len(cells) > 2 for cells in rows) >= max(len(labels), 3)
    return len(labels) if wide and "name" in labels and len(set(labels)) == len(labels) > 2 else 0
