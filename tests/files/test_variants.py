import json
import subprocess
import sys
from pathlib import Path

import pytest

import fracas
from fracas.files import encounters
from fracas.files.variants import read_variant, variant_toml

SAMPLE = Path(__file__).parent.parent / "samples" / "variant-v1.toml"
DUEL = """
system = "traveller"
{heading}
[[fighter]]
name = "Mara"
side = "crew"
upp = "777777"
[[fighter]]
name = "Thug"
side = "locals"
upp = "777777"
"""


def test_a_file_names_a_variant_that_lies_beside_it(tmp_path):
    (tmp_path / "wild.toml").write_bytes(SAMPLE.read_bytes())
    (tmp_path / "bar.toml").write_text(DUEL.format(heading='variant = "wild.toml"'))
    encounter = fracas.load(tmp_path / "bar.toml")
    assert encounter.variant == "Wild and short"
    assert set(encounter.differences()) == {"jokers: false → true", "max_rounds: 200 → 12"}


def test_the_encounters_rules_and_then_the_callers_win_over_a_variant():
    text = DUEL.format(heading="[rules]\nmax_rounds = 30")
    assert fracas.loads(text, variant=SAMPLE).switches.max_rounds == 30
    encounter = fracas.loads(text, {"max_rounds": 40}, variant=SAMPLE)
    assert (encounter.switches.max_rounds, encounter.switches.jokers) == (40, True)


def test_a_record_keeps_its_variant_without_the_file(tmp_path):
    file = tmp_path / "wild.toml"
    file.write_bytes(SAMPLE.read_bytes())
    record = fracas.load("traveller/duel", variant=file).start(seed=1).record()
    file.unlink()
    again = fracas.resume(record).encounter
    assert (again.variant, again.switches.max_rounds) == ("Wild and short", 12)


def test_text_from_the_network_can_name_no_file():
    text = DUEL.format(heading=f"variant = {json.dumps(str(SAMPLE))}")
    assert fracas.loads(text).variant == "Wild and short"
    with pytest.raises(fracas.FracasError, match="there is no variant"):
        encounters.loads(text)


def test_another_systems_variant_is_refused():
    with pytest.raises(fracas.FracasError, match="a variant of traveller, not of odnd"):
        fracas.load("odnd/duel", variant=SAMPLE)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("jokers", "jokes"), "Did you mean 'jokers'"),
        (("= 12", "= 0"), "max_rounds"),
        (("version = 1", "version = 2"), "Upgrade Fracas"),
        (("[rules]", "[[fighter]]"), "This is an encounter"),
    ],
)
def test_a_bad_variant_is_refused_by_its_name(tmp_path, change, cause):
    (tmp_path / "bad.toml").write_text(SAMPLE.read_text().replace(*change))
    with pytest.raises(fracas.FracasError, match=f"bad.toml: .*{cause}"):
        fracas.load("traveller/duel", variant=tmp_path / "bad.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_variant_reads_the_same_as_windows_saves_it(encoding):
    text = SAMPLE.read_text()
    assert read_variant(text.replace("\n", "\r\n").encode(encoding)) == read_variant(text)


def test_a_saved_variant_holds_only_what_differs():
    every = fracas.load("traveller/duel", {"jokers": True}).data()["rules"]
    assert read_variant(variant_toml("traveller", "Wild", every)).rules == {"jokers": True}


def test_check_says_what_differs():
    command = [sys.executable, "-m", "fracas", "check", "traveller/duel", "--json"]
    said = json.loads(subprocess.check_output([*command, "--variant", SAMPLE]))
    assert said["variant"] == "Wild and short"
    assert "jokers: false → true" in said["differences"]


def test_a_rule_may_be_one_cell_of_a_table():
    cells = {"weapons.pistol.bands": 1, "Weapons.Rifle.bands": 2}
    weapons = fracas.load("traveller/duel", cells).data()["rules"]["weapons"]
    assert {name: row["bands"] for name, row in weapons.items()} == {"pistol": 1, "rifle": 2}


def test_a_misspelt_cell_is_refused_in_its_own_row_alone():
    with pytest.raises(fracas.FracasError, match="pistol: unknown key 'band'") as refusal:
        fracas.load("traveller/duel", {"weapons.pistol.band": 1})
    assert "crossbow" not in str(refusal.value)
