import csv
import io
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook

from fracas import FracasError
from fracas.encounters import from_data, load
from fracas.encounters.creation import bestiary
from fracas.encounters.export import to_csv
from fracas.encounters.rosters import read_roster
from fracas.engine import limits
from fracas.engine.registry import load_systems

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


def test_another_script_is_detected():
    text = "name,upp\nИван Петрович Сидоров,777777\nМария Николаевна Кузнецова,888888\n"
    roster = read_roster(text.encode("cp1251"), "traveller")
    assert roster.fighters[0]["name"] == "Иван Петрович Сидоров"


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
            (m.billing, m.sheet.model_dump(exclude={"aac"}) | system.rosters.implied(m.sheet))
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
