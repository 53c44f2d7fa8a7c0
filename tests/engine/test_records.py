"""A record outlives the code. The samples were stored by the release that made their version."""

import dataclasses
import json
from pathlib import Path

import pytest
from scenes import play_on

import fracas
from fracas.engine.model import encounter as encounters
from fracas.engine.model.registry import find_system

SAMPLES = sorted(Path(__file__).parents[1].glob("samples/record-v*.json"))


def half_played():
    return play_on(fracas.load("traveller/party").start(5), moves=60)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_sample_reads_whole_and_plays_on(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    fight = fracas.resume(record)
    told = [line["text"] for line in record["log"] if line["text"]]
    assert fight.view()["log"][: len(told)] == told
    assert play_on(fight).result is not None


def test_a_resumed_fight_goes_on_exactly_as_its_twin():
    fight = half_played()
    again = fracas.resume(json.loads(json.dumps(fight.record())))
    assert play_on(again).record() == play_on(fight).record()


def test_a_record_without_its_seed_goes_on_from_a_fresh_one():
    fight = half_played()
    record = fight.record()
    del record["seed"], record["chance_place"]
    again = fracas.resume(record)
    assert again.view(fracas.REFEREE) == fight.view(fracas.REFEREE)
    assert again.record()["seed"] != 5


def edit_a_move(record):
    place = next(place for place, act in enumerate(record["history"]) if act[0] == "move")
    record["history"][place][2] = "flee"


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda record: record.update(version=99), "format version 99"),
        (lambda record: record.update(revision=99), "revision 99"),
        (lambda record: record.pop("history"), "history: this is required"),
        (lambda record: record.pop("format"), "not a Fracas record"),
        (edit_a_move, r"entry \d+ of its history"),
        (lambda record: record["history"].pop(3), "damaged or was edited"),
        (lambda record: record["log"][0].update(text="Lies."), "checksum"),
        (lambda record: record["log"][0].update(text="\x1b[2J"), "damaged"),
        (lambda record: record["encounter"]["fighter"][0].update(upp="?"), "not a UPP"),
        (lambda record: record.update(origin={"moment": "x"}), "position"),
    ],
)
def test_a_damaged_record_says_what_is_wrong(edit, words):
    record = half_played().record()
    edit(record)
    with pytest.raises(fracas.FracasError, match=words):
        fracas.resume(record)


@pytest.fixture
def corrected(monkeypatch):
    """Makes Traveller a later revision, in which a verb has gone."""

    def correct(gone):
        old = find_system("traveller")
        verbs = [verb for verb in old.verbs if verb.name != gone]
        new = dataclasses.replace(old, revision=old.revision + 1, verbs=verbs)
        monkeypatch.setattr(encounters, "find_system", lambda _: new)

    return correct


def test_after_a_harmless_rules_fix_the_whole_fight_replays(corrected):
    fight = half_played()
    corrected(gone="uncle")
    again = fracas.resume(fight.record())
    assert again.view(fracas.REFEREE) == fight.view(fracas.REFEREE)
    assert again.moments() == fight.moments()


def test_when_its_last_moves_no_longer_replay_the_round_starts_again(corrected):
    fight = half_played()
    corrected(gone="throw")
    again = fracas.resume(fight.record())
    log = again.view()["log"]
    assert log[:-1] == fight.view()["log"] and "rules have been corrected" in log[-1]
    assert again.round == fight.round > 1
    assert again.moves(again.waiting[0])[0].startswith("throw")
    assert fracas.resume(again.record()).view(fracas.REFEREE) == again.view(fracas.REFEREE)


def test_a_finished_fight_stays_finished_whatever_the_fix(corrected):
    fight = play_on(half_played())
    corrected(gone="strike")
    assert fracas.resume(fight.record()).view(fracas.REFEREE) == fight.view(fracas.REFEREE)


def test_one_of_many_with_the_longest_name_can_be_ruled_on():
    many = {"name": "x" * 80, "count": 12, "side": "b", "hd": "1"}
    data = {"system": "odnd", "fighter": [{"name": "A", "side": "a", "hd": "1"}, many]}
    fight, name = fracas.Encounter(data).start(1), f"{many['name']} 12"
    fight.overrule({"kind": "edit", "fighter": name, "sheet": {"ac": 3}})
    fight.overrule({"kind": "status", "fighter": name, "value": "fled"})
    assert fracas.resume(fight.record()).view()["fighters"][name]["status"] == "fled"
