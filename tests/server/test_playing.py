import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from server.fights import BRAWL, EVERYONE, at_anns_turn, brawl, melee

import fracas
from fracas.engine.model.registry import load_systems


@pytest.mark.parametrize("system", [system.id for system in load_systems()[0]])
def test_a_script_plays_the_very_fight_that_the_engine_would(club, system):
    fight, rng = fracas.load(f"{system}/duel", {"max_rounds": 6}).start(3), random.Random(1)
    me = fight.encounter.names[0]
    seat = club.open(example=f"{system}/duel", rules={"max_rounds": 6}, people=[me], seed=3)[me]
    view = seat.view()
    while True:
        while bots := [name for name in fight.waiting if name != me]:
            fight.play(bots[0], fracas.bot_move(fight, bots[0]))
        assert fight.view(me).items() <= view.items()
        if fight.result:
            break
        [question] = view["questions"]
        assert (question["fighter"], question["moves"]) == (me, fight.moves(me))
        move = rng.choice(question["moves"])
        fight.play(me, move)
        view = seat.post("moves", question=question["id"], move=move)
    assert (view["questions"], view["aftermath"]) == ([], fight.aftermath())


def test_the_same_answer_again_is_harmless_and_another_is_stale(club):
    ann = at_anns_turn(club)["Ann"]
    asked = ann.question()["id"]
    first = ann.post("moves", question=asked, move="strike Bob 5C")
    assert ann.post("moves", question=asked, move="Strike  bob 5c") == first
    assert ann.refusal("moves", question=asked, move="pass") == (409, "stale")
    assert ann.refusal("moves", question="nonsense", move="pass") == (409, "stale")
    assert ann.view() == first


def test_an_illegal_move_is_refused_in_the_games_words(club):
    ann = at_anns_turn(club)["Ann"]
    before = ann.view()
    reply = ann.call("POST", "moves", {"question": ann.question()["id"], "move": "strike Bob 3H"})
    assert (reply.status_code, reply.json()["error"]) == (422, "illegal")
    assert "Heart" in reply.json()["detail"]
    assert ann.view() == before


def test_only_its_seat_or_the_referee_moves_a_fighter(club):
    table = brawl(club)
    answer = {"question": table["Ann"].question()["id"], "move": "throw AS"}
    assert table["Bob"].refusal("moves", **answer) == (403, "forbidden")
    assert table.spectator.refusal("moves", **answer) == (403, "forbidden")
    assert table.referee.post("moves", **answer)["waiting"] == ["Bob"]


def test_sealed_moves_that_arrive_together_all_count(club):
    table = melee(club)
    for step in range(3):
        asked = table.referee.view()["questions"]
        assert [question["fighter"] for question in asked] == EVERYONE

        def send(question):
            return table[question["fighter"]].post("moves", question=question["id"], move="pass")

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(send, asked * 2))
        history = table.referee.ok("GET", "record")["history"]
        assert sum(kind == "move" for kind, _, _ in history) == 4 * (step + 1)


def test_a_choice_of_several_pieces_is_previewed_and_played_whole_or_not_at_all(club):
    ann = melee(club)["Ann"]
    before, asked = ann.view(), ann.question()["id"]
    following = ann.post("question", question=asked, after=["defend Orc 1"])["question"]
    assert following["moves"] == ["add Orc 2", "add Orc 3", "decline"]
    assert ann.post("question", question=asked, after=["pass"]) == {"question": None}
    assert "Orc 2" in ann.post("preview", question=asked, move="attack Orc 2")["text"]
    assert ann.refusal("moves", question=asked, move=["defend Orc 1", "add Orc 1"])[0] == 422
    assert ann.view() == before
    pieces = ["defend Orc 1", "add Orc 3", "decline"]
    assert ann.play(pieces)["fighters"]["Ann"]["sealed"] == pieces


def test_an_illegal_last_piece_is_refused_without_replaying_the_fight(own_club):
    club = own_club(
        prelude="from fracas.engine.history.timeline import Timeline as T\nT.back_to = None"
    )
    ann = at_anns_turn(club)["Ann"]
    move = ["strike Bob 7C", "add 6C", "add 9C"]
    assert ann.refusal("moves", question=ann.question()["id"], move=move) == (422, "illegal")


def test_a_seat_may_run_several_fighters(club):
    table = melee(club, people=["Ann", ["orc 1", "Orc 2"]])
    assert table["Orc 1"].token == table["Orc 2"].token
    view = table["Orc 1"].view()
    assert [question["fighter"] for question in view["questions"]] == ["Orc 1", "Orc 2"]
    assert view["table"]["runners"]["Orc 3"] == "bot"


def test_a_move_can_be_undone_until_somebody_else_acts(club):
    table = at_anns_turn(club)
    ann, before = table["Ann"], table["Ann"].view()
    assert not before["you"]["undo"]
    with table["Bob"].live() as bob:
        assert ann.play(["strike Bob 5C", "decline"])["you"]["undo"]
        bob.until(lambda view: view["questions"])
        assert table["Bob"].refusal("undo") == (409, "conflict")
        undone = ann.post("undo")
        assert (undone["fighters"], undone["log"]) == (before["fighters"], before["log"])
        bob.until(lambda view: not view["questions"])
        assert [line["text"] for line in bob.story] == before["log"]
    assert ann.refusal("moves", question=before["questions"][0]["id"], move="pass")[0] == 409
    ann.play(["strike Bob 6C", "decline"])
    table["Bob"].play("decline")
    assert ann.refusal("undo") == (409, "conflict")


