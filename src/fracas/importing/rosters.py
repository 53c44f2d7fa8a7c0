"""The one reader of rosters: any kind of file in, and checked fighters out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form, Name
from fracas.engine.model.registry import system_ids
from fracas.engine.model.system import System
from fracas.files.decoding import ZIP, check_size, decode
from fracas.files.encounters import from_data, system_called
from fracas.files.spelling import fields_of
from fracas.files.stat_lines import Remark, remark
from fracas.files.toml_text import parse_toml
from fracas.importing.findings import WHOLE_FILE, Findings, checked_options
from fracas.importing.layouts.blocks import read_blocks
from fracas.importing.layouts.documents import read_document
from fracas.importing.layouts.grids import read_grid
from fracas.importing.layouts.json_rosters import read_data
from fracas.importing.layouts.json_text import looks_like_json, parse_json
from fracas.importing.layouts.web_pages import looks_like_html, page_text
from fracas.importing.layouts.workbooks import read_workbook
from fracas.importing.layouts.yaml_text import looks_like_yaml, parse_yaml
from fracas.importing.rows import Origin, fighters_in


@dataclass(frozen=True)
class Roster:
    """`fighters` are `[[fighter]]` entries that run as they are, each with its own name."""

    system: System
    fighters: list[dict[str, Any]]
    skipped: list[Remark]
    assumed: list[Remark]
    # One for each of `fighters`.
    origins: Sequence[Origin] = ()

    def data(self) -> dict[str, Any]:
        """As JSON data, with the fields that follow from each sheet spelt out."""
        sheet, habits = self.system.sheet, self.system.rosters
        own = fields_of(sheet)
        sheets = [
            sheet.model_validate({key: entry[key] for key in own if key in entry})
            for entry in self.fighters
        ]
        return {
            "system": self.system.id,
            "fighters": [e | habits.implied(s) for e, s in zip(self.fighters, sheets, strict=True)],
            "skipped": [note._asdict() for note in self.skipped],
            "assumed": [note._asdict() for note in self.assumed],
            "origins": [origin._asdict() for origin in self.origins],
        }


class _Side(Form):
    side: Name


def read_roster(
    content: bytes | str,
    system: System | str | None,
    *,
    side: str | None = None,
    options: Mapping[str, str] | None = None,
    encoding: str | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Roster:
    """Reads whatever a referee brings; its kind is told by its content.

    `side` puts everyone on that side. `options` are the system's own, such as a scale. Only an
    encounter file needs no `system`. `rules` are the switches of the encounter that they will
    join, so that its own weapons are known. A row that cannot be read is skipped, with its cause; a
    file that cannot be read at all raises `BadEncounter`.
    """
    check_size(content)
    system = system_called(system) if isinstance(system, str) else system
    side = None if side is None else checked(_Side, {"side": side}, "The roster").side
    workbook = content if isinstance(content, bytes) and content.startswith(ZIP) else None
    text, guess = ("", None) if workbook else decode(content, encoding)
    data = parse_toml(text) if re.search(r"(?im)^[ \t]*\[\[ *fighter *\]\]", text) else {}
    if "system" in map(str.casefold, data):
        return _of_encounter(data, system, side)
    if system is None:
        raise BadEncounter(f"Say whose roster this is, with --system: {', '.join(system_ids())}.")
    found = Findings(system, checked_options(system, options or {}), rules or {})
    if guess:
        found.assume(WHOLE_FILE, f"It is not UTF-8, so it was read as {guess} (see --encoding)")
    if workbook:
        _find_in_workbook(workbook, found)
    elif data:
        for number, entry in enumerate(data.get("fighter", []), 1):
            found.add(f"fighter {number}", entry)
    elif looks_like_json(text):
        read_data(parse_json(text, found), found)
    elif looks_like_html(text):
        read_document(page_text(text), found)
    elif not (looks_like_yaml(text) and _find_in_yaml(text, found)):
        read_document(text, found)
    read = fighters_in(found, side, exact=bool(data))
    fighters, origins = [entry for entry, _ in read], [origin for _, origin in read]
    return Roster(system, fighters, sorted(found.skipped, key=_in_order), found.assumed, origins)


def _of_encounter(data: dict[str, Any], system: System | None, side: str | None) -> Roster:
    encounter = from_data(data)
    if system and system.sheet is not encounter.system.sheet:
        raise BadEncounter(f"This is an encounter for {encounter.system.id}, not {system.id}.")
    fighters = [entry | {"side": side or entry["side"]} for entry in encounter.data()["fighter"]]
    notes = [remark(WHOLE_FILE, warning) for warning in encounter.warnings()]
    return Roster(encounter.system, fighters, [], notes)


def _find_in_yaml(text: str, found: Findings) -> bool:
    """Indented notes can pass for YAML at a glance, and are then read as text."""
    try:
        read_data(parse_yaml(text), found)
    except ValueError:
        return False
    if not found.rows:
        found.skipped.clear()
    return bool(found.rows)


def _find_in_workbook(content: bytes, found: Findings) -> None:
    for sheet, grid in read_workbook(content, found).items():
        found.sheet = sheet
        if not read_grid(grid, found):
            lines = ((at, " ".join(str(c) for c in cells if c is not None)) for at, cells in grid)
            read_blocks(lines, found)


def _in_order(note: Remark) -> list[str]:
    return [part.zfill(9) for part in re.split(r"(\d+)", note.where)]
