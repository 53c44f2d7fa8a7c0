import json

import pytest
from server.club import Guest
from server.fights import BRAWL, brawl

import fracas
from fracas.server import limits
from fracas.server.network import Network


@pytest.mark.parametrize("path", ["tables", "systems", "examples", "network"])
def test_the_hosts_calls_need_the_host_key(club, path):
    assert club.call("GET", f"/api/{path}").status_code == 200
    assert club.call("GET", f"/api/{path}", brawl(club).referee.token).status_code == 401
    assert club.http.get(f"/api/{path}").status_code == 401


@pytest.mark.parametrize("name", ["%3F%2A.js", "nul%00", "a:b", "nothing.css"])
def test_a_static_file_that_no_system_could_name_is_not_found(club, name):
    assert club.http.get(f"/static/{name}").status_code == 404


def test_other_names_and_other_sites_are_turned_away(club):
    def status(**headers):
        return club.call("GET", "/api/network", headers=headers).status_code

    assert status(Host=f"localhost:{club.port}") == status(Origin=club.address) == 200
    assert status(Host="elsewhere.invalid") == status(Host="localhost.elsewhere.invalid") == 400
    for origin in ("http://elsewhere.invalid", "null", f"http://127.0.0.1:{club.port + 1}"):
        assert status(Origin=origin) == 403


def test_beyond_loopback_it_answers_to_numbers_and_its_own_names_only(monkeypatch):
    monkeypatch.setattr("fracas.server.network.own_addresses", lambda: ["192.0.2.7"])
    network = Network("0.0.0.0", 8000)
    assert (
        network.described().items()
        >= {"address": "http://192.0.2.7:8000", "reachable": True}.items()
    )
    assert network.answers_to("192.0.2.7:8000") and not network.answers_to("elsewhere.invalid")
    proxied = Network("127.0.0.1", 8000, "https://table.invalid")
    assert proxied.answers_to("table.invalid") and not proxied.answers_to("192.0.2.7")
    assert proxied.is_own_page("https://table.invalid", "127.0.0.1:8000")


def test_pages_hold_no_secrets_and_every_reply_is_locked_down(club):
    table = brawl(club)
    page = club.http.get(f"/t/{table.id}")
    assert page.status_code == 200 and page.text == club.http.get("/t/other").text
    for reply in (page, table["Ann"].call("GET"), club.http.get("/nothing")):
        policy = reply.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert reply.headers["referrer-policy"] == "no-referrer"
        assert reply.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({}, "one of example, encounter and record"),
        ({"example": "traveller/dual"}, "Did you mean 'traveller/duel'?"),
        ({"example": "pyproject.toml"}, "There is no example"),
        ({"encounter": "system = "}, "Line 1"),
        ({"encounter": BRAWL, "people": ["Anne"]}, "Did you mean 'Ann'?"),
        ({"encounter": BRAWL, "people": ["Ann", ["ann"]]}, "Ann is named twice"),
        ({"encounter": BRAWL, "poeple": []}, "Did you mean 'people'?"),
        ({"encounter": BRAWL, "seed": "seven"}, "Seed: "),
        ({"encounter": BRAWL, "title": "\x1b[2J"}, "control character"),
        ({"record": "[1]"}, "not a Fracas record"),
    ],
)
def test_a_bad_opening_says_what_is_wrong(club, body, words):
    reply = club.call("POST", "/api/tables", body=body)
    assert reply.status_code == 422 and words in reply.json()["detail"]


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_length(club):
    table = brawl(club)
    headers = {"Authorization": f"Bearer {table['Ann'].token}"}
    for content in (b" " * 300_000, iter([b" " * 100_000] * 3)):
        reply = club.http.post(f"/api/tables/{table.id}/moves", content=content, headers=headers)
        assert (reply.status_code, reply.json()["error"]) == (413, "too_large")


def test_a_long_body_or_record_is_refused_without_the_server_reading_it(own_club):
    club = own_club(prelude="import fracas.server.wire as wire\nwire.from_json = wire.json = None")
    junk = [[]] * 200_000
    for path, body, words in [
        ("tables", {"record": junk}, "not a Fracas record"),
        ("tables", {"record": str(junk)}, "not a Fracas record"),
        ("builder/check", {"draft": {"fighter": junk}}, "over 100,000 values"),
        ("lab/sim", {"draft": {}, "seed": junk}, "Seed: this list should be a whole number"),
    ]:
        reply = club.call("POST", f"/api/{path}", body=body)
        assert reply.status_code == 422 and words in reply.json()["detail"]


def test_a_long_record_opens_as_data_or_as_text(club):
    first = club.open(example="odnd/party", seed=1)
    record = first.referee.ok("GET", "record")
    assert len(json.dumps(record)) > limits.SHORT_BYTES
    for given in (record, json.dumps(record)):
        log = club.open(record=given, paused=True).referee.view()["log"]
        assert log == fracas.resume(record).view(fracas.REFEREE)["log"]


def test_tables_and_calls_arerate_limited(own_club):
    lower = "limits.TABLES, limits.CALLS_AT_ONCE, limits.CALLS_A_SECOND = 1, 5, 0.01"
    club = own_club(prelude=f"from fracas.server import limits\n{lower}")
    table = brawl(club)
    second = club.call("POST", "/api/tables", body={"encounter": BRAWL})
    assert second.status_code == 409 and "Delete some" in second.json()["detail"]
    for guest, usual in ((table["Ann"], 200), (Guest(table, "wrong"), 401)):
        assert [guest.call("GET").status_code for _ in range(6)] == [usual] * 5 + [429]
    assert table["Bob"].call("GET").status_code == 200


def test_playing_on_is_never_too_fast(own_club):
    lower = "limits.CALLS_AT_ONCE, limits.CALLS_A_SECOND = 5, 0.01"
    table = brawl(own_club(prelude=f"from fracas.server import limits\n{lower}"))
    for _ in range(8):
        table.referee.play(table.referee.question()["moves"][0])
    assert 429 in [table.referee.call("GET").status_code for _ in range(6)]
