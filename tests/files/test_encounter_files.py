import json
from pathlib import Path

import pytest

import fracas
from fracas.engine import limits
from fracas.files.examples import example_names
from fracas.files.schema import encounter_schema
from fracas.files.toml_text import dumps

ROOT = Path(__file__).parents[2]
CLEAN = """system = "traveller"
title = "Café Society"
[rules]
jokers = true
melee_block = "wounds"
[[fighter]]
name = "Zoë McKay"
side = "crew"
upp = "AC8777"
skills = { martial_arts = 2 }
weapon = "machine-gun"
[[fighter]]
name = "Thug"
side = "locals"
upp = "777777"
bot = "random"
"""
SHOUTED = """SYSTEM = "Traveller"
Title = "Café Society"
[Rules]
JOKERS = TRUE
Melee-Block = "Wounds"
[[Fighter]]
Name = "Zoë McKay"
SIDE = "crew"
UPP = "AC8777"
Skills = { "Martial Arts" = 2 }
Weapon = "Machine Gun"
[[FIGHTER]]
name = "Thug"
side = "locals"
upp = "777777"
Bot = "RANDOM"
"""


def with_lines(system, *fighters):
    entries = (f'[[fighter]]\nside = "side {n}"\n{text}\n' for n, text in enumerate(fighters))
    return fracas.loads(f'system = "{system}"\n' + "".join(entries))


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        *(CLEAN.encode(e) for e in ("cp1252", "utf-16-le")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r")),
        CLEAN.replace(" = ", "\xa0=\xa0").encode(),
        f"```toml\n{CLEAN}```\n".encode(),
        SHOUTED.encode(),
    ],
    ids=range(11),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content, tmp_path):
    (file := tmp_path / "bar.toml").write_bytes(content)
    assert fracas.load(file).data() == fracas.loads(CLEAN).data()


def test_a_guessed_encoding_is_reported():
    assert "cp1252" in fracas.loads(CLEAN.encode("cp1252")).warnings()[0]


def test_switches_given_apart_take_any_letter_case():
    assert fracas.load("Traveller/Duel", {"MATCH": "Boxing"}).switches.match == "boxing"


def test_sides_that_differ_in_letter_case_are_one():
    third = '[[fighter]]\nname = "Kit"\nside = "CREW"\nupp = "777777"'
    assert fracas.loads(CLEAN + third).sides == ["crew", "locals"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.replace('"Thug"', "“Thug”"), "Line 13: “ is a curly quote"),
        (CLEAN.replace('"Thug"', "Thug"), "Line 13: .* Text goes in quotes"),
        (CLEAN.replace("weapon", "wepon"), r"Fighter 1 \(Zoë McKay\).*Did you mean 'weapon'"),
        (CLEAN + "UPP = '888888'", r"Fighter 2 \(Thug\), upp: this is given twice"),
        (CLEAN + "line = 'Thug'", r"Fighter 2 \(Thug\), line: it has no UPP"),
        (CLEAN + "line = 'Thug 777777'\neach = 1", "unknown key 'each'"),
        (" \n", "This is empty"),
        (bytes(range(256)), "not a text file"),
        (json.dumps(fracas.loads(CLEAN).start(seed=1).record()), "record of a fight"),
        ("a = " + "[" * 10_000, "nested more than"),
        ("a." * 10_000 + "a = 1", "nested more than"),
        ("a = " + "9" * 10_000, "number far longer"),
        ("#" * (limits.TOML_BYTES + 1), "TOML file is at most 1 MB"),
        (CLEAN + "".join(f"k{n} = 1\n" for n in range(201)), "at most 200 keys"),
        ("".join(f"k{n}{'.a' * 19} = 1\n" for n in range(2_000)), "at most 200 keys"),
    ],
    ids=range(15),
)
def test_a_wrong_file_is_named_with_the_place_and_cause(content, cause, tmp_path):
    file = tmp_path / "bar.toml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(fracas.FracasError, match=f"bar.toml: .*{cause}"):
        fracas.load(file)


@pytest.mark.parametrize("wrong", [None, 7, b"system = 1", ["bar.toml"]])
def test_what_is_no_path_or_text_is_refused_like_any_bad_input(wrong):
    with pytest.raises(fracas.FracasError, match="Name a file or an example"):
        fracas.load(wrong)
    with pytest.raises(fracas.FracasError, match=r"should be (TOML )?text"):
        fracas.loads(wrong)


def test_a_folder_or_a_misspelt_file_is_explained(tmp_path):
    (tmp_path / "tavern.toml").touch()
    with pytest.raises(fracas.FracasError, match="is a folder"):
        fracas.load(tmp_path)
    with pytest.raises(fracas.FracasError, match=r"Did you mean 'tavern\.toml'"):
        fracas.load(tmp_path / "tavren.toml")


def test_fields_beside_a_line_win():
    encounter = with_lines(
        "odnd",
        'line = "Orc: AC 7; HD 1; hp 4; D 1-8"\nname = "Grub"\naac = 15',
        'line = "Guards (2): AC 6; HD 1; hp 5, 3; D 1-6"',
    )
    sheets = {m.name: (m.sheet.armor_class, m.sheet.hp) for m in encounter.members}
    assert sheets == {"Grub": (4, 4), "Guards 1": (6, 5), "Guards 2": (6, 3)}


def test_what_a_line_assumed_is_a_warning_under_any_switches():
    encounter = with_lines("odnd", 'line = "Orc: AC 7[12]; HD 1"', 'name = "Rat"\nhd = "1"')
    assert encounter.with_rules({"aces": "out"}).warnings() == [
        "Fighter 1, line: It has no damage figure, so it does 1d6."
    ]


@pytest.mark.parametrize("name", example_names())
def test_a_written_encounter_loads_as_it_was(name):
    encounter = fracas.load(name)
    assert fracas.loads(dumps(encounter)).data() == encounter.data()


def test_the_first_format_still_loads():
    fight = fracas.load(ROOT / "tests/samples/encounter-v1.toml").start(seed=1)
    assert list(fight.view()["fighters"]) == ["Mara", "Odo Renn", "Thug 1", "Thug 2"]


def test_the_published_schema_is_current():
    published = json.loads((ROOT / "docs/encounter.schema.json").read_text(encoding="utf-8"))
    shipped = encounter_schema(published["properties"]["system"]["enum"])
    assert len(shipped["allOf"]) == 6
    assert published == shipped, "Run: fracas new --schema > docs/encounter.schema.json"
