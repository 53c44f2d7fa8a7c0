"""Text with headings. Each section is searched for stat blocks, which its heading then names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fracas.engine import limits
from fracas.files.markup import plain
from fracas.importing.findings import Findings, check_lines
from fracas.importing.layouts.blocks import read_blocks
from fracas.importing.layouts.grids import read_grid
from fracas.importing.layouts.headings import field_for
from fracas.importing.layouts.json_rosters import read_data
from fracas.importing.layouts.separators import split
from fracas.importing.layouts.unwrapping import without_strips
from fracas.importing.layouts.yaml_text import blocks_in, parse_yaml

_HEADING = re.compile(r"#{1,6} +(\S[^\t|]*)|={2,6} ?([^=]+?) ?={2,6}")
# These head a part of an entry, and name nobody.
_PART = re.compile(
    r"(?i)(?:game |combat )?(?:stat(?:istic)?s?(?: ?block)?|description|about|combat|traits"
    r"|abilities|special abilities|ecology|tactics|appearance|background|lore"
    r"|notes|actions|details):?"
)


class _Section(NamedTuple):
    heading: str
    # How many lines of the file come before its text.
    start: int
    text: str


def read_document(text: str, found: Findings) -> None:
    check_lines(text.count("\n"))
    sections = list(_sections(text, found))
    for section in sections:
        body = _without_yaml(section, found, next((s.heading for s in sections if s.heading), ""))
        body = without_strips(found.system, body)
        grid = split(found.system, body, section.start)
        before = len(found.rows)
        if grid and read_grid(grid, found):
            for row in found.rows[before:] if section.heading else []:
                if row.cells.keys().isdisjoint(("name", "line", "_last_name")):
                    row.cells["name"] = section.heading
        else:
            numbered = enumerate(body.split("\n"), section.start + 1)
            lines = ((f"line {number}", line) for number, line in numbered)
            read_blocks(lines, found, section.heading)


def _sections(text: str, found: Findings) -> Iterator[_Section]:
    lines, heading, start = text.split("\n"), "", 0
    fenced = False
    for number, line in enumerate(lines):
        fenced ^= line.startswith(("```", "~~~"))
        marked = None if fenced else _HEADING.fullmatch(line.strip())
        words = plain(marked[1] or marked[2]).rstrip("# ") if marked else ""
        # A heading may be a stat line, or a label such as `## Skills`.
        if not marked or len(words) > limits.NAME_LENGTH or re.search(r"[:;,] ?\w+:? ?\d", words):
            continue
        if _PART.fullmatch(words):
            lines[number] = ""
        elif heading and field_for(found.system, words) not in (None, "name"):
            lines[number] = f"{words.rstrip(':')}:"
        else:
            yield _Section(heading, start, "\n".join(lines[start:number]))
            heading, start = words, number + 1
    yield _Section(heading, start, "\n".join(lines[start:]))


def _without_yaml(section: _Section, found: Findings, title: str) -> str:
    """Reads the section's YAML, and leaves blank lines in its place."""
    text = section.text
    for block in blocks_in(section.text):
        where = f"line {section.start + section.text.count(chr(10), 0, block.start()) + 1}"
        text = text.replace(block[0], "\n" * block[0].count("\n"), 1)
        try:
            data = parse_yaml(block[2])
        except ValueError as error:
            found.skip(where, str(error))
            continue
        stats = (
            [key for key in data if field_for(found.system, key)] if isinstance(data, dict) else []
        )
        # Front matter is mostly tags, which are no fighter.
        if block[1] != "---" or len(stats) > 1:
            read_data(data, found, where, section.heading or title)
    return text
