"""Holes that a simple habit once found in a tactician."""

from collections import Counter

import pytest
from scenes import play_on, play_until_offered

import fracas
from fracas.bots.habit_bot import ALWAYS, AS_USUAL, CARDS_AHEAD, HIGHEST, LOWEST, NEVER, RANK, Habit
from fracas.lab.running.contests import contest
from fracas.lab.running.jobs import Job
from fracas.lab.setups.setup import Habitual, Setup


def mirror(system, sheet, **rules):
    fighters = [{"name": name, "side": name, **sheet} for name in "ab"]
    return fracas.Encounter({"system": system, "rules": rules, "fighter": fighters})


def winners_when_a_only_passes(duel):
    won = Counter()
    for seed in range(12):
        fight = duel.start(seed)
        while fight.result is None:
            name = fight.waiting[0]
            passes = name == "a" and "pass" in fight.moves(name)
            fight.play(name, "pass" if passes else fracas.bot_move(fight, name, "tactician"))
        won[fight.result["winner"]] += 1
    return won


def first_moves(duel, verb):
    """What the tactician does the first time that it could use the verb."""
    for seed in range(10):
        fight = duel.start(seed)
        yield fracas.bot_move(fight, play_until_offered(fight, verb), "tactician")


@pytest.mark.parametrize(
    "sheet",
    [
        {"skills": {"brawling": 3}},
        {"skills": {"boxing": 1, "martial_arts": 2}},
        {"skills": {"boxing": 1}, "weapon": "bottle"},
    ],
    ids=str,
)
def test_only_passing_does_not_beat_travellers_tactician(sheet):
    won = winners_when_a_only_passes(mirror("traveller", {"upp": "888", **sheet}, max_rounds=40))
    assert won["a"] <= won["b"] + 1


@pytest.mark.parametrize(
    "duel",
    [
        mirror("traveller", {"upp": "777", "skills": {"brawling": 1}}),
        mirror("devils-staircase", {"weapon": "knife", "position": 0}),
        mirror("devils-staircase", {"weapon": "shotgun"}),
        mirror("devils-staircase", {"endurance": 3}),
    ],
    ids=lambda duel: duel.system.id,
)
def test_equals_who_would_both_rather_wait_still_finish_the_fight(duel):
    assert all(play_on(duel.start(seed)).result["winner"] for seed in range(8))


@pytest.mark.parametrize(
    "sheet",
    [{"weapon": "knife"}, {"speed": 9, "endurance": 1}, {"speed": 9, "endurance": 3, "jokers": 1}],
    ids=str,
)
def test_where_beginning_is_ruinous_only_passing_gains_nothing(sheet):
    won = winners_when_a_only_passes(mirror("devils-staircase", sheet, max_rounds=9))
    assert won["a"] == 0
    assert won[None] > 0


def test_the_sturdier_brawler_takes_the_last_step():
    knife = {"weapon": "knife"}
    fights = (scene("devils-staircase", knife | {"endurance": n}, knife) for n in (4, 6, 7, 9))
    assert all(play_on(fight).result["winner"] for fight in fights)


@pytest.mark.parametrize(
    ("system", "sheet", "habit"),
    [
        ("devils-staircase", {"speed": 6, "endurance": 7}, Habit("dodge C", ALWAYS, LOWEST)),
        (
            "devils-staircase",
            {"speed": 9, "endurance": 10, "weapon": "shotgun", "jokers": 1},
            Habit("rest N", AS_USUAL, HIGHEST),
        ),
        ("traveller", {"upp": "777", "skills": {"boxing": 1}}, Habit("pass", ALWAYS)),
    ],
    ids=str,
)
def test_a_habit_that_once_won_two_fights_in_three_no_longer_does(system, sheet, habit):
    assert score_of(habit, mirror(system, sheet, max_rounds=60)) < 0.58


def score_of(habit, duel):
    against = contest(Setup(duel), Habitual(habit, "tactician"), "tactician", seed=1)
    with Job(jobs=1) as job:
        job.run_all([against.to(100)])
    return against.score().value


def test_taking_small_blows_does_not_beat_a_boxer_under_a_hand_limit():
    bout = mirror("traveller", BOXER, match="boxing", hand_limit=True, max_rounds=60)
    assert score_of(Habit("dodge H", NEVER, LOWEST, RANK, 9), bout) < 0.55


