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
from fracas.kit.stat_lines import is_prose

_LABEL = re.compile(r"([^:=\t\d]{1,31})(?:([:=\t])\s*|(?<=[ -])(?=\d))(\S.*)")
_BILLING = ("side", "count", "bot", "targeting", "notes")
# A labelled trait, or words about what a fighter can do.
_MAY_MATTER = re.compile(
    r"(?i)^[^:.]{2,30}: \w|poison|venom|paraly|regenerat|spell|breath|drain|immun|petrif|charm"
    r"|swallow|\bsav(?:e|ing)\b|\d?d\d|\bhp\b|\bAC\b"
)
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
    # What is said of it in sentences.
    prose: list[tuple[str, str]] = field(default_factory=list)

    @property
    def only_a_name(self) -> bool:
        named = len(self.title) <= limits.NAME_LENGTH if self.title else "name" in self.labelled
        return len(self.lines) == 1 and not self.whole and named


def read_blocks(lines: Iterable[tuple[str, str]], found: Findings, heading: str = "") -> None:
    """Gathers each fighter's lines. A `heading` names a block that has no name of its own."""
    blocks: list[_Block] = []
    gap, stray = False, None
    for where, text in unwrapped(lines, found):
        if not any(map(str.isalnum, text)):
            gap, stray = True, None
            continue
        block = blocks[-1] if blocks else None
        line = _line(text, gap, found, within=block is not None and not gap)
        if stray and _is_more(line, found.system) and _goes_on(blocks[-2], line, found.system):
            # A line of description stood in the middle of the block.
            blocks[-2].prose.append((blocks.pop().where, stray))
            block = blocks[-1]
        stray = None
        if block and not _goes_on(block, line, found.system) and _is_aside(block, line):
            block.prose.append((where, text))
            continue
        if block is None or not _goes_on(block, line, found.system):
            if block and not gap and not line.reads and any(one.reads for one in block.lines):
                stray = text
            blocks.append(block := _next_block(block, where, line))
        block.lines.append(line)
        if line.key is not None and not line.whole:
            block.labelled[line.key] = line.value
        gap = False
    if heading:
        _close_section(blocks, found, heading)
    else:
        for block in blocks:
            _tell_of(block.prose, found, len(found.rows) if _close(block, found) else None)


def _is_more(line: _Line, system: System) -> bool:
    """Whether it adds to a fighter, and could not begin one."""
    return not line.reads and (bool(line.key) or system.rosters.continues(line.text))


def _has_stats(block: _Block) -> bool:
    """One labelled figure may be part of a table or a sentence. A stat block has more."""
    figures = [key for key in block.labelled if key and key not in (*_BILLING, "name", "notes")]
    if block.whole or len(figures) > 1:
        return True
    stats = [line.text for line in block.lines if line.reads]
    return len(re.findall(r"\d+|[A-F]{3}", " ".join(stats))) > 1 or any(
        re.search(r"\d\w{4}|\w{4}\d|[a-z], ?[a-z]", text) for text in stats
    )


def _close_section(blocks: list[_Block], found: Findings, heading: str) -> None:
    prose: list[tuple[str, str]] = []
    first, several = len(found.rows), sum(map(_has_stats, blocks)) > 1
    for block in blocks:
        if not _has_stats(block):
            prose += [(block.where, " ".join(line.text for line in block.lines)), *block.prose]
            continue
        named = block.whole or "name" in block.labelled
        # Under a chapter's heading, each block has a short title of its own.
        titled = block.title and several
        if not named and not (titled and not is_prose(block.title)):
            if block.title:
                prose.append((block.where, block.lines.pop(0).text))
            block.title = heading
            block.lines.insert(0, _Line(heading, False, None, "", False, False, False))
        _close(block, found)
        prose += block.prose
    _tell_of(prose, found, len(found.rows) if len(found.rows) == first + 1 else None)


def _tell_of(prose: list[tuple[str, str]], found: Findings, row: int | None) -> None:
    """What may matter goes in the notes of the fighter in that row, counted from 1."""
    for where, text in prose:
        if row and _MAY_MATTER.search(text):
            found.rows[row - 1].kept.append(text)
        elif row and not re.search(r"\d", text):
            found.rows[row - 1].left.append(quoted(text))
        else:
            found.skip(where, f"{quoted(text)} holds nothing that can be used")


def _next_block(block: _Block | None, where: str, line: _Line) -> _Block:
    following = _Block(where, line.whole, title="" if line.reads or line.key else line.text)
    nameless = not (following.title or line.whole or line.key == "name")
    if block and len(block.lines) > 1 and nameless:
        last = block.lines[-1]
        # With stats below it, `Treasure Guardian` was a name after all.
        if not (last.key or last.reads or last.marked or re.search(r"[\d,]", last.text)):
            following.title, following.lines = last.text, [block.lines.pop()]
    return following


def _line(text: str, after_gap: bool, found: Findings, *, within: bool) -> _Line:
    """`within` says that it stands just below another line, where a label needs no colon."""
    key, value, marked = _label(text, found.system, within)
    reads, whole = trial(found, text)
    # `Attacks twice if it is hurt` has no label.
    if key and not marked and is_prose(text):
        key, value = None, ""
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


def _close(block: _Block, found: Findings) -> bool:
    """Says whether it looks to be a fighter."""
    source = "\n".join(line.text for line in block.lines)
    if len(block.lines) == 1 or len(block.lines) > _MOST_LINES:
        if not block.whole and is_prose(source) and not any(line.reads for line in block.lines):
            found.skip(block.where, f"{quoted(source)} reads as a sentence, not as a stat block")
        else:
            found.add(block.where, {"line": source}, source)
        return block.whole
    stats = [line for line in block.lines if line.key not in _BILLING]
    text = "\n".join(line.value if line.key == "name" else line.text for line in stats)
    fields = {key: read_cell(value) for key, value in block.labelled.items() if key}
    one_each = len(fields) + bool(block.title) == len(block.lines)
    reads = trial(found, text).reads
    # `Swords: 3` on a line of its own is a cell, if the game's own reader makes nothing of it.
    if one_each and not reads:
        named = {"name": block.title.rstrip(":")} if block.title else {}
        cells = named | {key: cell for key, cell in fields.items() if cell is not None}
    else:
        cells = {"line": text} | {k: block.labelled[k] for k in _BILLING if k in block.labelled}
    if not _has_stats(block) and (not one_each or reads or is_prose(block.title)):
        found.skip(block.where, f"{quoted(source)} has too few stats to be a stat block")
        return False
    found.add(block.where, cells, source)
    return reads or one_each
