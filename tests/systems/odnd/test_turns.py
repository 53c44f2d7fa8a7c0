"""OD&D: the rules and fine print that the scripted cases leave out."""

import pytest

import fracas
from fracas.engine.history.fight import Encounter
from fracas.testing import play_script


def hero(name="Ann", **sheet):
    return {"name": name, "side": "a", "class": "fighter", "hp": 20, "rolls": [6], **sheet}


def monster(name="Orc", **sheet):
    return {"name": name, "side": "b", "hd": 1, "ac": 5, "hp": 20, "rolls": [1], **sheet}


def play(*fighters, script="", settle=True, **rules):
    fight = Encounter({"system": "odnd", "rules": rules, "fighter": list(fighters)}).start(1)
    return play_script(fight, script, settle=settle)


def seen(fight, name, key):
    return fight.view(fracas.REFEREE)["fighters"][name][key]


@pytest.mark.parametrize(
    ("monsters", "aces", "cards"), [(10, "low", 96), (11, "low", 138), (1, "out", 88)]
)
def test_the_deck_grows_with_the_table(monsters, aces, cards):
    fight = play(hero(hand=""), monster(count=monsters), aces=aces)
    held = seen(fight, "Ann", "cards") + seen(fight, fight.waiting[0], "cards")
    assert fight.view()["deck"] + held == cards


def test_sharers_see_the_hand_and_others_do_not():
    fight = play(hero(), monster(), monster("Gob", hand="2C 3C"), monster("Imp", hand="4C"))
    assert fight.view("Imp")["fighters"]["Orc"]["hand"] == ["2C", "3C"]
    assert "hand" not in fight.view("Ann")["fighters"]["Orc"]
    assert "Imp's hand is not used" in fight.encounter.warnings()[0]


def test_a_fallen_sharer_shows_no_cards_and_the_last_takes_the_hand_along():
    fight = play(
        hero(hand="JK JK", draws="2D"),
        monster(hp=1, hand="2C 3C 4C 5C"),
        monster("Gob", hp=1),
        script="Ann: attack Orc JK",
    )
    assert (seen(fight, "Orc", "cards"), seen(fight, "Gob", "cards")) == (0, 4)
    fight.overrule({"kind": "yield", "fighter": "Gob"})
    assert (seen(fight, "Gob", "cards"), fight.result["winner"]) == (0, "a")


def test_tied_sides_roll_again_only_for_the_places_they_tied_for():
    fight = play(
        hero(hand="2D", rolls=[3, 1]),
        monster(hand="2C", rolls=[3, 6]),
        monster("Imp", side="c", hand="2H", rolls=[4]),
    )
    order = []
    for _ in range(3):
        order += fight.waiting
        fight.play(order[-1], "pass")
    assert order == ["Imp", "Orc", "Ann"]


def test_a_flurry_stops_at_four_and_its_last_blow_is_at_plus_nine():
    script = "Ann: attack Orc AS, add AH, add AD, add AC"
    ann = hero(hand="AS AH AD AC AS", damage=1, draws="2D")
    fight = play(ann, monster(ac=0, hand="2C"), script=script, settle=False)
    assert (fight.waiting, fight.moves("Orc")) == (["Orc"], ["decline"])
    assert seen(play_script(fight), "Orc", "hp") == 19


def test_a_jokers_hit_starts_no_flurry_and_can_be_parried():
    fight = play(hero(hand="JK JK"), monster(hand="JK"), script="Ann: attack Orc JK", settle=False)
    assert fight.moves("Orc") == ["parry JK", "decline"]


def test_the_fight_ends_at_the_killing_blow_with_no_card_drawn():
    fight = play(hero(hand="JK"), monster(hp=1), script="Ann: attack Orc JK")
    assert (fight.result["winner"], seen(fight, "Ann", "cards")) == ("a", 0)


