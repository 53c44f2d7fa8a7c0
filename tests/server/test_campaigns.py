"""A campaign over HTTP: joining, the party, the library, fights, and never losing any of it."""

import json
import sqlite3
import subprocess
import sys

import pytest
from server.club import KEY

ALDITH = {"name": "Aldith", "class": "fighter", "level": 4, "ac": 2, "hp": 30}
RATS = (
    'system = "odnd"\ntitle = "Rats"\n[[fighter]]\nname = "Rat"\nside = "vermin"\nhd = "1"\nhp = 3'
)


class Campaign:
    def __init__(self, club, **body):
        self.club = club
        made = club.call("POST", "/api/campaigns", body=body or {"system": "odnd", "title": "Fen"})
        assert made.status_code == 200, made.text
        self.id, self.referee, self.join = (made.json()[key] for key in ("id", "referee", "join"))

    def call(self, method, path="", body=None, token=None):
        return self.club.call(
            method, f"/api/campaigns/{self.id}{path}", token or self.referee, body
        )

    def ok(self, *arguments, **more):
        reply = self.call(*arguments, **more)
        assert reply.status_code < 300, reply.text
        return reply.json() if reply.content else None

    def player(self, name, sheet=None):
        token = self.ok("POST", "/players", {"name": name}, token=self.join)["token"]
        return token, sheet and self.ok("POST", "/characters", {"sheet": sheet}, token=token)["id"]

    def fight(self, *characters):
        encounter = self.ok("POST", "/encounters", {"encounter": RATS})["id"]
        start = {"encounter": encounter, "characters": characters, "seed": 3}
        return self.ok("POST", "/fights", start)["table"]

    def rule(self, table, **ruling):
        reply = self.club.call("POST", f"/api/tables/{table}/rulings", self.referee, ruling)
        assert reply.status_code == 200, reply.text

    def wounded(self):
        """A player, their character, and a finished fight in which it lost some hit points."""
        token, character = self.player("Ann", ALDITH)
        table = self.fight(character)
        self.rule(table, kind="stat", fighter="Aldith", stat="hp", value=11)
        self.rule(table, kind="end", winner="party")
        return token, character, table

    def sheet(self):
        return self.ok("GET")["characters"][0]["sheet"]


def test_wounds_are_written_once_and_a_rest_heals_them(club):
    campaign = Campaign(club)
    _, _, table = campaign.wounded()
    shown = campaign.ok("POST", f"/fights/{table}/settle", {"preview": True})
    assert "11 of 30" in shown["account"][0] and campaign.sheet()["hp"] == 30
    campaign.ok("POST", f"/fights/{table}/settle")
    assert campaign.sheet()["hp"] == 11
    campaign.ok("POST", "/rest", {"rest": {"days": 4}})
    rested = campaign.sheet()["hp"]
    campaign.ok("POST", f"/fights/{table}/settle")
    assert 11 < rested == campaign.sheet()["hp"]
    assert campaign.ok("GET")["fights"] == [{"table": table, "settled": True}]
    assert campaign.call("POST", "/rest", {"rest": {"days": 4}, "after": 0}).status_code == 409


def test_a_players_link_opens_each_fight_until_it_is_reissued(club):
    campaign = Campaign(club)
    (ann, aldith), (bo, _) = campaign.player("Ann", ALDITH), campaign.player("Bo")
    table = f"/api/tables/{campaign.fight(aldith)}"
    seen = club.call("GET", table, ann).json()
    assert seen["you"]["fighters"] == ["Aldith"] and "hp" not in seen["fighters"]["Rat"]
    assert club.call("GET", table, bo).json()["you"]["role"] == "spectator"
    assert club.call("GET", table, campaign.referee).json()["fighters"]["Rat"]["hp"] == 3
    assert club.call("GET", table, campaign.join).status_code == 401
    assert club.call("GET", table, Campaign(club).referee).status_code == 401
    player = campaign.ok("GET")["players"][0]["id"]
    fresh = campaign.ok("POST", "/tokens", {"role": "player", "player": player})["token"]
    assert [club.call("GET", table, token).status_code for token in (ann, fresh)] == [401, 200]


