"""Whatever is sent to any route or socket is done, or refused in a few printable words."""

import base64
import json
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from urllib.parse import quote

import pytest
from fuzz.oddities import (
    LONGEST_MESSAGE,
    check_printable,
    json_values,
    mutate,
    runs,
    systems,
    texts,
    under_way,
)
from hypothesis import given
from hypothesis import strategies as st
from server.club import KEY, Club, Guest
from websockets.exceptions import ConnectionClosed

from fracas.files.toml_text import dumps
from fracas.server.http.app import ROUTERS

MARKUP = "<img src=x>"
ROUTES = [
    (method, route.path)
    for router in ROUTERS
    for route in router.routes
    for method in sorted(getattr(route, "methods", set()) - {"HEAD"})
]
AT_A_TABLE = "/api/tables/{table_id}"
# Sound calls to these are long studies, or start a worker, and have tests of their own.
SLOW = ("/api/lab/", "/chances", "/hint", "/replay", "/review", "/risk")
odd = json_values | st.just(MARKUP)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    unlimited = "from fracas.server import limits\nlimits.CALLS_AT_ONCE = limits.TABLES = 10**9"
    club = Club(tmp_path_factory.mktemp("club"), prelude=f"{unlimited}\nlimits.CAMPAIGNS = 10**9")
    yield club
    assert "Traceback" not in (printed := club.stop()), printed


def sound_bodies(system, question):
    """By the last word of the route."""
    fight = under_way(system, 2)
    encounter = fight.encounter
    draft, text, name = encounter.data(), dumps(encounter), encounter.names[0]
    about, move, whom = {"question": question["id"]}, question["moves"][0], {"fighter": name}
    file, study = base64.b64encode(text.encode()).decode(), {"fights": 2, "seed": 1}
    settings = {"title": "A", "pace": 1, "paused": True, "hints": False}
    roster = {"system": system, "side": "a", "options": {}, "encoding": "utf-8", "as_roster": True}
    sheet = {key: value for key, value in draft["fighter"][0].items() if key != "side"}
    return {
        "tables": [
            {"example": f"{system}/duel", "people": [[name]], "seed": 1, "manual": True},
            {"encounter": text, "rules": draft["rules"], **settings},
            {"record": fight.record() | {"people": [[name]]}, "paused": True},
        ],
        "{table_id}": [settings | {"archived": False, "runners": {name: "referee"}}],
        "moves": [about | {"move": move}, about | {"move": [move, move]}],
        "question": [about | {"after": [move]}],
        "preview": [about | {"move": move, "after": []}],
        "hint": [about],
        "yield": [whom],
        "outcomes": [{"wanted": "0-0", "outcomes": ["2S"]}, {"outcomes": [1]}],
        "rulings": [
            {"kind": "stat", "stat": encounter.system.gauges[0].key, "value": 1, **whom},
            {"kind": "give", "card": "2S", **whom},
            {"kind": "join", "fighters": [draft["fighter"][0] | {"name": "New"}]},
            {"kind": "join", "fighters": text},
            {"kind": "note", "text": MARKUP},
        ],
        "rewind": [{"moment": 0, "same_luck": True}],
        "seats": [{"fighters": [name], "seat": 1}],
        "tokens": [{"role": "seat", "seat": 1}],
        "next": [
            {"rest": {}, "side": encounter.sides[0], "answers": [0], "at_random": True},
            {"encounter": text, "replace": encounter.sides[0]},
            {"file": file, "rest": dict.fromkeys(encounter.system.rest.model_fields, 1)},
        ],
        "check": [{"draft": draft}],
        "sheets": [{"draft": draft}],
        "read": [{"example": f"{system}/duel"}, {"text": text}, {"file": file, **roster}],
        "character": [{"system": system, "seed": 1, "answers": [0, 0], "at_random": False}],
        "chances": [{"draft": draft}],
        "sim": [{"draft": draft, **study}],
        "compare": [{"draft": draft, "other": deepcopy(draft), "rules": {}, **study}],
        "audit": [{"draft": draft, **study}, {"system": system, **study}],
        "say": [whom | {"text": MARKUP}],
        "corrections": [{"moment": 0, "outcome": "2S", "at_most_lost": 1}],
        "retry": [{"moment": 0}],
        "campaigns": [{"system": system, "title": MARKUP, "rules": draft["rules"]}],
        "{campaign_id}": [{"title": MARKUP, "joining": True, "locked": False, "chain": []}],
        "players": [{"name": MARKUP}],
        "characters": [{"sheet": sheet}],
        "{character}": [{"sheet": sheet, "status": "retired", "version": 1}],
        "making": [{"seed": 1, "answers": [0], "at_random": True}],
        "reading": [{"text": text}],
        "rest": [{"rest": {}, "preview": False, "answers": [0]}],
        "encounters": [{"encounter": text}, {"draft": draft, "builder": {"runners": {}}}],
        "{encounter}": [{"draft": draft, "version": 1}],
        "monsters": [{"sheet": sheet}],
        "lessons": [{"system": system, "lesson": "strike"}],
    }


