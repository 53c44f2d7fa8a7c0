"""Veils, speech, corrections, lessons and looking back, over HTTP."""

import json

from server.club import Guest, Opened

OGRE = """
system = "odnd"
[[fighter]]
name = "Ann"
side = "party"
class = "fighter"
level = 4
hp = 20
hand = "10S 9C 2D"
rolls = [6, 3]
[[fighter]]
name = "Ogre"
side = "foes"
hd = "{hd}"
ac = {ac}
hp = {hp}
rolls = [1]
"""


def test_a_veil_sends_a_seat_the_same_whatever_the_numbers_are(club):
    def all_that_ann_is_sent(**numbers):
        table = club.open(
            encounter=OGRE.format(**numbers), people=["Ann"], seed=1, veiled=["foes"], paused=True
        )
        ann = table["Ann"]
        asked = {"question": ann.question()["id"]}
        sent = [ann.post("hint", **asked), ann.post("preview", **asked, move="attack Ogre 10S")]
        ann.post("moves", **asked, move=["attack Ogre 10S", "decline"])
        table.referee.post(
            "rulings", kind="stat", fighter="Ogre", stat="hp", value=numbers["hp"] - 5
        )
        table.referee.post("rulings", kind="end")
        sent += [ann.view(story=True), ann.ok("GET", "replay"), ann.call("GET", "log").text]
        sent += [ann.ok("GET", "review"), ann.call("GET", "print").text, table.spectator.view()]
        assert ann.call("GET", "chances").status_code == 403
        return json.dumps(sent).replace(table.id, "")

    weak = all_that_ann_is_sent(hd="4+1", ac=5, hp=17)
    assert weak == all_that_ann_is_sent(hd="5", ac=6, hp=23)
    assert "bloodied" in weak


def test_a_player_speaks_for_their_own_fighter_and_upsets_nobodys_choice(club):
    table = club.open(example="traveller/duel", people=["Mara", "Brannock"], seed=1)
    asked = table["Brannock"].question()["id"]
    table["Mara"].post("say", fighter="Mara", text="<b>Last call.</b>")
    assert "Last call." in table.spectator.view()["log"][-1]
    assert table["Brannock"].question()["id"] == asked
    assert table["Mara"].refusal("say", fighter="Brannock", text="Ow.") == (403, "forbidden")


def test_a_secret_roll_is_told_to_the_referee_alone(club):
    table = club.open(example="odnd/duel", people=["Aldith"], seed=1)
    reply = table.referee.ok(
        "POST", "rulings", {"kind": "roll", "dice": "1d2+76000", "secret": True}, peek=False
    )
    assert "7600" in reply["rolled"] and "7600" not in json.dumps(table["Aldith"].view(story=True))


def test_a_mistyped_card_is_replaced_and_all_that_follows_is_kept(club):
    table = club.open(example="devils-staircase/duel", people=["Deputy Ames"], manual=True)
    cards = [f"{rank}S" for rank in range(2, 9)]
    table.referee.post("outcomes", outcomes=[*cards, *cards])
    wrong = next(one for one in table.referee.ok("GET", "moments") if one["act"] == "3S")
    assert table.referee.post("corrections", moment=wrong["moment"], outcome="KH") == {"lost": 0}
    fighters = table.referee.view()["fighters"]
    assert "KH" in fighters["Deputy Ames"]["hand"] and "3S" not in fighters["Deputy Ames"]["hand"]
    assert fighters["Slim Teague"]["cards"] == 7


def test_a_reissued_link_is_dead_at_every_table_that_shared_it(club):
    first = club.open(example="odnd/duel", people=["Aldith"], seed=1)
    again = first.referee.post("rematch")["id"]
    first.referee.post("tokens", role="seat", seat=1)
    third = club.open(example="odnd/duel", people=["Aldith"], follows=first.id)
    old = first["Aldith"].token
    assert [club.call("GET", f"/api/tables/{t}", old).status_code for t in (again, third.id)] == [
        401
    ] * 2
    third.referee.call("DELETE")
    assert first.referee.view()["table"]["rematch"] is None


def test_a_record_keeps_the_title_the_pause_and_the_runners(club):
    table = club.open(example="odnd/duel", people=["Aldith"], title="Ford", paused=True)
    table.referee.set(runners={"Ogre": "referee"})
    kept = club.open(record=table.referee.call("GET", "record").text).referee.view()["table"]
    assert (kept["title"], kept["paused"], kept["runners"]["Ogre"]) == ("Ford", True, "referee")


def test_a_wrong_move_in_a_lesson_is_played_out_and_taken_back(club):
    opened = club.call("POST", "/api/lessons", body={"system": "odnd", "lesson": "parrying"}).json()
    you = Guest(Opened(club, {"id": opened["id"], "referee": "", "spectator": ""}), opened["token"])
    wrong = you.play("decline")
    assert (
        wrong["fighters"]["Aldith"]["status"] == "dead" and not wrong["lesson"]["verdict"]["right"]
    )
    assert you.post("lesson", seen=wrong["lesson"]["id"])["fighters"]["Aldith"]["hp"] == 3
    assert you.play("parry KS")["lesson"]["finished"]
    assert opened["id"] not in club.call("GET", "/api/tables").text


def test_a_mistake_can_be_tried_again(club):
    table = club.open(
        encounter=OGRE.format(hd="4", ac=5, hp=1).replace("hp = 20", "hp = 1"),
        people=["Ann"],
        seed=1,
        paused=True,
    )
    table["Ann"].play("pass")
    table.referee.post("rulings", kind="end")
    [mistake] = table["Ann"].ok("GET", "review")["mistakes"]
    again = table["Ann"].post("retry", moment=mistake["moment"])
    view = club.call("GET", f"/api/tables/{again['id']}", again["token"]).json()
    assert mistake["moves"][0] in view["questions"][0]["moves"]
