"""Where two rules meet."""

import pytest
from scenes import brawl, seen

from fracas.testing import play_script

ANN_FIRST = "Ann: throw 9D \n Bo: throw 2D \n"
TIED = "Ann: throw 9D \n Bo: throw 9D \n"
SMALL_DECKS = 'match = "boxing", face_cards = false'


def stats(fight, name):
    return [seen(fight, name)[stat] for stat in ("str", "dex", "end")]


def test_a_twin_against_fire_is_not_asked_for_a_club_in_a_match_without_them():
    fight = play_script(
        brawl(
            'hand = "9D 7S 2H", weapon = "pistol"',
            'hand = "2D 7S 3S", weapon = "pistol"',
            rules='match = "kickboxing"',
        ),
        ANN_FIRST + "Ann: strike Bo 7S \n Bo: block 7S",
        settle=False,
    )
    assert "pass" in fight.moves("Bo")


def test_a_twins_answer_knocks_out_an_attacker_who_laid_a_last_card():
    fight = play_script(
        brawl('hand = "9D 7C"', 'hand = "2D 7C 2S"'),
        ANN_FIRST + "Ann: strike Bo 7C \n Bo: block 7C, strike Ann 2S \n Ann: wound str",
    )
    assert (stats(fight, "Ann"), fight.result["winner"]) == ([5, 7, 7], "b")


def test_a_real_card_twins_a_joker_and_the_answer_is_twinned_in_turn():
    fight = play_script(
        brawl('hand = "9D JK 5S 7C 3D"', 'hand = "2D 7C 5S 4D"', rules="jokers = true"),
        ANN_FIRST + "Ann: strike Bo JK=7C \n Bo: block 7C, strike Ann 5S \n Ann: block 5S",
        settle=False,
    )
    assert fight.moves("Ann") == ["strike Bo 3D", "decline"]


def test_an_open_hand_cannot_be_disarmed_by_a_twin():
    ann = 'hand = "9D 7C 2H", weapon = "open-hand", skills = { martial_arts = 1 }'
    fight = play_script(
        brawl(ann, 'hand = "2D 7C 3S"'),
        ANN_FIRST + "Ann: strike Bo 7C \n Bo: block 7C",
        settle=False,
    )
    assert "pass" in fight.moves("Bo")


def test_a_twin_comes_before_an_added_heart():
    fight = play_script(
        brawl('hand = "9D 7C 4H 9S", skills = { martial_arts = 2 }', 'hand = "2D 7C 3S 2H"'),
        ANN_FIRST + "Ann: strike Bo 7C, add 4H withdraw \n Bo: block 7C, strike Ann 3S",
        settle=False,
    )
    assert play_script(fight, "Ann: block 9S", settle=False).moves("Bo") == [
        "counter 2H",
        "decline",
    ]


def test_an_added_heart_is_unopposed_if_the_defender_fell():
    ann = 'hand = "9D AC 4H", skills = { martial_arts = 2 }'
    fight = play_script(
        brawl(ann, 'hand = "2D 9H", upp = "F77"', rules='movement = "squares"'),
        ANN_FIRST + "Ann: strike Bo AC, add 4H withdraw \n Bo: wound str \n Ann: move 4",
    )
    assert (seen(fight, "Ann")["position"], fight.result["winner"]) == (-4, "a")


def test_in_a_tie_twins_come_before_the_passers_draws():
    fight = play_script(
        brawl('hand = "9D 7C 2H"', 'hand = "9D 7C 3S", skills = { gun = 1 }, draws = "KS"'),
        TIED + "Ann: strike Bo 7C \n Bo: pass, block 7C",
        settle=False,
    )
    assert fight.moves("Bo") == ["strike Ann 3S", "decline"]
    assert sorted(seen(play_script(fight), "Bo")["hand"]) == ["3S", "KS"]


def test_sealed_jokers_may_stand_for_the_same_card():
    fight = play_script(
        brawl('hand = "9D JK 5C"', 'hand = "9D JK 5C 6C"', rules="jokers = true"),
        TIED + "Ann: strike Bo JK=5C \n Bo: strike Ann JK=5C",
        settle=False,
    )
    assert (fight.moves("Ann"), fight.moves("Bo")) == (["decline"], ["block 6C", "decline"])


def test_a_tied_fighter_whose_fellow_was_tricked_takes_an_ordinary_turn():
    fight = play_script(
        brawl('hand = "KD JK 2C"', 'hand = "9D 3C"', 'hand = "9D 4H"', rules="jokers = true"),
        "Ann: throw KD \n Bo: throw 9D \n Cy: throw 9D \n Ann: trick Cy",
    )
    assert (fight.waiting, fight.moves("Bo")) == (["Bo"], ["strike Ann 3C", "pass"])


def test_a_trick_outlasts_a_lull():
    fight = play_script(
        brawl('hand = "9D JK"', 'hand = "2D"', rules="jokers = true"),
        ANN_FIRST + "Ann: trick Bo, draw \n Bo: draw \n Ann: pass",
    )
    assert (fight.round, fight.waiting) == (3, ["Ann"])


