import pytest
from server.club import KEY, Guest, Opened
from server.fights import BRAWL, at_anns_turn, brawl

import fracas

THUG = {"name": "Thug", "side": "locals", "upp": "777777"}


def hands_in(view):
    return [name for name, fighter in view["fighters"].items() if "hand" in fighter]


def test_the_referee_sees_everything_or_spares_the_players_hands(club):
    referee = brawl(club, people=["Ann"]).referee
    assert hands_in(referee.view()) == ["Ann", "Bob"]
    discreet = referee.view(peek=False)
    assert (hands_in(discreet), discreet["questions"]) == (["Bob"], [])
    with referee.live(f'{{"token": "{referee.token}", "peek": false}}') as live:
        assert hands_in(live.next()) == ["Bob"]
        live.socket.send('{"type": "peek", "peek": true}')
        assert hands_in(live.next()) == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("method", "path"),
    [("PATCH", ""), ("DELETE", "")]
    + [("GET", path) for path in ("links", "moments", "reinforcements", "record", "encounter")]
    + [("POST", path) for path in ("rulings", "rewind", "seats", "tokens")],
)
def test_nobody_else_may_do_the_referees_work(club, method, path):
    table = brawl(club)
    for guest in (table["Ann"], table.spectator):
        assert guest.call(method, path, {}).status_code == 403
    assert Guest(table, brawl(club).referee.token).call(method, path, {}).status_code == 401


def test_rulings_are_logged_make_questions_stale_and_survive_replay(club):
    table = at_anns_turn(club)
    asked, rule = table["Ann"].question()["id"], table.referee.post
    rule("rulings", kind="stat", fighter="Bob", stat="end", value=3)
    rule("rulings", kind="give", fighter="Ann", card="KC")
    rule("rulings", kind="join", fighters=[THUG])
    rule("rulings", kind="join", fighters='[[fighter]]\nname="Cook"\nside="Crew"\nupp="666666"')
    view = rule("rulings", kind="note", text="<b>The lights go out.</b>")
    assert table["Ann"].refusal("moves", question=asked, move="pass") == (409, "stale")
    assert (view["fighters"]["Bob"]["end"], view["fighters"]["Cook"]["side"]) == (3, "crew")
    assert view["log"][-1] == "<b>The lights go out.</b>"
    assert "KC" in table["Ann"].view()["fighters"]["Ann"]["hand"]
    assert table.referee.refusal("rulings", kind="stat", fighter="Bob", stat="luck")[0] == 422
    view = rule("rulings", kind="end", winner="locals")
    assert (
        fracas.resume(table.referee.ok("GET", "record")).view(fracas.REFEREE).items()
        <= view.items()
    )


def test_a_rewind_goes_back_with_fresh_luck_unless_asked(club):
    table = at_anns_turn(club)
    ann, referee, before = table["Ann"], table.referee, table["Ann"].view()
    asked = before["questions"][0]["id"]
    drawn = ann.play("pass")["fighters"]["Ann"]["hand"]
    point = referee.ok("GET", "moments")[-1]
    assert (point["fighter"], point["lines"]) == ("Ann", len(before["log"]))
    referee.post("rewind", moment=point["moment"], same_luck=True)
    assert ann.view()["log"] == before["log"]
    assert ann.refusal("moves", question=asked, move="pass") == (409, "stale")
    assert ann.play("pass")["fighters"]["Ann"]["hand"] == drawn
    referee.post("rewind", moment=point["moment"])
    assert ann.play("pass")["fighters"]["Ann"]["hand"] != drawn
    assert referee.refusal("rewind", moment=999) == (422, "invalid")


def test_a_rewind_past_a_reinforcement_keeps_its_players_link(club):
    table = at_anns_turn(club)
    table.referee.post("rulings", kind="join", fighters=[THUG])
    thug = Guest(table, table.referee.post("seats", fighters=["Thug"])["links"][2]["token"])
    assert "Thug" not in thug.ok("GET", "replay")["frames"][0]["fighters"]
    assert list(table.referee.post("rewind", moment=0)["table"]["runners"]) == ["Ann", "Bob"]
    assert thug.view()["you"]["fighters"] == []