def check_told(text):
    told = json.loads(text)
    assert "<" not in text
    if isinstance(told, dict) and "error" in told:
        assert told["error"] not in ("fault", "damaged") and len(told["detail"]) < LONGEST_MESSAGE
        check_printable(told["detail"].split("\n"))
    elif isinstance(told, dict) and "questions" in told:
        check_printable(told)


def send(club, method, path, token, content=None, query=None):
    headers = {"Authorization": f"Bearer {token}"}
    with club.http.stream(method, path, content=content, headers=headers, params=query) as reply:
        kind = reply.headers.get("content-type", "")
        # The first news shows that a study has begun. Going away stops it.
        text = next(reply.iter_lines()) if "ndjson" in kind else reply.read().decode()
    assert reply.status_code < 500, text
    if reply.status_code >= 400 or "json" in kind:
        check_told(text)
    elif "html" in kind:
        assert MARKUP not in text


def a_campaign(club, system):
    made = club.call("POST", "/api/campaigns", body={"system": system, "title": "Fen"}).json()
    bodies, ids = sound_bodies(system, {"id": "0", "moves": ["pass"]}), {}
    for kind in ("character", "encounter"):
        path = f"/api/campaigns/{made['id']}/{kind}s"
        ids[kind] = club.call("POST", path, made["referee"], bodies[f"{kind}s"][0]).json()["id"]
    return made, ids


def call_oddly(club, draw, routes):
    method, route = draw(st.sampled_from(routes))
    system, last = draw(systems), route.rpartition("/")[2]
    names = under_way(system, 0).encounter.names
    manual = last == "outcomes"
    table = club.open(example=f"{system}/duel", people=names, seed=3, manual=manual)
    question = (table.referee.view()["questions"] or [{"id": "0", "moves": ["pass"]}])[0]
    if last in ("next", "rematch"):
        table.referee.post("rulings", kind="end")
    body = deepcopy(draw(st.sampled_from(sound_bodies(system, question).get(last, [{"a": 1}]))))
    for _ in range(draw(st.sampled_from([1, 1, 2, 0]))):
        if body:
            mutate(draw, body, draw(odd))
    content = json.dumps(body)
    if draw(st.integers(0, 9)) == 9:
        content = draw(odd.map(json.dumps) | st.binary())
    seat = table[question.get("fighter", names[0])].token
    tokens = [table.referee.token] * 4 + [seat, KEY] if AT_A_TABLE in route else [KEY]
    word = quote(draw(texts | st.just(MARKUP))[:300], safe="", errors="replace")
    places = {"table_id": table.id, "system": draw(st.sampled_from([system, word]))}
    if "{campaign_id}" in route:
        made, ids = a_campaign(club, system)
        tokens = [made["referee"]] * 4 + [made["join"]]
        places |= {"campaign_id": made["id"], **ids}
    path = route.format_map(defaultdict(lambda: word, places))
    query = draw(
        st.dictionaries(st.sampled_from(["log", "story", "peek"]), st.just("0"), max_size=1)
    )
    send(club, method, path, draw(st.sampled_from(tokens)), content, query)
    send(club, "GET", f"/api/tables/{table.id}", table.spectator.token)
    Guest(table, KEY).call("DELETE")


def is_slow(route):
    return any(part in route for part in SLOW)


@runs(70)
@given(st.data())
def test_any_call(club, data):
    routes = [one for one in ROUTES if not is_slow(one[1])]
    # Most can go wrong where there is a body.
    call_oddly(club, data.draw, [*routes, *[one for one in routes if one[0] != "GET"] * 3])


@runs(3)
@given(st.data())
def test_any_slow_call(club, data):
    call_oddly(club, data.draw, [one for one in ROUTES if is_slow(one[1])])


@runs(30)
@given(st.data())
def test_any_address(club, data):
    draw = data.draw
    word = (texts | st.sampled_from([MARKUP, "..", "../app.py"])).map(
        lambda text: quote(text[:300], safe="", errors="replace")
    )
    method, route = draw(st.sampled_from([*ROUTES, *[("GET", "/static/{system}")] * 9]))
    path = route.format_map(defaultdict(lambda: draw(word))) + draw(st.sampled_from(["", "/"]))
    method = draw(st.sampled_from([method, method, "PUT"]))
    send(club, method, f"{path}?log={draw(word)}", draw(st.sampled_from([KEY, MARKUP])))


@runs(30)
@given(st.data())
def test_any_socket_message(club, data):
    draw = data.draw
    table = club.open(example="traveller/duel", paused=True)
    messages = [{"token": table.referee.token, "peek": False}, {"type": "peek", "peek": True}]
    spoilt = draw(st.integers(0, 1))
    mutate(draw, messages[spoilt], draw(odd))
    messages = [json.dumps(message) for message in messages]
    if draw(st.booleans()):
        messages[spoilt] = draw(odd.map(json.dumps) | st.text(min_size=1) | st.binary(min_size=1))
    with suppress(ConnectionClosed), table.referee.live(messages[0]) as live:
        with suppress(ConnectionClosed):
            live.socket.send(messages[1])
            live.socket.send('{"type": "ping"}')
        while '"pong"' not in (text := live.socket.recv(timeout=30)):
            check_told(text)
    assert Guest(table, KEY).call("DELETE").status_code == 204
