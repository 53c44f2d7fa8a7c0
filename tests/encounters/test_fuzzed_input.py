"""Whatever comes in is read, skipped or refused. FRACAS_FUZZ sets a longer run."""

import json
import os
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fracas
from fracas.encounters import from_data
from fracas.encounters.reading import entry_fields
from fracas.encounters.rosters import read_roster
from fracas.engine.registry import load_systems

SYSTEMS = load_systems()[0]
WORDS = (
    "Orc|Name|UPP|777777|7E7777|7.7E+10|Str |Dex |End |Gun|Melee|Skills|cutlass|AC |HD |hp |D |Atk "
    "|Clr|level |1d6|d|Jan|45292|Swords |Hearts |Heart |major|Speed |count|0|1|3|12|99999|½|²|٣|-|+"
    '|/|.|,|;|: | |  |\t|\n|(|)|[|]|{|}|"|*|x|=|\x1b|\ud800|İ'
)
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
fuzzed = settings(
    max_examples=int(os.environ.get("FRACAS_FUZZ", 60)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@fuzzed
@given(st.builds(str.__add__, openings, text) | entries.map(json.dumps) | st.binary(max_size=40))
def test_whatever_a_roster_yields_can_fight(content):
    for system in SYSTEMS:
        try:
            roster = read_roster(content, system)
        except fracas.FracasError:
            continue
        json.dumps(roster.data(), ensure_ascii=False).encode()
        assert all("".join(note).isprintable() for note in roster.skipped + roster.assumed)
        for entry in roster.fighters:
            pair = [entry | {"name": side, "side": side, "count": 1} for side in "ab"]
            assert from_data({"system": system.id, "fighter": pair}).names == ["a", "b"]


@fuzzed
@given(entries, text)
def test_an_encounter_is_loaded_or_refused(entry, line):
    for system in SYSTEMS:
        fighters = [{"name": "A", "side": "a"} | entry, {"side": "b", "line": line}]
        with suppress(fracas.FracasError):
            assert len(from_data({"system": system.id, "fighter": fighters}).sides) == 2
    with suppress(fracas.FracasError):
        assert fracas.loads(line).members
