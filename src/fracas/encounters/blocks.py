"""Plain text, in which a fighter takes one line or several."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from fracas.encounters.cells import read_cell
from fracas.encounters.columns import field_for
from fracas.encounters.lines import plain, read_line
from fracas.encounters.reading import Findings, Place, check_rows, quoted
from fracas.engine import limits

_LABEL = re.compile(r"([^\W\d][^:=\t\d]{0,30}+)(?:([:=\t])\s*+|(?<=[ -])(?=\d))(\S.*)")
_BILLING = ("side", "count", "bot", "targeting")
_MOST_LINES = 10 * limits.ROSTER_ROWS


@dataclass
class _Block:
    where: str
    lines: list[str] = field(default_factory=list)
    labelled: dict[str, str] = field(default_factory=dict)
    title: str = ""
    # Whether one of its lines is a whole stat line, with a name.
    whole: bool = False


def read_blocks(lines: Iterable[tuple[str, str]], found: Findings) -> None:
    """Gathers each fighter's lines. What goes with none is a row too, and will be skipped."""
    block, gap = None, False
    for number, (where, written) in enumerate(lines):
        if number > _MOST_LINES:
            check_rows(number)
        line = plain(written[: 2 * limits.STAT_LINE_LENGTH])
        if not any(map(str.isalnum, line)):
            gap = True
            continue
        label, key, value = _labelled(line, found)
        reads, named = _trial(line, found)
        whole = reads and named and not (key and label)
        if block and not whole and _goes_on(block, line, key, reads, gap, found):
            block.lines.append(line)
        elif block and not (reads or key is not None) and _aside(block, line, label, gap):
            found.skip(where, f"{quoted(line)} holds nothing that can be used")
            continue
        else:
            _close(block, found)
            block = _Block(where, [line], whole=whole, title="" if reads or key else line)
        if key is not None and not whole:
            block.labelled[key] = value
        gap = False
    _close(block, found)


def _labelled(line: str, found: Findings) -> tuple[str, str | None, str]:
    """The mark after a line's label, the field that the label stands for, and what follows."""
    label = _LABEL.fullmatch(line)
    if label is None:
        # A label by itself heads the lines below it, unless it is somebody's name.
        key = field_for(found.system, line[:-1]) if line[-1:] == ":" and len(line) < 30 else None
        return (":", key, "") if key and key not in ("name", *_BILLING) else ("", None, "")
    key = field_for(found.system, label[1].strip())
    # A heading for part of a field, such as one skill, is left to the game's own reader.
    return label[2] or "", None if key and "." in key else key, label[3]


def _trial(line: str, found: Findings) -> tuple[bool, bool]:
    """Whether the line can be read by itself, and whether it then has a name."""
    try:
        return True, "name" in read_line(found.system, line, {}, Place("", found.options))
    except ValueError:
        return False, False


def _goes_on(
    block: _Block, line: str, key: str | None, reads: bool, gap: bool, found: Findings
) -> bool:
    only_a_name = len(block.lines) == 1 and not block.whole and _just_named(block)
    if key == "name" or (key and key in block.labelled) or (reads and block.whole):
        return False
    if reads and gap and not only_a_name:
        return False
    if key is not None or (reads and only_a_name):
        return True
    wrapped = block.lines[-1].endswith((",", ";", ":")) and not (gap or only_a_name)
    # Under a label that stands alone, each short line is an item of its list.
    listed = [*block.labelled.values()][-1:] == [""] and not gap and len(line.split()) < 5
    listed = listed and not re.search(r"\d{3}", line)
    return wrapped or (not reads and (listed or found.system.rosters.continues(line)))


def _aside(block: _Block, line: str, label: str, gap: bool) -> bool:
    """A label that the game has no use for, or a description between a name and its stats."""
    if len(block.lines) == 1 and block.title and _just_named(block):
        return bool(label) or line.endswith(".") or len(line) > limits.NAME_LENGTH
    return bool(block.labelled and label and not gap)


def _just_named(block: _Block) -> bool:
    return len(block.title) <= limits.NAME_LENGTH if block.title else "name" in block.labelled


def _close(block: _Block | None, found: Findings) -> None:
    if block is None:
        return
    if len(block.lines) == 1 or len(block.lines) > 100:
        found.add(block.where, {"line": "\n".join(block.lines)})
        return
    billing = {key: block.labelled[key] for key in _BILLING if key in block.labelled}
    lines = [line for line in block.lines if _labelled(line, found)[1] not in _BILLING]
    fields = {key: read_cell(value) for key, value in block.labelled.items() if key}
    one_each = len(fields) + bool(block.title) == len(block.lines)
    # `Swords: 3` on a line of its own is a cell, if the game's own reader makes nothing of it.
    if one_each and not _trial("\n".join(lines), found)[0]:
        named = {"name": block.title.rstrip(":")} if block.title else {}
        found.add(block.where, named | {k: v for k, v in fields.items() if v is not None})
        return
    found.add(block.where, {"line": "\n".join(lines), **billing})
