"""The rules, switches and fine print that the scripted cases leave out."""

import re

import pytest

import fracas
from fracas.engine.core.redeal import redeal
from fracas.engine.core.stream import Stream
from fracas.testing import play_script


def fight(script="", rules="", ann='hand = "9S 2S KS"', bo='hand = "2H 9H"', cy="", settle=False):
    """Ann acts first. Each has 5 in every stat, and Bo stands 25 yards off."""

    def entry(name, side, fields, turned):
        draws = "" if "draws" in fields else f', draws = "{turned}"'
        return f'{{ name = "{name}", side = "{side}", {fields}{draws} }},'

    entries = entry("Ann", "a", ann, "KD") + entry("Bo", "b", bo, "3C")
    entries += entry("Cy", "a", cy, "2C") if cy else ""
    text = f'system = "devils-staircase"\nrules = {{ {rules} }}\nfighter = [{entries}]'
    return play_script(text, script, settle=settle)


def seen(fight, name, *keys):
    me = fight.view(fracas.REFEREE)["fighters"][name]
    return tuple(me[key] for key in keys) if len(keys) > 1 else me[keys[0]]


@pytest.mark.parametrize(("hit", "left"), [("meet", 4), ("exceed", 5)])
@pytest.mark.parametrize(
    "arms", ['weapon = "bow"', 'weapon = "fists", strength = 1, position = 25']
)
def test_an_exact_total_hits_only_under_meet(hit, left, arms):
    card = "4S" if "fists" in arms else "5S"
    done = fight(
        f"Ann: attack Bo {card}", f'hit = "{hit}"', f'hand = "{card}", {arms}', settle=True
    )
    assert seen(done, "Bo", "endurance") == left
    assert seen(done, "Ann", "shots") is None


def test_the_attack_card_is_face_down_but_its_joker_is_announced():
    laid = fight("Ann: attack Bo 9S joker", ann='hand = "9S JK"')
    assert "9♠" in laid.view("Ann")["log"][-1]
    assert "9♠" not in str(laid.view("Bo")) and "Joker" in laid.view("Bo")["log"][-1]
    assert seen(laid, "Ann", "jokers", "cards") == (0, 0)


def test_a_joker_that_misses_is_lost_and_does_not_ride_on_the_next_card():
    done = fight("Ann: attack Bo 2S joker\nAnn: add 9S", ann='hand = "2S 9S JK"')
    assert (seen(done, "Ann", "jokers"), seen(done, "Bo", "endurance")) == (0, 4)


def test_a_blind_hand_is_hidden_from_its_owner_and_played_oldest_first():
    blind = fight("Ann: attack Bo", 'cards = "blind"', ann='hand = "KS 2S"')
    assert "hand" not in blind.view("Ann")["fighters"]["Ann"]
    assert "K♠" not in str(blind.view("Ann"))
    assert seen(play_script(blind), "Bo", "endurance") == 3


def test_a_redeal_never_puts_a_joker_in_a_hand_or_face_down():
    game = fight("Ann: attack Bo 9S").timeline.game
    for seed in range(200):
        other = redeal(game, [], Stream(seed))
        assert [other.deck(me).copies(52) for me in other.fighters] == [2, 2]


def test_a_burn_in_the_showdown_shows_only_at_the_reveal():
    duel = fight(rules="showdown = true", ann='hand = "", draws = "JK 9S"')
    before = duel.view("Bo")
    play_script(duel, "Ann: burn\nAnn! burn (burning)")
    assert duel.view("Bo") == before
    play_script(duel, "Ann: attack Bo 9S\nBo: pass")
    assert seen(duel, "Ann", "endurance", "jokers", "cards") == (4, 1, 0)
    assert seen(duel, "Bo", "endurance") == 4


