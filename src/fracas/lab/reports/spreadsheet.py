"""A report's tables as one tidy CSV."""

import csv
import io
import unicodedata

from fracas.lab.reports.contents import Contents


def _inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    opening = unicodedata.normalize("NFKC", text).lstrip()[:1]
    return f"'{text}" if opening and opening in "=+-@" else text


def as_csv(report: Contents) -> str:
    out = io.StringIO()
    # Quoting keeps a name with a semicolon in one cell where that is the separator.
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["table", "row", "column", "value", "low", "high"])
    for key, text in (("answer", report.answer), ("basis", report.footing)):
        writer.writerow(["Summary", key, "", _inert(text), "", ""])
    for section in report.sections:
        for table in section.tables:
            for label, row in zip(table.labels, table.rows, strict=True):
                for column, cell in zip(table.columns[1:], row[1:], strict=True):
                    place = map(_inert, (table.title or section.title, label, column))
                    if isinstance(cell, str):
                        writer.writerow([*place, _inert(cell), "", ""])
                    else:
                        writer.writerow([*place, cell.value, cell.low, cell.high])
    return out.getvalue()
