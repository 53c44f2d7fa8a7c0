"""One reading of a roster: the rows found, those skipped, and all that was assumed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fracas.engine import limits
from fracas.engine.errors import BadEncounter, nearest
from fracas.engine.model.system import System
from fracas.files.spelling import respell
from fracas.files.stat_lines import Place, Remark, read_line, remark
from fracas.kit.stat_lines import is_prose

WHOLE_FILE = "the file"
_MOST_SHOWN = 2_000

# A table's rows, each with its place.
Grid = Sequence[tuple[str, Sequence[Any]]]


class Row(NamedTuple):
    """One fighter as written: cells by field, with any stat line under `line`."""

    where: str
    cells: dict[str, Any]
    # The text that it came from, and what was said beside it: for its notes, or of no use.
    source: str
    kept: list[str]
    left: list[str]
    # A workbook's sheet.
    sheet: str


@dataclass
class Findings:
    """What a file's layout yields, before any cell is understood."""

    system: System
    options: Mapping[str, str]
    rules: Mapping[str, Any] = field(default_factory=dict)
    # The sheet being read.
    sheet: str = ""
    rows: list[Row] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    assumed: list[Remark] = field(default_factory=list)

    def add(self, where: str, cells: dict[str, Any], source: object = None) -> None:
        shown = cells if source is None else source
        if isinstance(shown, dict):
            shown = "\n".join(f"{key}: {value}" for key, value in shown.items())
        self.rows.append(Row(where, cells, str(shown)[:_MOST_SHOWN], [], [], self.sheet))
        check_rows(len(self.rows))

    def skip(self, where: str, why: str) -> None:
        self.skipped.append(remark(where, why))
        check_rows(len(self.skipped))

    def assume(self, where: str, why: str) -> None:
        self.assumed.append(remark(where, why))


class Trial(NamedTuple):
    """Whether some text is a stat line, and whether it is one with a name."""

    reads: bool
    whole: bool


def trial(found: Findings, text: str) -> Trial:
    try:
        name = read_line(found.system, text, {}, Place("", found.options, found.rules)).get("name")
    except ValueError:
        return Trial(False, False)
    return Trial(False, False) if name and is_prose(name) else Trial(True, name is not None)


def check_rows(count: int) -> None:
    if count > limits.ROSTER_ROWS:
        raise BadEncounter(f"A roster has at most {limits.ROSTER_ROWS:,} rows. Split this one.")


def check_lines(count: int) -> None:
    """In plain text, a fighter may take some ten lines."""
    check_rows(count // 10)


def quoted(text: object) -> str:
    words = " ".join(str(text)[:200].split())
    return repr(words if len(words) <= 50 else f"{words[:47]}...")


def checked_options(system: System, options: Mapping[str, str]) -> dict[str, str]:
    chosen = {}
    for name, value in options.items():
        if (choices := system.rosters.options.get(name)) is None:
            raise BadEncounter(f"The option {quoted(name)} means nothing to {system.id}.")
        chosen[name] = respell(value, choices)
        if chosen[name] not in choices:
            raise BadEncounter(f"--{name} {quoted(value)}: {nearest(value, choices)}")
    return chosen
