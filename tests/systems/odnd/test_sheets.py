"""OD&D: sheets, dice, the tables and new characters."""

from fractions import Fraction
from types import SimpleNamespace

import pytest

import fracas
from fracas.engine.history.fight import Encounter
from fracas.systems.odnd import SYSTEM


def encounter(sheet, **rules):
    fighters = [{"name": "Ann", "side": "a", **sheet}, {"name": "Orc", "side": "b", "hd": 1}]
    return Encounter({"system": "odnd", "rules": rules, "fighter": fighters})


def seen(sheet):
    return encounter(sheet).start(1).view()["fighters"]["Ann"]


@pytest.mark.parametrize(
    ("calling", "span"), [("fighter", 3), ("thief", 3), ("Cleric", 4), ("Magic User", 5)]
)
def test_a_characters_bonus_climbs_by_level_and_skips_five(calling, span):
    levels = range(1, 7 * span + 1)
    bonuses = [seen({"class": calling, "level": level})["bonus"] for level in levels]
    assert bonuses == [bonus for bonus in (0, 1, 2, 3, 4, 6, 6) for _ in range(span)]


def test_a_monsters_bonus_ignores_pluses_and_minuses():
    dice = ["1/2", "1+3", "2-1", 3, 4, "6+3", 7, 8, 9, 10, 11, 30]
    assert [seen({"hd": hd})["bonus"] for hd in dice] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


def test_the_number_to_reach_halves_the_d20s():
    numbers = [seen({"hd": 1, "ac": ac})["hit_on"] for ac in range(11, -3, -1)]
    assert numbers == [4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11]


@pytest.mark.parametrize(("level", "edge"), [(1, 0), (4, 2), (7, 5), (10, 7), (13, 9), (16, 12)])
def test_a_random_number_card_hits_within_five_points_of_the_d20(level, edge):
    for ac in range(2, 10):
        me = seen({"level": level, "ac": ac})
        by_card = sum(10 for card in range(1, 11) if card + me["bonus"] >= me["hit_on"])
        by_d20 = sum(5 for die in range(1, 21) if die + edge >= 19 - ac)
        assert abs(by_card - by_d20) <= 5


@pytest.mark.parametrize(
    ("sheet", "hp"),
    [
        ({"hd": "1/2"}, 3),
        ({"hd": "½"}, 3),
        ({"hd": 0.5}, 3),
        ({"hd": "4 + 1*"}, 21),
        ({"hd": "1–1"}, 4),
        ({"class": "fighter", "level": 9}, 48),
        ({"class": "cleric", "level": 12}, 41),
        ({"class": "magic-user", "level": 11}, 37),
    ],
)
def test_hit_points_from_all_fives(sheet, hp):
    assert seen(sheet | {"rolls": [5] * 10})["hp"] == hp


@pytest.mark.parametrize(
    ("written", "meant"),
    [("d8", "1d8"), ("2D4 + 1", "2d4+1"), (1, "1"), ("2-8", "2d4"), ("2-7", "1d6+1")],
)
def test_damage_reads_as_people_write_it(written, meant):
    assert seen({"hd": 1, "damage": written})["damage"] == meant


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({}, "give a monster's hd"),
        ({"hd": 1, "level": 2}, "not both"),
        ({"hd": "lots"}, "hd: 'lots' is not hit dice"),
        ({"hd": "1 1"}, "not hit dice"),
        ({"hd": 1, "damage": "1d0"}, "damage: a roll takes at most"),
        ({"hd": 1, "damage": "999d6"}, "damage: a roll takes at most"),
        ({"hd": 1, "ac": 5, "aac": 12}, "aac: 12 means ac 7"),
        ({"hd": 1, "hp": 5, "max_hp": 4}, "max_hp"),
    ],
)
def test_a_bad_sheet_names_the_field(sheet, cause):
    with pytest.raises(fracas.FracasError, match=cause):
        encounter(sheet)


@pytest.mark.parametrize(
    ("court", "cause"),
    [
        ({"7S": "prone"}, "not a court card"),
        ({"JS": "prne"}, "Did you mean 'prone'"),
        ({"JS": {"effect": "prone", "blows_at": 4}}, "both 'prone' but differ"),
        ({"JS": {"effect": "dazed", "blow_at": 4}}, "Did you mean 'blows_at'"),
    ],
)
def test_a_bad_court_table_names_the_cause(court, cause):
    with pytest.raises(fracas.FracasError, match=cause):
        encounter({"hd": 1}, court=court)


def test_a_misspelt_class_is_pointed_out_and_another_class_is_not():
    assert "Did you mean 'cleric'" in encounter({"class": "clerik"}).warnings()[0]
    assert encounter({"class": "thief"}).warnings() == []


def test_a_new_character_rolls_its_hit_dice():
    answers = iter([1, 4, 3])
    maker = SimpleNamespace(
        choose=lambda *_: next(answers), below=lambda _: 2, say=str, switches=SYSTEM.switches()
    )
    sheet = SYSTEM.create(maker)
    assert [one["name"] for one in sheet.pop("specials")][:2] == [
        "Turn Undead",
        "Cure Light Wounds",
    ]
    assert sheet == {"class": "cleric", "level": 5, "ac": 5, "hp": 13}


def test_the_odds_tables_agree_with_counting():
    hitting, holding = (dict(table.rows) for table in SYSTEM.tables_under())
    assert hitting["AC 5 (reach 7)"][:2] == [Fraction(4, 10), Fraction(5, 10)]
    assert holding["three of a kind"][0] == Fraction(80 * 7 * 6, 96 * 95 * 94)
    assert holding["a parry"][0] == 1 - Fraction(80 * 79 * 78, 96 * 95 * 94)
