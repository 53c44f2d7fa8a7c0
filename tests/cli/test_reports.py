import json
import re
from pathlib import Path

import pytest

import fracas
from fracas.cli.app import PANELS
from fracas.cli.terminal.board import draw_board
from fracas.cli.terminal.screen import Screen
from fracas.engine.model.registry import system_ids
from fracas.files.records import read_record, write_record


@pytest.fixture
def record(run):
    run("play", "traveller/duel", "--seed", 3, "--save", "f.json", typed=["2c"])
    return Path("f.json")


def test_a_replay_shows_a_secret_only_to_those_who_knew_it(run, record):
    def deals(*flags):
        out = run("replay", record, "--no-chart", *flags).out
        return [f"{name} draws twelve cards" not in out for name in ("Mara", "Brannock")]

    assert deals() == [False, False]
    assert deals("--as", "mara") == [True, False]
    assert deals("--referee") == [True, True]


def test_a_replay_as_json_holds_only_the_viewers_hand(run, record):
    told = json.loads(run("replay", record, "--json", "--no-chart", "--as", "Mara").out)
    assert ["hand" in seen for seen in told["fighters"].values()] == [True, False]
    assert told["log"] == [line["text"] for line in told["story"]]


def test_a_replay_charts_the_chances_and_marks_the_turn(run, brawl):
    run("play", brawl, "--seed", 1, "--save", "f.json", typed=["yield"])
    out = run("replay", "f.json").out
    assert "Chance of winning: crew" in out
    assert "▲" in out
    assert "% to 0%.\n  Mara yields." in out


@pytest.mark.parametrize("command", ["play", "replay"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: raw[: len(raw) // 2], "cut short"),
        (lambda raw: b"", "empty"),
        (lambda raw: b'{"a": 1}', "not a Fracas record"),
        (lambda raw: b"\x89PNG\xff\xfe", "not text"),
        (lambda raw: b'{"a":' * 100_000, "nested"),
        (lambda raw: raw.replace(b'"version": 1', b'"version": 99', 1), "Upgrade"),
        (lambda raw: raw.replace(b"throw 2C", b"throw 5C"), "edited"),
    ],
)
def test_a_spoilt_record_says_why_and_is_left_untouched(run, record, command, spoil, cause):
    record.write_bytes(spoilt := spoil(record.read_bytes()))
    ran = run(command, record)
    assert (ran.status, record.read_bytes()) == (2, spoilt)
    assert ran.err.startswith("f.json: ")
    assert cause in ran.err


def test_a_record_cut_anywhere_is_called_cut_short(record):
    whole = record.read_bytes()
    for end in range(1, len(whole) - 2, 7):
        record.write_bytes(whole[:end])
        with pytest.raises(fracas.FracasError, match="cut short"):
            read_record(record)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_reads_the_same(record, encoding):
    data = read_record(record)
    record.write_text(json.dumps(data, ensure_ascii=False, indent=2), encoding=encoding)
    assert read_record(record) == data


def test_a_failed_save_keeps_the_old_record(record, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = record.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(fracas.FracasError, match="No space"):
        write_record(record, "{}")
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


def test_systems_and_examples_list_each_other(run):
    ids = [system["id"] for system in json.loads(run("systems", "--json").out)]
    names = {example["name"] for example in json.loads(run("examples", "--json").out)}
    assert ids == system_ids()
    assert names >= {f"{system}/{kind}" for system in ids for kind in ("duel", "party")}


def test_a_printed_example_is_a_file_that_checks(run):
    Path("mine.toml").write_text(run("examples", "traveller/party").out, encoding="utf-8")
    assert "mine.toml is ready to play" in run("check", "mine.toml").out


@pytest.mark.parametrize("system", system_ids())
def test_rules_shows_every_switch_and_each_rule_under_its_origin(run, system):
    told, out = json.loads(run("rules", system, "--json").out), run("rules", system).out
    authors, ours = out.split("── The author's rules")[1].split("── Our ", 1)
    for switch in told["switches"]:
        assert switch["name" if switch["kind"] == "number" else "text"] in out
    for rule in told["rules"]:
        assert rule["text"] in (authors if rule["origin"] == "author" else ours)


@pytest.mark.parametrize("command", ["check", "play"])
def test_warnings_come_before_the_fight(run, command):
    duel = run("examples", "broken-hearts/duel").out
    stalled = duel.replace("shields = 1", "shields = 4")
    Path("stalled.toml").write_text(stalled, encoding="utf-8")
    warnings = fracas.loads(stalled).warnings()
    assert f"Warning: {warnings[0]}" in run(command, "stalled.toml").out


def test_check_does_not_show_a_number_that_is_still_to_be_rolled(run):
    assert re.search(r"Orc 1-7 +rolled ", run("check", "odnd/party").out)


def test_check_names_the_fighter_the_field_and_the_nearest_word(run, brawl):
    brawl.write_text(brawl.read_text(encoding="utf-8").replace("skills", "skils"), encoding="utf-8")
    ran = run("check", brawl, "--json")
    assert (ran.status, ran.out) == (2, "")
    assert all(word in ran.err for word in ("Mara", "skils", "'skills'"))


@pytest.mark.parametrize("system", system_ids())
def test_twenty_monsters_all_unlike_fit_one_small_screen(system, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    fight = fracas.load(f"{system}/party").start(seed=1)
    seen = list(fight.view()["fighters"].values())
    gauges = fight.encounter.system.gauges
    meter = next(gauge.key for gauge in gauges if gauge.kind == "meter")
    crowd = {f"Orc {n}": seen[-1] | {meter: n} for n in range(1, 21)} | {"Mara": seen[0]}
    draw_board(Screen(), crowd, gauges)
    lines = capsys.readouterr().out.splitlines()
    rows = [line for line in lines if not line.endswith(".")]
    assert len(lines) <= 14
    assert max(map(len, rows)) <= 80
    assert all(any(f"{name} " in row for row in rows) for name in crowd)


@pytest.mark.parametrize("command", ["", *(name for names in PANELS.values() for name in names)])
def test_help_shows_no_python_types(run, command):
    ran = run(*command.rstrip("_").split(), "--help")
    assert "Usage:" in ran.out
    assert not re.findall(r"<\w[\w ]*>|\[\[", ran.out)


def test_rules_shows_a_table_as_a_file_spells_it(run):
    out = run("rules", "odnd").out
    assert "to_hit = { 9 = 5, 8 = 6," in out
    assert "cleric = { 5 = 1, 9 = 2," in out


@pytest.mark.parametrize(
    "command", [("new", "odnd", "--force", "-o"), ("sim", "odnd/duel", "-n", "20", "--html")]
)
def test_a_write_that_fails_leaves_the_old_file(run, tmp_path, monkeypatch, command):
    def full(_):
        raise OSError(28, "No space left on device")

    folder = tmp_path / "kept"
    folder.mkdir()
    (folder / "old").write_text("last week's work", encoding="utf-8")
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in run(*command, folder / "old").err
    assert [file.read_text(encoding="utf-8") for file in folder.iterdir()] == ["last week's work"]


def test_a_noncharacter_in_a_name_crashes_no_report(run, brawl, tmp_path):
    text = brawl.read_text(encoding="utf-8")
    brawl.write_text(text.replace('name = "', 'name = "\uffff'), encoding="utf-8")
    ran = run("sim", brawl, "-n", "20", "--html", tmp_path / "report.html")
    assert (tmp_path / "report.html").exists() or "U+FFFF" in ran.err
