"""The scripted rule cases in cases/, the authors' worked examples among them."""

import re
import tomllib
from pathlib import Path

import pytest

import fracas
from fracas.testing import play_script

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def one_card_a_move(script):
    """`lose 2C 3C` is short for two moves."""

    def spelt_out(match):
        return ", ".join(f"{match[1]} {card}" for card in match[2].split())

    return re.sub(r"(?<=: )(lose|discard) (.+)", spelt_out, script)


@pytest.mark.parametrize("case", CASES)
def test_rule_case(case):
    view = play_script(case["encounter"], one_card_a_move(case["moves"])).view(fracas.REFEREE)
    for path, expected in case["expect"].items():
        found = view | view["fighters"]
        for key in path.split("."):
            found = found[key]
        if path.endswith(".hand"):
            found, expected = sorted(found), sorted(expected.split())
        assert (path, found) == (path, expected)