@pytest.mark.parametrize("cards", ["hand", "blind"])
def test_a_bot_cannot_tell_a_sealed_burn_from_the_size_of_any_pile(cards):
    duel = fight(rules=f'showdown = true, cards = "{cards}"', ann='hand = "", draws = "JK 9S"')

    def sizes():
        window = duel.window("Bo")
        piles = window.sample(Stream(1)).piles
        return [(window.size(place), pile.size) for place, pile in enumerate(piles)]

    before = sizes()
    duel.play("Ann", "burn")
    assert sizes() == before


def test_the_card_of_a_sealed_burn_shows_in_its_owners_hand():
    duel = fight("Ann: burn", "showdown = true", 'hand = "", draws = "JK 9S"')
    ann = duel.view("Ann")["fighters"]["Ann"]
    assert (ann["cards"], ann["hand"]) == (1, ["9S"])


def test_a_showdown_dodge_meets_every_shot_and_costs_no_attack():
    script = "Ann: attack Bo KS\nCy: attack Bo 9D\nBo: dodge 2H"
    done = fight(script, "showdown = true", cy='hand = "9D"')
    assert seen(done, "Bo", "endurance", "dodged") == (5, False)
    assert (done.round, done.view()["order"]) == (2, ["Ann", "Cy", "Bo"])


def test_no_shot_or_joker_is_spent_on_a_target_already_down():
    script = "Ann: attack Bo 9S\nCy: attack Bo 9D joker\nBo: pass\nAnn: kill"
    done = fight(script, "showdown = true", bo='hand = "2H", endurance = 1', cy='hand = "9D JK"')
    assert seen(done, "Cy", "shots", "jokers", "cards") == (6, 1, 0)


def test_a_shooter_downed_in_a_tie_still_fires_and_chooses():
    script = "Ann: attack Bo 9S\nBo: attack Ann 9H\nAnn: decline\nBo: kill"
    frail = 'endurance = 1, hand = "9S 9H"'
    done = fight(script, "showdown = true", frail, frail)
    assert (seen(done, "Ann", "status"), seen(done, "Bo", "status")) == ("dead", "out")


def test_a_target_who_declines_the_first_card_is_not_asked_again():
    done = fight("Ann: attack Bo 2S\nBo: decline\nAnn: add 9S")
    assert seen(done, "Bo", "endurance") == 4 and "pass" in done.moves("Bo")


def test_a_missed_blow_cannot_be_added_to_unless_it_was_dodged():
    weak = 'hand = "2S 9S", weapon = "fists", strength = 1, position = 25'
    assert fight("Ann: attack Bo 2S\nBo: decline", ann=weak).waiting == ["Bo"]


def test_an_empty_gun_strikes_with_strength():
    brawl = fight(ann='hand = "2S", strength = 2, position = 25')
    brawl.overrule({"kind": "stat", "fighter": "Ann", "stat": "shots", "value": 0})
    play_script(brawl, "Ann: attack Bo 2S")
    assert (seen(brawl, "Bo", "endurance"), seen(brawl, "Ann", "shots")) == (5, 0)


def test_a_rester_cannot_dodge_and_gets_a_card_next_turn():
    done = fight("Ann: rest\nBo: attack Ann 9H", ann='hand = "", draws = "KD 7S"')
    assert seen(done, "Ann", "endurance", "hand") == (4, ["7S"])


def test_with_no_cards_a_fighter_must_rest_or_burn():
    assert {move.split()[0] for move in fight(ann='hand = ""').moves("Ann")} == {"rest", "burn"}


def test_a_target_may_burn_to_dodge():
    done = fight("Ann: attack Bo 9S\nBo: burn, dodge 8H", bo='hand = "", draws = "2C 8H"')
    assert seen(done, "Bo", "endurance", "dodged") == (4, True)


def test_the_joker_and_kill_questions_come_before_the_wound_and_the_fall():
    frail = 'hand = "", endurance = 1'
    asked = fight("Ann: attack Bo 9S", 'jokers = "after-hit"', 'hand = "9S JK"', frail)
    assert (asked.moves("Ann"), seen(asked, "Bo", "endurance")) == (["joker", "decline"], 1)
    asked.play("Ann", "decline")
    assert seen(asked, "Bo", "endurance", "status") == (0, "standing")


