"""The battery must catch the slips that a system's author can make. Each is made in Joust."""

import sys
from dataclasses import replace
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from fracas import Encounter
from fracas.engine.model import encounter
from fracas.kit import cards
from fracas.testing import check_fight
from fracas.testing.spot_checks import spot_check

JOUST = Path(__file__).parents[2] / "tutorial" / "joust"
KNIGHTS = [{"name": "Ann", "side": "white"}, {"name": "Bo", "side": "black"}]


def forget_a_mark(joust):
    joust.Knight.MARKS = ()


def lose_a_card(joust):
    joust.Brace.answer = lambda self, game, me, move: game.hand(me).clear()


def show_the_best_card(joust):
    def stats(game, me):
        return {"poise": me.poise, "best": cards.highest(game.hand(me).cards)}

    joust.SYSTEM = replace(joust.SYSTEM, stats=stats)


def ask_only_those_who_can_brace(joust):
    def asked(self, game, me):
        return bool(game.hand(me).cards & cards.of_suit(cards.suit(self.lance)))

    joust.Brace.asked = asked


@pytest.mark.parametrize("check", [check_fight, spot_check])
@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (forget_a_mark, "see MARKS"),
        (lose_a_card, "a card was lost"),
        (show_the_best_card, "changed with the hidden cards"),
        (ask_only_those_who_can_brace, "whether a question is asked"),
    ],
)
def test_a_slip_is_caught(slip, words, check, monkeypatch):
    spec = spec_from_file_location("joust", JOUST / "__init__.py")
    monkeypatch.setitem(sys.modules, "joust", joust := module_from_spec(spec))
    spec.loader.exec_module(joust)
    slip(joust)
    monkeypatch.setattr(encounter, "find_system", lambda _: joust.SYSTEM)
    melee = Encounter({"system": "joust", "fighter": KNIGHTS})
    with pytest.raises(AssertionError, match=words):
        for seed in range(200):
            check(melee, seed)
