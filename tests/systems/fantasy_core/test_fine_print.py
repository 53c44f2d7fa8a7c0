"""Fantasy Core: each refusal, and the fine print on its page."""

import pytest
from systems.fantasy_core.table import DUEL, hero, ogre, orc, play, shows

import fracas
from fracas.testing import play_script

BITE = {"name": "bite", "damage": 1}


def refused(fight, name, move, why):
    with pytest.raises(fracas.IllegalMove, match=why):
        fight.play(name, move)


@pytest.mark.parametrize(
    ("sheet", "move", "why"),
    [
        ({}, "turn Ogre", "no Turn to spend.*Rule 17"),
        ({}, "resurrect Tam", "no Resurrect.*Rule 21"),
        ({"magic": 3}, "cast hinder Ogre", "Only wizards, clerics and Majors.*Rule 17"),
        ({"class": "wizard", "magic": 1}, "cast lethal Ogre", "costs 2 Magic.*has 1.*Rule 17"),
        ({"class": "cleric", "magic": 0}, "cast hinder Ogre", "costs 1 Magic.*has 0.*Rule 17"),
        ({"specials": [BITE]}, "use bight Ogre", "no special 'bight'.*Rule 17"),
        ({"specials": [BITE | {"uses": 0}]}, "use bite Ogre", "no use of bite left.*Rule 17"),
        ({}, "trump", "holds no Trump.*Rule 7"),
    ],
)
def test_a_declaration_without_the_means_is_refused(sheet, move, why):
    refused(play("Ogre: pass", hero(**sheet), ogre()), "Tam", move, why)


@pytest.mark.parametrize("move", ["attack Ogre", "backstab Ogre", "use bite Ogre"])
def test_the_rear_rank_is_safe_from_melee(move):
    fight = play("Ogre: pass\nOrc: pass", hero(specials=[BITE]), ogre(back=True), orc())
    refused(fight, "Tam", move, "rear rank.*Rule 2")


def test_a_seventh_may_not_name_the_same_fighter():
    script = "\n".join(f"Orc {number}: attack Tam" for number in range(1, 7))
    refused(
        play(script, hero(), orc(count=7)),
        "Orc 7",
        "attack Tam",
        "Six attackers have named.*Rule 2",
    )


def test_a_turn_adds_only_undead_who_are_not_yet_named():
    script = "Bones 1: pass\nBones 2: pass\nOrc: pass\nTam: turn Bones 1"
    bones = orc("Bones", count=2, undead=True)
    fight = play(script, hero(calling="cleric"), bones, orc(), settle=False)
    refused(fight, "Tam", "add Bones 1", "named already.*Rule 17")
    refused(fight, "Tam", "add Orc", "not undead.*Rule 17")


def test_a_dead_foe_is_not_resurrected():
    fight = play("", hero(calling="cleric"), ogre(), orc())
    fight.overrule({"kind": "status", "fighter": "Ogre", "value": "dead"})
    refused(play_script(fight, "Orc: pass"), "Tam", "resurrect Ogre", "no ally.*Rule 21")


@pytest.mark.parametrize(
    ("script", "fate", "why"),
    [
        (DUEL, 0, "has no Fate.*Rule 7"),
        (DUEL + "Tam: fate", 2, "spent 1 Fate this Round.*Rule 7"),
        ("Ogre: pass\nTam: shoot Ogre", 1, "is sniping.*Rule 5"),
    ],
)
def test_fate_is_refused_to_one_who_is_asked_only_for_a_trump(script, fate, why):
    tam = hero(trump="AH", ranged=True, fate=fate, draws="2H 3H")
    refused(play(script, tam, ogre(draws="KC"), settle=False), "Tam", "fate", why)


def test_fate_cannot_change_a_consequence():
    tam = hero(trump="AH", fate=1, draws="2H 4S")
    fight = play(DUEL + "Tam: consequence", tam, ogre(draws="KC"), settle=False)
    refused(fight, "Tam", "fate", "drawn on a table.*Rule 16")


def test_a_trump_cannot_be_played_in_the_round_that_it_was_kept():
    fight = play(DUEL + "Tam: keep", hero(fate=1, draws="AH"), ogre(draws="KC"), settle=False)
    refused(fight, "Tam", "trump", "only this Round.*Rule 7")


def test_a_diamond_cannot_take_what_is_not_there():
    tam = hero(calling="cleric", draws="2H 4D")
    fight = play(DUEL + "Tam: consequence", tam, ogre(draws="KC"))
    refused(fight, "Tam", "lose backstab", "no backstab to lose.*Rule 16")


def test_a_group_spell_cut_to_one_target_keeps_its_cost_and_effect():
    script = "Ogre: attack Tam\nOrc: pass\nTam: cast lethal Ogre, add Orc"
    fight = play(script, hero(calling="wizard", draws="9H"), ogre(draws="2C"), orc())
    shows(fight, "Tam", magic=2)
    shows(fight, "Ogre", heart=4)
    shows(fight, "Orc", status="standing")


