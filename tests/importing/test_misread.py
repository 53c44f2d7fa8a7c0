"""Layouts that have been read wrongly, and the rule that nothing is dropped in silence."""

import ast
import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fracas
from fracas.importing.names import singular
from fracas.importing.rosters import read_roster

SAMPLES = Path(__file__).parent / "misread"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def told(roster):
    return json.dumps([roster.fighters, roster.skipped, roster.assumed]).casefold()


def only(text, system="odnd", **how):
    [fighter] = read_roster(text, system, **how).fighters
    return fighter


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_of_fault(name):
    expected = EXPECTED[name]
    roster = read_roster((SAMPLES / name).read_bytes(), expected["system"])
    found = roster.data()["fighters"]
    for one in found:
        if isinstance(one.get("damage"), list):
            one["damage"] = one["damage"][0]
    assert len(found) == len(expected["fighters"]), told(roster)
    for one, wanted in zip(found, expected["fighters"], strict=True):
        assert {key: one.get(key) for key in wanted} == wanted
    assert all(word in told(roster) for word in expected.get("must_note", []))


LINES = {
    "odnd": ["Reaver: HD 2", "AC 7 [12]", "hp 9", "Atk axe (1d8)", "Move 12", "ML 8", "Save 17"],
    "traveller": ["Odo Renn 9B7A85", "Age 38", "Brawling-2", "Cutlass-1", "rifle"],
}


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    system=st.sampled_from(list(LINES)),
    place=st.integers(0, 6),
    glue=st.sampled_from(["; {}", ", {}", " ({})", " {}", " + {}", "; it can {} at will"]),
    word=st.sampled_from(["quoxify", "Zibble", "vorp 3", "4 snarks"]),
    between=st.sampled_from(["; ", ", ", "\n"]),
)
def test_every_part_of_an_entry_is_accounted_for(system, place, glue, word, between):
    parts = list(LINES[system])
    parts[place % len(parts)] += glue.format(word)
    assert max(word.casefold().split(), key=len) in told(read_roster(between.join(parts), system))


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    stat=st.sampled_from(["hp 9", "AC 7", "HD 2", "1d8"]),
    tail=st.sampled_from(["O", "l", "Z", "x2", " plus 2", " of 14", " to 12", ".5", "/2", "+1d4"]),
)
def test_a_number_that_is_partly_read_is_never_taken_as_whole(stat, tail):
    clean = "Reaver: HD 2; AC 7; hp 9; Atk axe (1d8)"
    plain, marred = (read_roster(t, "odnd") for t in (clean, clean.replace(stat, stat + tail)))
    assert (plain.fighters, plain.assumed) != (marred.fighters, marred.assumed)


def test_a_sentence_sets_no_stat_and_arms_nobody():
    roper = only("Roper: HD 6; AC 3; Atk bite (2d6). Each tendril has 4 hp.")
    assert "hp" not in roper and "tendril" in roper["notes"]
    veteran = only("Odo 9B7A85 Brawling-2; he lost his sword 3 years ago", "traveller")
    assert veteran["skills"] == {"brawling": 2} and "weapon" not in veteran
    assert not read_roster("One in ten is a chief with AC 5 and HD 2.", "odnd").fighters


def test_abilities_become_fields_where_they_fit():
    ghoul = only(
        "Ghoul: AC 6; HD 2; Atk 2 claws (1d3 + paralysis), bite (1d4); ML 9; "
        "Special: undead, regenerates 2 hp per round, sleep x2, smells of lime"
    )
    assert ghoul["damage"] == ["1d3", "1d3", "1d4"] and ghoul["attacks"] == 3
    assert (ghoul["morale"], ghoul["undead"], ghoul["regenerates"]) == (9, True, 2)
    assert ghoul["specials"] == [{"name": "Sleep", "uses": 2}, {"name": "Paralysis"}]
    assert ghoul["notes"] == "smells of lime"


