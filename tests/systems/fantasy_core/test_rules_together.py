"""Fantasy Core: where two rules meet, and fights of three sides."""

import pytest
from systems.fantasy_core.table import DUEL, hero, ogre, orc, play, shows

from fracas.testing import play_script


def test_beating_a_sniper_spares_nobody():
    script = "Orc: shoot Tam\nOgre: attack Tam\nTam: pass"
    fight = play(script, hero(draws="5H"), orc(ranged=True, draws="2C"), ogre(draws="9C"))
    shows(fight, "Tam", heart=4)
    shows(fight, "Orc", status="standing")


def test_a_sniper_is_not_counted_among_the_first_three():
    script = "Bow: shoot Tam\nAg: attack Tam\nBag: attack Tam\nCag: attack Tam\nTam: pass"
    foes = [orc("Ag", draws="4C"), orc("Bag", draws="5C"), orc("Cag", draws="9C")]
    fight = play(script, hero(armor=True, draws="2H"), orc("Bow", ranged=True, draws="3C"), *foes)
    shows(fight, "Tam", heart=5)


def test_a_spell_lands_beside_the_one_loss():
    script = "Ogre: cast hinder Tam\nOrc: attack Tam\nTam: pass"
    fight = play(script, hero(draws="2H"), ogre(magic=1, draws="KC"), orc(draws="9C"))
    # One Heart, since Disadvantage was judged before the spell landed.
    shows(fight, "Tam", heart=4, disadvantaged=True)


def test_armor_lost_in_a_round_still_absorbs_that_rounds_numbers():
    script = "Ogre: attack Tam\nOrc: attack Tam\nTam: pass, consequence, lose armor"
    fight = play(
        script, hero(armor=True, draws="2H 4D"), ogre(draws="KC"), orc(draws="9C"), swarm="each"
    )
    shows(fight, "Tam", heart=5, armor=False)


def test_a_disadvantaged_minors_special_is_paid_for_and_does_nothing():
    ghoul = orc(surprised=True, specials=[{"name": "bite", "damage": 2, "uses": 1}], draws="KC")
    fight = play(
        "Orc: use bite Tam\nTam: pass\nOrc! use bite Tam (specials)", hero(draws="2H"), ghoul
    )
    shows(fight, "Tam", heart=5)


def test_one_who_declined_is_asked_again_once_another_has_spent():
    script = "Ogre: attack Tam\nOrc: attack Tam\nTam: pass, decline\nOgre: fate"
    foes = ogre(fate=1, draws="2C 9C"), orc(draws="8C")
    fight = play(script, hero(fate=1, draws="5H"), *foes, settle=False)
    assert (fight.waiting, fight.moves("Tam")) == (["Tam"], ["fate", "decline"])


def test_under_any_win_a_lower_winner_keeps_the_run_going():
    script = "Ogre: attack Tam\nOrc: attack Tam\nTam: pass\n"
    script += "Ogre: pass\nOrc: attack Tam\nTam: pass, heart"
    fight = play(script, hero(armor=True, draws="2H 3H"), ogre(draws="9C"), orc(draws="5C 6C"))
    shows(fight, "Tam", heart=4)


@pytest.mark.parametrize(("side", "fate"), [("a", 1), ("c", 0)])
def test_fate_is_earned_by_an_allys_card_and_not_by_a_third_sides(side, fate):
    script = "Orc: pass\nTam: attack Orc\nAnn: attack Orc"
    fight = play(script, hero(draws="5H"), hero("Ann", side=side, draws="KH"), orc(draws="2C"))
    shows(fight, "Tam", fate=fate)


def test_the_rear_rank_is_covered_only_by_its_own_side():
    fight = play("Ogre: pass\nOrc: pass", hero(), ogre(back=True), orc(side="c"))
    assert "attack Ogre" in fight.moves("Tam")


def test_a_resurrect_denies_the_drop_and_the_story_says_so():
    heroes = hero(heart=2, draws="2H"), hero("Cle", "cleric")
    fight = play(DUEL + "Cle: pass", *heroes, ogre(draws="AC"), settle=False)
    shows(fight, "Tam", status="dead")
    assert "Tam cannot take a Drop while Cle has a Resurrect." in fight.view()["log"]


def test_a_cleric_who_gets_away_no_longer_denies_the_drop():
    heroes = hero(heart=2, draws="2H"), hero("Cle", "cleric")
    fight = play(DUEL + "Cle: flee", *heroes, ogre(draws="AC"), settle=False)
    shows(play_script(fight, "Tam: drop"), "Tam", status="out", heart=1)


def test_a_trump_on_the_consequence_table_says_what_each_card_would_cost():
    tam = hero(trump="AH", draws="2H 4S")
    fight = play(DUEL + "Tam: consequence", tam, ogre(draws="KC"), settle=False)
    assert fight.preview("Tam", "trump") == "Lose 2 Heart."
    assert fight.preview("Tam", "decline").startswith("Lose your wealth")
    shows(play_script(fight, "Tam: trump"), "Tam", heart=3, wealth=True)


def test_a_target_that_melee_would_cut_off_is_pointed_out():
    script = "Ogre: attack Tam\nOrc: pass\nTam: cast lethal Ogre"
    fight = play(script, hero(calling="wizard"), ogre(), orc(), settle=False)
    assert "would not reach Orc" in fight.preview("Tam", "add Orc")
