"""Sheets, written out for a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from fracas.engine.model.system import System
from fracas.files.spelling import entry_fields
from fracas.importing.layouts.cells import write_cell
from fracas.kit.stat_lines import name_and_count


def to_csv(system: System, fighters: Sequence[Mapping[str, Any]]) -> str:
    """Sheets as CSV that `read_roster` reads back the same, with no cell a spreadsheet runs."""
    # A count of its own keeps `Guard (2)` from being read as two guards.
    fighters = [
        {"count": 1} | dict(f) if "count" in name_and_count(f["name"]) else f for f in fighters
    ]
    fields, used = entry_fields(system), {"name", "side"}.union(*fighters)
    columns = [key for key in fields if key in used]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    for entry in fighters:
        writer.writerow(write_cell(entry.get(key), fields[key].annotation) for key in columns)
    # Excel needs the mark to see that accents are UTF-8.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"
