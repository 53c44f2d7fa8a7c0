from fractions import Fraction

import pytest

import fracas
from fracas import lab
from fracas.engine.model.registry import load_systems
from fracas.lab.reports.estimates import rate, z_for


def sparring():
    fighters = [
        {"name": "Ann", "side": "red", "upp": "222", "skills": {"brawling": 1}},
        {"name": "Bob", "side": "blue", "upp": "222"},
    ]
    rules = {"wear_down": "none", "movement": "none"}
    return fracas.Encounter({"system": "traveller-dice", "rules": rules, "fighter": fighters})


def test_simulation_agrees_with_the_exact_odds():
    solved = lab.odds(sparring()).data()
    assert solved["exact"]
    assert sum(solved["wins"].values()) + solved["draw"] + solved["stalemate"] == pytest.approx(1)
    _, low, high = rate(lab.sim(sparring(), 2000, seed=1).data()["wins"]["red"], 2000, z_for(50))
    assert low < solved["wins"]["red"] < high


def test_a_short_fight_is_given_in_fractions():
    report = lab.odds(sparring().with_rules({"max_rounds": 1}))
    fraction = report.data()["fractions"]["wins"]["red"]
    assert float(Fraction(fraction)) == report.data()["wins"]["red"] > 0
    assert fraction in report.text()


@pytest.mark.parametrize("given", [{"states": 5}, {"bots": "search:2"}])
def test_what_cannot_be_solved_is_estimated_and_says_so(given):
    report = lab.odds(sparring(), fights=20, seed=1, **given)
    assert report.data()["exact"] is False
    assert "estimate" in report.answer


@pytest.mark.parametrize("system", load_systems()[0], ids=lambda system: system.id)
def test_every_system_shows_its_own_tables(system):
    report = lab.odds(system.id)
    for table, kept in zip(system.tables_under(), report.data()["tables"], strict=True):
        assert table.title in report.text(200)
        assert [Fraction(cell) for cell in kept["rows"][0][1:]] == list(table.rows[0][1])
