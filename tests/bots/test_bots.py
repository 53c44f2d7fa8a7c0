from collections import Counter

import pytest
from scenes import brawl, play_on

import fracas
from fracas.bots.advice.chances import winning_chances
from fracas.bots.advice.hints import hint
from fracas.testing import play_script

ANN_FIRST = "Ann: throw 9D \n Bo: throw 2D \n"


def test_random_is_uniform_and_never_leaves():
    scene = fracas.loads(brawl('hand = "9D 2H 3H"', 'hand = "2D 3C", position = 5'))
    fights = [play_script(scene.start(seed), ANN_FIRST) for seed in range(600)]
    chosen = Counter(fracas.bot_move(fight, "Ann", "random") for fight in fights)
    assert set(chosen) == set(fights[0].moves("Ann")) - {"flee"}
    assert all(70 < times < 130 for times in chosen.values())


@pytest.mark.parametrize("bot", ["random", "tactician", "search:60"])
def test_a_bots_choice_does_not_depend_on_the_foes_hand(bot):
    def choice(hidden):
        scene = brawl('hand = "9D 2C 7S KS 4H"', f'hand = "2D {hidden}"')
        return fracas.bot_move(play_script(scene, ANN_FIRST), "Ann", bot)

    assert choice("AS QS 10H") == choice("2C 3C 4C")


def test_search_finishes_a_foe_who_is_down_to_one_card():
    scene = brawl('hand = "9D 2H JK"', 'hand = "2D 2C"', rules="jokers = true")
    fight = play_script(scene, ANN_FIRST)
    fight.play("Ann", fracas.bot_move(fight, "Ann", "search:200"))
    assert play_on(fight).result["winner"] == "a"


def test_a_bad_budget_is_refused():
    with pytest.raises(fracas.FracasError, match="no budget for search"):
        fracas.bot_move(fracas.load("traveller/duel").start(1), "Mara", "search:lots")


def test_a_hint_rests_only_on_what_the_seat_knows():
    def advice(hidden):
        scene = brawl('upp = "222", hand = "9D KS 3H"', f'upp = "222", hand = "2D {hidden}"')
        return hint(play_script(scene, ANN_FIRST), "Ann")

    advised = advice("AS")
    assert advised == advice("2C")
    assert advised.move == "strike Bo KS"


def test_the_chance_of_winning_ends_at_certainty():
    fight = play_on(fracas.load("traveller-dice/sparring").start(2))
    swings = winning_chances(fight)
    assert 0 < swings.points[0][2]["red"] < 1
    assert swings.points[-1][2][fight.result["winner"]] == 1
    assert swings.turn is not None
