"""Every system's stat line takes a name and a count in the same forms."""

from types import SimpleNamespace

import pytest

from fracas.engine.model.registry import find_system

STATS = {
    "traveller": "777777",
    "odnd": "AC 7; HD 1",
    "devils-staircase": "Speed 6, End 5",
    "fantasy-core": "minor, armor",
    "broken-hearts": "Swords 3, Hearts 2",
}
FORMS = ["3 Orcs", "3x Orcs", "3 x Orcs", "3 × Orcs", "Orcs (3)", "Orcs(3)", "Orcs (x3)", "Orcs x3"]
HEADINGS = dict.fromkeys(FORMS, ("Orcs", 3)) | {
    "3 Xorn": ("Xorn", 3),
    "Agent X9": ("Agent X9", None),
    "Max 2": ("Max 2", None),
}


@pytest.mark.parametrize("system", STATS)
def test_a_heading_reads_the_same_in_every_system(system):
    read_line = find_system(system).read_line
    reading = SimpleNamespace(assume=lambda note: None, own_row=lambda *_: None, options={})
    read = {heading: read_line(f"{heading}: {STATS[system]}", reading) for heading in HEADINGS}
    assert {heading: (got["name"], got.get("count")) for heading, got in read.items()} == HEADINGS
