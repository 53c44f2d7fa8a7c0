"""One reading of a roster: the rows found, those skipped, and all that was assumed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fracas.engine import limits
from fracas.engine.errors import BadEncounter, nearest
from fracas.engine.model.system import System
from fracas.files.spelling import respell
from fracas.files.stat_lines import Place, Remark, read_line, remark

WHOLE_FILE = "the file"

# A table's rows, each with its place.
Grid = Sequence[tuple[str, Sequence[Any]]]


class Row(NamedTuple):
    """One fighter as written: cells by field, with any stat line under `line`."""

    where: str
    cells: dict[str, Any]


@dataclass
class Findings:
    """What a file's layout yields, before any cell is understood."""

    system: System
    options: Mapping[str, str]
    rows: list[Row] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    assumed: list[Remark] = field(default_factory=list)

    def add(self, where: str, cells: dict[str, Any]) -> None:
        self.rows.append(Row(where, cells))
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
        return Trial(True, "name" in read_line(found.system, text, {}, Place("", found.options)))
    except ValueError:
        return Trial(False, False)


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