def test_a_showdown_dodger_draws_at_full_speed_but_dodges_at_half_if_unskilled():
    bo = 'hand = "2H", speed = 9, skills = []'
    done = fight(
        "Ann: attack Bo KS\nCy: attack Bo 5D\nBo: dodge 2H",
        "showdown = true",
        ann='hand = "KS", speed = 6',
        bo=bo,
        cy='hand = "5D"',
    )
    assert (done.view()["order"], seen(done, "Bo", "endurance")) == (["Ann", "Bo", "Cy"], 3)


def test_a_showdown_blow_is_ordered_by_speed_and_lands_by_strength():
    ann = 'hand = "3S", speed = 9, strength = 1, weapon = "fists", position = 25'
    done = fight("Ann: attack Bo 3S\nBo: dodge 2H", "showdown = true", ann)
    assert (done.view()["order"], seen(done, "Bo", "endurance")) == (["Ann", "Bo"], 5)


def test_one_who_could_only_pass_is_not_asked_in_the_showdown_and_goes_last():
    duel = fight(rules="showdown = true", ann='hand = "", endurance = 1')
    assert duel.waiting == ["Bo"]
    assert play_script(duel, "Bo: dodge 2H").view()["order"] == ["Bo", "Ann"]


def test_jokers_after_the_hit_are_asked_in_order_in_a_tied_showdown():
    script = "Ann: attack Bo 9S\nBo: attack Ann 9H\nAnn: joker\nBo: joker"
    rules = 'showdown = true, jokers = "after-hit"'
    done = fight(script, rules, 'hand = "9S JK"', 'hand = "9H JK"')
    assert (done.result["outcome"], seen(done, "Ann", "status", "jokers")) == ("draw", ("out", 0))


def test_a_blind_burn_in_the_showdown_plays_the_card_unseen():
    rules = 'showdown = true, cards = "blind"'
    duel = fight("Ann: burn", rules, 'hand = "", draws = "KS"')
    assert duel.moves("Ann") == ["attack Bo", "dodge", "pass"]
    assert "K♠" not in str(duel.view("Ann"))
    play_script(duel, "Ann: attack Bo\nBo: pass")
    assert (seen(duel, "Ann", "endurance"), seen(duel, "Bo", "endurance")) == (4, 3)


def test_a_blind_fighter_plays_a_rested_card_after_those_held_longer():
    script = "Ann: rest\nBo: pass\nAnn: attack Bo"
    done = fight(script, 'cards = "blind"', 'hand = "5S", draws = "KD QS"', settle=True)
    assert (seen(done, "Ann", "hand"), seen(done, "Bo", "endurance")) == (["QS"], 4)


def test_a_burn_on_the_turn_does_not_win_back_the_attack_lost_to_a_dodge():
    script = "Ann: attack Bo 2S\nBo: dodge 2H\nAnn: decline\nBo: burn"
    moves = fight(script, bo='hand = "2H"').moves("Bo")
    assert {move.split()[0] for move in moves} == {"move", "rest", "pass"}


def test_the_ends_of_the_line_are_offered_though_no_multiple_of_five():
    walk = "Ann: move -15\nBo: pass\nAnn: move -35\nBo: pass\nAnn: move -47\nBo: pass\nAnn: flee"
    assert fight(walk, ann='hand = "2S", position = 3').result["winner"] == "b"


def test_a_file_can_add_a_weapon():
    rules = 'weapons = { Derringer = { range = 10, shots = 2 }, whip = { range = "melee" } }'
    armed = fight(rules=rules, ann='hand = "7S", weapon = "derringer"')
    assert armed.preview("Ann", "attack Bo 7S") == "12 against 13: a miss, by 1."
    assert seen(fracas.resume(armed.record()), "Ann", "shots") == 2


def test_a_joker_from_the_referee_goes_on_the_tally():
    given = fight()
    given.overrule({"kind": "give", "fighter": "Bo", "card": "JK"})
    assert seen(given, "Bo", "jokers", "cards") == (1, 2)


