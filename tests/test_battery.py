"""One battery of checks, run on every system under random switches and rosters."""

from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from fracas.testing import random_encounter, run_battery
from fracas.testing.spot_checks import spot_check

SHEETS = sorted(path.stem for path in Path(__file__).with_name("sheets").glob("[a-z]*.py"))


@pytest.mark.parametrize("name", SHEETS)
def test_battery(name):
    run_battery(name.replace("_", "-"), import_module(f"sheets.{name}").sheet, fights=12)


@pytest.mark.parametrize("name", SHEETS)
def test_the_soaks_spot_check(name):
    sheet = import_module(f"sheets.{name}").sheet
    for seed in range(10):
        spot_check(random_encounter(name.replace("_", "-"), Random(seed), sheet), seed)
