"""Tables outlast crashes and full disks, and a database that cannot be trusted is not touched."""

import json
import shutil
import socket
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psutil
import pytest
from server.club import Opened, start_serving
from server.fights import BRAWL, at_anns_turn, brawl, melee

import fracas
from fracas.server.storage.data_directory import DATABASE, open_database

SAMPLES = Path(__file__).parents[1] / "samples"


def test_after_a_kill_every_table_carries_on_where_it_was(own_club):
    club = own_club()
    sealed, drawing, twin = melee(club), at_anns_turn(club), at_anns_turn(club)
    asked = sealed["Ann"].question()["id"]
    sealed["Ann"].play("defend Orc 1")
    sealed["Orc 1"].play("attack Ann")
    for table in (drawing, twin):
        table["Ann"].play("pass")
    expected = twin["Bob"].play("pass")["fighters"]
    guests = [sealed["Ann"], sealed["Orc 1"], sealed.referee, drawing["Bob"]]
    before = [guest.view(story=True) for guest in guests]
    unwatched = brawl(club, people=[], pace=0.05, rules={"max_rounds": 2})

    club.crash_and_restart()
    assert [guest.view(story=True) for guest in guests] == before
    assert sealed["Ann"].post("moves", question=asked, move="defend Orc 1")["waiting"][0] == "Ann"
    assert "Orc 1" in sealed["Orc 1"].post("undo")["waiting"]
    assert drawing["Bob"].play("pass")["fighters"] == expected
    with unwatched.spectator.live() as live:
        assert live.until(lambda view: view["result"])["table"]["trouble"] is None