@pytest.mark.parametrize("move", ["shoot", "backstab"])
def test_the_disarmed_may_still_shoot_and_backstab(move):
    tam = hero(armed=False, ranged=True, draws="9H")
    fight = play(f"Orc: pass\nTam: {move} Orc", tam, orc(draws="2C"))
    shows(fight, "Orc", status="out")


def test_one_who_passes_still_draws_and_inflicts_a_loss():
    shows(play("Ogre: attack Tam\nTam: pass", hero(draws="9H"), ogre(draws="2C")), "Ogre", heart=5)


def test_a_card_bought_with_fate_cannot_be_kept():
    fight = play(DUEL + "Tam: fate", hero(fate=1, draws="2H AH"), ogre(draws="9C"), settle=False)
    assert (fight.round, fight.waiting) == (2, ["Ogre"])
    shows(fight, "Tam", trump=None)


def test_two_with_no_card_do_nothing_to_each_other():
    rival = hero("Ogre", draws="AC") | {"side": "b"}
    fight = play(DUEL + "Ogre: keep\nTam: keep", rival, hero(draws="AH"))
    shows(fight, "Tam", heart=5, trump="AH")
    shows(fight, "Ogre", heart=5, trump="AC")


def test_a_loss_spoils_a_flight_and_armor_is_no_help():
    fight = play("Ogre: attack Tam\nTam: flee", hero(armor=True, draws="2H"), ogre(draws="9C"))
    shows(fight, "Tam", status="standing", heart=4)


def test_a_spell_that_lands_spoils_a_recovery():
    tam = hero(armed=False, draws="2H")
    fight = play("Ogre: cast hinder Tam\nTam: recover", tam, ogre(magic=1, draws="9C"))
    shows(fight, "Tam", armed=False, heart=5)


@pytest.mark.parametrize(("card", "status", "left"), [("2H", "dead", 1), ("10H", "standing", 0)])
def test_a_resurrect_is_paid_only_when_it_works(card, status, left):
    fight = play("", hero(), hero("Cle", "cleric", draws=card), ogre(draws="9C"))
    fight.overrule({"kind": "status", "fighter": "Tam", "value": "dead"})
    play_script(fight, "Ogre: attack Cle\nCle: resurrect Tam")
    shows(fight, "Tam", status=status)
    shows(fight, "Cle", resurrects=left)
    shows(fight, "Ogre", heart=6)


def test_a_lone_troll_stays_down():
    fight = play("Orc: pass\nTam: attack Orc", hero(draws="9H"), orc(rises=True, draws="2C"))
    assert fight.result == {"outcome": "win", "winner": "a"}


@pytest.mark.parametrize(("deals", "status"), [([], "standing"), (["fire"], "out")])
def test_a_later_loss_of_the_same_round_brings_the_bane(deals, status):
    script = "Orc: pass\nOgre: pass\nTam: attack Orc\nAnn: attack Orc\n"
    script += "Ogre: pass\nTam: pass\nAnn: pass"
    troll = orc(rises=True, bane=["fire"], draws="2C")
    ann = hero("Ann", deals=deals, draws="8H")
    shows(play(script, hero(draws="9H"), ann, troll, ogre(), swarm="each"), "Orc", status=status)


@pytest.mark.parametrize(("second", "heart"), [("Ogre", 4), ("Hag", 5)])
def test_under_each_every_winner_has_its_own_run(second, heart):
    acts = {"Ogre": "pass", "Hag": "pass", second: "attack Tam"}
    script = "Ogre: attack Tam\nHag: pass\nTam: pass\n"
    script += f"Ogre: {acts['Ogre']}\nHag: {acts['Hag']}\nTam: pass"
    tam = ogre("Tam", heart=5, armor=True, draws="2H 3H") | {"side": "a"}
    fight = play(script, ogre(draws="9C 8C"), ogre("Hag", draws="7C"), tam, swarm="each")
    shows(fight, "Tam", heart=heart)


def test_the_paralysed_pay_no_more_of_the_rounds_losses():
    gaze = {"name": "gaze", "effect": "paralysis"}
    foes = ogre(specials=[gaze], draws="10C"), orc(draws="9C")
    fight = play("Ogre: use gaze Tam\nOrc: attack Tam\nTam: pass", hero(draws="2H 4S"), *foes)
    shows(fight, "Tam", status="out", heart=5)


def test_the_fallen_earn_fate_too():
    script = "Orc: pass\nOgre: attack Tam\nTam: attack Orc, drop"
    foes = orc(draws="2C"), ogre(draws="AC")
    shows(play(script, hero(heart=2, draws="KH"), *foes, swarm="each"), "Tam", status="out", fate=1)


def test_a_shot_lost_to_melee_still_names_its_foe_for_fate():
    script = "Orc: pass\nOgre: attack Tam\nTam: shoot Orc\nAnn: attack Orc"
    heroes = hero(ranged=True, draws="9H"), hero("Ann", draws="KH")
    shows(play(script, *heroes, orc(draws="2C"), ogre(draws="3C")), "Tam", fate=1)
