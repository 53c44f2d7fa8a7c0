"""Weapons that lie about the scene, for anyone to grab."""

import pytest
from scenes import play_until_offered

import fracas

SYSTEMS = ["traveller", "traveller-dice", "devils-staircase"]


def duel_among(system, things):
    return fracas.Encounter(fracas.load(f"{system}/duel").data() | {"at_hand": things})


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_thing_that_was_grabbed_is_no_longer_there_for_anyone(system):
    fight = duel_among(system, ["chair", "bottle"]).start(1)
    fight.play(play_until_offered(fight, "grab"), "grab chair")
    name = play_until_offered(fight, "grab")
    assert [move for move in fight.moves(name) if move.startswith("grab")] == ["grab bottle"]
    with pytest.raises(fracas.IllegalMove, match="chair"):
        fight.play(name, "grab chair")


@pytest.mark.parametrize("system", SYSTEMS)
def test_two_things_alike_are_one_move_and_each_can_be_taken(system):
    fight = duel_among(system, ["chair", "chair"]).start(1)
    for _ in range(2):
        name = play_until_offered(fight, "grab")
        assert fight.moves(name).count("grab chair") == 1
        fight.play(name, "grab chair")
