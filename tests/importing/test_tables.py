import csv
import io
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook

from fracas import FracasError
from fracas.campaign.creation import bestiary
from fracas.engine import limits
from fracas.engine.model.registry import load_systems
from fracas.files.encounters import from_data, load
from fracas.importing.export import to_csv
from fracas.importing.rosters import read_roster

CLEAN = "name,hd,ac,hp,damage\nGoblin,1-1,6,3,1d6\nCafé Rat,1/2,7,2,1d3\n"
GOBLIN = '"name": "Goblin", "hd": "1-1", "ac": 6, "hp": 3, "damage": "1d6"'
RAT = '"Hit Dice": 0.5, "stats": {"AC": "7", "hp": 2.0}, "dmg": "1d3 bite"'


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


SAVED = {
    "semicolons": CLEAN.replace(",", ";").encode("cp1252"),
    "unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "title and gaps": "Level one,,\n\n" + CLEAN.replace("\n", "\n,,,,\n"),
    "aliases": CLEAN.replace("name,hd,ac,hp,damage", "MONSTER,Hit Dice,Armour Class,Hits,Dmg"),
    "text dates": CLEAN.replace("1-1", "1-Jan").replace("1/2", "1/2/2024").replace("1d6", "6-Jan"),
    "decimals": CLEAN.replace(",3,", ",3.0,").replace(",6,", ",6.00E+00,"),
    "markdown": "|name|hd|ac|hp|damage|\n|-|-|-|-|-|\n|Goblin|1-1|6|3|1d6|\n|Café Rat|½|7|2|1-3|",
    "sideways": "name,Goblin,Café Rat\nhd,1-1,1/2\nac,6,7\nhp,3,2\ndamage,1d6,1d3",
    "blank corner": "\tGoblin\tCafé Rat\nHD:\t1-1\t1/2\nAC:\t6\t7\nhp\t3\t2\nDamage\t1d6\t1d3",
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "boxed": "│ name │ hd │ ac │ hp │ damage │\n├──┼──┤\n│ *Goblin* │ 1-1 │ 6 │ 3 │ 1d6 │\n"
    "│ [Café Rat](#rat) │ 1/2 │ 7 │ 2 │ `1d3` │",
    "aligned with a gap": "name       hd    ac   lair    hp   damage\n"
    "Goblin     1-1   6            3    1d6\nCafé Rat   1/2   7    sewer   2    1d3",
    "numbered rows": "Number,name,hd,ac,hp,Damage 1,Damage 2\n1,Goblin,1-1,6,3,1d6,1d4\n"
    "2,Café Rat,1/2,7,2,1d3,",
    "worn and wielded": "name,hd,armor,armor class,hp,weapon\nGoblin,1-1,chain,6,3,axe (1d6)\n"
    "Café Rat,1/2,none,7,2,bite 1d3",
    "column of lines": 'Name,Stats\nGoblin,"HD 1-1, AC 6, hp 3, D 1-6"\n'
    'Café Rat,"HD ½, AC 7, hp 2, D 1-3"',
    "line below": "name|hd|ac|hp|dmg\nGoblin|1-1|6|3|1d6\n\nCafé Rat: HD 1/2, AC 7, hp 2, D 1-3",
    "keyed lines": '{"Goblin": "HD 1-1; AC 6; hp 3; D 1-6", "Café Rat": "HD ½; AC 7; hp 2; D 1-3"}',
    "by column": '{"name": {"0": "Goblin", "1": "Café Rat"}, "hd": {"0": "1-1", "1": 0.5}, '
    '"ac": {"0": 6, "1": 7}, "hp": {"0": 3, "1": 2}, "damage": {"0": NaN, "1": "1d3"}}',
    "header apart": '{"columns": ["name", "hd", "ac", "hp", "dmg"], '
    '"data": [["Goblin", "1-1", 6, 3, "1d6"], ["Café Rat", "1/2", 7, 2, "1d3"]]}',
    "workbook": workbook(
        ["Level one"],
        [],
        [None, "Name", "HD", "AC", "HP", "Damage"],
        [None, "Goblin", datetime(2024, 1, 1), "6", 3.0, "1d6"],
        [None, "Café Rat", datetime(2024, 2, 1), 7, 2, datetime(2024, 1, 3)],
    ),
    "trailing comma": f'[{{{GOBLIN}}}, // small\n{{"name": "Café Rat", {RAT},}},]',
    "keyed": f'{{"monsters": {{"g1": {{{GOBLIN}}}, "Café Rat": {{{RAT}}}}}}}',
    "json lines": f'{{{GOBLIN}}}\n{{"name": "Café Rat", {RAT}}}\n',
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_table_as_it_is_really_saved_reads_like_a_clean_one(kind):
    roster = read_roster(SAVED[kind], "odnd")
    assert (roster.fighters, roster.skipped) == (read_roster(CLEAN, "odnd").fighters, [])


def test_a_character_sheet_is_one_fighter():
    rows = ["Name", "Odo", None, "Class", "Cleric"], ["Level", "3rd", None, "AC", 4], ["HP", 14]
    [odo] = read_roster(workbook(*rows), "odnd").fighters
    assert [odo[key] for key in ("name", "class", "level", "ac", "hp")] == [
        "Odo", "cleric", 3, 4, 14,
    ]  # fmt: skip


def test_stats_in_parts_are_put_together():
    parts = '"hd": 2, "ac": {"ascending": 13, "descending": 6}, "hp": {"max": 8, "value": 5}'
    wrapped = f'{{"name": "Crypt", "level": 1, "foes": [{{"name": "Orc", "system": {{{parts}}}}}]}}'
    [orc] = read_roster(wrapped, "odnd").fighters
    assert [orc[key] for key in ("name", "ac", "hp", "max_hp")] == ["Orc", 6, 5, 8]


@pytest.mark.parametrize("label", ["", "Total XP", "TOTAL (2)", "Party total", "Gesamt"])
def test_a_row_of_totals_is_no_fighter(label):
    roster = read_roster(f"Name,HD,AC\nOrc,1,6\nTotal War Orc,4,5\n{label},5,11", "odnd")
    assert [sheet["name"] for sheet in roster.fighters] == ["Orc", "Total War Orc"]
    assert [note.where for note in roster.skipped] == ["line 4"]


def test_a_header_alone_is_said_to_be_one():
    skipped = read_roster("Name,HD,AC\n", "odnd").skipped
    assert skipped == [("line 1", "it is a header with no rows below it.")]


def test_a_side_written_once_goes_on_down_its_column():
    roster = read_roster("Side,Name,Qty,HD\nbad,Orc,x4,1\n,Ogre,1,4\ngood,Elf,1,1", "odnd")
    sides = [(sheet["side"], sheet["count"]) for sheet in roster.fighters]
    assert sides == [("bad", 4), ("bad", 1), ("good", 1)]
    assert ("line 3", "Its side is blank, so it is that of the row above.") in roster.assumed


def test_headings_may_be_cut_short_or_spelt_the_british_way():
    [slim] = read_roster("Name,STR,SPD,END\nSlim,4,6,3", "devils-staircase").fighters
    [tam] = read_roster("Name,Class,Armour\nTam,thief,Y", "fantasy-core").fighters
    assert (slim["strength"], slim["speed"], slim["endurance"], tam["armor"]) == (4, 6, 3, True)


def test_a_list_may_take_several_columns():
    text = "Name,UPP,Skill 1,Skill 2\nA,777777,Blade-1,Rifle-2"
    assert read_roster(text, "traveller").fighters[0]["skills"] == {"blade": 1, "gun": 2}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łukasz", "cp1250"), ("Иван", "cp1251"), ("Zoë", "cp1252"), ("José", "cp1252")],
)
def test_one_name_is_enough_to_tell_an_encoding(name, encoding):
    for text in (f"name,upp\n{name},777777\n", f"{name} 777777 Blade-1"):
        assert read_roster(text.encode(encoding), "traveller").fighters[0]["name"] == name


