"""The Python API, on Traveller."""

import copy
import gc
import json
import os
import subprocess
import sys

import pytest
from scenes import brawl, play_on, seen

import fracas
from fracas.testing import play_script

DUEL = brawl('hand = "9D 8C 3C 5H", skills = { boxing = 2 }', 'hand = "2D 4C 2S 3S 4S 5S"')
ANN_FIRST = "Ann: throw 9D \n Bo: throw 2D \n"


def test_the_version_names_the_build():
    command = [sys.executable, "-m", "fracas", "--version"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert (
        said
        == f"fracas {fracas.__version__} ({os.getenv('FRACAS_EXPECTED_BUILD', 'plain Python')})\n"
    )


def test_a_seed_gives_the_same_fight_and_another_seed_another():
    logs = [play_on(fracas.load("traveller/party").start(seed)).view()["log"] for seed in (7, 7, 8)]
    assert logs[0] == logs[1] != logs[2]


def test_a_hand_shows_only_to_its_holder_and_the_referee():
    fight = fracas.load("traveller/duel").start(1)
    holds = {
        viewer: [name for name, me in fight.view(viewer)["fighters"].items() if "hand" in me]
        for viewer in (None, "Mara", fracas.REFEREE)
    }
    assert holds == {None: [], "Mara": ["Mara"], fracas.REFEREE: ["Mara", "Brannock"]}
    assert fight.view("Mara")["log"][1] == "Brannock draws twelve cards."


def test_a_view_is_plain_data_that_cannot_change_the_fight():
    fight = fracas.load("traveller/duel").start(1)
    view = fight.view("Mara")
    kept = json.loads(json.dumps(view))
    view["fighters"]["Mara"]["hand"].clear()
    view["log"].clear()
    assert fight.view("Mara") == kept


@pytest.mark.parametrize("text", ["throw 9D", "THROW 9d", "  throw   9♦ ", "throw 9♦\ufe0f"])
def test_a_move_reads_as_people_type_it(text):
    fight = fracas.loads(DUEL).start(1)
    fight.play("ann", text)
    assert fight.view("Ann")["fighters"]["Ann"]["sealed"] == ["throw 9D"]


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        ("Bo", "pass", "It is not Bo's move"),
        ("Anne", "pass", "Did you mean 'Ann'?"),
        ("Ann", "", "No move was given"),
        ("Ann", None, "A move is text"),
        ("Ann", "x" * 5000, "at most 300 characters"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused(name, move, words):
    fight = play_script(DUEL, ANN_FIRST)
    with pytest.raises(fracas.IllegalMove, match=words.replace("?", r"\?")):
        fight.play(name, move)


def test_the_pieces_of_one_choice_are_played_all_or_not_at_all():
    fight = play_script(DUEL, ANN_FIRST)
    before = fight.record()
    with pytest.raises(fracas.IllegalMove):
        fight.play("Ann", "strike Bo 8C", "add 5H")
    assert fight.record() == before
    fight.play("Ann", "strike Bo 8C", "add 3C")
    assert fight.waiting == ["Bo"]


def test_the_next_piece_of_a_choice_can_be_seen_without_playing():
    fight = play_script(DUEL, ANN_FIRST)
    following = fight.question("Ann", after=["strike Bo 8C"])
    assert [option["text"] for option in following["options"]] == ["add 3C", "decline"]
    assert fight.preview("Ann", "add 3C", after=["strike Bo 8C"]) == "The attack is worth 11."
    assert fight.question("Ann", after=["pass"]) is None


def test_a_copy_is_independent_and_goes_the_same_way():
    fight = play_on(fracas.load("traveller/duel").start(4), moves=5)
    before, twin = fight.record(), copy.deepcopy(fight)
    play_on(twin)
    assert fight.record() == before
    assert play_on(fight).record() == twin.record()


def test_rewinding_keeps_or_changes_the_luck():
    fight = play_script(brawl('hand = "9D 2C", skills = { gun = 6 }', 'hand = "2D 3C"'), ANN_FIRST)
    moment = fight.moment
    fight.play("Ann", "pass")
    again = [play_script(fight.rewound(moment, same_luck=s), "Ann: pass") for s in (True, False)]
    assert (
        seen(again[0], "Ann")["hand"] == seen(fight, "Ann")["hand"] != seen(again[1], "Ann")["hand"]
    )


def test_a_player_can_undo_alone_only_while_nothing_hidden_came_out():
    fight = play_script(DUEL, "Ann: throw 9D")
    assert fight.can_undo(["Ann"]) and not fight.can_undo(["Bo"])
    assert not play_script(fight, "Bo: throw 2D").can_undo(["Bo"])
    assert not play_script(fight, "Ann: pass").can_undo(["Ann"])


def test_a_manual_fight_waits_for_each_card_and_refuses_one_that_is_gone():
    fight = fracas.loads(brawl("", 'hand = "2D"')).start(manual=True)
    assert (fight.waiting, fight.wanted["fighter"], fight.wanted["count"]) == ([], "Ann", 10)
    with pytest.raises(fracas.IllegalMove, match="cannot have drawn 2♠"):
        fight.enter("2S", "3S", "2S")
    fight.enter("2S", "3S")
    fight = fracas.resume(fight.record())
    fight.enter(*(f"{rank}H" for rank in range(2, 10)))
    assert (fight.wanted, seen(fight, "Ann")["cards"]) == (None, 10)


def test_a_fixed_card_that_is_gone_is_a_clear_error_and_changes_nothing():
    ann = 'hand = "9D 2C", draws = "2C", skills = { gun = 1 }'
    fight = play_script(brawl(ann, 'hand = "2D 3C"'), ANN_FIRST)
    before = fight.record()
    with pytest.raises(fracas.FracasError, match="Ann, draws: the next fixed card is not in"):
        fight.play("Ann", "pass")
    assert fight.record() == before


def test_chance_avoids_a_card_that_is_fixed_for_a_later_draw():
    text = """
    system = "odnd"
    fighter = [
      { name = "Ann", side = "a", class = "fighter", level = 60, hp = 9 },
      { name = "Orc", side = "b", hd = "1", hp = 9, draws = "KS KH KD" },
    ]
    """
    for seed in range(10):
        assert sorted(seen(fracas.loads(text).start(seed), "Orc")["hand"]) == ["KD", "KH", "KS"]


def test_a_fight_that_outlasts_max_rounds_is_a_stalemate():
    fight = play_script(
        brawl("", "", rules="max_rounds = 1, movement = 'none'", system="traveller-dice")
    )
    while fight.result is None:
        fight.play(fight.waiting[0], fight.moves(fight.waiting[0])[0])
    assert (fight.result, fight.round) == ({"outcome": "stalemate", "winner": None}, 1)


def test_rulings_are_told_and_survive_a_resume():
    fight = play_script(DUEL, ANN_FIRST)
    fight.overrule({"kind": "stat", "fighter": "Bo", "stat": "dex", "value": 2})
    fight.overrule({"kind": "give", "fighter": "Bo", "card": "AS"})
    fight.overrule({"kind": "take", "fighter": "Ann", "card": "3C"})
    fight.overrule({"kind": "join", "fighters": [{"name": "Cy", "side": "b", "upp": "777"}]})
    fight.overrule({"kind": "note", "text": "The lights go out."})
    fight.overrule({"kind": "yield", "fighter": "Bo"})
    again = fracas.resume(fight.record())
    assert again.view(fracas.REFEREE) == fight.view(fracas.REFEREE)
    assert "The referee gives Bo a card." in again.view("Ann")["log"]
    assert (seen(again, "Bo")["dex"], seen(again, "Cy")["cards"], again.result) == (2, 10, None)
    again.overrule({"kind": "end", "winner": "b"})
    assert fracas.resume(again.record()).result == {"outcome": "win", "winner": "b"}


def test_a_refused_ruling_changes_nothing():
    fight = play_script(DUEL, "Ann: throw 9D")
    before = fight.record()
    with pytest.raises(fracas.FracasError, match="Did you mean 'dex'"):
        fight.overrule({"kind": "stat", "fighter": "Bo", "stat": "dexx", "value": 2})
    assert fight.record() == before


def test_foes_named_like_a_move_do_not_list_one_move_twice():
    armed = {"name": "Ann", "side": "a", "upp": "777", "weapon": "club"}
    foes = [{"name": name, "side": "b", "upp": "777"} for name in ("Guard", "Guard stun")]
    fight = fracas.Encounter({"system": "traveller-dice", "fighter": [armed, *foes]}).start(1)
    while fight.waiting != ["Ann"]:
        fight.play(fight.waiting[0], "pass")
    strikes = [move for move in fight.moves("Ann") if move.startswith("strike")]
    assert len(set(strikes)) == len(strikes) == 4
    fight.play("Ann", 'strike "guard stun"')
    assert "Guard stun" in [line.get("target") for line in fracas.resume(fight.record()).lines]


def test_fights_go_the_same_way_while_the_collector_frees_others():
    """The compiled build reuses lists and steps, which the collector must not then clear."""

    def logs(collecting):
        for seed in range(12):
            fight = fracas.load("broken-hearts/party").start(seed)
            for _ in range(12):
                fight.play(fight.waiting[0], fight.moves(fight.waiting[0])[0])
            yield fight.view()["log"]
            circle = [fight]
            circle.append(circle)
            del fight, circle
            if collecting:
                gc.collect()

    assert list(logs(True)) == list(logs(False))
