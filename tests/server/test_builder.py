"""The calls behind the builder and the lab's page."""

import base64
import json

import psutil
import pytest
from server.club import KEY

import fracas
from fracas.engine.model.registry import system_ids
from fracas.files.encounters import from_data
from fracas.importing.rosters import read_roster
from fracas.lab import sim

ORC = {"name": "Orc", "side": "foes", "hd": "1", "ac": 6}
HERO = {"name": "Ann", "side": "party", "class": "fighter", "level": 3, "ac": 4}
DRAFT = {"system": "odnd", "title": "A test", "fighter": [HERO, ORC | {"count": 2}]}


def post(club, path, **body):
    reply = club.call("POST", f"/api/builder/{path}", body=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def news(club, study, **body):
    reply = club.call("POST", f"/api/lab/{study}", body=body)
    assert reply.status_code == 200, reply.text
    return [json.loads(line) for line in reply.text.splitlines()]


def places(club, **changes):
    faults = post(club, "check", draft=DRAFT | changes)["faults"]
    return [(fault["at"], fault["field"]) for fault in faults]


def upload(content):
    return base64.b64encode(content).decode()


def test_every_call_needs_the_host_key(club):
    referee = club.open(example="odnd/duel", people=["Aldith"]).referee.token
    paths = [f"builder/{name}" for name in ("check", "read", "character", "sheets")]
    paths += [f"lab/{name}" for name in ("chances", "sim", "compare", "audit")]
    assert {club.call("POST", f"/api/{path}", referee, {}).status_code for path in paths} == {401}
    assert club.call("GET", "/api/builder/forms/odnd", referee).status_code == 401


@pytest.mark.parametrize("system", system_ids())
def test_an_example_comes_back_from_the_builder_as_the_same_encounter(club, system):
    draft = post(club, "read", example=f"{system}/party")["draft"]
    text = post(club, "check", draft=draft)["text"]
    assert fracas.loads(text).data() == fracas.load(f"{system}/party").data()


@pytest.mark.parametrize("system", system_ids())
def test_a_made_character_can_fight_the_whole_bestiary(club, system):
    made = post(club, "character", system=system, seed=5, at_random=True)
    foes = club.call("GET", f"/api/builder/forms/{system}").json()["bestiary"]
    fighters = [made["sheet"] | {"name": "New", "side": "a"}, *(f | {"side": "b"} for f in foes)]
    verdict = post(club, "check", draft={"system": system, "fighter": fighters})
    assert verdict["faults"] == []
    assert {member["entry"] for member in verdict["members"]} == set(range(len(fighters)))


def test_every_bad_fighter_is_told_at_its_own_field(club):
    awkward = ORC | {"name": "Orc), ac: (", "damage": "lots"}
    fighters = [HERO | {"level": 0}, ORC, awkward, ORC | {"name": " "}]
    assert places(club, fighter=fighters) == [(0, "level"), (2, "damage"), (3, "name")]


def test_faults_beyond_one_sheet_have_their_places_too(club):
    assert places(club, fighter=[HERO, ORC, ORC]) == [(2, "name")]
    assert places(club, rules={"to_hit": {"9": "x"}}) == [("rules", "to_hit.9")]
    assert places(club, title="x" * 2000) == [("heading", "title")]
    assert places(club, fighter=[HERO]) == [("heading", "")]


@pytest.mark.parametrize(
    "changes", [{"system": 3}, {"fighter": "no"}, {"fighter": [1, None]}, {"rules": []}]
)
def test_a_draft_of_the_wrong_shape_is_a_fault_and_no_crash(club, changes):
    assert places(club, **changes)


def test_a_faulty_file_opens_to_be_mended_unless_some_of_it_would_be_lost(club):
    text = 'SYSTEM = "OdnD"\n[[fighter]]\nname = "Orc"\nside = "a"\nhd = "1"\nacc = 6\n'
    found = post(club, "read", file=upload(text.encode("utf-16")))
    assert found["draft"]["fighter"][0]["acc"] == 6
    assert "unknown key 'acc'" in found["faults"][0]["text"]
    refused = club.call("POST", "/api/builder/read", body={"text": f'titel = "x"\n{text}'})
    assert refused.status_code == 422
    assert "Did you mean 'title'" in refused.json()["detail"]


def test_a_roster_is_read_as_import_reads_it_and_its_scale_can_be_given(club):
    text = "Orc: HD 1, AC 12\nnot a monster at all"
    found = post(club, "read", text=text, system="odnd", options={"ac": "basic-fantasy"})
    roster = read_roster(text, "odnd", options={"ac": "basic-fantasy"})
    assert found["fighters"] == roster.fighters
    assert found["skipped"] == roster.data()["skipped"] != []
    assert found["fighters"] != post(club, "read", text=text, system="odnd")["fighters"]


def test_exported_sheets_read_back_the_same(club):
    csv = post(club, "sheets", draft=DRAFT)["csv"]
    found = post(club, "read", file=upload(csv.encode()), system="odnd")
    before, after = from_data(DRAFT), from_data(DRAFT | {"fighter": found["fighters"]})
    assert [(m.common, m.sheet) for m in after.members] == [
        (m.common, m.sheet) for m in before.members
    ]


def test_a_record_is_known_for_one_and_keeps_its_seed(club):
    record = fracas.load("odnd/duel").start(2**60 + 1).record()
    found = post(club, "read", file=upload(json.dumps(record).encode()))
    assert (found["kind"], found["names"]) == ("record", ["Aldith", "Ogre"])
    assert json.loads(found["record"]) == record
    cut = club.call("POST", "/api/builder/read", body={"text": json.dumps(record)[:200]})
    assert "cut short" in cut.json()["detail"]


def test_the_builders_odds_are_the_labs(club):
    draft = DRAFT | {"fighter": [HERO, ORC]}
    chances = news(club, "chances", draft=draft)[-1]["chances"]
    encounter = fracas.loads(post(club, "check", draft=draft)["text"])
    figures = sim(encounter, chances["fights"], seed=1).data()
    assert chances["wins"] == figures["wins"]
    assert chances["fighters"]["Ann"]["down"] == figures["fighters"]["Ann"]["down"]


def test_a_comparison_tells_its_progress_then_its_report_then_its_page(club):
    heard = news(club, "compare", draft=DRAFT, rules={"aces": "out"}, fights=20, seed=1)
    assert 0 < heard[0]["progress"]["share"] <= 1
    assert heard[-2]["report"]["fights"] == 20
    assert "<svg" in heard[-1]["html"]


def test_a_bad_study_is_refused_before_any_news(club):
    reply = club.call("POST", "/api/lab/compare", body={"draft": DRAFT, "rules": {"acse": "out"}})
    assert reply.status_code == 422
    assert "Did you mean 'aces'" in reply.json()["detail"]


def long_study(club):
    """Opens a study that would take days, as a context."""
    body, headers = {"draft": DRAFT, "fights": 10**9}, {"Authorization": f"Bearer {KEY}"}
    return club.http.stream("POST", "/api/lab/sim", json=body, headers=headers)


def test_a_stopped_study_reports_what_it_had_and_the_next_runs_whole(club):
    with long_study(club) as reply:
        heard = map(json.loads, reply.iter_lines())
        first = next(heard)
        assert club.call("POST", f"/api/lab/studies/{first['study']}/stop").status_code == 204
        *_, told, page = heard
    assert not told["report"]["complete"] and "Stopped early" in page["html"]
    assert told["report"]["fights"] >= first["progress"]["fights"] > 0
    assert news(club, "sim", draft=DRAFT, fights=20)[-2]["report"]["complete"]


def test_the_builders_odds_come_while_the_lab_is_full(own_club):
    lower = "import os\nfrom fracas.server import limits\nlimits.SLOW_JOBS_OF_A_KIND = 2"
    club = own_club(prelude=f"{lower}\nos.cpu_count = lambda: 1")
    with long_study(club), long_study(club):
        with long_study(club) as third:
            assert third.status_code == 429
        assert "chances" in news(club, "chances", draft=DRAFT | {"fighter": [HERO, ORC]})[0]


def test_tables_play_on_during_a_long_job_and_it_dies_with_its_caller(own_club):
    club = own_club()
    with long_study(club) as reply:
        lines = reply.iter_lines()
        assert "progress" in json.loads(next(lines))
        children = psutil.Process(club.process.pid).children()
        (worker,) = [one for one in children if "spawn_main" in " ".join(one.cmdline())]
        assert club.open(example="odnd/duel", people=["Aldith"], seed=1).step()
        assert "progress" in json.loads(next(lines))
    worker.wait(timeout=20)
    assert not worker.is_running()
    assert "Traceback" not in club.stop()
