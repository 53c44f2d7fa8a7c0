"""The rules' numbers: their ranges, and the mixtures that cannot be played."""

import pytest

import fracas
from fracas.engine.model.registry import find_system, system_ids


def duel_under(system, rules, **second):
    data = fracas.load(f"{system}/duel").data()
    data["fighter"][1] |= second
    return fracas.Encounter(data | {"rules": rules})


@pytest.mark.parametrize("system", system_ids())
def test_each_number_is_refused_by_name_just_outside_its_range(system):
    numbers = [one for one in find_system(system).switches.described() if one["range"]]
    assert len(numbers) > 5
    for one in numbers:
        for value in (one["range"][0] - 1, one["range"][1] + 1):
            with pytest.raises(fracas.FracasError, match=one["name"]):
                duel_under(system, {one["name"]: value})


@pytest.mark.parametrize(
    ("system", "rules", "second", "refusal"),
    [
        ("traveller", {"opening_cards": 53}, {}, "opening_cards: .* deck of 52"),
        ("traveller", {"opening_cards": 39, "match": "boxing"}, {}, "opening_cards: .* deck of 39"),
        (
            "traveller",
            {"opening_cards": 40, "cards_per_level": 9},
            {"name": "Vane", "skills": {"brawling": 4}},
            "opening_cards: Vane's hand of 76 .* deck of 52",
        ),
        (
            "traveller",
            {"cards_per_level": 9},
            {"skills": {"brawling": 5}},
            "cards_per_level: .* hand of 55",
        ),
        (
            "odnd",
            {"cards_per_sharer": 5, "referee_pack": False},
            {"count": 11},
            "cards_per_sharer: .* hand of 57 .* deck of 54",
        ),
        ("devils-staircase", {"move_yards": 4}, {}, "move_yards: .* reaches no position"),
    ],
)
def test_a_mixture_that_cannot_be_played_is_refused(system, rules, second, refusal):
    with pytest.raises(fracas.FracasError, match=refusal):
        duel_under(system, rules, **second)


def test_a_hand_may_be_the_whole_deck():
    rules = {"opening_cards": 12, "cards_per_level": 10}
    fight = duel_under("traveller", rules, name="Vane", skills={"brawling": 4}).start(1)
    assert len(fight.view("Vane")["fighters"]["Vane"]["hand"]) == 52


def test_as_written_a_master_is_dealt_what_there_is():
    fight = duel_under("traveller", {}, name="Vane", skills={"brawling": 60}).start(1)
    assert len(fight.view("Vane")["fighters"]["Vane"]["hand"]) == 52


def test_a_reinforcement_whose_hand_is_larger_than_the_deck_is_turned_away():
    fight = duel_under("traveller", {"cards_per_level": 9}).start(1)
    before = fight.record()
    master = {"name": "Vane", "side": "late", "upp": "777777", "skills": {"brawling": 5}}
    with pytest.raises(fracas.FracasError, match="Vane's hand of 55"):
        fight.overrule({"kind": "join", "fighters": [master]})
    assert fight.record() == before
