"""Hints and reviews."""

import pytest

import fracas
from fracas.bots import bot_move
from fracas.bots.advice.hints import hint
from fracas.bots.advice.review import review
from fracas.engine.model.registry import system_ids
from fracas.testing import play_script

BRAWL = """
system = "traveller"
fighter = [
  {{ name = "Ann", side = "a", upp = "333777", skills = {{ brawling = 2 }}, hand = "{ann}" }},
  {{ name = "Bo", side = "b", upp = "333777", hand = "{bo}" }},
]
"""
ANN_FIRST = "Ann: throw QH\nBo: throw 2D\n"


def test_a_hint_is_the_whole_combo_and_says_why():
    fight = play_script(
        BRAWL.format(ann="QH 10C 9C 2S 3S", bo="2D 3D 4D 5D 6D 7D 8D 9D 8C 8S"), ANN_FIRST
    )
    advice = hint(fight, "Ann")
    assert advice.moves == ["strike Bo 10C", "add 9C"] and advice.move == advice.moves[0]
    assert " is down" in advice.why or " are down" in advice.why


def test_a_hint_is_the_whole_payment():
    scene = BRAWL.format(ann="2H 2C 3C 4C 5C 6C 7C 10C", bo="QD 4S 5S")
    fight = play_script(scene, "Ann: throw 2H\nBo: throw QD\nBo: strike Ann 4S\nAnn: decline")
    moves = hint(fight, "Ann").moves
    assert len(moves) == 4 and "lose 10C" not in moves


def test_a_review_judges_on_what_was_known():
    def mistakes(hidden):
        scene = BRAWL.format(ann="QH AC 2S", bo=f"2D {hidden}")
        return review(play_script(scene, f"{ANN_FIRST}Ann: pass"), ["Ann"])

    found = mistakes("3D")
    [mistake] = [one for one in found if not one.played.startswith("throw")]
    assert (
        mistake.played == "pass" and mistake.better.startswith("strike") and 0 < mistake.cost <= 1
    )
    assert mistakes("KC") == found


@pytest.mark.parametrize("system", system_ids())
def test_a_hint_can_be_played_in_every_system_veiled_or_not(system):
    fight = fracas.load(f"{system}/duel").start(2)
    for veiled in ([], fight.encounter.sides):
        name = fight.waiting[0]
        advice = hint(fight, name, veiled)
        assert (advice.chance is None) == bool(veiled) and advice.why.endswith(".")
        fight.play(name, *advice.moves)
    while fight.result is None and fight.moment < 40:
        fight.play(fight.waiting[0], bot_move(fight, fight.waiting[0], "random"))
    assert all(one.cost > 0 for one in review(fight, fight.encounter.names[:1]))