def test_waiting_for_a_lead_does_not_pay_with_shotguns():
    duel = mirror("devils-staircase", {"speed": 3, "weapon": "shotgun"}, max_rounds=20)
    assert score_of(Habit("attack T C", NEVER, LOWEST, CARDS_AHEAD, 1), duel) < 0.5


@pytest.mark.parametrize(("name", "move"), [("a", "attack b"), ("b", "defend a")])
def test_once_a_shield_is_gone_neither_blow_nor_defence_comes_at_a_fixed_step(name, move):
    data = mirror("broken-hearts", {"swords": 3, "ranks": 3, "shields": 1, "hearts": 6}).data()
    data["fighter"][0]["rolls"], data["fighter"][1]["rolls"] = [1, 1], [6, 6]
    duel = fracas.Encounter(data)
    fights = (played(duel.start(seed), "a attack b", "b attack a") for seed in range(20))
    assert {fracas.bot_move(fight, name, "tactician") for fight in fights} == {move, "pass"}


@pytest.mark.parametrize("system", ["traveller", "traveller-dice"])
def test_a_boxer_puts_down_the_bottle(system):
    duel = mirror(system, {"upp": "777", "skills": {"boxing": 2}, "weapon": "bottle"})
    assert set(first_moves(duel, "ready")) == {"ready fists"}


def test_a_brawler_puts_down_a_gun_that_he_never_learned():
    duel = mirror("traveller", {"upp": "777", "skills": {"brawling": 1}, "weapon": "pistol"})
    assert set(first_moves(duel, "ready")) == {"ready fists"}


def test_a_sure_spell_is_cast_before_a_blow_that_might_do():
    sheet = {"class": "magic-user", "level": 1, "hp": 3, "specials": [{"name": "Sleep", "uses": 1}]}
    assert all(move.startswith("use") for move in first_moves(mirror("odnd", sheet), "use"))


def test_the_boxing_match_is_mostly_fought_out():
    bout = fracas.load("traveller/boxing")
    assert sum(bool(play_on(bout.start(seed)).result["winner"]) for seed in range(6)) >= 4


def scene(system, a, b):
    fighters = [{"name": "a", "side": "a", **a}, {"name": "b", "side": "b", **b}]
    return fracas.Encounter({"system": system, "fighter": fighters}).start(1)


def played(fight, *moves):
    for name, move in (move.split(" ", 1) for move in moves):
        fight.play(name, move)
    return fight


def test_a_dodger_keeps_dodging_while_a_joker_is_held_back():
    shooter = {"speed": 6, "jokers": 1, "hand": "2S 4C KS", "draws": "KH"}
    dodger = {"speed": 6, "hand": "10S 4D 7C 7D", "draws": "2H"}
    fight = scene("devils-staircase", shooter, dodger)
    played(fight, "a attack b 2S", "b dodge 10S", "a add 4C")
    assert fracas.bot_move(fight, "b", "tactician").startswith("add")


BOXER = {"upp": "888", "skills": {"boxing": 3}}


def test_a_boxer_meets_a_combo_with_the_card_that_can_lead_one():
    fight = scene("traveller", BOXER | {"hand": "AS KC 9C"}, BOXER | {"hand": "2D 9H 8C 7C"})
    played(fight, "a throw AS", "b throw 2D", "a strike b KC", "a add 9C")
    assert fracas.bot_move(fight, "b", "tactician") == "block 8C"


def test_a_defence_laid_at_the_same_time_as_the_foes_gets_its_extra_card():
    boxer = BOXER | {"hand": "AS KC 9C 8C 7C 2D"}
    fight = played(scene("traveller", boxer, boxer), "a throw AS", "b throw AS")
    played(fight, "a strike b KC", "a add 9C", "b strike a KC", "b add 9C", "a block 8C")
    assert fracas.bot_move(fight, "a", "tactician") == "add 7C"


def test_damage_is_paid_with_a_spare_ten_before_the_extra_of_a_combo():
    boxer = {"upp": "888", "skills": {"boxing": 2}}
    fight = scene("traveller", boxer | {"hand": "AS 2D"}, boxer | {"hand": "2S 9C KC 10S 10H"})
    played(fight, "a throw AS", "b throw 2S", "a strike b 2D", "b decline")
    assert fracas.bot_move(fight, "b", "tactician") in ("lose 10S", "lose 10H")