def test_players_change_only_their_own_and_see_no_library(club):
    campaign = Campaign(club)
    (ann, aldith), (bo, _) = campaign.player("Ann", ALDITH), campaign.player("Bo")
    campaign.ok("POST", "/encounters", {"encounter": RATS})
    assert (
        "Rat"
        not in campaign.call("GET", token=ann).text + campaign.call("GET", "/print", token=ann).text
    )
    edit = ("PATCH", f"/characters/{aldith}", {"sheet": {"level": 5}})
    assert campaign.call(*edit, token=bo).status_code == 403
    assert campaign.ok(*edit, token=ann)["sheet"]["level"] == 5
    campaign.ok("PATCH", "", {"locked": True, "joining": False})
    assert campaign.call(*edit, token=ann).status_code == 403
    assert campaign.call("POST", "/players", {"name": "Cy"}, token=campaign.join).status_code == 403
    [change] = campaign.ok("GET", f"/characters/{aldith}/changes")
    campaign.ok("POST", f"/changes/{change['id']}/undo")
    assert change["by"] == "Ann" and campaign.sheet()["level"] == 4
    for path in ("/export", "/links"):
        assert campaign.call("GET", path, token=ann).status_code == 403


def test_two_tabs_cannot_overwrite_each_other_and_the_risk_follows_the_party(club):
    campaign = Campaign(club)
    _, aldith = campaign.player("Ann", ALDITH)
    campaign.player("Bo", {"name": "Pip", "class": "magic-user", "level": 1, "hp": 1})
    path = "/encounters/" + campaign.ok("POST", "/encounters", {"encounter": RATS})["id"]
    campaign.ok("PUT", path, {"encounter": RATS + "\ncount = 2", "version": 1})
    assert campaign.call("PUT", path, {"encounter": RATS, "version": 1}).status_code == 409
    together = campaign.ok("GET", f"{path}/risk")["wipes"]["party"]
    campaign.ok("PATCH", f"/characters/{aldith}", {"tonight": "away"})
    assert together < 0.05 < 0.5 < campaign.ok("GET", f"{path}/risk")["wipes"]["party"]


def test_a_flood_of_joins_is_held_back(club):
    campaign = Campaign(club)
    joins = [campaign.call("POST", "/players", {"name": f"P{n}"}, campaign.join) for n in range(40)]
    assert joins[0].status_code == 200 and joins[-1].status_code == 429


def fracas(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "fracas", *map(str, arguments)], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_survives_a_kill_and_moves_to_another_machine(own_club, tmp_path):
    club = own_club()
    campaign = Campaign(club)
    ann, _, table = campaign.wounded()
    campaign.ok("POST", f"/fights/{table}/settle")
    campaign.ok("PATCH", f"/fights/{table}", {"notes": "They fled north."})
    before = campaign.ok("GET")
    club.crash_and_restart()
    assert campaign.ok("GET") == before and campaign.ok("GET", token=ann)["title"] == "Fen"

    export = campaign.call("GET", "/export").text
    assert not any(token in export for token in (ann, campaign.referee, campaign.join, KEY))
    twin = Campaign(club, file=json.loads(export))
    [fight] = twin.ok("GET", "/journal")["fights"]
    assert (fight["notes"], fight["settled"], twin.sheet()["hp"]) == ("They fled north.", True, 11)
    logs = [
        club.call("GET", f"/api/tables/{t}", c.referee).json()["log"]
        for t, c in ((table, campaign), (fight["table"], twin))
    ]
    assert logs[0] == logs[1]

    file, elsewhere = tmp_path / "fen.json", ("--data", tmp_path / "elsewhere")
    fracas("campaign", "export", campaign.id, "-o", file, "--data", club.folder)
    fracas("campaign", "import", file, *elsewhere)
    report = json.loads(fracas("campaign", "sim", "Fen", "Rats", "-n", 40, "--json", *elsewhere))
    assert report["wins"]["party"] > 30


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ({"format": "fracas-campaign", "version": 99}, "Upgrade"),
        ([], "not a campaign"),
        ("{", "JSON"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why(club, file, words):
    reply = club.call("POST", "/api/campaigns", body={"file": file})
    assert reply.status_code == 422 and words in reply.json()["detail"]


def test_a_backup_made_while_serving_restores_beside_a_stale_journal(own_club, tmp_path):
    club = own_club()
    campaign = Campaign(club)
    fracas("backup", tmp_path / "copy", "--data", club.folder)
    campaign.player("Late")
    club.stop(kill=True)
    assert "kept in" in fracas("restore", tmp_path / "copy", "--data", club.folder)
    club.start()
    assert campaign.ok("GET")["players"] == []


@pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGHUP.")
def test_closing_the_terminal_leaves_everything_in_the_database_itself(own_club):
    club = own_club()
    Campaign(club)
    club.process.send_signal(1)
    club.process.communicate(timeout=30)
    assert not list(club.folder.glob("*-wal"))
    alone = sqlite3.connect(club.folder / "tables.sqlite")
    assert alone.execute("SELECT count(*) FROM campaign").fetchone() == (1,)
