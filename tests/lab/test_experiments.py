"""compare, sweep and balance."""

import pytest

import fracas
from fracas import lab


def bar(thugs=1, brawling=2, sides=("crew", "locals")):
    mara = {"name": "Dr. Mara", "side": sides[0], "upp": "888", "skills": {"Brawling": brawling}}
    thug = {"name": "Thug", "side": sides[1], "upp": "777", "count": thugs}
    return fracas.Encounter({"system": "traveller", "fighter": [mara, thug]})


def win_rate(encounter, fights, seed=1):
    return lab.sim(encounter, fights, seed=seed).data()["wins"]["crew"] / fights


def test_a_switch_that_changes_nothing_makes_no_detectable_difference():
    report = lab.compare(bar(), rules={"open_shot": "wounds"}, fights=60, seed=1)
    assert report.data()["difference"] == {"crew": 0, "locals": 0}
    assert "no detectable difference" in report.answer


def test_the_difference_is_the_second_less_the_first_on_the_same_seeds():
    data = lab.compare(bar(), bar(thugs=3), fights=60, seed=1).data()
    assert data["difference"]["crew"] == pytest.approx(win_rate(bar(3), 60) - win_rate(bar(), 60))
    assert data["intervals"]["crew"][1] < 0 < data["intervals"]["locals"][0]
    assert "falls" in data["answer"]


def test_a_change_in_who_dies_is_told_though_the_odds_of_winning_stay():
    answer = lab.compare("fantasy-core/party", rules={"swarm": "each"}, fights=250, seed=1).answer
    assert answer.startswith("There is no detectable difference in who wins")
    assert "The chance that one of the heroes side dies rises from" in answer


def test_sides_are_matched_by_name_and_then_by_order():
    renamed = lab.compare(bar(), bar(sides=("us", "them")), fights=30, seed=1).data()
    assert renamed["difference"] == {"crew": 0, "locals": 0}
    swapped = lab.compare(bar(), bar(sides=("locals", "crew")), fights=30, seed=1).data()
    assert swapped["after"]["crew"] == swapped["before"]["locals"]


def test_compare_needs_something_to_compare():
    with pytest.raises(fracas.FracasError, match="one change"):
        lab.compare(bar())


def test_each_point_of_a_sweep_is_the_sim_of_that_encounter():
    vary = {"thug.count": [1, 3], "Dr. Mara.skills.brawling": [0, 2]}
    points = lab.sweep(bar(), vary, fights=30, seed=1).data()["points"]
    assert len(points) == 4
    for point in points:
        assert point["value"] == win_rate(bar(*point["at"].values()), 30)


def test_fighters_made_from_one_table_of_skills_are_varied_apart():
    sheet = {"upp": "777", "skills": {"brawling": 0}}
    twins = [{"name": name, "side": name, **sheet} for name in ("Ann", "Bea")]
    encounter = fracas.Encounter({"system": "traveller", "fighter": twins})
    [point] = lab.sweep(encounter, {"Ann.skills.brawling": [4]}, fights=30, seed=1).data()["points"]
    assert point["value"] > 0.9


def test_a_switch_is_swept_over_all_its_values():
    report = lab.sweep(bar(), {"open_shot": None}, fights=20, seed=1)
    assert report.data()["vary"] == {"open_shot": ["cards", "wounds"]}
    assert "no detectable difference" in report.answer


@pytest.mark.parametrize(
    ("vary", "cause"),
    [
        ({"Thgu.count": [1]}, "Did you mean 'Thug'"),
        ({"Thug.dx": [1]}, "Did you mean 'dex'"),
        ({"Thug.str": [0]}, "With Thug.str = 0"),
        ({"Thug.count": [0]}, "With Thug.count = 0"),
        ({"Thug.count": None}, "Give the values"),
        ({"Thug.side": ["crew"]}, "cannot be varied"),
        ({"Thug.str": range(1, 10**9)}, "at most 400"),
        ({}, "one thing, or two"),
    ],
)
def test_a_bad_sweep_is_refused(vary, cause):
    with pytest.raises(fracas.FracasError, match=cause):
        lab.sweep(bar(), vary)


def test_balance_finds_the_count_that_a_sweep_shows():
    swept = lab.sweep(bar(brawling=4), {"Thug": range(1, 6)}, of="wipe", fights=60, seed=1).data()
    wanted = next(point for point in swept["points"] if 0.15 < point["value"] < 0.95)
    found = lab.balance(bar(brawling=4), wanted["value"], of="wipe", fights=60, seed=1).data()
    assert found["reached"]
    assert {found["vary"]: found["nearest"]} == wanted["at"]


def test_balance_says_when_the_chance_jumps_over_the_target():
    report = lab.balance(bar(brawling=0), 0.3, fights=100, seed=1)
    assert not report.data()["reached"]
    assert report.data()["between"] == [1, 2]
    assert report.answer.startswith("No value of Thug.count")


def test_balance_says_when_nothing_in_range_reaches_the_target():
    report = lab.balance(bar(), 0.1, "Thug.dex", range(5, 9), fights=40, seed=1)
    assert not report.data()["reached"]
    assert report.answer.startswith("No value of Thug.dex from 5 to 8")
