"""Which column gives each field, and a row's cells by field."""

from collections.abc import Iterable, Sequence
from typing import Any, get_origin

from fracas.files.spelling import bare, entry_fields, kinds_of
from fracas.importing.findings import Findings
from fracas.importing.layouts.cells import read_cell
from fracas.importing.layouts.headings import fields_under

# Stands for a count such as `n/a`, which would otherwise pass as a blank.
UNCOUNTED = "?"
_JOINED = ("notes", "_special")


def choose_columns(headings: Sequence[Any], where: str, found: Findings) -> list[str | None]:
    """Each column's field. A list may have several; otherwise the field's own name wins."""
    fields = fields_under(found.system, headings)
    chosen: dict[str | None, int] = {}
    for place, field in enumerate(fields):
        if field not in chosen or bare(headings[place]) == field != bare(headings[chosen[field]]):
            chosen[field] = place
    used = [
        field if field and (chosen[field] == place or _is_list(field, found)) else None
        for place, field in enumerate(fields)
    ]
    unused = [str(h)[:40] for h, field in zip(headings, used, strict=True) if h and not field]
    if unused := [heading.strip() for heading in unused if heading.strip()]:
        found.assume(where, f"These columns were not used: {', '.join(unused)}")
    return used


def _is_list(key: str, found: Findings) -> bool:
    field = entry_fields(found.system).get(key)
    kinds = kinds_of(field and field.annotation)
    plural = any(get_origin(kind) in (list, dict) for kind in kinds) and str not in kinds
    return plural or key in _JOINED


def by_field(fields: Sequence[str | None], cells: Iterable[Any]) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for field, written in zip(fields, cells, strict=False):
        cell = read_cell(written)
        if field == "count" and cell is None and str(written or "").strip():
            cell = UNCOUNTED
        if not field or cell is None:
            continue
        outer, _, inner = field.partition(".")
        before, cell = row.get(outer), {inner: cell} if inner else cell
        if before is None:
            row[outer] = cell
        elif isinstance(before, dict) and isinstance(cell, dict):
            row[outer] = before | cell
        elif isinstance(before, str) and isinstance(cell, str):
            row[outer] = f"{before}, {cell}"
        else:
            # Given both whole and in parts.
            row[outer] = [before, cell]
    return row
