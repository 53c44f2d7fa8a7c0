"""One battery of checks, run on every system under random switches and rosters."""

from importlib import import_module
from pathlib import Path

import pytest

from fracas.testing import run_battery

SHEETS = sorted(path.stem for path in Path(__file__).with_name("sheets").glob("[a-z]*.py"))


@pytest.mark.parametrize("name", SHEETS)
def test_battery(name):
    run_battery(name.replace("_", "-"), import_module(f"sheets.{name}").sheet, fights=12)