@pytest.mark.parametrize(
    ("script", "move", "rule"),
    [
        ("", "attack Bo 9S joker", "10: Jokers"),
        ("", "attack Bo", "3: tests"),
        ("", "burn", "13: burning"),
        ("", "move 25", "14: moving"),
        ("", "rest 3", "14: moving"),
        ("", "flee", "15: fleeing"),
        ("", "dodge 9S", "7: dodging"),
        ("", "kill", "11: the last wound"),
        ("Ann: attack Bo 9S", "add 2H", "7: dodging"),
        ("Ann: attack Bo 2S\nBo: decline", "rest", "8: continuous fire"),
        ("Ann: attack Bo 2S\nBo: dodge 2H\nAnn: decline", "attack Ann 9H", "7: a dodge costs"),
    ],
)
def test_a_refusal_names_its_rule(script, move, rule):
    asked = fight(script)
    with pytest.raises(fracas.IllegalMove, match=f"Rule {rule}"):
        asked.play(asked.waiting[0], move)


@pytest.mark.parametrize(
    ("script", "setup", "words"),
    [
        ("", {"rules": "showdown = true", "ann": 'hand = ""'}, "Burn .* in secret, or pass"),
        ("", {"ann": 'hand = "", endurance = 1'}, "out of cards, and must rest"),
        ("Ann: attack Bo 9S", {"bo": 'hand = ""'}, "Burn .* to dodge"),
        ("Ann: attack Bo 2S\nBo: decline", {"ann": 'hand = "2S"'}, "3 short .* Burn"),
        ("Ann: move -20\nBo: pass\nAnn: move -40\nBo: pass\nAnn: move -50\nBo: pass", {}, "flee"),
    ],
)
def test_a_prompt_offers_the_moves_that_are_open(script, setup, words):
    asked = fight(script, **setup)
    assert re.search(words, asked.question(asked.waiting[0])["prompt"])


@pytest.mark.parametrize(
    ("script", "move", "words"),
    [
        ("", "attack Bo 9S", "14 against 10: a hit for 1, unless a dodge takes off 5 or more."),
        ("Ann: pass\nBo: rest", "attack Bo KS", "15 against 10: a hit for 2."),
        ("Ann: attack Bo 2S\nBo: decline", "add 9S", "16 against 10: a hit for 1."),
    ],
)
def test_a_preview_warns_of_a_dodge_only_where_one_can_come(script, move, words):
    assert fight(script).preview("Ann", move) == words


def test_nobody_is_told_to_burn_a_last_point():
    with pytest.raises(fracas.IllegalMove, match=r"no cards, and must rest\. .Rule 13: burning"):
        fight(ann='hand = "", endurance = 1').play("Ann", "pass")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [('weapon = "revolvr"', "revolver"), ("speed = 11", "speed"), ("wounds = 5", "leaves none")],
)
def test_a_bad_sheet_says_why(fields, cause):
    with pytest.raises(fracas.FracasError, match=cause):
        fight(ann=fields)


@pytest.mark.parametrize(("stat", "left"), [("speed", 4), ("empathy", 5)])
def test_a_dodge_can_test_empathy(stat, left):
    bo = 'hand = "2H", speed = 1, empathy = 10'
    done = fight("Ann: attack Bo 9S \n Bo: dodge 2H", f'dodge_stat = "{stat}"', bo=bo, settle=True)
    assert seen(done, "Bo", "endurance") == left


@pytest.mark.parametrize(("stat", "first"), [("speed", "Ann"), ("logic", "Bo")])
def test_logic_can_set_the_order(stat, first):
    ann, bo = 'hand = "9S", logic = 1', 'hand = "2H", logic = 10'
    begun = fight(rules=f'order_stat = "{stat}"', ann=ann, bo=bo)
    assert begun.waiting == [first]
    assert f"with {stat.capitalize()}." in " ".join(begun.view()["log"])
