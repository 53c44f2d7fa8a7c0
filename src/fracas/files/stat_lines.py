"""Stat lines, whether they come in a roster or in a fighter's `line` field."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fracas.engine import limits
from fracas.engine.errors import BadEncounter, Fault
from fracas.engine.model.roster import place_of
from fracas.engine.model.system import System
from fracas.files.markup import plain
from fracas.files.spelling import bare


class Remark(NamedTuple):
    """Something skipped or assumed, and its place in what was read."""

    where: str
    why: str


@dataclass
class Place:
    """A line or a row. It is the `Reading` that a system's readers report to."""

    where: str
    options: Mapping[str, str] = field(default_factory=dict)
    rules: Mapping[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)

    def assume(self, note: str) -> None:
        self.notes.append(note)

    def keep(self, words: str) -> None:
        self.kept += filter(None, [_tidy(words)])

    def leave(self, words: str) -> None:
        self.left += filter(None, [_tidy(words)])

    def own_row(self, table: str, words: str) -> str | None:
        rows = self.rules.get(table)
        names = {bare(name): name for name in rows} if isinstance(rows, Mapping) else {}
        return names.get(bare(words)) or names.get(bare(words).removesuffix("s"))

    def with_notes(self, entry: dict[str, Any]) -> dict[str, Any]:
        if not self.kept or not isinstance(own := entry.get("notes", ""), str):
            return entry
        notes = "; ".join(dict.fromkeys(filter(None, [own, *self.kept])))
        if len(notes) > limits.NOTES_LENGTH:
            self.assume(f"Its notes were cut at {limits.NOTES_LENGTH:,} characters")
        return entry | {"notes": notes[: limits.NOTES_LENGTH]}

    def remarks(self) -> list[Remark]:
        return [remark(self.where, note) for note in dict.fromkeys(self.notes)]


def _tidy(words: str) -> str:
    words = " ".join("".join(c if c.isprintable() else " " for c in words).split()).strip(" ,;:.|")
    return words if any(map(str.isalnum, words)) else ""


def remark(where: str, why: str) -> Remark:
    """Both parts may quote the file, so neither keeps a control character."""
    why = " ".join(why.split())
    why = why if why.endswith((".", "?")) else f"{why}."
    return Remark(*("".join(c if c.isprintable() else "?" for c in part) for part in (where, why)))


def read_line(system: System, text: object, beside: Mapping[str, Any], at: Place) -> dict[str, Any]:
    """A stat line's fields, under those given beside it. Raises ValueError with the cause."""
    if system.read_line is None:
        raise ValueError(f"{system.id} has no stat line. Give the sheet's fields")
    if not isinstance(text, str):
        raise ValueError("a stat line should be text in quotes")
    if len(text) > limits.STAT_LINE_LENGTH:
        raise ValueError(f"a stat line is at most {limits.STAT_LINE_LENGTH:,} characters")
    parts = filter(None, (plain(part).rstrip(",;") for part in text.splitlines()))
    joined = re.sub(r"(?i)^name\s*:\s*", "", "; ".join(parts).replace("\t", " "))
    joined = joined.replace(":; ", ": ").removesuffix(":")
    fields = system.read_line(joined, at)
    displaced = {*beside}.union(*(system.rosters.displaces.get(key, ()) for key in beside))
    if "each" in fields:
        each = [{k: v for k, v in own.items() if k not in displaced} for own in fields.pop("each")]
        if any(each):
            if beside.get("count", len(each)) != len(each):
                raise ValueError(f"it lists {len(each)} fighters one by one, but count differs")
            fields["each"] = each
    return {key: value for key, value in fields.items() if key not in displaced} | dict(beside)


def settle(system: System, read: Sequence[tuple[dict[str, Any], Place]], whole: Place) -> None:
    try:
        system.rosters.settle(read, whole)
    except ValueError as error:
        raise BadEncounter(remark("", str(error)).why) from None
    for entry, _ in read:
        for key in [key for key in entry if key.startswith("_")]:
            del entry[key]


def counted_out(entry: dict[str, Any]) -> list[dict[str, Any]]:
    """The entry, or one for each member of a group whose members differ."""
    first = {key: entry[key] for key in ("name", "side", "count") if key in entry}
    if not isinstance(entry.get("each"), list):
        return [first | entry]
    shared = {key: value for key, value in (first | entry).items() if key not in ("each", "count")}
    return [
        shared | own | ({"name": f"{entry['name']} {number}"} if "name" in entry else {})
        for number, own in enumerate(entry["each"], 1)
    ]


def resolve_lines(
    system: System, entries: list[Any], rules: Mapping[str, Any] | None = None
) -> tuple[list[Any], list[str]]:
    """An encounter's entries with each `line` read into fields, and what that assumed."""
    read: dict[int, tuple[dict[str, Any], Place]] = {}
    for number, entry in enumerate(entries):
        if isinstance(entry, Mapping) and "line" in entry:
            at = Place(f"{place_of(number, entry)}, line", rules=rules or {})
            beside = {k: v for k, v in entry.items() if k != "line" and not _private(k)}
            try:
                read[number] = at.with_notes(read_line(system, entry["line"], beside, at)), at
            except ValueError as error:
                place, cause = remark(place_of(number, entry), str(error))
                raise BadEncounter(Fault(cause, place, "line", ("fighter", number))) from None
    if not read:
        return entries, []
    whole = Place("The stat lines")
    settle(system, list(read.values()), whole)
    resolved = []
    for number, entry in enumerate(entries):
        if number in read:
            # A key that only a reader may use goes back in, to be refused as unknown.
            unknown = {key: value for key, value in entry.items() if _private(key)}
            resolved += [one | unknown for one in counted_out(read[number][0])]
        else:
            resolved.append(entry)
    places = [whole, *(at for _, at in read.values())]
    return resolved, [": ".join(note) for at in places for note in at.remarks()]


def _private(key: object) -> bool:
    return not isinstance(key, str) or key == "each" or key.startswith("_")