def test_a_kill_in_the_thick_of_play_loses_no_acknowledged_move(own_club):
    club = own_club()
    tables = [melee(club) for _ in range(4)]
    acknowledged, busy = dict.fromkeys(tables, 0), threading.Event()

    def keep_playing(table):
        with suppress(httpx.TransportError):
            while table.step():
                acknowledged[table] += 1
                if acknowledged[table] == 10:
                    busy.set()

    players = [threading.Thread(target=keep_playing, args=(table,)) for table in tables]
    for player in players:
        player.start()
    assert busy.wait(60)
    club.process.kill()
    for player in players:
        player.join()
    club.crash_and_restart()
    for table, moves in acknowledged.items():
        history = table.referee.ok("GET", "record")["history"]
        assert sum(kind == "move" for kind, _, _ in history) in (moves, moves + 1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs to limit another process's files")
def test_a_full_disk_refuses_the_move_and_corrupts_nothing(own_club):
    club = own_club()
    table, server = at_anns_turn(club), psutil.Process(club.process.pid)
    bots = brawl(club, people=[], pace=0.01, paused=True, rules={"max_rounds": 30})
    ann, room = table["Ann"], server.rlimit(psutil.RLIMIT_FSIZE)
    with table["Bob"].live() as bob, bots.spectator.live() as watcher:
        bob.next()
        before = ann.view()
        asked = before["questions"][0]["id"]
        bots.referee.set(paused=False)
        # Room for part of a write, as on a real disk.
        size = (club.folder / f"{DATABASE}-wal").stat().st_size
        server.rlimit(psutil.RLIMIT_FSIZE, (size + 5000, room[1]))
        assert "disk" in watcher.until(lambda view: view["table"]["trouble"])["table"]["trouble"]
        assert ann.refusal("moves", question=asked, move="pass") == (507, "not_saved")
        assert table.referee.refusal("rewind", moment=0) == (507, "not_saved")
        assert table.referee.refusal("tokens", role="referee") == (507, "not_saved")
        assert club.call("POST", "/api/tables", body={"encounter": BRAWL}).status_code == 507
        assert (ann.view(), bob.catch_up()) == (before, [])

        server.rlimit(psutil.RLIMIT_FSIZE, room)
        after = ann.post("moves", question=asked, move="pass")
        watcher.until(lambda view: not view["table"]["trouble"])
    club.crash_and_restart()
    assert (ann.view()["fighters"], ann.view()["log"]) == (after["fighters"], after["log"])
    assert len(club.call("GET", "/api/tables").json()) == 2


def test_a_move_is_stored_without_rewriting_the_fight(club):
    def chapters():
        with closing(sqlite3.connect(club.folder / DATABASE)) as database:
            return database.execute("SELECT * FROM chapter WHERE id = ?", [table.id]).fetchall()

    table = melee(club)
    for _ in range(9):
        table.step()
    earlier = chapters()
    table["Orc 1"].play("pass")
    *kept, added = chapters()
    assert kept == earlier and json.loads(added[2]) == [[["move", "Orc 1", "pass"]], []]


def test_a_table_outlasts_a_correction_to_its_rules(own_club):
    club = own_club()
    table = at_anns_turn(club)
    before = table["Ann"].view()
    club.stop()
    system = "__import__('fracas').load('traveller/duel').system"
    table.club = club = own_club(prelude=f"object.__setattr__({system}, 'revision', 999)")
    assert table["Ann"].view()["log"] == before["log"]
    assert (
        table["Ann"].refusal("moves", question=before["questions"][0]["id"], move="pass")[0] == 409
    )
    after = table["Ann"].play("pass")
    club.crash_and_restart()
    assert table["Ann"].view() == after


def sample_in(folder):
    folder.mkdir(exist_ok=True)
    return Path(shutil.copy(SAMPLES / "table-v1.sqlite", folder / DATABASE))


def edit(file, sql):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(sql)


def test_a_database_of_version_1_opens_and_an_edited_table_spoils_no_other(own_club, tmp_path):
    stored = json.loads((SAMPLES / "table-v1.json").read_text(encoding="utf-8"))
    whole, edited = stored["tables"]
    sql = f"UPDATE chapter SET data = replace(data, 'AS', 'AH') WHERE id = '{edited['id']}'"
    edit(sample_in(tmp_path / "data"), sql)
    club = own_club()
    ann = Opened(club, whole)["Ann"]
    assert ann.view()["log"][: len(stored["log"])] == stored["log"]
    assert ann.view()["table"]["title"] == "Kept from version 1"
    assert Opened(club, whole).step()
    reply = Opened(club, edited).referee.call("GET")
    assert (reply.status_code, reply.json()["error"]) == (500, "damaged")
    assert Opened(club, edited).referee.call("DELETE").status_code == 204
    assert "no longer matches its checksum" in club.stop()


def scribble(file):
    data = file.read_bytes()
    file.write_bytes(data[:4096] + b"\xff" * 64 + data[4160:])


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda file: edit(file, "PRAGMA user_version = 99"), "format version 99.*Upgrade Fracas"),
        (lambda file: edit(file, "PRAGMA application_id = 1"), "not a database of Fracas"),
        (lambda file: edit(file, "DROP TABLE chapter"), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:8192]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-10]), "cut short"),
        (lambda file: file.write_bytes(b""), "empty"),
        (lambda file: file.write_bytes(b"Dear diary" * 500), "damaged"),
        (scribble, "damaged"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_left_untouched(tmp_path, harm, words):
    file = sample_in(tmp_path)
    harm(file)
    before = file.read_bytes()
    with pytest.raises(fracas.FracasError, match=words):
        open_database(tmp_path)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


def refusal_to_start(folder, *options):
    process = start_serving(folder, *options)
    try:
        printed = process.communicate(timeout=60)[0]
    finally:
        process.kill()
    assert process.returncode == 2 and "Traceback" not in printed
    return printed


def test_a_second_server_on_one_folder_is_told_so(club):
    assert "already serving" in refusal_to_start(club.folder)


def test_a_port_in_use_is_told_so(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal_to_start(tmp_path, "--port", str(port))


def test_a_host_key_is_made_once_and_put_in_the_link(own_club):
    club = own_club(key="")
    key = club.greeting.strip().partition("/#")[2]
    club.crash_and_restart()
    assert len(key) >= 32 and club.call("GET", "/api/tables", key).json() == []
