"""Broken Hearts: sheets, stat lines and new characters."""

from itertools import product
from types import SimpleNamespace

import pytest

import fracas
from fracas.engine.model.checking import checked
from fracas.systems.broken_hearts import SYSTEM

SQUARE = {"swords": 3, "shields": 2, "coins": 1, "hearts": 2}


def read(line):
    notes = []
    return SYSTEM.read_line(line, SimpleNamespace(options={}, assume=notes.append)), notes


@pytest.mark.parametrize(
    ("line", "more"),
    [
        ("Swords 3, Shields 2, Coins 1, Hearts 2 (4)", {}),
        ("HEARTS=2; coins: 1 | shields 2 swords 3.", {}),
        ("3 Swords, 2 Shields, 1 Coin, 2 Hearts (4)", {}),
        ("Thug 2 Swords 3 Shields 2 Coins 1 Hearts 2", {"name": "Thug 2"}),
        ("4 Guards: Swords 3, Shields 2, Coins 1, Hearts 2", {"name": "Guards", "count": 4}),
        ("**Guard** (4): Swords 3 Shields 2 Coins 1 Hearts 2", {"name": "Guard", "count": 4}),
        (
            "Ann, Semi: Swords 3, Shields 2, Coins 1, Hearts 2 (4), short sword 2",
            {"name": "Ann", "class": "semi", "weapon": "short sword", "ranks": 2},
        ),
        (
            "Swords 3, Shields 2, Coins 1, Hearts 2, Square with a spear (3 ranks)",
            {"class": "square", "weapon": "spear", "ranks": 3},
        ),
        ("Swords 3, Shields 2, Coins 1, Hearts 2, unarmed, ranks 1", {"ranks": 1}),
    ],
)
def test_a_stat_line_reads_as_people_type_it(line, more):
    assert read(line) == (SQUARE | more, [])


def test_a_stat_line_reports_what_it_assumed():
    fields, notes = read("Swords 3, Hearts 2 (5)")
    assert fields["shields"] == 3
    assert [note.split()[0] for note in notes] == ["Shields", "Coins"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a big rat", "names no ability"),
        ("Swords 3, Swords 4", "twice"),
        ("Swords 3, Sheilds 2", "Did you mean 'shields'"),
        ("Swords 3, Hearts 2.5", "cannot read"),
        ("Shields 1, Hearts 2 (4)", "Hearts plus Shields"),
    ],
)
def test_a_bad_stat_line_names_the_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        read(line)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"ranks": 3}, "ranks: 3 is more than the fighter's 2 Swords"),
        ({"coins": 0}, "coins"),
        ({"class": "sqare"}, "Did you mean 'square'"),
        ({"hearts_lost": 3}, "hearts_lost"),
        ({"hearts": "2 (4)", "shields": 1}, "Hearts plus Shields"),
    ],
)
def test_a_bad_sheet_names_the_field(sheet, cause):
    with pytest.raises(fracas.FracasError, match=cause):
        checked(SYSTEM.sheet, sheet, "Ann")


def test_hearts_may_be_written_with_shields_on_top():
    sheet = checked(SYSTEM.sheet, {"hearts": "2 (5)"}, "Ann")
    assert (sheet.hearts, sheet.shields) == (2, 3)


@pytest.mark.parametrize(("way", "builds"), [(0, 35), (1, 13)])
def test_each_way_to_place_the_kings_gives_its_number_of_builds(way, builds):
    made = set()
    for picks in product(range(5), repeat=4):
        answers = iter([0, way, *picks, 0, 0])
        maker = SimpleNamespace(
            choose=lambda _, options, answers=answers: next(answers) % len(options),
            say=str,
            switches=SYSTEM.switches(),
        )
        sheet = SYSTEM.sheet(**SYSTEM.create(maker))
        made.add((sheet.swords, sheet.shields, sheet.coins, sheet.hearts))
    assert len(made) == builds
    assert {sum(build) for build in made} == {8}