def test_a_fighter_is_taken_over_left_to_its_bot_and_handed_back(club):
    table = brawl(club)
    ann, asked = table["Ann"], table["Ann"].question()["id"]
    table.referee.set(runners={"Ann": "referee"})
    assert ann.view()["questions"] == []
    assert ann.refusal("moves", question=asked, move="throw AS") == (403, "forbidden")
    assert table.referee.view(peek=False)["questions"][0]["id"] == asked
    table.referee.set(runners={"Ann": "player"})
    assert ann.question()["id"] == asked
    assert table.referee.set(runners={"Ann": "bot"})["waiting"] == ["Bob"]
    assert table.referee.set(runners={"Bob": "bot"})["result"] is not None


def test_bots_wait_while_paused_and_at_their_pace(club):
    referee = brawl(club, people=["Ann"], paused=True).referee
    assert referee.view()["waiting"] == ["Ann", "Bob"]
    assert referee.set(paused=False, pace=10)["waiting"] == ["Ann", "Bob"]
    assert referee.set(pace=0)["waiting"] == ["Ann"]


def test_a_bot_that_cannot_move_stops_and_says_so(club):
    stuck = BRAWL.replace('"2D 9C QD KH JS 8S"', '"2D 3H"\ndraws = "3H"')
    table = brawl(club, encounter=stuck, people=["Ann"])
    while not (view := table["Ann"].view())["table"]["trouble"]:
        table["Ann"].play(view["questions"][0]["moves"][-1])
    assert table.referee.set(runners={"Bob": "referee"})["table"]["trouble"] is None


def test_links_carry_the_token_in_the_fragment_and_say_how_to_let_phones_in(club):
    table = brawl(club)
    links = table.referee.ok("GET", "links")
    assert not links["reachable"] and "--host 0.0.0.0" in links["advice"]
    assert [link["role"] for link in links["links"]] == ["seat", "seat", "spectator", "referee"]
    assert links["links"][0]["url"] == f"{club.address}/t/{table.id}#{table['Ann'].token}"
    assert links["links"][0]["qr"].startswith("data:image/svg+xml")


def test_a_reissued_token_shuts_out_the_old_one_socket_and_all(club):
    table = brawl(club)
    with table["Ann"].live() as old:
        old.next()
        links = table.referee.post("tokens", role="seat", seat=1)["links"]
        assert old.next()["error"] == "bad_token"
    assert table["Ann"].call("GET").status_code == 401
    assert hands_in(Guest(table, links[0]["token"]).view()) == ["Ann"]


def test_a_fighter_moved_to_another_seat_leaves_the_first(club):
    table = brawl(club)
    table.referee.post("seats", seat=1, fighters=["Ann", "Bob"])
    assert hands_in(table["Ann"].view()) == ["Ann", "Bob"]
    assert hands_in(table["Bob"].view()) == []


def test_the_host_lists_renames_archives_and_deletes_tables(club):
    table = brawl(club)
    host, asked = Guest(table, KEY), table["Ann"].question()["id"]
    assert hands_in(host.set(title="Tuesday", archived=True)) == []
    listed = club.call("GET", "/api/tables").json()[0]
    assert (listed["title"], listed["archived"]) == ("Tuesday", True)
    assert Opened(club, listed)["Ann"].token == table["Ann"].token
    assert table["Ann"].refusal("moves", question=asked, move="throw AS") == (409, "conflict")
    table.referee.set(archived=False)
    table["Ann"].play("throw AS")
    with table.spectator.live() as live:
        live.next()
        assert host.call("DELETE").status_code == 204
        assert live.next()["error"] == "not_found"
    assert table.referee.call("GET").status_code == 404
