"""Weapons that lie about the scene, for anyone to grab."""

import pytest

import fracas

SYSTEMS = ["traveller", "traveller-dice", "devils-staircase"]


def offered_a_grab(fight):
    """Play on with bots until somebody may grab, and say who."""
    while True:
        name = fight.waiting[0]
        if any(move.startswith("grab") for move in fight.moves(name)):
            return name
        fight.play(name, fracas.bot_move(fight, name, "tactician"))


def duel_among(system, things):
    return fracas.Encounter(fracas.load(f"{system}/duel").data() | {"at_hand": things})


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_thing_that_was_grabbed_is_no_longer_there_for_anyone(system):
    fight = duel_among(system, ["chair", "bottle"]).start(1)
    fight.play(offered_a_grab(fight), "grab chair")
    name = offered_a_grab(fight)
    assert [move for move in fight.moves(name) if move.startswith("grab")] == ["grab bottle"]
    with pytest.raises(fracas.IllegalMove, match="chair"):
        fight.play(name, "grab chair")


@pytest.mark.parametrize("system", SYSTEMS)
def test_two_things_alike_are_one_move_and_each_can_be_taken(system):
    fight = duel_among(system, ["chair", "chair"]).start(1)
    for _ in range(2):
        name = offered_a_grab(fight)
        assert fight.moves(name).count("grab chair") == 1
        fight.play(name, "grab chair")
