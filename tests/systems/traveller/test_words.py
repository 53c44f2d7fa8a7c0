"""What the story, the questions and the refusals say."""

import pytest
from scenes import brawl

import fracas
from fracas.testing import play_script

ANN_FIRST = "Ann: throw 9D \n Bo: throw 2D \n"
ADEPT = 'hand = "9D 8C 4H", skills = { martial_arts = 2 }'


def test_a_defence_combo_is_told_as_a_defence():
    rules = 'skills = { aikido = { modes = ["fists"] } }'
    fight = play_script(
        brawl('hand = "9D 8C 2H"', 'hand = "2D 5C 3C 2H", skills = { aikido = 3 }', rules=rules),
        ANN_FIRST + "Ann: strike Bo 8C \n Bo: block 5C, add 3C",
    )
    assert "Bo defends with an Aikido combo, worth 8." in fight.view()["log"]


def test_damage_past_the_last_card_is_told():
    fight = play_script(brawl(ADEPT, 'hand = "2D 3S"'), ANN_FIRST + "Ann: strike Bo 8C")
    assert fight.view()["log"][-1].endswith("Bo loses the last card, and 7 more gets through.")
    assert fight.preview("Bo", "wound str") == "Str falls from 7 to 0, a knockout."


@pytest.mark.parametrize(
    ("position", "ways"), [(0, "Counter, strike or decline?"), (2, "Counter or decline?")]
)
def test_only_a_mover_in_reach_invites_a_strike(position, ways):
    fight = play_script(
        brawl(ADEPT, f'hand = "2D 3S", position = {position}'),
        ANN_FIRST + "Ann: withdraw Bo 4H",
        settle=False,
    )
    assert fight.question("Bo")["prompt"].endswith(f"A counter of 4 would stop that. {ways}")


def test_a_pass_promises_no_more_than_the_deck_holds():
    fight = play_script(brawl('hand = "9D 3D", skills = { gun = 60 }', 'hand = "2D 3D"'), ANN_FIRST)
    assert fight.preview("Ann", "pass") == "You draw 50 cards. Your deck is then spent."


@pytest.mark.parametrize(
    ("rules", "move", "rule", "words"),
    [
        ("", "add 4H close", "the line", "toe to toe with Bo already"),
        ("", "add 4H", "a Heart in an attack", "must say close or withdraw"),
        ('movement = "none"', "add 4H withdraw", "the line", "played without movement"),
    ],
)
@pytest.mark.parametrize("thrown", ["2D", "9D"])
def test_a_refused_heart_in_a_combo_says_why(thrown, rules, move, rule, words):
    fight = play_script(
        brawl(ADEPT, f'hand = "{thrown} 3S"', rules=rules),
        f"Ann: throw 9D \n Bo: throw {thrown} \n Ann: strike Bo 8C",
        settle=False,
    )
    with pytest.raises(fracas.IllegalMove, match=words) as refusal:
        fight.play("Ann", move)
    assert refusal.value.rule == rule


def test_with_dice_a_blow_to_stun_and_a_missed_shot_are_told_so():
    fight = play_script(
        brawl(
            'weapon = "club", rolls = [6, 6, 1, 1, 6, 6]',
            'weapon = "pistol", rolls = [1, 1, 6, 6, 1, 1]',
            system="traveller-dice",
        ),
        "Ann: strike Bo stun \n Bo: strike Ann",
    )
    log = fight.view()["log"]
    assert "Ann strikes at Bo with the club, to stun: 2 (1+1)." in log
    assert "The shot misses Ann." in log


def test_a_throw_is_previewed_with_what_beats_it():
    fight = play_script(brawl('hand = "KD AS"', 'hand = "2D 3D"'), "")
    assert fight.preview("Ann", "throw KD").startswith("It is outranked by four cards of a deck.")
    assert fight.preview("Ann", "throw AS") == "None outranks it. You give up a card worth 10."
