"""Whatever comes in is read, skipped or refused."""

import json
import re
from functools import cache, partial

from fuzz.oddities import runs, texts, tried
from hypothesis import given
from hypothesis import strategies as st

import fracas
from fracas.engine.model.registry import load_systems
from fracas.files.encounters import from_data
from fracas.files.spelling import entry_fields
from fracas.files.toml_text import fighters_toml
from fracas.importing.export import to_csv
from fracas.importing.rosters import read_roster

SYSTEMS = load_systems()[0]
WORDS = (
    "Orc|Name|UPP|777777|7E7777|7.7E+10|Str |Dex |End |Gun|Melee|Skills|cutlass|AC |HD |hp |D |Atk "
    "|Clr|level |1d6|d|Jan|45292|Swords |Hearts |Heart |major|Speed |count|0|1|3|12|99999|½|²|٣|-|+"
    '|/|.|,|;|: | |  |\t|\n|(|)|[|]|{|}|"|*|x|=|\x1b|\ud800|İ'
)
LINES = [
    "Mara AC8777 Age 34 Brawling-1, Blade-2 cutlass",
    "Orcs (3): AC 6 [13]; HD 1+1; hp 3, 4, 5; Atk 2 claws (1d6+1); ML 7",
    "Isolde: Swords 4, Shields 1, Coins 1, Hearts 2",
    "Slim: Speed 7, Endurance 7",
    "Knight: major, Heart 8, Fate 4",
]
text = st.lists(st.sampled_from(WORDS.split("|")), max_size=14).map("".join)
keys = st.sampled_from(sorted({"line", "each", *(k for s in SYSTEMS for k in entry_fields(s))}))
values = st.recursive(
    text | st.integers(-2, 20) | st.floats() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys | text, inner, max_size=3),
    max_leaves=4,
)
openings = st.sampled_from(
    ["", "A 777777 ", "A: AC 7; HD ", "A: HD 1; ", "name,hd,ac,hp\nA,", "name,upp,skills\nA,"]
)
sound = st.sampled_from([{}, {"upp": "777777"}, {"hd": "1"}, {"line": "A: HD 1; hp 3, 4"}])
entries = st.builds(dict.__or__, sound, st.dictionaries(keys, values, max_size=3))


def check_roster(content, system):
    if roster := tried(lambda: read_roster(content, system)):
        json.dumps(roster.data(), ensure_ascii=False).encode()
        assert all("".join(note).isprintable() for note in roster.skipped + roster.assumed)
        for entry in roster.fighters:
            pair = [entry | {"name": side, "side": side, "count": 1} for side in "ab"]
            assert from_data({"system": system.id, "fighter": pair}).names == ["a", "b"]


@runs(40)
@given(st.builds(str.__add__, openings, text) | entries.map(json.dumps) | st.binary(max_size=40))
def test_whatever_a_roster_yields_can_fight(content):
    for system in SYSTEMS:
        check_roster(content, system)


@cache
def sound_rosters(system):
    fighters = fracas.load(f"{system.id}/party").data()["fighter"][-3:]
    blocks = ["\n".join(f"{key}: {value}" for key, value in one.items()) for one in fighters]
    table = to_csv(system, fighters)
    tables = [table, table.replace(",", "\t"), table.replace(",", " | ")]
    return [*tables, json.dumps(fighters), fighters_toml(fighters), "\n\n".join(blocks), *LINES]


@runs(80)
@given(st.data())
def test_a_sound_roster_may_be_spoilt_anywhere(data):
    draw = data.draw
    system = draw(st.sampled_from(SYSTEMS))
    pieces = re.split(r"(\W)", draw(st.sampled_from(sound_rosters(system))))
    for _ in range(draw(st.integers(1, 3))):
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(text | texts)
    encoding = draw(st.sampled_from(["utf-8", "utf-16", "cp1252"]))
    check_roster("".join(pieces).encode(encoding, "replace"), system)


@runs(40)
@given(entries, text)
def test_an_encounter_is_loaded_or_refused(entry, line):
    fighters = [{"name": "A", "side": "a"} | entry, {"side": "b", "line": line}]
    for system in SYSTEMS:
        tried(partial(from_data, {"system": system.id, "fighter": fighters}))
    tried(lambda: fracas.loads(line))
