"""Lessons, printing and rulings on the command line."""

import json
import os
import subprocess
import sys

import pytest

from fracas.engine.model.registry import system_ids
from fracas.testing import check_lessons


@pytest.fixture
def fracas(tmp_path):
    def run(*arguments, typed=""):
        home = {"XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path), "PYTHONUTF8": "1"}
        done = subprocess.run(
            [sys.executable, "-m", "fracas", *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | home,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.mark.parametrize("system", system_ids())
def test_every_lesson_plays_through(system):
    check_lessons(system)


def test_a_lesson_is_taken_back_when_wrong_and_remembered_when_done(fracas):
    listed = json.loads(fracas("learn", "--list", "--json"))
    assert all(3 <= [one["system"] for one in listed].count(system) <= 6 for system in system_ids())
    shown = fracas("learn", "odnd", typed="3c\n8s\nquit\n")
    assert shown.index("falls short") < shown.index("taken back") < shown.index("still hold the 10")
    assert "The flurry" in fracas("learn", "odnd").splitlines()[0]


def test_printed_pages_have_the_switches_the_sheets_and_the_roster(fracas, tmp_path):
    fracas("print", "odnd/party", "--rule", "base_cards=4", "-o", "night.html")
    page = (tmp_path / "night.html").read_text(encoding="utf-8")
    assert "base_cards: 3 → 4" in page and page.count('class="page sheet"') == 4
    assert page.count('class="foe"') == 8


def test_the_terminal_takes_rulings_and_speech(fracas):
    lines = [
        "referee harm Ogre, Aldith 3", "referee condition ogre Held 2 skip", "say Have at you!",
        'referee edit Ogre name = "Grum", ac = 9', "referee roll 2d6", "referee harm",
        "referee end", "",
    ]  # fmt: skip
    shown = fracas("play", "odnd/duel", "--seed", "1", typed="\n".join(lines))
    for words in (
        "deals Ogre 3",
        "Held for two",
        "Have at you!",
        "Grum",
        "rolls 2d6",
        "Write it as",
    ):
        assert words in shown
