"""Slips that a script makes, and records that were tampered with."""

import pytest
from scenes import brawl, play_on

import fracas


def duel():
    return fracas.load("traveller/duel").start(1)


def newcomer(**fields):
    return {"kind": "join", "fighters": [{"name": "Okoro", "side": "crew", "upp": "777", **fields}]}


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda fight: fight.view(0), "named by text"),
        (lambda fight: fight.story(since="3"), "whole number"),
        (lambda fight: fight.question("Mara", "throw 2D"), "as a list"),
        (lambda fight: fight.rewound(float(fight.moment)), "cannot go back"),
        (lambda fight: fight.encounter.start(manual="no"), "True or False"),
        (lambda fight: fight.encounter.with_rules(["jokers"]), "table of keys"),
        (lambda fight: fight.overrule(newcomer(carries={"knife"})), "cannot be stored"),
        (lambda fight: fight.overrule(newcomer(side="\ud800")), "half a character"),
    ],
)
def test_a_slip_is_refused_in_words(slip, words):
    with pytest.raises(fracas.FracasError, match=words):
        slip(duel())


def test_a_name_is_found_as_the_file_spelt_it():
    name = "Zoe\u0308  Ray"
    fight = fracas.loads(brawl("", "").replace("Ann", name)).start(1)
    assert fight.moves(name) == fight.moves("Zoë Ray") != []


def test_changing_a_ruling_afterwards_leaves_the_fight_alone():
    fight, skills = duel(), {"boxing": 1}
    fight.overrule(newcomer(skills=skills))
    record = play_on(fight, moves=40).record()
    skills["boxing"] = 5
    assert record["position"]["joined"] and fight.record() == record


def test_reinforcements_are_numbered_on_and_leave_the_first_encounter_alone():
    first = duel().encounter
    pair = newcomer(count=2)["fighters"]
    larger = first.with_fighters(pair).with_fighters(pair)
    assert larger.names[2:] == ["Okoro 1", "Okoro 2", "Okoro 3", "Okoro 4"]
    assert [member.source for member in larger.members] == [0, 1, 2, 2, 3, 3]
    assert larger.start(1).record() == fracas.Encounter(larger.data()).start(1).record()
    assert first.names == ["Mara", "Brannock"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda record: record["log"][0].update(cards=["\x1b[2J"]),
        lambda record: record["log"][0].update(text="\u202eseiL"),
        lambda record: record["log"][0].update(face_down=10**12),
        lambda record: record.update(people=[["\x1b[2J"]]),
        lambda record: record["origin"].update(decisions="many"),
        lambda record: record["origin"]["fighters"][0].update(hand=99),
        lambda record: record["origin"]["fighters"][0]["marks"].update(position="\x1b[2J"),
        lambda record: record["origin"]["fighters"][0]["marks"].update(stun=[0]),
    ],
)
def test_a_record_with_no_checksum_is_still_checked(edit):
    record = duel().record() | {"checksum": None}
    record["origin"], record["position"] = record["position"], {}
    assert fracas.resume(record).waiting == ["Mara", "Brannock"]
    edit(record)
    with pytest.raises(fracas.FracasError, match="damaged"):
        fracas.resume(record)
