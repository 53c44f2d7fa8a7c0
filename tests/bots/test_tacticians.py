"""Holes that a simple habit once found in a tactician."""

from collections import Counter

import pytest
from scenes import play_on, play_until_offered

import fracas


def mirror(system, sheet, **rules):
    fighters = [{"name": name, "side": name, **sheet} for name in "ab"]
    return fracas.Encounter({"system": system, "rules": rules, "fighter": fighters})


def winners_when_a_only_passes(duel):
    won = Counter()
    for seed in range(12):
        fight = duel.start(seed)
        while fight.result is None:
            name = fight.waiting[0]
            passes = name == "a" and "pass" in fight.moves(name)
            fight.play(name, "pass" if passes else fracas.bot_move(fight, name, "tactician"))
        won[fight.result["winner"]] += 1
    return won


def first_moves(duel, verb):
    """What the tactician does the first time that it could use the verb."""
    for seed in range(10):
        fight = duel.start(seed)
        yield fracas.bot_move(fight, play_until_offered(fight, verb), "tactician")


@pytest.mark.parametrize(
    "sheet",
    [
        {"skills": {"brawling": 3}},
        {"skills": {"boxing": 1, "martial_arts": 2}},
        {"skills": {"boxing": 1}, "weapon": "bottle"},
    ],
    ids=str,
)
def test_only_passing_does_not_beat_travellers_tactician(sheet):
    won = winners_when_a_only_passes(mirror("traveller", {"upp": "888", **sheet}, max_rounds=40))
    assert won["a"] <= won["b"] + 1


@pytest.mark.parametrize(
    "duel",
    [
        mirror("traveller", {"upp": "777", "skills": {"brawling": 1}}),
        mirror("devils-staircase", {"weapon": "knife"}),
    ],
    ids=lambda duel: duel.system.id,
)
def test_equals_who_would_both_rather_wait_still_finish_the_fight(duel):
    assert all(play_on(duel.start(seed)).result["winner"] for seed in range(8))


def test_a_brawler_does_not_walk_into_the_first_blow_of_one_who_stands_still():
    won = winners_when_a_only_passes(mirror("devils-staircase", {"weapon": "knife"}, max_rounds=9))
    assert won == {None: 12}


@pytest.mark.parametrize("system", ["traveller", "traveller-dice"])
def test_a_boxer_puts_down_the_bottle(system):
    duel = mirror(system, {"upp": "777", "skills": {"boxing": 2}, "weapon": "bottle"})
    assert set(first_moves(duel, "ready")) == {"ready fists"}


def test_a_sure_spell_is_cast_before_a_blow_that_might_do():
    sheet = {"class": "magic-user", "level": 1, "hp": 3, "specials": [{"name": "Sleep", "uses": 1}]}
    assert all(move.startswith("use") for move in first_moves(mirror("odnd", sheet), "use"))


def test_the_boxing_match_is_fought_out():
    bout = fracas.load("traveller/boxing")
    assert all(play_on(bout.start(seed)).result["winner"] for seed in range(4))
