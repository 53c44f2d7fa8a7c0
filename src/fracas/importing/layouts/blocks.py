"""Plain text, in which a fighter takes one line or several."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from fracas.engine import limits
from fracas.engine.model.system import System
from fracas.importing.findings import Findings, quoted, trial
from fracas.importing.layouts.cells import read_cell
from fracas.importing.layouts.headings import field_for
from fracas.importing.layouts.unwrapping import unwrapped

_LABEL = re.compile(r"([^:=\t\d]{1,31}+)(?:([:=\t])\s*+|(?<=[ -])(?=\d))(\S.*)")
_BILLING = ("side", "count", "bot", "targeting")
_MOST_LINES = 100


class _Line(NamedTuple):
    text: str
    after_gap: bool
    # The field that its label stands for: "" if that is of no use, and None if it is unknown.
    key: str | None
    value: str
    # Whether a colon or the like shows that it has a label, known or not.
    marked: bool
    # Whether the game can read it by itself, and whether it is then a fighter with a name.
    reads: bool
    whole: bool


@dataclass
class _Block:
    where: str
    whole: bool
    # Its first line, if that has no stats.
    title: str
    lines: list[_Line] = field(default_factory=list)
    labelled: dict[str, str] = field(default_factory=dict)

    @property
    def only_a_name(self) -> bool:
        named = len(self.title) <= limits.NAME_LENGTH if self.title else "name" in self.labelled
        return len(self.lines) == 1 and not self.whole and named


def read_blocks(lines: Iterable[tuple[str, str]], found: Findings) -> None:
    """Gathers each fighter's lines. What goes with none is a row too, and will be skipped."""
    block, gap = None, False
    for where, text in unwrapped(lines, found):
        if not any(map(str.isalnum, text)):
            gap = True
            continue
        line = _line(text, gap, found, within=block is not None and not gap)
        if block is None or not _goes_on(block, line, found.system):
            if block and _is_aside(block, line):
                found.skip(where, f"{quoted(text)} holds nothing that can be used")
                continue
            block = _next_block(block, where, line, found)
        block.lines.append(line)
        if line.key is not None and not line.whole:
            block.labelled[line.key] = line.value
        gap = False
    _close(block, found)


def _next_block(block: _Block | None, where: str, line: _Line, found: Findings) -> _Block:
    following = _Block(where, line.whole, title="" if line.reads or line.key else line.text)
    nameless = not (following.title or line.whole or line.key == "name")
    if block and len(block.lines) > 1 and nameless:
        last = block.lines[-1]
        # With stats below it, `Treasure Guardian` was a name after all.
        if not (last.key or last.reads or last.marked or re.search(r"[\d,]", last.text)):
            following.title, following.lines = last.text, [block.lines.pop()]
    _close(block, found)
    return following


def _line(text: str, after_gap: bool, found: Findings, *, within: bool) -> _Line:
    """`within` says that it stands just below another line, where a label needs no colon."""
    key, value, marked = _label(text, found.system, within)
    reads, whole = trial(found, text)
    if key and not value and not marked:
        text, marked = f"{text}:", True
    return _Line(text, after_gap, key, value, marked, reads, whole and not (key and marked))


def _label(text: str, system: System, within: bool) -> tuple[str | None, str, bool]:
    def key_for(words: str) -> str | None:
        key = field_for(system, words.strip()) if len(words) < 32 else None
        # A heading for part of a field, such as one skill, is left to the game's own reader.
        return None if key and "." in key else key

    label = _LABEL.fullmatch(text)
    if label and (key := key_for(label[1])) is not None:
        return key, label[3], bool(label[2])
    # A label by itself heads the lines below it, unless it is somebody's name.
    if (within or text.endswith(":")) and key_for(text) not in (None, "", "name", *_BILLING):
        return key_for(text), "", text.endswith(":")
    if label and label[2]:
        return None, "", True
    words = text.split(" ", 3)
    for length in range(len(words) - 1, 0, -1) if within else ():
        key, value = key_for(" ".join(words[:length])), " ".join(words[length:])
        # `Alignment Chaotic` and `Attacks bite (1d6)` have labels. `Attack Dog` is a name.
        if key not in (None, "name", *_BILLING) and (not key or re.search(r"\d", value)):
            return key, value, False
    return None, "", False


def _goes_on(block: _Block, line: _Line, system: System) -> bool:
    repeated = bool(line.key) and line.key in block.labelled
    if line.whole or line.key == "name" or repeated:
        return False
    if line.reads and not block.only_a_name and line.after_gap:
        return False
    if line.reads and block.whole:
        # A stray word such as `armor` may read as a fighter, but has no figures.
        return line.key is not None and not re.search(r"\d", line.text)
    if line.key is not None or (line.reads and block.only_a_name):
        return True
    follows = not (line.after_gap or block.only_a_name)
    if follows and block.lines[-1].text.endswith((",", ";", ":")):
        return True
    return not line.reads and (_is_listed(block, line) or system.rosters.continues(line.text))


def _is_listed(block: _Block, line: _Line) -> bool:
    """Under a label that stands alone, each short line is an item of its list."""
    short = len(line.text.split()) < 5 and not re.search(r"\d{3}", line.text)
    return [*block.labelled.values()][-1:] == [""] and not line.after_gap and short


def _is_aside(block: _Block, line: _Line) -> bool:
    """A label that the game has no use for, or a description between a name and its stats."""
    if line.reads or line.key is not None:
        return False
    if block.title and block.only_a_name:
        return line.marked or line.text.endswith(".") or len(line.text) > limits.NAME_LENGTH
    return bool(block.labelled and line.marked and not line.after_gap)


def _close(block: _Block | None, found: Findings) -> None:
    if block is None:
        return
    if len(block.lines) == 1 or len(block.lines) > _MOST_LINES:
        found.add(block.where, {"line": "\n".join(line.text for line in block.lines)})
        return
    stats = [line for line in block.lines if line.key not in _BILLING]
    text = "\n".join(line.value if line.key == "name" else line.text for line in stats)
    fields = {key: read_cell(value) for key, value in block.labelled.items() if key}
    one_each = len(fields) + bool(block.title) == len(block.lines)
    # `Swords: 3` on a line of its own is a cell, if the game's own reader makes nothing of it.
    if one_each and not trial(found, text).reads:
        named = {"name": block.title.rstrip(":")} if block.title else {}
        found.add(block.where, named | {k: v for k, v in fields.items() if v is not None})
        return
    common = {key: block.labelled[key] for key in _BILLING if key in block.labelled}
    found.add(block.where, {"line": text, **common})