def test_a_second_ten_goes_before_the_low_cards_of_a_long_combo():
    boxer = {"upp": "888", "skills": {"boxing": 4}}
    fight = scene("traveller", boxer | {"hand": "AS 2D"}, boxer | {"hand": "2S 3C 4C KC 10S QS"})
    played(fight, "a throw AS", "b throw 2S", "a strike b 2D", "b decline")
    assert fracas.bot_move(fight, "b", "tactician") == "lose 10S"


def test_a_heart_is_not_spent_to_keep_a_knife_that_brings_no_combo():
    knife = {"upp": "888", "skills": {"blade": 1}, "weapon": "knife"}
    fight = scene("traveller", knife | {"hand": "AS 4C"}, knife | {"hand": "2S KH 5D"})
    played(fight, "a throw AS", "b throw 2S", "a disarm b 4C")
    assert fracas.bot_move(fight, "b", "tactician") == "decline"


def test_a_blow_that_is_sure_to_wound_is_struck():
    brawler = {"upp": "777", "skills": {"brawling": 2}, "hand": "AS 6C 7C 10C"}
    fight = scene("traveller", brawler, {"upp": "777", "hand": "2S 5S"})
    played(fight, "a throw AS", "b throw 2S")
    assert fracas.bot_move(fight, "a", "tactician").startswith("strike")


def test_a_long_hand_keeps_its_best_heart():
    boxer = {"upp": "777", "skills": {"boxing": 1}}
    long = {"hand": "2S 5H KH 2D 3D 4D 5D 6D 7D 8D 9D"}
    fight = scene("traveller", boxer | {"hand": "AS 7C 2C 3C 4C 5C"}, boxer | long)
    played(fight, "a throw AS", "b throw 2S", "a strike b 7C")
    assert fracas.bot_move(fight, "b", "tactician") == "dodge 5H"


def test_a_master_boxer_is_held_and_not_struck_as_he_backs_away():
    boxer = {"upp": "777", "skills": {"boxing": 5}}
    fight = scene("traveller", boxer | {"hand": "AS 3H 4C"}, boxer | {"hand": "2S 4H KH KC"})
    played(fight, "a throw AS", "b throw 2S", "a withdraw b 3H")
    assert fracas.bot_move(fight, "b", "tactician") == "counter 4H"


def test_a_gunman_is_held_and_not_struck_as_he_backs_away():
    gunman = {"upp": "777", "weapon": "pistol", "hand": "AS 3H 4C"}
    fight = scene("traveller", gunman, {"upp": "777", "hand": "2S 4H KH KC"})
    played(fight, "a throw AS", "b throw 2S", "a withdraw b 3H")
    assert fracas.bot_move(fight, "b", "tactician") == "counter 4H"


def test_a_novice_gunman_sheds_a_low_heart_when_the_foe_sheds_one():
    gunman = {"upp": "777", "weapon": "pistol", "skills": {"gun": 1}}
    fight = scene("traveller", gunman | {"hand": "AS 9H 4C"}, gunman | {"hand": "2S 4H KH KC"})
    played(fight, "a throw AS", "b throw 2S", "a withdraw b 9H")
    assert fracas.bot_move(fight, "b", "tactician") == "counter 4H"


def test_a_quick_draw_is_mixed_since_each_choice_loses_to_another():
    duel = mirror("devils-staircase", {"endurance": 4}, showdown=True)
    moves = (fracas.bot_move(duel.start(seed), "a", "tactician") for seed in range(30))
    assert {move.split()[0] for move in moves} == {"attack", "dodge", "pass"}


def test_a_gunfighter_with_nothing_to_fear_shoots_one_who_only_passes():
    duel = mirror("devils-staircase", {"extra": True}, max_rounds=60)
    assert winners_when_a_only_passes(duel)["b"] >= 9


def test_a_gunfighter_with_no_cards_burns_rather_than_rest_before_a_joker():
    fight = scene("devils-staircase", {"hand": "JK", "draws": "KH"}, {"jokers": 1, "draws": "2H"})
    assert fight.waiting == ["a"]
    assert fracas.bot_move(fight, "a", "tactician") == "burn"
