"""Stored fights, one for each file in playthroughs/, named `SYSTEM--EXAMPLE--SEED--BOT.txt`.

After a change of play that is meant, FRACAS_REWRITE=1 stores them again; read the diff.
"""

import os
from pathlib import Path

import pytest

import fracas
from fracas.testing import playthrough

STORED = sorted(Path(__file__).with_name("playthroughs").glob("*.txt"))


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_the_fight_goes_as_stored(path):
    system, example, seed, bot = path.stem.split("--")
    played = playthrough(fracas.load(f"{system}/{example}"), int(seed), bot)
    if os.environ.get("FRACAS_REWRITE"):
        path.write_text(played, encoding="utf-8")
    assert played == path.read_text(encoding="utf-8")
