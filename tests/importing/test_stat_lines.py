import pytest

from fracas import FracasError
from fracas.importing.rosters import read_roster

FIGHTING = {"boxing", "brawling", "blade", "gun", "melee"}
CHARACTERS = {
    "Ilse Varga 78A469": ("Ilse Varga", 7, 8, 10, {}),
    "Captain Odo Renn 9B7A85 Age 38 Brawling-2, Cutlass-1, Rifle-1, Vacc Suit-1": (
        "Captain Odo Renn", 9, 11, 7, {"brawling": 2, "blade": 1, "gun": 1},
    ),
    "SGT Pia Tolk  867995 GunCbt(CbtR)-2,BladeCbt-1,J-o-T-1 10": (
        "SGT Pia Tolk", 8, 6, 7, {"gun": 2, "blade": 1},
    ),
    "Wen Idris (UPP: 6a9a97-C) (age 22): Pilot-2, Gun Cbt (Shotgun)-0, Melee (Unarmed) 1": (
        "Wen Idris", 6, 10, 9, {"gun": 0, "brawling": 1},
    ),
    "Name: Tam Orlo\nUPP: B94898\nSkills: Boxing-2 Streetwise-1": (
        "Tam Orlo", 11, 9, 4, {"boxing": 2},
    ),
    "Kaya\nSTR 7 (+0) DEX 9 (+1) END 8 (+0)\nGun Combat (slug) 2, Gunnery 3": (
        "Kaya", 7, 9, 8, {"gun": 2},
    ),
    "- **Dace Facade** 7E7777 Cr100000\nSMG–1, Revolver–3": ("Dace Facade", 7, 14, 7, {"gun": 3}),
    "Name: Hal\nAge: 30\nUPP: 989777\nSkills:\n - Brawling-1\n - Pilot 2\n - Gun Combat 2": (
        "Hal", 9, 8, 9, {"brawling": 1, "gun": 2},
    ),
    "NR Una Brisk 28 AMM F 776856 Gun 10": ("NR Una Brisk", 7, 7, 6, {"gun": 0}),
}  # fmt: skip
MONSTERS = {
    "Reaver: HD 1; AC 7[12]; Atk axe (1d8); Move 12; Save 17": ("Reaver", "1", 7, None, "1d8"),
    "**Imp**: AC 6 [13], HD 1–1 (3hp), Att 1 × claw (1d4), THAC0 19 [0]": (
        "Imp", "1-1", 6, 3, "1d4",
    ),
    "4 Cave Rats. AC 9 [10], HD 1/2, Att 1 x bite (1d3)": ("Cave Rat", "1/2", 9, None, "1d3"),
    "Hill Brute (HD 4+1*; AC 5; Atk 1 club (2-8); MV 9)": ("Hill Brute", "4+1", 5, None, "2d4"),
    "Sister Maud (Clr3): HP 11; AC 4[15]; Atk mace (1d6)": ("Sister Maud", None, 4, 11, "1d6"),
    "Attack Dog 2 HD 7 AC dmg 1d4+1": ("Attack Dog", "2", 7, None, "1d4+1"),
    "Shade: AC 12 [7], HD 2, D 1d4 + 1 point of Strength": ("Shade", "2", 7, None, "1d4"),
    "## Troll\n\nFrequency: Rare\nArmor Class: 4\nHit Dice: 6+3\nDamage: 2-7/2-12": (
        "Troll", "6+3", 4, None, ["1d6+1", "2d6"],
    ),
}  # fmt: skip


