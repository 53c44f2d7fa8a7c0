import io
import sys
from typing import NamedTuple

import pytest

from fracas.cli import main

BRAWL = """
system = "traveller"

[[fighter]]
name = "Mara"
side = "crew"
upp = "8A8777"
skills = { brawling = 2 }
hand = "AS 10C 7C 5C QH 9D"

[[fighter]]
name = "Bo"
side = "locals"
upp = "FFF777"
hand = "2D 3D 4S 6H"
"""


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def brawl(tmp_path):
    """A duel in which both hands are known, and share no card."""
    path = tmp_path / "brawl.toml"
    path.write_text(BRAWL, encoding="utf-8")
    return path


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, with `typed` piped in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "argv", ["fracas", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        return Ran(stop.value.code, *capsys.readouterr())

    return run
