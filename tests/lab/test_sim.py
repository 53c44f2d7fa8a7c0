import json
from collections import Counter

import pytest

import fracas
from fracas import lab
from fracas.engine.core.stream import spawn
from fracas.lab.reports.estimates import paired_change, rate


def brawl(*fighters, system="traveller", **rules):
    entries = [{"upp": "777777", **fighter} for fighter in fighters]
    return fracas.Encounter({"system": system, "rules": rules, "fighter": entries})


ANN, BOB = {"name": "Ann", "side": "red"}, {"name": "Bob", "side": "blue"}


def by_hand(encounter, seed):
    fight = encounter.start(seed)
    while fight.result is None:
        fight.play(name := fight.waiting[0], fracas.bot_move(fight, name))
    return fight


def test_sim_counts_the_very_fights_that_the_table_would_play():
    encounter = brawl(ANN | {"skills": {"brawling": 1}}, BOB | {"count": 2})
    fights = [by_hand(encounter, spawn(5, number)) for number in range(25)]
    data = lab.sim(encounter, 25, seed=5).data()
    assert Counter(data["wins"]) == Counter(
        f.result["winner"] for f in fights if f.result["winner"]
    )
    assert data["rounds"]["histogram"] == Counter(str(fight.round) for fight in fights)
    assert data["rounds"]["median"] == sorted(fight.round for fight in fights)[12]
    assert data["decisions"] == sum(len(fight.moments()) for fight in fights)
    for name, risk in data["fighters"].items():
        statuses = [fight.view()["fighters"][name]["status"] for fight in fights]
        assert risk["down"] == sum(status in ("out", "dead") for status in statuses) / 25


def test_no_fight_is_dropped_from_the_count():
    data = lab.sim(brawl(ANN, BOB, max_rounds=3), 200, seed=1).data()
    assert data["stalemates"] > 0
    assert sum(data["wins"].values()) + data["draws"] + data["stalemates"] == data["fights"] == 200
    assert sum(data["endings"].values()) == 200
    assert json.loads(json.dumps(data)) == data


def test_the_wilson_interval_is_the_textbook_one():
    # Newcombe (1998), examples from server I.
    assert rate(81, 263).interval == pytest.approx([0.2553, 0.3662], abs=1e-4)
    assert rate(0, 20).interval == pytest.approx([0, 0.1611], abs=1e-4)
    assert rate(1, 29).interval == pytest.approx([0.0061, 0.1718], abs=1e-4)


def test_pairs_that_all_agree_still_leave_some_doubt():
    value, low, high = paired_change(0, 0, 100)
    assert value == 0
    assert low == -high < 0


def test_it_plays_until_the_precision_is_reached_and_little_longer():
    data = lab.sim(brawl(ANN, BOB), seed=2, precision=0.05).data()
    low, high = data["intervals"]["red"]
    assert 0.04 < (high - low) / 2 <= 0.05


def test_it_says_when_too_few_fights_were_allowed_for_the_precision():
    report = lab.sim(brawl(ANN, BOB), 50, seed=2, precision=0.01)
    assert report.data()["fights"] == 50
    assert "too few" in report.basis


@pytest.mark.parametrize("bots", [None, {"red": "random"}])
def test_the_typical_fight_and_the_upset_are_fights_of_the_run(bots):
    report = lab.sim(brawl(ANN | {"skills": {"boxing": 1}}, BOB), 100, seed=3, keep=True, bots=bots)
    wins = report.data()["wins"]
    typical, upset = (fracas.resume(report.fights[k].record()) for k in ("typical", "upset"))
    assert typical.result["winner"] == max(wins, key=wins.get)
    assert upset.result["winner"] == min(wins, key=wins.get)


def test_unskilled_fights_are_seen_to_end_on_an_empty_hand():
    rules = lab.sim(brawl(ANN, BOB), 100, seed=1).data()["deciding_rules"]
    assert next(iter(rules)).endswith("(rule 13)")


def test_nobody_goes_first_where_choices_are_sealed():
    report = lab.sim("broken-hearts/duel", 30, seed=1)
    assert report.data()["going_first"]["together"] == 30
    assert "Nobody goes first" in report.text()


def test_a_side_can_be_given_another_bot():
    report = lab.sim(brawl(ANN, BOB), 150, seed=1, bots={"RED": "random"})
    assert report.data()["intervals"]["blue"][0] > 0.5
    assert "random playing red and tactician playing blue" in report.basis


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"fights": 0}, "number of fights"),
        ({"precision": 5}, "between 0 and 1"),
        ({"bots": {"rde": "random"}}, "Did you mean 'red'"),
        ({"bots": "randon"}, "Did you mean 'random'"),
        ({"jobs": 0}, "number of jobs"),
    ],
)
def test_bad_arguments_are_refused(given, cause):
    with pytest.raises(fracas.FracasError, match=cause):
        lab.sim(brawl(ANN, BOB), **given)
