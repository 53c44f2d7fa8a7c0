"""What the scripted cases leave out of the card game."""

from fractions import Fraction

import pytest
from scenes import brawl, seen

import fracas
from fracas.engine.model.registry import find_system
from fracas.testing import play_script

ANN_FIRST = "Ann: throw 9D \n Bo: throw 2D \n"
TIED = "Ann: throw 9D \n Bo: throw 9D \n"


def test_a_blow_is_told_as_it_looked():
    fight = play_script(
        brawl('hand = "9D 10S 2D"', 'hand = "2D 4S 2C 3C 4C 5C 6C 7C 8C"'),
        ANN_FIRST + "Ann: strike Bo 10S \n Bo: block 4S",
    )
    assert fight.view()["log"][-1] == "Ann's kick, 10♠, half blocked by 4♠: Bo loses six cards."


def test_cards_lost_as_damage_stay_secret():
    fight = play_script(
        brawl('hand = "9D 2S 3D"', 'hand = "2D QC KC 5H"'),
        ANN_FIRST + "Ann: strike Bo 2S \n Bo: lose QC, lose KC",
    )
    assert "Q♣" not in str(fight.view("Ann")) and "QC" not in str(fight.view("Ann"))


def test_laying_a_last_card_in_a_tie_is_not_being_caught_with_none():
    fight = play_script(
        brawl('hand = "9D 2C"', 'hand = "9D 3C 4H"'),
        TIED + "Ann: strike Bo 2C \n Bo: strike Ann 3C",
    )
    play_script(fight, "Bo: wound str \n Ann: wound str")
    assert "Ann takes 3 Stun: Str 4 of 7." in fight.view()["log"]
    assert seen(fight, "Ann")["status"] == "standing"


def test_a_sealed_combo_shows_nothing_until_all_have_chosen():
    fight = play_script(
        brawl('hand = "9D 8C 3C 2H", skills = { boxing = 2 }', 'hand = "9D 3S 4H"'), TIED
    )
    before = fight.view("Bo")
    fight.play("Ann", "strike Bo 8C")
    assert fight.view("Bo") == before
    fight.play("Ann", "add 3C")
    assert fight.view("Bo") == before | {"waiting": ["Bo"]}
    fight.play("Bo", "pass")
    assert "Ann makes it a Boxing combo, worth 11." in fight.view()["log"]


def test_the_round_after_an_exact_tie_is_thrown_for_again():
    fight = play_script(
        brawl('hand = "9D 2C 3C", skills = { gun = 1 }', 'hand = "9D 2C 3C"'),
        TIED + "Ann! wait (simultaneous strikes) \n Ann: pass \n Bo: pass",
    )
    assert (fight.round, fight.waiting) == (2, ["Ann", "Bo"])


def test_a_tied_fighter_left_alone_takes_an_ordinary_turn():
    fight = play_script(
        brawl('hand = "KD 5C 2H"', 'hand = "9D"', 'hand = "9D 4H 2C"'),
        "Ann: throw KD \n Bo: throw 9D \n Cy: throw 9D \n Ann: strike Bo 5C \n Bo: wound str",
    )
    assert "withdraw Ann 4H" in fight.moves("Cy")


def test_a_trick_costs_one_turn_and_does_not_stack():
    fight = play_script(
        brawl('hand = "9D JK 3C 4C"', 'hand = "2D 5C 6C"', rules="jokers = true"),
        ANN_FIRST + "Ann: trick Bo",
    )
    assert (fight.round, fight.waiting) == (2, ["Ann"])
    assert play_script(fight, "Ann: pass").waiting == ["Bo"]


def test_passes_that_draw_nothing_bring_a_lull():
    fight = play_script(
        brawl('hand = "9D 3C"', 'hand = "2D 4C"'), ANN_FIRST + "Ann: pass\nBo: pass"
    )
    assert fight.moves("Ann") == fight.moves("Bo") == ["draw", "walk"]


def test_hand_limit_stops_a_pass_at_the_opening_hand():
    ann = 'skills = { gun = 2 }, hand = "9D 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC"'
    fight = play_script(
        brawl(ann, 'hand = "2D 3C"', rules="hand_limit = true"), ANN_FIRST + "Ann: pass"
    )
    assert seen(fight, "Ann")["cards"] == 12


def test_without_low_dodges_a_heart_must_match_the_attack():
    fight = play_script(
        brawl('hand = "9D 7C 2C"', 'hand = "2D 6H 7H"', rules="low_dodge = false"),
        ANN_FIRST + "Ann: strike Bo 7C",
        settle=False,
    )
    assert fight.moves("Bo") == ["dodge 7H", "decline"]


def test_without_movement_everyone_is_in_reach_and_nobody_can_leave():
    fight = play_script(
        brawl('hand = "9D 7C 2H"', 'hand = "2D 6H", position = 9', rules='movement = "none"'),
        ANN_FIRST,
    )
    assert fight.moves("Ann") == ["strike Bo 7C", "wait", "pass"]


def test_an_accepted_uncle_is_a_surrender():
    ann = 'hand = "9D 3D", skills = { boxing = 30 }'
    fight = play_script(
        brawl(ann, 'hand = "2D 3D"', rules='match = "boxing", face_cards = false'),
        ANN_FIRST + "Ann: pass, uncle \n Bo: accept",
    )
    assert (seen(fight, "Ann")["status"], fight.result["winner"]) == ("surrendered", "b")


