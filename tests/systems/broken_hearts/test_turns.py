"""Broken Hearts: the rules and fine print that the scripted cases leave out."""

import pytest

from fracas.engine.history.fight import Encounter
from fracas.testing import play_script

SPEARMAN = {"swords": 3, "shields": 2, "coins": 1, "hearts": 2, "weapon": "spear", "ranks": 3}


def start(rules=None, **fighters):
    """The first fighter is alone against the rest."""
    entries = [
        {"name": name, "side": "b" if place else "a", **SPEARMAN, **sheet}
        for place, (name, sheet) in enumerate(fighters.items())
    ]
    return Encounter({"system": "broken-hearts", "rules": rules or {}, "fighter": entries}).start(1)


def seen(fight, name):
    return fight.view()["fighters"][name]


def test_nothing_of_a_sealed_defence_shows_until_the_step_does():
    fight = start(Ann={}, Bo={}, Cy={})
    before = fight.view("Bo")
    fight.play("Ann", "defend Bo")
    assert fight.moves("Ann") == ["add Cy", "decline"]
    assert fight.view("Bo") == before
    assert fight.view("Ann")["fighters"]["Ann"]["attacks_left"] == 3
    play_script(fight, "Ann: add Cy\nBo: pass\nCy: pass")
    assert (seen(fight, "Ann")["attacks_left"], seen(fight, "Ann")["dice"]) == (2, 2)
    assert fight.view()["step"] == 2


@pytest.mark.parametrize("fighters", [{"Ann": {}}, {"Ann": {"hearts_lost": 1}, "Cy": {}}])
def test_a_defence_goes_on_only_with_a_spare_heart_and_an_unnamed_foe(fighters):
    fight = start(**fighters, Bo={})
    fight.play("Ann", "defend Bo")
    assert "Ann" not in fight.waiting


def test_attacks_on_one_already_at_no_hearts_are_still_rolled_and_applied():
    fight = start(Ann={"hearts": 1}, Bo={"rolls": [1, 1]}, Cy={"rolls": [1, 1]})
    play_script(fight, "Ann: defend Bo\nBo: attack Ann\nCy: attack Ann")
    assert [seen(fight, "Ann")[key] for key in ("status", "hearts", "shields")] == ["out", 0, 1]


def test_a_defence_die_is_rolled_for_each_named_attacker_in_order_even_after_a_miss():
    fight = start(
        {"defence": "die"},
        Ann={"hearts": 3, "rolls": [6, 1]},
        Bo={},
        Cy={"rolls": [6, 6]},
        Di={"rolls": [3, 3]},
    )
    play_script(fight, "Ann: defend Di, add Bo, add Cy\nBo: pass\nCy: attack Ann\nDi: attack Ann")
    assert (seen(fight, "Ann")["hearts"], seen(fight, "Ann")["shields"]) == (2, 2)


def test_the_turn_ends_as_soon_as_nobody_has_an_attack_left():
    weak = {"swords": 1, "ranks": 0}
    fight = play_script(start(Ann=weak, Bo=weak), "Ann: defend Bo\nBo: defend Ann")
    assert (fight.round, fight.view()["step"]) == (2, 1)


@pytest.mark.parametrize(
    ("script", "move", "rule"),
    [
        ("", "add Bo", "a foe for each Heart"),
        ("", "decline", "six steps"),
        ("", "defend Ann", "sides"),
        ("Ann: defend Bo", "add Bo", "a foe for each Heart"),
        ("Ann: defend Bo", "attack Cy", "six steps"),
    ],
)
def test_a_refusal_names_its_rule(script, move, rule):
    fight = play_script(start(Ann={}, Bo={}, Cy={}), script, settle=False)
    play_script(fight, f"Ann! {move} ({rule})")


def test_previews_give_the_chances():
    fight = start(Ann={}, Bo={})
    assert "58% to hit" in fight.preview("Ann", "attack Bo")
    assert "from 58% to 42%" in fight.preview("Ann", "defend Bo")


def test_the_referee_fells_and_raises_a_fighter_by_its_hearts():
    fight = start(Ann={}, Bo={}, Cy={})
    fight.overrule({"kind": "stat", "fighter": "Bo", "stat": "hearts", "value": 0})
    assert fight.waiting == ["Ann", "Cy"]
    fight.overrule({"kind": "stat", "fighter": "Bo", "stat": "hearts", "value": 1})
    assert fight.waiting == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(("rest", "lost"), [({}, 2), ({"hearts": 1}, 1), ({"full": True}, 0)])
def test_lost_hearts_are_carried_into_the_next_fight(rest, lost):
    fight = start(Ann={"hearts_lost": 1}, Bo={"rolls": [1, 1]})
    play_script(fight, "Ann: defend Bo\nBo: attack Ann")
    system, game = fight.encounter.system, fight.timeline.game
    sheet = fight.encounter.members[0].sheet
    carried = system.carry(game, game.fighters[0], sheet, system.rest(**rest), None)
    ann = seen(start(Ann=carried, Bo={}), "Ann")
    assert (ann["hearts"], ann["full"]["hearts"]) == (2 - lost, 2)
    assert ann["status"] == ("out" if lost == 2 else "standing")


def test_the_fight_ends_when_the_referee_takes_the_last_foes_hearts():
    fight = start(Ann={}, Bo={})
    fight.overrule({"kind": "stat", "fighter": "Bo", "stat": "hearts", "value": 0})
    assert fight.result == {"outcome": "win", "winner": "a"}
