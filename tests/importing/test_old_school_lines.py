"""Monsters and characters as blogs, forums and retro-clones print them."""

import pytest

from fracas.importing.rosters import read_roster


def read(text):
    """Each entry as `name xcount, hit dice or class and level, AC, hp, damage`."""
    return [
        f"{one['name']} x{one.get('count', 1)}, {one.get('hd') or (one['class'], one['level'])}, "
        f"{one['ac']}, {one.get('hp')}, {one['damage']}"
        for one in read_roster(text, "odnd").fighters
    ]


ORC = ["Orc x1, 1, 6, 4, 1d8"]


@pytest.mark.parametrize(
    "text",
    [
        "Orc (AL CE; AC 6; MV 9; HD 1; hp 4; D 1-8)",
        "Orc: Init +1; Atk axe +1 melee (1d8); AC 13; HD 1; hp 4; Act 1d20",
        "Orc: AC 6, HD 1, hp 4, 1 attack for 1d8 damage",
        "Orc: AC 6; HD 1; hp 4; 1d8 dmg",
        "Orc: HD1 AC6 HP4 D1d8",
        "Orc / H.D. 1 / A.C. 6 / H.P. 4 / Dam. 1 to 8",
        "Orc, Armor 13, 1 Hit Dice, 4hp, axe 1d8",
        "Orc: AC 6; HD 1; regenerates 3 hp a round; hp 4; Atk bow (range 50-150) 1d8",
        "<p><strong>Orc</strong>&nbsp;AC 6; HD 1; hp 4; Dmg 1&ndash;8</p>",
        "[b][color=red]Orc[/color][/b]: AC 6; HD 1; hp 4; Dmg 1d8",
        r"[Orc](https://example.org/orc): AC 13 \[6\]; HD 1\*; hp 4; Dmg 1d8",
        "Orc: AC 6; HD\n1; hp 4; #AT 1; D\n1-8; ML 8",
        "Monster: Orc\nAC: 6\nHD: 1\nHP: 4\nAttacks:\n- Axe 1d8\n- Bow 1d6",
        "Orc\nHD 1, AC 6, hp 4\nAxe (1d8)",
        "Orc\nArmor: chain\nAC: 6\nHD: 1\nHP: 4\nWeapon: Axe (1d8)",
        "Orc\nArmor Class\n6 [13]\nHit Dice\n1 (4hp)\nAttacks\n1 × axe (1d8)",
        "### Orc\n| Armor Class | 6 |\n|---|---|\n| Hit Dice | 1 (4hp) |\n| Damage | 1d8 |",
        "### Orc\n| AC | HD | HP | Damage |\n|---|---|---|---|\n| 6 | 1 | 4 | 1d8 |",
        "Orc\nFREQUENCY: Common\nARMOR CLASS: 6\nHIT DICE: 1 (4 hp)\n% IN LAIR: 35%\n"
        "DAMAGE/ATTACK: 1-8\nSPECIAL ATTACKS: Hurl rock 2-12",
        "Orc\nArmor Class 6 [13]\nHit Dice 1 (4hp)\nTHAC0 19 [0]\nSaving Throws D14 W15 P16\n"
        "Alignment Chaotic\nAttacks axe (1d8)\nNumber Appearing 2d4 (6d10)",
    ],
)
def test_an_orc_is_the_same_however_it_is_printed(text):
    assert read(text) == ORC
    assert read(f"{text}\n\n{text}") == [*ORC, ORC[0].replace("Orc", "Orc (2)")]


@pytest.mark.parametrize(
    "points", ["hp 4, 4, 5", "4, 4, 5 hp", "4hp, 4hp, 5hp", "hp 4 (x2), 5", "hp 4,\n4, 5"]
)
def test_each_of_a_group_has_its_own_hit_points(points):
    fighters = read_roster(f"Three Orcs: AC 6; HD 1; {points}; D 1-6", "odnd").fighters
    assert {one["name"]: one["hp"] for one in fighters} == {"Orc 1": 4, "Orc 2": 4, "Orc 3": 5}


@pytest.mark.parametrize(
    ("text", "fighter", "note"),
    [
        ("Room 4: 3 Orcs (AC 6; HD 1; D 1-8+1)", "Orc x3, 1, 6, None, 1d8+1", "Not used: Room 4"),
        ("Rat: HD 1-4; AC 7; Atk bite (1hp + poison)", "Rat x1, 1/2, 7, None, 1", "taken as 1/2"),
        ("Gnoll: HD 1½; AC 5; D 2-8", "Gnoll x1, 1, 5, None, 2d4", "only 1 was used"),
        ("Giant: HD 8+1-2; AC 4; D 2-16", "Giant x1, 8, 4, None, 2d8", "only 8 was used"),
        ("Porter: AC 9; Level 0; hp 3 of 4; D 1-4", "Porter x1, 1, 9, 3, 1d4", "of level 0"),
        ("Elwyn F3/MU2 AC 5 hp 12 sword 1d8", "Elwyn x1, ('fighter', 3), 5, 12, 1d8", "MU2"),
        (
            "Odo (Cleric 3) S12 I9 W15 D10 C11 Ch8 AC 4 hp 14, mace 1d6+1",
            "Odo x1, ('cleric', 3), 4, 14, 1d6+1",
            "attack was taken to be mace",
        ),
    ],
)
def test_what_had_to_be_guessed_is_said(text, fighter, note):
    assert read(text) == [fighter]
    assert any(note in why for _, why in read_roster(text, "odnd").assumed)


def test_hit_points_that_could_be_read_two_ways_are_refused():
    [(_, why)] = read_roster("Orcs (5): AC 6; HD 1; hp 2x4, 3x5", "odnd").skipped
    assert "two ways" in why


def test_a_name_may_begin_like_a_label():
    text = "Orc: AC 6, HD 1\nAttack Dog\nHD 2\nAC 7\nTreasure Guardian\nHD 3\nAC 2"
    assert [one.split(" x")[0] for one in read(text)] == ["Orc", "Attack Dog", "Treasure Guardian"]


def test_a_lone_ten_follows_the_scale_that_the_others_put_first():
    assert read("Orc: AC 13 [6], HD 1\nRat: AC 10, HD 1")[1] == "Rat x1, 1, 9, None, 1d6"


@pytest.mark.parametrize(
    ("one_less", "one_to_eight"),
    [("1/1/25", "1/8/25"), ("01.01.25", "08.01.25"), ("1-Jän", "1.Aug"), ("01-janv", "01-août"),
     ("1月1日", "1月8日"), ("45292", "45299")],
)  # fmt: skip
def test_dates_in_any_dress_become_dice_again(one_less, one_to_eight):
    assert read(f"Name,HD,AC,Dmg\nImp,{one_less},7-Dec,{one_to_eight}") == [
        "Imp x1, 1-1, 7, None, 1d8"
    ]


@pytest.mark.parametrize("row", ["Imp,1,6,4/6/2025", "Imp,1,6,45812", "Imp,1,3-Jan,4"])
def test_a_date_that_cannot_be_undone_is_refused(row):
    [(_, why)] = read_roster(f"Name,HD,AC,HP\n{row}", "odnd").skipped
    assert "Format the column as text" in why