def test_a_upp_made_into_a_number_is_recovered_only_if_no_digit_was_lost():
    rows = [["Name", "UPP"], ["A", 777777], ["B", 7777e7], ["C", "7.78E+10"], ["D", "=B2"]]
    roster = read_roster(workbook(*rows), "traveller")
    assert [sheet["upp"] for sheet in roster.fighters] == ["777777", "7777E7"]
    assert [note.where for note in roster.skipped] == ["row 4", "row 5"]
    assert "Format the column as text" in roster.skipped[0].why


def test_skills_may_have_a_column_each():
    [sheet] = read_roster("Name,UPP,Rifle,Gun Cbt,Brawling\nA,777777,1,2,", "traveller").fighters
    assert sheet["skills"] == {"gun": 2}


def test_each_row_and_column_left_out_is_reported():
    roster = read_roster(
        "name,hd,ac,lair\nOrc,1,6,cave\nImp,x,6,\nRat,1,6,a,b\nTotal,2,18,", "odnd"
    )
    assert [sheet["name"] for sheet in roster.fighters] == ["Orc"]
    assert [note.where for note in roster.skipped] == ["line 3", "line 4", "line 5"]
    assert roster.assumed[0] == ("line 1", "These columns were not used: lair.")


def test_repeated_names_are_told_apart_so_that_the_fight_runs():
    rows = "name,count,hd,side\nOrc,2,1,a\nOrc 2,1,1,a\norc,1,1,b\nImp 1,1,1,b\nImp,2,1,b"
    encounter = from_data({"system": "odnd", "fighter": read_roster(rows, "odnd").fighters})
    assert ", ".join(encounter.names) == (
        "Orc 1, Orc 2, Orc 2 (2), orc (2), Imp 1, Imp (2) 1, Imp (2) 2"
    )