def test_the_free_strike_discards_its_value_from_the_new_deck():
    ann = 'hand = "9D 3D", skills = { boxing = 30 }'
    fight = play_script(
        brawl(ann, 'hand = "2D 3D 4D"', rules='match = "boxing", face_cards = false'),
        ANN_FIRST + "Ann: pass, reshuffle \n Bo: strike Ann 3D",
    )
    assert (seen(fight, "Ann")["cards"], seen(fight, "Ann")["deck"]) == (29, 0)


def test_three_stats_zeroed_by_wounds_is_death():
    fight = play_script(
        brawl('hand = "9D 9C 2H", weapon = "knife"', 'upp = "333", hand = ""'),
        "Ann: throw 9D \n Ann: strike Bo 9C \n Bo: wound str, wound dex",
    )
    assert fight.aftermath() == ["Ann is unhurt.", "Bo is dead."]


def test_damage_brought_in_can_decide_the_fight_before_it_starts():
    fight = fracas.loads(brawl("", "stun = { dex = 7 }")).start(1)
    assert fight.result == {"outcome": "win", "winner": "a"}


def test_a_file_can_define_a_weapon_and_a_skill():
    rules = (
        'weapons = { whip = { mode = "melee", bands = 2 } }, '
        'skills = { Fencing = { modes = ["melee"], suits = ["clubs", "spades"] } }'
    )
    ann = 'hand = "9D 8C 3S 4D", weapon = "Whip", skills = { fencing = 2 }'
    fight = play_script(
        brawl(ann, 'hand = "2D 3D", position = 2', rules=rules),
        ANN_FIRST + "Ann: strike Bo 8C",
        settle=False,
    )
    assert fight.moves("Ann") == ["add 3S", "decline"]


def test_a_misspelt_fighting_skill_is_pointed_out():
    [warning] = fracas.loads(brawl("skills = { boxng = 1, pilot = 2 }", "")).warnings()
    assert "Did you mean 'boxing'?" in warning


@pytest.mark.parametrize(
    ("move", "rule", "words"),
    [
        (
            "strike Bo 4H",
            "strike",
            "A Heart dodges or maneuvers. It cannot strike. (Rule 11: strike.)",
        ),
        ("strike Cy 7C", "reach", "Cy is two bands away, and with fists Ann must be toe to toe."),
        ("strike Bo 7C stun", "stun", "Only a club"),
        ("disarm Bo 7C", "disarm", "needs a melee weapon"),
        ("close Bo 4H", "the line", "toe to toe with Bo already"),
        ("withdraw Bo 7C", "maneuver", "take a Heart"),
        ("strike Bo KS", "", "does not hold K♠"),
        ("strike Ann 7C", "sides", "cannot target themselves"),
        ("flee", "fleeing", "Bo can still reach Ann"),
        ("ready sword", "readying", "can ready nothing else"),
        ("strik Bo 7C", "", "Did you mean 'strike'?"),
        ("strike Bob 7C", "", "Did you mean 'strike Bo 7C'?"),
        ("block 7C", "", "`block 7C` is not open to Ann now"),
    ],
)
def test_a_refusal_says_why(move, rule, words):
    fight = play_script(
        brawl('hand = "9D 7C 4H"', 'hand = "2D 3D"', 'hand = "", position = 2'), ANN_FIRST
    )
    with pytest.raises(fracas.IllegalMove) as refusal:
        fight.play("Ann", move)
    assert (refusal.value.rule or "") == rule
    assert words in str(refusal.value)


def test_an_opening_hand_holds_an_ace_more_often_without_face_cards():
    rows = dict(find_system("traveller").tables_under()[0].rows)
    assert round(float(rows["an Ace"][0]), 4) == 0.5866
    assert round(float(rows["an Ace, with no face cards"][0]), 4) == 0.7001


def test_with_dice_a_strike_between_equals_hits_575_times_in_1296():
    table = find_system("traveller-dice").tables_under()[0]
    assert table.rows[0][1][list(table.columns).index("+0") - 1] == Fraction(575, 1296)


def test_with_dice_a_shortfall_that_fells_the_attacker_ends_the_attack():
    fight = play_script(
        brawl(
            "rolls = [6, 6, 6, 6]",
            'upp = "377", rolls = [1, 1, 1, 1, 1, 1]',
            rules='damage = "penalty"',
            system="traveller-dice",
        ),
        "Ann: strike Bo \n Bo: strike Ann, wound str, wound dex",
    )
    assert fight.result["winner"] == "a"
    assert not any("Ann defends" in line for line in fight.view()["log"])


def test_fighters_too_worn_to_roll_above_0_go_in_order():
    bruiser, frail = "skills = { boxing = 3 }, rolls = ", 'upp = "FF1777", rolls = '
    fighters = [
        bruiser + "[6, 6, 6, 6]",
        frail + "[1, 1, 1, 1]",
        frail + "[1, 2, 1, 1]",
        bruiser + "[5, 5, 6, 6]",
    ]
    fight = play_script(
        brawl(*fighters, system="traveller-dice", rules='wear_down = "endurance"'),
        "Ann: strike Bo \n Bo: wound str \n Di: strike Cy \n Cy: wound str \n Cy: pass \n Bo: pass",
    )
    assert fight.round == 2 and fight.view()["log"][-1].endswith("Bo, Cy.")


def test_a_file_adds_at_most_200_skills():
    skills = {f"style {number}": {"modes": ["fists"]} for number in range(201)}
    with pytest.raises(fracas.FracasError, match="skills: it takes at most 200 rows"):
        fracas.loads(brawl("", "")).with_rules({"skills": skills})