def test_an_ace_disarm_costs_a_card_and_then_a_wound():
    fight = play_script(
        brawl('hand = "9D AC 2H", weapon = "knife"', 'hand = "2D 3S 4S", weapon = "knife"'),
        ANN_FIRST + "Ann: disarm Bo AC \n Bo: lose 3S, wound dex",
    )
    bo = seen(fight, "Bo")
    assert (bo["weapon"], bo["hand"], bo["wounds"]["dex"]) == ("fists", ["4S"], 1)


def test_first_blood_never_replaces_the_stat_of_a_blocked_shot():
    fight = play_script(
        brawl(
            'hand = "9D 9S 2H", weapon = "pistol"',
            'hand = "2D 5S 3C", rolls = [6]',
            rules='wounds = "first-blood"',
        ),
        ANN_FIRST + "Ann: strike Bo 9S \n Bo: block 5S",
    )
    assert stats(fight, "Bo") == [7, 3, 7]


def test_with_two_knockouts_damage_that_zeroes_a_stat_is_the_first():
    fight = play_script(
        brawl('hand = "9D 8C 2H"', 'hand = ""', rules="knockouts = 2"),
        "Ann: throw 9D, strike Bo 8C \n Bo: wound str, wound dex",
    )
    assert (stats(fight, "Bo"), fight.waiting) == ([0, 6, 7], ["Ann"])


def test_in_a_lull_a_spent_deck_is_dealt_with_after_all_have_drawn():
    fight = play_script(
        brawl('hand = "9D 3C", skills = { gun = 20 }', 'hand = "2D 4C"', rules=SMALL_DECKS),
        ANN_FIRST + "Ann: strike Bo 3C \n Bo: block 4C, draw \n Ann: draw",
        settle=False,
    )
    assert (seen(fight, "Ann")["cards"], seen(fight, "Bo")["cards"]) == (28, 10)
    assert fight.moves("Ann") == ["reshuffle", "uncle", "decline"]


def test_in_a_lull_that_spends_every_deck_the_draw_is_completed_for_free():
    each = "skills = { gun = 20 }, hand = "
    fight = play_script(
        brawl(each + '"9D 3C"', each + '"2D 4C"', rules=SMALL_DECKS),
        ANN_FIRST + "Ann: strike Bo 3C \n Bo: block 4C, draw \n Ann: draw",
        settle=False,
    )
    assert (seen(fight, "Ann")["cards"], seen(fight, "Bo")["cards"], fight.round) == (30, 30, 2)


def test_the_free_strike_goes_to_the_first_foe_with_cards_and_reach():
    fight = play_script(
        brawl(
            'hand = "9D 3D", skills = { gun = 30 }',
            'hand = "2D 3D", position = 1',
            'hand = "3D 4D", position = 1, weapon = "sword"',
            rules=SMALL_DECKS,
        ),
        ANN_FIRST + "Cy: throw 3D \n Ann: pass, reshuffle",
        settle=False,
    )
    assert fight.moves("Cy") == ["strike Ann 4D", "decline"]


def test_a_third_side_fights_on_after_one_has_fled():
    encounter = brawl('hand = "9D 3C", position = 5', 'hand = "2D 3C"', 'hand = "3D 4C"')
    fight = play_script(
        encounter.replace('"Cy", side = "b"', '"Cy", side = "c"'),
        ANN_FIRST + "Cy: throw 3D \n Ann: flee",
    )
    assert fight.moves("Cy") == ["strike Bo 4C", "wait", "pass"]


def test_with_dice_a_strike_at_a_mover_is_worn_down_and_has_no_combo_dice():
    fight = play_script(
        brawl(
            "rolls = [6, 6, 6, 6, 1, 1]",
            "skills = { boxing = 2 }, rolls = [1, 1, 4, 5, 2, 2, 6]",
            rules="combos = true",
            system="traveller-dice",
        ),
        "Ann: strike Bo \n Bo: wound str, pass \n Ann: withdraw Bo \n Bo: strike Ann \n"
        "Ann: wound dex",
    )
    assert (stats(fight, "Ann"), seen(fight, "Ann")["position"]) == ([7, 4, 7], -1)


def test_with_dice_a_lull_takes_skill_levels_off_endurance_wear_down():
    fight = play_script(
        brawl(
            "rolls = [6, 6, 4, 4]",
            "skills = { gun = 2 }, rolls = [1, 1, 1, 2]",
            rules='wear_down = "endurance"',
            system="traveller-dice",
        ),
        "Ann: strike Bo \n Bo: wound str, pass \n Ann: pass",
    )
    assert (seen(fight, "Bo")["wear_down"], stats(fight, "Bo")) == (3, [6, 7, 7])


@pytest.mark.parametrize("skills", ["boxing = 2, brawling = 3", "brawling = 3, boxing = 2"])
def test_the_best_skill_is_credited_with_a_combo_however_the_file_lists_them(skills):
    fight = play_script(
        brawl(f'hand = "9D 7C 4C", skills = {{ {skills} }}', 'hand = "2D"'),
        ANN_FIRST + "Ann: strike Bo 7C, add 4C",
    )
    assert "Ann makes it a Brawling combo, worth 11." in fight.view()["log"]
