"""A referee may rule anyone dead at any moment, even in the middle of an exchange."""

import pytest
from scenes import play_on

import fracas
from fracas.engine.model.registry import system_ids


def rule_dead(fight, name):
    fight.overrule({"kind": "status", "fighter": name, "value": "dead"})


@pytest.mark.parametrize("system", system_ids())
def test_one_who_is_ruled_dead_does_and_gains_nothing_more(system):
    fight, tried = fracas.load(f"{system}/party").start(314), 0
    while fight.result is None and tried < 30:
        for name in {line["who"] for line in fight.lines[-3:] if line.get("who")}:
            ruled, tried = fight.copy(), tried + 1
            rule_dead(ruled, name)
            told, round_ = len(ruled.lines), ruled.round
            while ruled.result is None and ruled.round == round_:
                play_on(ruled, 1, "tactician")
            if ruled.view()["fighters"][name]["status"] == "dead":
                assert [one["text"] for one in ruled.lines[told:] if one.get("who") == name] == []
        play_on(fight, 1, "tactician")
    assert tried


def test_tied_fighters_who_are_both_ruled_out_do_not_act_together():
    hands = {"Ann": "AS 2C", "Bo": "9C 3C", "Cy": "9C 4C", "Di": "2D 5C"}
    fighters = [
        {"name": name, "side": "ab"[place % 2], "upp": "777", "hand": hand}
        for place, (name, hand) in enumerate(hands.items())
    ]
    fight = fracas.Encounter({"system": "traveller", "fighter": fighters}).start(1)
    for name, hand in hands.items():
        fight.play(name, f"throw {hand.split()[0]}")
    rule_dead(fight, "Bo")
    rule_dead(fight, "Cy")
    told = len(fight.lines)
    fight.play("Ann", "pass")
    assert fight.waiting == ["Di"]
    assert not [line for line in fight.lines[told:] if "same instant" in line["text"]]
