import json

from server.club import Opened
from server.fights import BRAWL, at_anns_turn, brawl

import fracas


def finished(club):
    table = brawl(club, rules={"max_rounds": 2})
    while table.step():
        pass
    return table


def test_replay_frames_are_the_views_that_the_seat_had(club):
    table = brawl(club, rules={"max_rounds": 2})
    views = [table["Bob"].view()]
    while table.step():
        views.append(table["Bob"].view())
    seen = [(view["fighters"], view["waiting"], view["log"]) for view in views]
    replay, fighters, framed = table["Bob"].ok("GET", "replay"), {}, []
    for frame in replay["frames"]:
        fighters = fighters | frame["fighters"]
        log = [line["text"] for line in replay["story"][: frame["lines"]]]
        framed.append((fighters, frame["waiting"], log))
    assert framed == [now for at, now in enumerate(seen) if at == 0 or now != seen[at - 1]]


def test_chances_wait_for_the_end_and_are_placed_in_the_story(club):
    assert brawl(club)["Ann"].call("GET", "chances").status_code == 409
    table = at_anns_turn(club, rules={"max_rounds": 1})
    log = table.referee.post("rulings", kind="end", winner="crew")["log"]
    last = table["Ann"].ok("GET", "chances")["points"][-1]
    assert last == {"lines": len(log), "round": 1, "chances": {"crew": 1, "locals": 0}}


def test_downloads_are_a_seats_own_log_and_files_that_the_terminal_reads(club):
    table = finished(club)
    table.referee.set(title='Ann\'s "big" night/é')
    log = table["Ann"].call("GET", "log")
    assert log.headers["content-disposition"] == 'attachment; filename="ann-s-big-night-log.txt"'
    assert "\n".join(table["Ann"].view()["log"]) in log.text
    encounter = fracas.loads(table.referee.call("GET", "encounter").text)
    assert encounter.data() == fracas.loads(BRAWL, {"max_rounds": 2}).data()
    assert fracas.resume(table.referee.ok("GET", "record")).result == table["Ann"].view()["result"]


def test_a_table_opens_from_a_record_and_goes_on_as_it_would_have(club):
    fight = fracas.loads(BRAWL).start(9)
    fight.play("Ann", "throw AS")
    table = club.open(record=json.dumps(fight.record() | {"people": [["Ann"], ["Bob"]]}))
    for name, move in (("Bob", "throw 2D"), ("Ann", "pass")):
        fight.play(name, move)
        assert fight.view(name).items() <= table[name].play(move).items()
    edited = club.call("POST", "/api/tables", body={"record": fight.record() | {"log": []}})
    assert edited.status_code == 422 and "edited" in edited.json()["detail"]


def test_a_rematch_seats_everyone_again_with_the_links_that_they_have(club):
    assert brawl(club)["Ann"].refusal("rematch") == (409, "conflict")
    table = finished(club)
    again = table["Ann"].post("rematch")
    assert table.referee.post("rematch") == again
    assert table["Bob"].view()["table"]["rematch"] == again["id"]
    rematch = Opened(club, table.opened | again)
    assert rematch["Bob"].question()["moves"][0].startswith("throw")
    assert rematch.referee.ok("GET", "record")["seed"] != 5


def test_the_table_that_follows_another_is_opened_by_its_links(club):
    first = club.open(example="traveller/party", people=[["Mara", "Okoro"]], paused=True)
    people = ["Mara", "Okoro"]
    second = club.open(example="traveller/party", people=people, paused=True, follows=first.id)
    assert first["Mara"].view()["table"]["rematch"] == second.id
    assert second["Mara"].token == first["Mara"].token != second["Okoro"].token
    assert second.spectator.token == first.spectator.token
    latest = [table["id"] for table in club.call("GET", "/api/tables").json()[:2]]
    assert latest == [second.id, first.id]


def test_a_players_rematch_keeps_nobody_from_the_next_fight(club):
    first = brawl(club)
    first.referee.post("rulings", kind="end")
    rematch = Opened(club, first.opened | first["Ann"].post("rematch"))
    following = brawl(club, follows=first.id)
    assert following.opened["seats"] == first.opened["seats"]
    for table in (first, rematch):
        assert table["Bob"].view()["table"]["rematch"] == following.id


def test_every_system_is_described_with_a_rule_for_each_line_of_its_story(club):
    examples = club.call("GET", "/api/examples").json()
    for system in club.call("GET", "/api/systems").json():
        assert f"{system['id']}/duel" in [example["name"] for example in examples]
        table = club.open(example=f"{system['id']}/duel", rules={"max_rounds": 3})
        own = table.spectator.ok("GET", "system")
        assert all(own[key] == system[key] for key in ("id", "gauges", "verbs", "switches"))
        assert own["rules"]["max_rounds"] == 3
        cited = {line["rule"] for line in table.spectator.view(story=True)["story"]}
        assert cited and cited <= {rule["name"] for rule in system["rulebook"]}
        assert len(table.referee.ok("GET", "reinforcements")["encounter"]) == 2


def test_a_real_card_drawn_at_a_rest_is_typed(club):
    table = club.open(example="fantasy-core/duel", people=["Brenna"], paused=True, seed=1)
    table.referee.post(
        "rulings", kind="end", winner=table.referee.view()["fighters"]["Brenna"]["side"]
    )
    rest = {"new_sitting": True}
    asked = table.referee.post("next", rest=rest, manual=True)
    assert asked["question"] == "Which card did Brenna Draw?"
    typed = table.referee.post(
        "next", rest=rest, manual=True, answers=[asked["options"].index("7♥")]
    )
    assert "The Draw is 7♥: 7 points to spend." in typed["said"]
    assert table.referee.post("next", rest=rest)["question"].startswith("Points left")