def test_there_is_no_undo_once_a_card_is_drawn_or_sealed_choices_are_shown(club):
    table = at_anns_turn(club)
    assert table["Bob"].refusal("undo") == (409, "conflict")
    table["Ann"].play("pass")
    assert table["Ann"].view()["fighters"]["Ann"]["cards"] > 5
    assert table["Ann"].refusal("undo") == (409, "conflict")


def test_taking_back_a_sealed_choice_leaves_everyone_elses_standing(club):
    table = melee(club)
    table["Ann"].play("attack Orc 1")
    table["Orc 1"].play("pass")
    asked = table["Orc 2"].play("defend Ann")["questions"], table["Orc 3"].question()
    assert table["Ann"].post("undo")["waiting"] == ["Ann", "Orc 3"]
    assert (table["Orc 2"].view()["questions"], table["Orc 3"].question()) == asked
    assert table["Orc 1"].post("undo")["waiting"] == ["Ann", "Orc 1", "Orc 3"]
    assert table["Orc 2"].view()["fighters"]["Orc 2"]["sealed"] == ["defend Ann"]


def test_a_player_may_yield_out_of_turn_but_not_for_another(club):
    table = at_anns_turn(club)
    assert table["Bob"].refusal("yield", fighter="Ann") == (403, "forbidden")
    view = table["Bob"].post("yield", fighter="Bob")
    assert view["fighters"]["Bob"]["status"] == "surrendered"
    assert view["result"] == {"outcome": "win", "winner": "crew"}


def test_a_hint_is_a_legal_move_unless_the_referee_has_switched_hints_off(club):
    table = at_anns_turn(club, rules={"max_rounds": 2})
    question = table["Ann"].question()
    hint = table["Ann"].post("hint", question=question["id"])
    assert hint["move"] in question["moves"] and 0 <= hint["chance"] <= 1
    assert table["Bob"].refusal("hint", question=question["id"]) == (403, "forbidden")
    table.referee.set(hints=False)
    assert table["Ann"].refusal("hint", question=question["id"]) == (403, "forbidden")


def test_the_search_bot_plays_from_its_own_process(club):
    table = brawl(club, encounter=BRAWL + 'bot = "search"', people=["Ann"])
    with table["Ann"].live() as ann:
        assert ann.until(lambda view: view["waiting"] == ["Ann"])["table"]["trouble"] is None
    assert table.referee.view()["fighters"]["Bob"]["sealed"][0].startswith("throw")


def test_a_note_between_two_real_cards_survives_replay(club):
    referee = brawl(club, encounter=BRAWL.replace("hand =", "# ="), manual=True).referee
    referee.post("outcomes", outcomes=["2S"])
    referee.post("rulings", kind="note", text="A card falls on the floor.")
    view = referee.post("outcomes", outcomes=["3S"])
    assert (
        fracas.resume(referee.ok("GET", "record")).view(fracas.REFEREE)["fighters"]
        == view["fighters"]
    )


def test_real_cards_are_entered_by_their_owner_or_the_referee(club):
    table = brawl(club, encounter=BRAWL.replace("hand =", "# ="), manual=True)
    ann, bob = table["Ann"], table["Bob"]
    wanted = ann.view()["wanted"]
    assert (wanted["fighter"], wanted["yours"], bob.view()["wanted"]["yours"]) == (
        "Ann",
        True,
        False,
    )
    cards = [f"{rank}S" for rank in [*range(2, 11), *"JQKA"]]
    hand = cards[: wanted["count"]]
    assert bob.refusal("outcomes", outcomes=hand) == (403, "forbidden")
    assert ann.refusal("outcomes", outcomes=["2S", "2S"]) == (422, "illegal")
    assert ann.refusal("outcomes", outcomes=[*hand, "2H"]) == (403, "forbidden")
    view = ann.post("outcomes", wanted=wanted["id"], outcomes=hand)
    assert sorted(view["fighters"]["Ann"]["hand"]) == sorted(hand)
    assert table.referee.refusal("outcomes", wanted=wanted["id"], outcomes=hand) == (409, "stale")
    assert table.referee.post("outcomes", outcomes=hand)["waiting"] == ["Ann", "Bob"]


def test_a_hint_for_a_payment_names_every_card(club):
    table = at_anns_turn(club)
    asked = table["Ann"].question()["id"]
    table["Ann"].post("moves", question=asked, move=["strike Bob 6C", "add 5C"])
    table["Bob"].play("block 9C")
    asked = table["Bob"].question()["id"]
    hint = table["Bob"].post("hint", question=asked)
    assert [move.split()[0] for move in hint["moves"]] == ["lose", "lose"]
    paid = table["Bob"].post("moves", question=asked, move=hint["moves"])
    assert len(paid["fighters"]["Bob"]["hand"]) == 2
