"""Broken Hearts: the stalemates that an encounter warns of, and the exact odds."""

from fractions import Fraction
from itertools import product

import pytest

import fracas
from fracas.engine.history.fight import Encounter
from fracas.systems.broken_hearts import SYSTEM

BUILDS = [
    dict(zip(["swords", "shields", "coins", "hearts"], points, strict=True))
    for points in product(range(1, 6), repeat=4)
    if sum(points) == 8
]


def warnings(ann, bo, **rules):
    fighters = [{"name": "Ann", "side": "a", **ann}, {"name": "Bo", "side": "b", **bo}]
    return Encounter({"system": "broken-hearts", "rules": rules, "fighter": fighters}).warnings()


@pytest.mark.parametrize(
    ("arms", "shields", "stalemates"),
    [({"weapon": "spear"}, "turn", 574), ({}, "turn", 890), ({}, "fight", 225)],
)
def test_the_stalemates_among_all_pairs_of_starting_builds(arms, shields, stalemates):
    said = [warnings(a | arms, b | arms, shields=shields) for a, b in product(BUILDS, repeat=2)]
    assert len(said) == 1225
    assert sum("neither side can take a Heart" in "".join(lines) for lines in said) == stalemates


def test_a_stalemate_is_told_with_its_reason_and_its_mending():
    [warning] = warnings({"weapon": "axe"}, {"weapon": "axe"})
    assert "Bo can land at most two hits a turn, and Ann has two Shields" in warning
    assert 'shields = "fight"' in warning
    assert warnings({"weapon": "axe"}, {"weapon": "axe"}, shields="fight") == []


def test_those_who_cannot_roll_low_enough_need_more_than_a_switch():
    [warning] = warnings({"swords": 1}, {"swords": 1}, shields="fight")
    assert "can never hit" in warning and "a weapon or a rank" in warning


def test_a_one_way_fight_names_the_side_that_cannot_be_beaten():
    [warning] = warnings({"swords": 4}, {})
    assert warning.startswith("Ann cannot lose a Heart without defending")


def test_allies_add_their_hits_together():
    assert "Ann cannot lose" in warnings({"swords": 4}, {"count": 2})[0]
    assert "cannot lose" not in warnings({"swords": 4}, {"count": 3})[0]


@pytest.mark.parametrize("example", ["duel", "party"])
def test_the_examples_can_be_won(example):
    assert fracas.load(f"broken-hearts/{example}").warnings() == []


def test_the_spearmen_are_warned_that_time_will_run_out():
    [warning] = fracas.load("broken-hearts/spearman").warnings()
    # Two Hearts, at one in 392 turns.
    assert "about 780 turns" in warning and 'shields = "fight"' in warning


@pytest.mark.parametrize("rules", [{"shields": "fight"}, {"max_rounds": 2000}])
def test_the_spearmen_need_no_warning_once_it_is_mended(rules):
    assert fracas.load("broken-hearts/spearman").with_rules(rules).warnings() == []


def test_one_slow_side_or_a_short_clock_is_no_cause_for_warning():
    spearman = {"swords": 3, "weapon": "spear", "ranks": 3}
    assert warnings(spearman, spearman | {"shields": 1}) == []
    assert fracas.load("broken-hearts/duel").with_rules({"max_rounds": 1}).warnings() == []


def test_the_spearmans_swings_and_his_one_heart_in_392_turns():
    swings, _, hearts = (dict(table.rows) for table in SYSTEM.tables_under())
    assert swings["7"][:3] == [Fraction(7, 12), Fraction(35, 216), Fraction(35, 1296)]
    assert hearts["Swords 3"][1] == Fraction(8575, 3_359_232)
