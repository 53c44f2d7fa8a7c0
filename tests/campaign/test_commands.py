"""`fracas next`, and `fracas sim` with several encounters."""

import json
from pathlib import Path

import pytest
from campaign.stages import called_off, file, one

import fracas

RATS = 'system = "ODND"\n\n[[fighter]]\nside = "rats"\nline = "Rat: HD 1, AC 7 [12], hp 2"\n'


@pytest.fixture(autouse=True)
def files(run):
    start = file("odnd", one("[b]Ada", "us", level=3, hp=12), one("Orc", "them", hd=1))
    record = called_off(start, ("[b]Ada", "hp", 4)).record()
    Path("over.json").write_text(json.dumps(record), encoding="utf-8")
    Path("rats.toml").write_text(RATS, encoding="utf-16")


def test_next_writes_a_file_that_play_and_sim_take(run):
    ran = run("next", "over.json", "rats.toml", "--rest", "days=4", "-o", "two.toml")
    assert "[b]Ada has 6 of 12 hit points." in ran.out
    assert fracas.load("two.toml").members[0].sheet.hp == 6
    assert run("play", "two.toml", "--watch", "--save", "two.json").status == 0
    assert run("sim", "two.toml", "-n", 3).status == 0


def test_in_a_pipe_the_file_is_all_that_is_printed(run):
    ran = run("next", "over.json", "rats.toml", "--rest", "full")
    assert fracas.loads(ran.out).names == ["[b]Ada", "Rat"]
    assert "12 of 12" in ran.err
    data = json.loads(run("next", "over.json", "rats.toml", "--rest", "full", "--json").out)
    assert (data["encounter"], data["rest"]["full"], data["file"]) == (ran.out, True, None)


def test_no_file_is_replaced_unasked_and_the_record_never(run):
    before = Path("over.json").read_bytes()
    assert "--force" in run("next", "over.json", "rats.toml", "-o", "rats.toml").err
    assert run("next", "over.json", "rats.toml", "-o", "over.json", "--force").status == 2
    assert Path("over.json").read_bytes() == before
    assert run("next", "over.json", "rats.toml", "-o", "rats.toml", "--force").status == 0
    assert len(fracas.load("rats.toml").names) == 2


def test_the_fields_of_a_rest_are_told_on_request_and_when_wrong(run):
    asked, wrong = (
        run("next", "over.json"),
        run("next", "over.json", "rats.toml", "--rest", "day=1"),
    )
    assert (asked.status, wrong.status) == (0, 2)
    assert "days=0" in asked.out
    assert "days=0" in wrong.err


def test_sim_takes_a_chain_with_a_rest_for_each_gap(run):
    chain = ["sim", "odnd/duel", "rats.toml", "rats.toml", "-n", 20, "--seed", 1, "--jobs", 1]
    ran = run(*chain, "--rest", "hp=1", "--rest", "2:hp=3", "--rule", "max_rounds=50", "--json")
    assert [rest["hp"] for rest in json.loads(ran.out)["rests"]] == [1, 3]
    assert "How far they get" in run(*chain).out
    assert "from 1 to 2" in run(*chain, "--rest", "3:full").err
    assert "for one encounter" in run(*chain, "--precision", "1%").err
    assert "for a chain" in run("sim", "odnd/duel", "--rest", "full").err


def test_a_file_that_is_sound_only_with_a_rule_opens_with_it(run):
    start = file("devils-staircase", one("Ames", "us"), one("Slim", "them"))
    Path("street.json").write_text(json.dumps(called_off(start).record()), encoding="utf-8")
    Path("yard.toml").write_text(
        'system = "devils-staircase"\n[rules]\nmove_yards = 2\n'
        '[[fighter]]\nname = "Gus"\nside = "gang"\n',
        encoding="utf-8",
    )
    assert "reaches no position" in run("next", "street.json", "yard.toml").err
    ran = run("next", "street.json", "yard.toml", "--rule", "position_step=1")
    assert fracas.loads(ran.out).data()["rules"]["move_yards"] == 2