def fighters(text, system, **options):
    return read_roster(text, system, side="a", options=options).data()["fighters"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_characters_are_read_in_every_shape_and_kept_apart(gap):
    read = [
        (
            *(sheet[key] for key in ("name", "str", "dex", "end")),
            {name: level for name, level in sheet.get("skills", {}).items() if name in FIGHTING},
        )
        for sheet in fighters(gap.join(CHARACTERS), "traveller")
    ]
    assert read == list(CHARACTERS.values())


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_monsters_are_read_in_every_shape_and_kept_apart(gap):
    keys = ("name", "hd", "ac", "hp", "damage")
    read = [tuple(map(sheet.get, keys)) for sheet in fighters(gap.join(MONSTERS), "odnd")]
    assert read == list(MONSTERS.values())


def test_a_group_gets_its_own_hit_points():
    group = fighters("Guards (3): AC 7; MV 12; HD 1; hp 5, 4, 3; #AT 1; D 1-6.", "odnd")
    assert {one["name"]: one["hp"] for one in group} == {
        "Guard 1": 5,
        "Guard 2": 4,
        "Guard 3": 3,
    }


def test_weapons_named_with_no_level_are_carried():
    [sheet] = fighters("Odo 9B7A85 Rifle-1; cutlass, body pistol", "traveller")
    assert (sheet["weapon"], sheet["carries"]) == ("sword", ["pistol"])


def test_a_low_last_number_is_morale_where_the_other_lines_end_so():
    troops = "A 777777 Blade-1 7\nB 777777 Recon-1 10\nC 777777 Gun 4"
    assert fighters(troops, "traveller")[2]["skills"] == {"gun": 0}
    assert fighters("C 777777 Gun 4", "traveller")[0]["skills"] == {"gun": 4}


@pytest.mark.parametrize(
    ("written", "descending", "scale"),
    [(["7", "3"], [7, 3], "descending"), (["12", "16"], [7, 3], "ascending"),
     (["14 (11)", "17"], [6, 3], "Basic Fantasy")],
)  # fmt: skip
def test_the_whole_file_settles_a_lone_armor_class_and_says_so(written, descending, scale):
    roster = read_roster("\n".join(f"Orc: HD 1; AC {ac}" for ac in written), "odnd")
    assert [sheet["ac"] for sheet in roster.fighters] == descending
    assert f"taken as {scale}" in roster.assumed[0].why


def test_armor_classes_on_both_scales_ask_for_the_flag():
    text = "Slug: HD 1; AC 8\nKnight: HD 3; AC 17"
    with pytest.raises(FracasError, match=r"Slug has 8.*Knight has 17.*--ac"):
        fighters(text, "odnd")
    assert [sheet["ac"] for sheet in fighters(text, "odnd", ac="Ascending")] == [11, 2]


def test_a_broken_line_is_skipped_with_its_place_and_spoils_no_other():
    roster = read_roster("Ann 777777 Blade-1\nBob 78I469 Rifle-1\nCy 888888", "traveller")
    assert [sheet.get("skills") for sheet in roster.fighters] == [{"blade": 1}, None]
    assert [(where, "no UPP" in why) for where, why in roster.skipped] == [("line 2", True)]


@pytest.mark.parametrize(
    ("system", "text", "field", "value"),
    [
        ("broken-hearts", "Ada: Swords 3, Shields 2, Coins 1, Hearts 2 (4)", "swords", 3),
        ("broken-hearts", "Name: Ada\nSwords: 3\nHearts: 1", "swords", 3),
        ("devils-staircase", "Ada: Strength 4, Speed 6, Endurance 5, rifle", "speed", 6),
        ("devils-staircase", "Ada: Str-4, Speed – 6, End (5), Colt .45, knife", "speed", 6),
        ("devils-staircase", "Ada: 4 Strength, 6 Speed, 5 Endurance", "speed", 6),
        ("devils-staircase", "Ada: Speed 6, armed with rifles (x3)", "count", 3),
        ("devils-staircase", "Ada: Speed 6, no dodge", "skills", ["ranged", "melee"]),
        ("fantasy-core", "Ada\nMajor\nHeart 4\nArmor", "armor", True),
        ("broken-hearts", "Ada: Swords-3, Shields – 1, Coins (1), Hearts 2 [3]", "shields", 1),
        ("broken-hearts", "Ada: Swords 3, Hearts 2, spear, dagger x3", "weapon", "spear"),
        ("broken-hearts", "Ada: Swords 3, Hearts 2 x3", "count", 3),
        ("broken-hearts", "Ada\nClass: Pure\nSwords 1, Hearts 2", "class", "pure"),
        ("fantasy-core", "Ada: Mage, Heart-4, Magic (3)", "magic", 3),
        ("fantasy-core", "Ada: major, Heart 7, armor, ranged, undead", "heart", 7),
    ],
)
def test_the_other_systems_have_lines_too(system, text, field, value):
    [sheet] = fighters(text, system)
    assert (sheet["name"], sheet[field]) == ("Ada", value)


@pytest.mark.parametrize(
    ("line", "name", "role"),
    [
        ("Evil Wizard, Major, Heart 4", "Evil Wizard", "major"),
        ("Major Tom, fighter, Heart 6", "Major Tom", "fighter"),
        ("Demon Lord Heart 10 Fate 3", "Demon Lord", "major"),
        ("Tam the Thief: Heart 6", "Tam the Thief", "thief"),
        ("Tam Thief, Heart 6", "Tam", "thief"),
    ],
)
def test_a_name_may_hold_a_word_of_the_sheet(line, name, role):
    [sheet] = fighters(line, "fantasy-core")
    assert (sheet["name"], sheet.get("class") or sheet["kind"]) == (name, role)
    assert "undead" not in sheet


def test_a_remark_taken_for_a_weapon_is_reported():
    roster = read_roster("Ada: Swords 3, Hearts 2. Hates goblins", "broken-hearts")
    assert ("Ada (line 1)", "'Hates goblins' was taken as its weapon.") in roster.assumed
