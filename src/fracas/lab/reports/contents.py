"""What a report holds: an answer, what it rests on, and tables that can be drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from fracas.engine.history.fight import Fight
from fracas.lab.reports.estimates import Estimate
from fracas.lab.reports.wording import percent, signed

REPORT_VERSION = 1

# How a table is drawn. `bars` and `changes` draw its first figure in each row, `histogram` the
# same upright; `curve` draws each column as a line over the rows, and `heat` every cell.
Chart = Literal["bars", "changes", "histogram", "curve", "heat"]


class Figure(NamedTuple):
    """A number, as it is shown and as it is. `spread` shows its interval, or its fraction."""

    text: str
    value: float
    low: float | None = None
    high: float | None = None
    spread: str = ""


Cell = str | Figure


def share(value: float) -> Figure:
    return Figure(percent(value), value)


def count(value: int) -> Figure:
    return Figure(f"{value:,}", value)


def chance(estimate: Estimate) -> Figure:
    spread = f"{100 * estimate.low:.1f} to {100 * estimate.high:.1f}"
    return Figure(percent(estimate.value), *estimate, spread)


def change(estimate: Estimate, scale: float = 100) -> Figure:
    """A difference. One between two rates is shown in percentage points."""
    value, low, high = (signed(scale * part) for part in estimate)
    return Figure(value, *estimate, f"{low} to {high}")


@dataclass(frozen=True)
class DataTable:
    """Each row opens with its label. `mark` is a level to rule across a curve."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    chart: Chart | None = None
    note: str = ""
    mark: float | None = None
    # Whether its figures are shares of 1, or else amounts such as rounds.
    shares: bool = True

    def data(self) -> dict[str, Any]:
        rows = [[c if isinstance(c, str) else c._asdict() for c in row] for row in self.rows]
        return {**vars(self), "columns": list(self.columns), "rows": rows}

    @property
    def labels(self) -> list[str]:
        return [row[0] if isinstance(row[0], str) else row[0].text for row in self.rows]

    @property
    def top(self) -> float:
        """The value that fills a bar."""
        cells = [cell for row in self.rows for cell in row if isinstance(cell, Figure)]
        return 1 if self.shares else max(max(c.high or 0, c.value) for c in cells) or 1

    def figures(self, column: int = 1) -> list[Figure]:
        return [cell for row in self.rows if isinstance(cell := row[column], Figure)]


@dataclass(frozen=True)
class Section:
    title: str
    sentences: Sequence[str] = ()
    tables: Sequence[DataTable] = ()

    def data(self) -> dict[str, Any]:
        tables = [table.data() for table in self.tables]
        return {"title": self.title, "sentences": list(self.sentences), "tables": tables}


@dataclass(frozen=True, repr=False)
class Contents:
    """`complete` is false if the job was cancelled, and the report holds what there was."""

    kind: str
    title: str
    answer: str
    basis: str
    sections: Sequence[Section]
    figures: dict[str, Any]
    warnings: Sequence[str] = ()
    complete: bool = True
    # From `sim(..., keep=True)`: a "typical" fight and, if there was one, an "upset".
    fights: dict[str, Fight] = field(default_factory=dict)
    # Abilities that fighters have in their notes, and that the engine did not play.
    left_out: Sequence[str] = ()

    def __repr__(self) -> str:
        return f"<Report {self.kind}: {self.answer}>"

    @property
    def footing(self) -> str:
        """The basis, and whether the job was stopped."""
        return self.basis if self.complete else f"Stopped early. {self.basis}"

    def data(self) -> dict[str, Any]:
        """Plain JSON data: the command's own figures, and every sentence and table."""
        return {
            "version": REPORT_VERSION,
            "report": self.kind,
            "title": self.title,
            "answer": self.answer,
            "basis": self.footing,
            "complete": self.complete,
            **self.figures,
            "warnings": list(self.warnings),
            "left_out": list(self.left_out),
            "sections": [section.data() for section in self.sections],
        }