def test_the_prone_strike_at_minus_two():
    script = "Ann: court Orc JS\nOrc: attack Ann 6C"
    fight = play(hero(hand="JS"), monster(hand="6C"), script=script)
    assert (seen(fight, "Ann", "hp"), seen(fight, "Orc", "effects")) == (20, ["prone"])


def test_the_feinted_are_not_asked_to_parry_that_player():
    ann, orc = hero(hand="JH JK", damage=3, rolls=[6, 6]), monster(hand="KS", rolls=[1, 1])
    fight = play(ann, orc, script="Ann: court Orc JH\nOrc: pass", settle=False)
    fight.play("Ann", "attack Orc JK")
    assert (seen(fight, "Orc", "hp"), seen(fight, "Orc", "effects")) == (17, [])


def test_playing_an_effect_again_renews_it():
    script = "Ann: court QH\nOrc: pass\nAnn: court QD"
    fight = play(hero(hand="QH QD", rolls=[6, 6]), monster(hand="2C", rolls=[1, 1]), script=script)
    assert seen(fight, "Ann", "effects") == ["guarded"]


def test_disarmed_and_mighty_deals_two_and_disarmed_outlasts_its_player():
    fight = play(
        hero(hand="QS", hp=2, rolls=[6, 1]),
        hero("Bea", hand="", draws="2H"),
        monster(hand="KS JK", rolls=[1, 6]),
        script="Ann: court Orc QS\nOrc: court KS\nOrc: attack Ann JK",
    )
    assert (seen(fight, "Ann", "status"), seen(fight, "Orc", "effects")) == ("dead", ["disarmed"])


def test_an_empty_hand_is_asked_if_it_could_recover():
    fight = play(hero(hand="QS"), monster(hand=""), script="Ann: court Orc QS", passing=False)
    assert fight.moves("Orc") == ["recover", "pass"]
    fight.play("Orc", "recover")
    assert (seen(fight, "Orc", "effects"), seen(fight, "Orc", "cards")) == ([], 1)


def test_a_rally_draws_two_and_the_turn_still_ends_at_the_limit():
    fight = play(hero(hand="KH 2D 3D", draws="4D 5D 6D"), monster(), script="Ann: court KH")
    assert (fight.question("Ann")["picks"], seen(fight, "Ann", "effects")) == (2, [])


def test_an_effect_that_two_played_lasts_while_either_ones_does():
    fight = play(
        hero(hand="JS", hp=1),
        hero("Bea", hand="JC"),
        monster(hand="JK"),
        script="Ann: court Orc JS\nBea: court Orc JC\nOrc: attack Ann JK",
    )
    assert (seen(fight, "Ann", "status"), seen(fight, "Orc", "effects")) == ("dead", ["prone"])


def test_a_sharers_effect_is_its_own_and_so_is_its_draw():
    fight = play(
        hero(hand="", rolls=[1]),
        monster(hand="KS JK 2C", draws="3C", rolls=[6]),
        monster("Gob", draws="4C", rolls=[3]),
        script="Orc: court KS\nGob: attack Ann JK",
    )
    assert (seen(fight, "Ann", "hp"), seen(fight, "Orc", "hand")) == (17, ["2C", "3C", "4C"])


def test_each_side_of_monsters_shares_its_own_hand_and_characters_keep_theirs():
    fight = play(hero(), monster("Dog", side="a"), monster(count=2), monster("Imp", side="c"))
    held = [seen(fight, name, "cards") for name in ("Ann", "Dog", "Orc 2", "Imp")]
    assert held == [3, 3, 4, 3]
    assert "hand" not in fight.view("Ann")["fighters"]["Dog"]


def test_a_side_rolls_through_its_first_fighter_still_standing():
    fight = play(
        hero(hand="JK", rolls=[6, 1, 5]),
        monster(hp=1, hand="2C"),
        monster("Gob", rolls=[6]),
        script="Ann: attack Orc JK\nGob: pass",
    )
    assert (fight.round, fight.waiting) == (2, ["Gob"])