@pytest.mark.parametrize("system", load_systems()[0], ids=lambda system: system.id)
def test_exported_sheets_read_back_the_same(system):
    fighters = load(f"{system.id}/party").data()["fighter"]
    fighters += [foe | {"name": f"Wild {foe['name']}", "side": "wild"} for foe in bestiary(system)]

    def sheets(entries):
        members = from_data({"system": system.id, "fighter": entries}).members
        return [
            (m.common, m.sheet.model_dump(exclude={"aac"}) | system.rosters.implied(m.sheet))
            for m in members
        ]

    read = read_roster(to_csv(system, fighters).encode(), system)
    assert sheets(read.fighters) == sheets(fighters)


def test_no_exported_cell_would_run():
    system = load("traveller/duel").system
    names = ["=1+1", "+A", "-B", "@C", "'=D", "Zoë"]
    fighters = [{"name": name, "side": "=x", "upp": "7E7777"} for name in names]
    text = to_csv(system, fighters)
    assert not [c for row in csv.reader(io.StringIO(text)) for c in row if c[0] in "=+-@7"]
    assert read_roster(text.encode(), system).fighters == fighters


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(limits.UNPACKED_BYTES + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (bomb, "unpacks to at most"),
        (lambda: SAVED["workbook"][:900], "damaged or cut short"),
        (lambda: "[" * 100_000, "nested more than"),
        (lambda: '[{"name": "Orc", "hd"', "cut short"),
        (lambda: CLEAN + "Orc,1\n" * 2 * limits.ROSTER_ROWS, "at most 20,000 rows"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "Save it as xlsx"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(FracasError, match=cause):
        read_roster(content(), "odnd")


def test_a_fantasy_core_table_may_put_a_class_or_a_kind_under_either_heading():
    table = (
        "Character;Type;Class;HP;Fate Points\n"
        "Brenna;PC;Fighter;6;1\nOrc;;Minor;;\nIlse;Mage;;;2\nOgre;Giant;;8;\n"
    )
    roster = read_roster(table, "fantasy-core", side="a")
    assert [{k: v for k, v in one.items() if k != "side"} for one in roster.fighters] == [
        {"name": "Brenna", "class": "fighter", "kind": "character", "heart": 6, "fate": 1},
        {"name": "Orc", "kind": "minor"},
        {"name": "Ilse", "class": "wizard", "fate": 2},
        {"name": "Ogre", "kind": "major", "heart": 8},
    ]
    assert "'Giant' was not used" in str(roster.assumed)


def test_a_devils_staircase_table_knows_guns_by_their_makers():
    roster = read_roster("Name,Spd,Gun\nAmes,7,Colt\nJo,6,Winchester\n", "devils-staircase")
    assert [one["weapon"] for one in roster.fighters] == ["revolver", "rifle"]
