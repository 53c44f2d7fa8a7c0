"""Whatever is typed or stored either works, or is refused and changes nothing."""

import json

from fuzz.oddities import (
    anything,
    check_printable,
    check_sound,
    mutate,
    nested,
    numbers,
    plain,
    runs,
    systems,
    texts,
    tried,
    under_way,
)
from hypothesis import given
from hypothesis import strategies as st

import fracas
from fracas.engine.model.checking import keys_of
from fracas.engine.model.roster import CommonFields

stages = st.sampled_from([0, 2, 5, 9])


@runs(60)
@given(st.data())
def test_any_move(data):
    draw = data.draw
    fight = under_way(draw(systems), draw(stages))
    name = (fight.waiting or fight.encounter.names)[0]
    legal = fight.moves(name) or ["pass"]
    words = draw(st.sampled_from(legal)).split()
    verbs = [verb.name for verb in fight.encounter.system.verbs]
    swaps = texts | numbers.map(str) | st.sampled_from([*verbs, *fight.encounter.names])
    place = draw(st.integers(0, len(words)))
    words[place : place + draw(st.integers(0, 1))] = [draw(swaps)]
    move = " ".join(words)
    check_printable(tried(lambda: fight.preview(name, move), fight))
    check_printable(tried(lambda: fight.question(name, [move]), fight))
    tried(lambda: fight.play(name, legal[0], move), fight)
    tried(lambda: fight.play(name, move), fight)
    check_sound(fight)


@runs(60)
@given(st.data())
def test_any_argument(data):
    draw = data.draw
    fight, odd = under_way(draw(systems), 0), anything(draw)
    name = fight.waiting[0]
    for call in (
        lambda: fight.view(odd),
        lambda: fight.story(name, odd),
        lambda: fight.moves(odd),
        lambda: fight.question(name, odd),
        lambda: fight.preview(name, odd),
        lambda: fight.play(odd, "pass"),
        lambda: fight.play(name, fight.moves(name)[0], odd),
        lambda: fight.rewound(odd),
        lambda: fight.overrule(odd),
        lambda: fight.encounter.with_rules(odd),
        lambda: check_sound(fight.encounter.start(odd, manual=odd)),
        lambda: fracas.Encounter(odd),
        lambda: fracas.resume(odd),
    ):
        tried(call, fight)


@runs(40)
@given(st.data())
def test_any_card_or_die(data):
    draw = data.draw
    fight = under_way(draw(systems), 0, manual=True)
    likely = st.sampled_from(["2S", "10♥", "jk", "AD", 1, 6, " 3 "])
    for _ in range(4):
        outcomes = [draw(likely), anything(draw)][: draw(st.integers(1, 2))]
        tried(lambda: fight.enter(*outcomes), fight)  # noqa: B023
    check_sound(fight)


@runs(60)
@given(st.data())
def test_any_ruling(data):
    draw = data.draw
    fight = under_way(draw(systems), draw(stages))
    encounter = fight.encounter
    for _ in range(draw(st.integers(1, 3))):
        whom = {"fighter": draw(st.sampled_from(encounter.names))}
        stat = draw(st.sampled_from([gauge.key for gauge in encounter.system.gauges]))
        newcomer = encounter.data()["fighter"][0] | {"name": "Newcomer", "side": "third"}
        rulings = [
            {"kind": "stat", "stat": stat, "value": draw(plain), **whom},
            {"kind": "status", "value": draw(st.sampled_from(["out", "standing"])), **whom},
            {"kind": draw(st.sampled_from(["give", "take", "yield"])), **whom},
            {"kind": "give", "card": draw(texts), **whom},
            {"kind": "join", "fighters": [newcomer]},
            {"kind": "note", "text": draw(texts)},
            {"kind": "end", "winner": encounter.sides[0]},
        ]
        ruling = rulings[draw(st.integers(0, len(rulings) - 1))]
        if draw(st.booleans()):
            mutate(draw, ruling, anything(draw))
        tried(lambda: fight.overrule(ruling), fight)  # noqa: B023
    check_sound(fight)


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


@runs(100)
@given(st.data())
def test_any_encounter(data):
    draw = data.draw
    encounter = under_way(draw(systems), 0).encounter
    file, system = encounter.data(), encounter.system
    where = draw(st.sampled_from(["sheet", "sheet", "rules", "anywhere"]))
    if where == "sheet":
        keys = [*keys_of(system.sheet), *keys_of(CommonFields)]
        file["fighter"][0][draw(st.sampled_from(keys))] = draw(plain | nested)
    elif where == "rules":
        file["rules"][draw(st.sampled_from(keys_of(system.switches)))] = draw(plain | nested)
    else:
        mutate(draw, file, draw(plain | nested))
    text = "\n".join(f"{key} = {toml(value)}" for key, value in file.items())
    if loaded := tried(lambda: fracas.loads(text)):
        check_printable(loaded.warnings())
        if len(loaded.names) < 20 and (fight := tried(lambda: loaded.start(1))):
            check_sound(fight)


@runs(100)
@given(st.data())
def test_any_record(data):
    draw = data.draw
    record = under_way(draw(systems), draw(stages)).record()
    if draw(st.booleans()):
        del record["checksum"]
    how = draw(st.sampled_from(["anywhere", "log", "history", "older", "origin"]))
    if how == "older":
        record["revision"] = 0
    elif how == "origin":
        record["origin"], record["position"] = record["position"], {}
    part = record.get("position" if how == "older" else how) or record
    mutate(draw, part, anything(draw))
    if fight := tried(lambda: fracas.resume(record)):
        check_sound(fight)
