"""What a release stored opens whole, however the server that wrote it ended."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from server.club import Opened

from fracas.server.storage.data_directory import DATABASE

SAMPLES = Path(__file__).parents[1] / "samples"
KILLED_IN_MID_STEP = """
import os, pathlib, sqlite3, sys
from fracas.server.storage import data_directory as data

def migrate_until_killed(database, migrate=data.migrate):
    database.set_trace_callback(lambda sql: "COMMIT" in sql and os._exit(9))
    migrate(database)

data.migrate = migrate_until_killed
data.open_database(pathlib.Path(sys.argv[1]))
"""


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def test_version_1_with_its_journal_survives_a_kill_in_mid_migration(own_club, tmp_path):
    (folder := tmp_path / "data").mkdir()
    for ending in ("", "-wal"):
        shutil.copy(SAMPLES / f"crashed-v1.sqlite{ending}", folder / f"{DATABASE}{ending}")
    assert subprocess.call([sys.executable, "-c", KILLED_IN_MID_STEP, str(folder)]) == 9
    club, stored = own_club(), sample("crashed-v1.json")
    table = Opened(club, stored["table"])
    assert table["Mara"].view()["log"] == stored["log"]
    assert table.spectator.view()["round"] == table.referee.view()["round"]
    assert table.step()
    assert club.call("POST", "/api/campaigns", body={"system": "odnd", "title": "A"}).is_success


def test_a_database_of_version_2_keeps_its_campaign_and_links(own_club, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "table-v2.sqlite", tmp_path / "data" / DATABASE)
    club, stored = own_club(), sample("table-v2.json")
    view = club.call("GET", f"/api/campaigns/{stored['campaign']}", stored["player"]).json()
    assert view["characters"][0]["sheet"]["hp"] == 11
    assert club.call("GET", f"/api/tables/{stored['table']}", stored["player"]).json()["result"]


def test_a_campaign_exported_in_version_1_opens(club):
    made = club.call("POST", "/api/campaigns", body={"file": sample("campaign-v1.json")}).json()
    view = club.call("GET", f"/api/campaigns/{made['id']}", made["referee"]).json()
    assert view["characters"][0]["sheet"]["hp"] == 11 and view["encounters"][0]["title"] == "Rats"
    table = view["fights"][0]["table"]
    assert club.call("GET", f"/api/tables/{table}/replay", made["referee"]).json()["frames"]
