import json
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import fracas
from fracas.cli.app import make_app
from fracas.cli.lab_options import read_share, read_vary
from fracas.files.records import read_record

DUEL = "traveller-dice/duel"
SLIP = """
system = "traveller"
fighter = [
  { name = "Ann", side = "red", upp = "777", skills = { brawlng = 1 } },
  { name = "Bob", side = "blue", upp = "777" },
]
"""


def run(*arguments):
    return CliRunner().invoke(make_app(), [*map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        (f"sim {DUEL} --bot random", "fights wins draws stalemates intervals decisions seconds"),
        (f"compare {DUEL} --rule combos=true", "difference intervals"),
        (f"compare {DUEL} traveller/duel", "difference intervals"),
        (f"sweep {DUEL} --vary knockouts --of down", "points"),
        (f"balance {DUEL} --of wipe --target 1/5", "reached nearest"),
        (f"odds {DUEL} --states 10", "exact wins draw stalemate"),
        ("audit broken-hearts/duel", "flaws probes"),
    ],
)
def test_json_is_all_that_is_printed_and_has_its_keys(command, keys):
    data = json.loads(run(*command.split(), "-n", 4, "--seed", 1, "--jobs", 1, "--json").stdout)
    assert set(keys.split()) <= set(data)


def test_warnings_go_to_standard_error(tmp_path):
    (tmp_path / "slip.toml").write_text(SLIP, encoding="utf-8")
    result = run("sim", tmp_path / "slip.toml", "-n", 5, "--json")
    assert json.loads(result.stdout)["warnings"][0] in result.stderr


def test_files_are_written_beside_the_text(tmp_path):
    files = ["--csv", tmp_path / "a.csv", "--html", tmp_path / "a.html", "--save", tmp_path / "new"]
    result = run("sim", DUEL, "-n", 40, "--seed", 1, *files)
    assert "Who wins" in result.stdout
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith('"table"')
    assert "<svg" in (tmp_path / "a.html").read_text(encoding="utf-8")
    fights = [fracas.resume(read_record(file)) for file in (tmp_path / "new").iterdir()]
    assert len({fight.result["winner"] for fight in fights}) == 2


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("--json --csv -", "own place"),
        ("--csv --json", "takes the file"),
        ("--html bar.toml", "takes the file"),
        ("--html no/such/folder/a.html", "folder that exists"),
        ("--precision 2", "as in 20%"),
    ],
)
def test_bad_options_are_refused_before_any_fight(given, cause):
    with pytest.raises(fracas.FracasError, match=cause):
        run("sim", DUEL, "-n", 10**9, *given.split())


@pytest.mark.parametrize("text", ["20%", "0.2", ".2", "1/5", "1 in 5", "1-in-5"])
def test_a_share_is_read_as_people_write_it(text):
    assert read_share(text, "--target") == 0.2


def test_values_are_read_as_a_range_or_a_list():
    assert read_vary("Orc.count=2..8:3") == ("Orc.count", [2, 5, 8])
    assert read_vary("jokers = true, false") == ("jokers", [True, False])
    assert read_vary("Orc.targeting=focus,spread") == ("Orc.targeting", ["focus", "spread"])
    for bad in ("Orc=8..2", "Orc=1..", "Orc=1,,2", "Orc=1..999999"):
        with pytest.raises(fracas.FracasError, match="--vary"):
            read_vary(bad)


INTERRUPTED = """
import signal, sys
from fracas.cli import main
from fracas.lab.running.tally import Tally

add = Tally.add
def add_and_press(tally, batch):
    add(tally, batch)
    if tally.seeds > 100:
        signal.raise_signal(signal.SIGINT)
Tally.add = add_and_press
main()
"""


def test_ctrl_c_reports_what_there_is():
    arguments = ["sim", DUEL, "-n", "100000000", "--jobs", "2", "--json"]
    done = subprocess.run([sys.executable, "-c", INTERRUPTED, *arguments], capture_output=True)
    data = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (128 + signal.SIGINT, b"")
    assert not data["complete"]
    assert data["fights"] > 100