def test_yaml_and_web_tables_are_read_as_structure():
    listed = "- name: Orc\n  hd: 1-1\n  ac: 6\n- name: Ogre\n  hd: 4+1\n  ac: 5\n"
    page = "<table><tr><th>Name<th>HD<th>AC</tr></table>".replace(
        "<th>HD<th>", "</th><th>HD</th><th>"
    )
    rows = "<tr><td>Orc</td><td>1-1</td><td>6</td></tr><tr><td>Ogre</td><td>4+1</td><td>5</td></tr>"
    for text in (listed, page.replace("</table>", f"{rows}</table>")):
        found = [(one["name"], one["hd"]) for one in read_roster(text, "odnd").fighters]
        assert found == [("Orc", "1-1"), ("Ogre", "4+1")]


def test_foundry_travellers():
    scores = {"strength": {"value": 8, "damage": 2}, "dexterity": {"value": 9}, "endurance": 7}
    items = [
        {"name": "Gun Combat (Slug)", "type": "skills", "system": {"value": 2, "difficulty": "A"}},
        {"name": "Pilot", "type": "skills", "system": {"value": -3, "difficulty": "A"}},
        {"name": "Cutlass", "type": "weapon", "system": {"damage": "3d6"}},
    ]
    actor = {"name": "Ann", "type": "traveller", "system": {"characteristics": scores}}
    ann = only(json.dumps(actor | {"items": items}), "traveller")
    assert (ann["str"], ann["wounds"], ann["skills"]) == (8, {"str": 2}, {"gun": 2})
    assert ann["weapon"] == "sword"
    melee = {"trained": True, "value": 0, "specialities": {"blade": {"value": 2, "label": "B"}}}
    mongoose = {
        "characteristics": {stat: {"value": 6, "show": True} for stat in ("STR", "DEX", "END")},
        "skills": {"melee": melee, "admin": {"trained": False, "value": 0}},
    }
    assert only(json.dumps(actor | {"system": mongoose}), "traveller")["skills"]["blade"] == 2


def test_the_encounters_own_weapons_are_known():
    rules = {"weapons": {"stun rod": {"mode": "melee"}}}
    assert only("Odo 9B7A85 stun rod", "traveller", rules=rules)["weapon"] == "stun rod"


@pytest.mark.parametrize("heading", ["No.", "#"])
def test_counts_and_sides_in_a_table(heading):
    text = f"Name,{heading},HD,AC,Side\nWolves,6,2,7,raiders.\nOgre,n/a,4,5,raiders\n"
    roster = read_roster(text, "odnd")
    found = [(one["name"], one.get("count"), one["side"]) for one in roster.fighters]
    assert found == [("Wolf", 6, "raiders"), ("Ogre", None, "raiders")]
    assert {note.where for note in roster.assumed} > {"Wolf (line 2)", "Ogre (line 3)"}
    assert "count is no number" in told(roster) and "raiders." in told(roster)


def test_one_of_several_is_named_in_the_singular():
    many = "Orcs,Harpies,Zombies,Dwarves,Men-at-Arms,Lizardmen,Witches,Cyclops,Rats of Nim,ORCS"
    one = "Orc,Harpy,Zombie,Dwarf,Man-at-Arms,Lizardman,Witch,Cyclops,Rat of Nim,ORC"
    assert ",".join(map(singular, many.split(","))) == one


def test_a_workbook_as_excel_saves_it():
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "Orc"), (book.create_sheet("Allies"), "Ogre")):
        sheet.append(["Name", "HD", "AC", "HP"])
        sheet.append([name, "2", 6, '=IF(1,"","")'])
    book.active.row_dimensions[2].hidden = True
    book.active["XFD9"] = "stray"
    saved, excel = io.BytesIO(), io.BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(excel, "w") as new:
        for part in old.namelist():
            new.writestr(part, old.read(part).replace(b'<c r="D2">', b'<c r="D2" t="str">'))
    roster = read_roster(excel.getvalue(), "odnd")
    assert [(f["name"], f["side"]) for f in roster.fighters] == [
        ("Orc", "Sheet"),
        ("Ogre", "Allies"),
    ]
    assert "hidden" in told(roster) and "stray" in told(roster)


def test_no_pattern_is_possessive():
    """Python 3.11.0 to 3.11.4 match them wrongly."""
    for file in Path(fracas.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                outside_sets = re.sub(r"\\.|\[\^?\]?(?:\\.|[^]])*\]", "x", node.value)
                assert not re.search(r"\S[*+?]\+|\d\}\+|\(\?>", outside_sets), (file, node.value)