def test_a_disarmed_hit_rolls_no_die():
    fight = play(
        hero(hand="QS", draws="2D", rolls=[6, 5]),
        monster(hand="JK", rolls=[1, 6, 1]),
        script="Ann: court Orc QS\nOrc: attack Ann JK",
    )
    assert (seen(fight, "Ann", "hp"), fight.round, fight.waiting) == (19, 2, ["Orc"])


def test_the_story_names_the_hit_dice_and_what_a_recovery_ends():
    imp = monster(hand="2C", hd="1/2", hp=None, rolls=[5, 1])
    log = play(hero(hand="QS"), imp, script="Ann: court Orc QS\nOrc: recover").view()["log"]
    assert "Orc rolls three hit points on 1d6/2." in log
    assert "Orc spends the turn to recover, and is no longer disarmed." in log


def test_a_file_replaces_the_three_tables():
    fight = play(
        hero(hand="JS 2D", damage=4, rolls=[6, 6]),
        monster(hand="2C", rolls=[1, 1]),
        script="Ann: court Orc JS\nOrc: pass\nAnn: attack Orc 2D",
        to_hit={"5": 10},
        bonuses={"fighter": {"1": 3}},
        court={"JS": {"effect": "blinded", "target": "foe", "blows_at": 5}},
    )
    assert seen(fight, "Orc", "hp") == 16
    assert fracas.resume(fight.record()).view() == fight.view()


def test_reinforcements_bring_their_cards_and_act_next_round():
    fight = play(hero(hand="2D"), monster(count=10))
    deck = fight.view()["deck"]
    fight.overrule({"kind": "join", "fighters": [monster("Gob")]})
    assert (seen(fight, "Gob", "cards"), fight.view()["deck"]) == (13, deck + 41)


@pytest.mark.parametrize(
    ("script", "move", "rule"),
    [
        ("", "attack Orc JS", "hitting"),
        ("", "court Orc 7S", "court cards"),
        ("", "court JS", "the court table"),
        ("", "court Orc QH", "the court table"),
        ("", "recover", "recovering"),
        ("", "pass", "passing"),
        ("", "parry JS", "parrying"),
        ("", "attack Orc JK=9S", "the Joker"),
        ("Ann: attack Orc 7S", "add 8S", "flurry"),
        ("Ann: court QH", "pass", "drawing"),
    ],
)
def test_a_refusal_names_its_rule(script, move, rule):
    ann = hero(hand="7S 8S JS QH JK")
    fight = play(ann, monster(), script=script, settle=False, passing=False)
    play_script(fight, f"Ann! {move} ({rule})")


@pytest.mark.parametrize(
    ("rest", "hp"), [({}, 5), ({"days": 5, "hp": 1}, 8), ({"hp": 99}, 20), ({"full": True}, 20)]
)
def test_lost_hit_points_are_carried_into_the_next_fight(rest, hp):
    fight = play(hero(hand="JK", hp=5, max_hp=20), monster(hp=1), script="Ann: attack Orc JK")
    system, game, members = fight.encounter.system, fight.timeline.game, fight.encounter.members
    ann, orc = (
        system.carry(game, me, members[me.who].sheet, system.rest(**rest), None)
        for me in game.fighters
    )
    assert (ann["hp"], ann["max_hp"], orc) == (hp, 20, None)


def test_the_referee_slays_and_raises_a_fighter_by_its_hit_points():
    fight = play(hero(hand="2D"), monster(hand="2C"), monster("Gob"))

    def set_hp(name, hp):
        fight.overrule({"kind": "stat", "fighter": name, "stat": "hp", "value": hp})

    set_hp("Orc", 0)
    assert (seen(fight, "Orc", "status"), seen(fight, "Gob", "hand_limit")) == ("dead", 3)
    set_hp("Orc", 5)
    assert (seen(fight, "Orc", "cards"), seen(fight, "Gob", "hand_limit")) == (2, 4)
    set_hp("Ann", 0)
    assert fight.result["winner"] == "b"
