"""The solver against icepool, which is told the same fights in its own terms."""

from fractions import Fraction

import icepool
import pytest

import fracas
from fracas.bots import bots_for
from fracas.kit import Bot
from fracas.lab.running.solver import TooManyStates, solve


class Swinger(Bot):
    def choose(self, window):
        return window.menu.nth(0)


def solved(system, rules, ann, bo, bot="tactician"):
    fighters = [{"name": "Ann", "side": "a", **ann}, {"name": "Bo", "side": "b", **bo}]
    encounter = fracas.Encounter({"system": system, "rules": rules, "fighter": fighters})
    named = isinstance(bot, str)
    return solve(encounter, bots_for(encounter, dict.fromkeys("ab", bot)) if named else [bot] * 2)


def one_hit_duel(rounds):
    """Ann, a level ahead, and Bo each fall to any hit. Tied initiative is rolled again."""
    edge = 2 @ icepool.d6 + 1 - 2 @ icepool.d6
    ann_first = edge.reroll([0], depth="inf").probability(">", 0)
    ann_hits, bo_hits = edge.probability(">", 0), edge.probability("<", 0)
    reaching = sum(((1 - ann_hits) * (1 - bo_hits)) ** before for before in range(rounds))
    return reaching * ann_hits * (ann_first + (1 - ann_first) * (1 - bo_hits))


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_dice_duel_is_solved_to_the_fraction(rounds):
    rules = {"wear_down": "none", "movement": "none", "max_rounds": rounds}
    odds = solved("traveller-dice", rules, {"upp": "111", "skills": {"boxing": 1}}, {"upp": "111"})
    assert odds.wins["a"] == one_hit_duel(rounds)
    assert sum(odds.wins.values()) + odds.stalemate == Fraction(1)


def test_a_long_broken_hearts_duel_matches_icepools_chain():
    """One swing each a turn, at once, and two hits fell: a Shield that stays lost, then a Heart."""
    sheet = {"swords": 1, "shields": 1, "hearts": 1, "weapon": "knife"}
    odds = solved("broken-hearts", {"shields": "fight"}, sheet | {"ranks": 1}, sheet, Swinger())

    def turn(left, ann_hits, bo_hits):
        ann, bo = left
        return left if 0 in left else (ann - bo_hits, bo - ann_hits)

    swing = 2 @ icepool.d6
    ends = icepool.map(turn, icepool.Die([(2, 2)]), swing <= 3, swing <= 2, star=False, repeat=200)
    ann_wins = ends.map(lambda ann, bo: ann > 0 and bo == 0).probability(True)
    assert float(odds.wins["a"]) == pytest.approx(float(ann_wins), abs=1e-12)
    assert float(odds.draw) == pytest.approx(float(ends.probability((0, 0))), abs=1e-12)


def test_random_bots_are_solved_by_the_chances_of_their_moves():
    rules = {"wear_down": "none", "movement": "none", "max_rounds": 2}
    odds = solved("traveller-dice", rules, {"upp": "111"}, {"upp": "111"}, "random")
    assert 0 < odds.wins["a"] == odds.wins["b"] < Fraction(1, 2)


def test_a_fight_with_hands_of_cards_is_refused():
    with pytest.raises(TooManyStates):
        solved("traveller", {}, {"upp": "777"}, {"upp": "777"})
