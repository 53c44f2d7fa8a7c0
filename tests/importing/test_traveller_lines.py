"""Traveller characters as the several editions, and their players, write them."""

import json

import pytest

from fracas.importing.rosters import read_roster

FIGHTING = {"brawling", "blade", "gun", "melee"}
ANA = ("Ana Roo", 7, 8, 10, {"brawling": 2, "gun": 1})


def read(text):
    return [
        (
            *(sheet[key] for key in ("name", "str", "dex", "end")),
            {name: level for name, level in sheet.get("skills", {}).items() if name in FIGHTING},
        )
        for sheet in read_roster(text, "traveller").data()["fighters"]
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Roo 7 8 A 4 6 9 Brawling (2), Rifle (1)",
        "Ana Roo UPP: 78A 469; 2 Brawling, 1 Rifle",
        "Ana Roo 78A-469 Melee/Unarmed-2, Rifle-1, 250000 credits",
        "78A469 Ana Roo, Melee-2 (Unarmed), Gun Combat-1 (Rifle)",
        "Ana Roo Str-7 Dex-8 End-A Melee (Unarmed 2), Gun Combat (Slug 1, Energy 0)",
        "Ana Roo Str 5/7 Dex 8/8 End 10 Brawling-2, Gun-1; Autopistol 3D-3, Laser Rifle TL9",
        "Ana Roo\t78A469\tAge 34\nMarine (4 terms)\tCr20,000\nAdmin-1, Brawling-2, Rifle-1",
        "Ana Roo 78A469\nSkills\n* Brawling-2\n* Rifle 1",
        "Ana Roo 78A469\nPilot 3\nBrawling 2\nRifle 1",
        "Ana Roo 78A469 Brawling-2, Gun-1\nShe once killed a man with a Rifle-3 shot.",
        "Ana Roo\nSTR DEX END INT EDU SOC\n7 8 10 4 6 9\nSkills: Brawling 2, Rifle 1",
        "**Ana Roo**\n\n| STR | DEX | END |\n|---|---|---|\n| 7 | 8 | 10 |\n\nBrawling-2, Rifle-1",
    ],
)
def test_a_character_is_the_same_however_she_is_written(text):
    assert read(text) == [ANA]
    assert read(f"{text}\n\n{text}") == [ANA, ("Ana Roo (2)", *ANA[1:])]


def test_a_skill_has_a_column_for_each_speciality_and_is_minus_three_unlearnt():
    header = "Name,UPP,Melee (Blade),Melee (Unarmed),Gun Combat"
    assert read(f"{header}\nAna Roo,78A469,-3,2,1") == [ANA]


@pytest.mark.parametrize(
    "sheet",
    [
        {"upp": [7, 8, 10, 4, 6, 9], "skills": [["Brawling", 2], ["Rifle", 1]]},
        {
            "characteristics": {"STR": 7, "DEX": 8, "END": 10},
            "skills": [
                {"name": "Melee", "speciality": "Unarmed", "level": 2},
                {"name": "Gun Combat", "value": 1},
            ],
        },
        {
            "system": {"stats": {"str": {"value": 7}, "dex": {"value": 8}, "end": {"value": 10}}},
            "skills": {"Melee": {"Unarmed": 2}, "Rifle": 1, "Pilot": None},
        },
    ],
)
def test_other_tools_nest_the_same_character_in_their_own_ways(sheet):
    assert read(json.dumps([{"name": "Ana Roo", **sheet}])) == [ANA]


@pytest.mark.parametrize(
    "gear", ["carries a revolver and a dagger", "Revolver 3D-3, Dagger x2", "Pistol & 2 daggers"]
)
def test_a_weapons_figures_are_no_skill_and_no_count(gear):
    [sheet] = read_roster(f"Ana 78A469 Pilot-1; {gear}", "traveller", side="a").fighters
    assert sheet == {
        **{"name": "Ana", "side": "a", "upp": "78A469", "skills": {"pilot": 1}},
        **{"weapon": "pistol", "carries": ["knife"]},
    }


@pytest.mark.parametrize("line", ["Thug 777777 x4 Brawling-1", "Thug 777777 Brawling-1 (x4)"])
def test_a_count_may_follow_the_upp(line):
    [sheet] = read_roster(line, "traveller").fighters
    assert (sheet["count"], sheet["skills"]) == (4, {"brawling": 1})
