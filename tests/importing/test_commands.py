import io
import json
import re

import pytest
from typer.testing import CliRunner

import fracas
from fracas.campaign.creation import make
from fracas.cli.app import make_app
from fracas.cli.commands.new import new
from fracas.cli.making import ask
from fracas.engine.model.registry import find_system, system_ids


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def run(*arguments, typed=None):
    app = make_app()
    return CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)


def test_imported_entries_paste_into_an_encounter():
    crew = run("import", "-", "--system", "Traveller", "--side", "crew", typed="Zoë 78A469\nOops")
    foes = run("import", "-", "--system", "traveller", typed="2 Thugs 777777")
    encounter = fracas.loads(f'system = "traveller"{crew.stdout}{foes.stdout}')
    assert encounter.names == ["Zoë", "Thug 1", "Thug 2"]
    assert "Skipped line 2" in crew.stderr


def test_import_as_json_has_the_sheets_and_what_was_skipped():
    result = run("import", "-", "--system", "odnd", "--ac", "basic-fantasy", "--json",
                 typed="Orc: HD 1; AC 14\nOops")  # fmt: skip
    data = json.loads(result.stdout)
    assert (data["fighters"][0]["ac"], data["skipped"][0]["where"]) == (6, "line 2")


def test_an_encounter_exports_its_sheets():
    assert run("import", "traveller/party", "--csv").stdout.startswith("name,side,count")


def test_a_roster_with_nobody_in_it_is_refused():
    with pytest.raises(fracas.FracasError, match=r"found no odnd fighters\.\nSkipped line 1"):
        run("import", "-", "--system", "odnd", typed="A shopping list")


@pytest.mark.parametrize("system", system_ids())
def test_a_starter_runs_as_it_is_and_with_its_switches_uncommented(system):
    text = run("new", system, "--count", 2, "--seed", 3).stdout
    assert text == run("new", system, "--count", 2, "--seed", 3, "--random").stdout
    encounter = fracas.loads(text)
    assert fracas.loads(re.sub(r"(?m)^# (\w+ = )", r"\1", text)).data() == encounter.data()
    fight = encounter.with_rules({"max_rounds": 5}).start(seed=1)
    while fight.result is None:
        fight.play(fight.waiting[0], fracas.bot_move(fight, fight.waiting[0]))
    assert len(encounter.names) == 4


def test_new_never_overwrites_unasked(tmp_path):
    (file := tmp_path / "mine.toml").write_text("precious", encoding="utf-8")
    with pytest.raises(fracas.FracasError, match="--force"):
        run("new", "traveller", "-o", file)
    assert file.read_text(encoding="utf-8") == "precious"
    run("new", "traveller", "-o", file, "--force", "--foe", "dock hand")
    assert fracas.load(file).names[1] == "Dock Hand"


def test_a_player_at_a_terminal_makes_each_choice(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", Keyboard("Vex\n99\ntrained\nkick b\n2\nmarine\n"))
    new("traveller", output=tmp_path / "vex.toml")
    vex, foe = fracas.load(tmp_path / "vex.toml").data()["fighter"]
    chosen = vex["name"], vex["skills"], vex["weapon"], foe["name"]
    assert chosen == ("Vex", {"kick_boxing": 1}, "knife", "Marine")


def test_a_number_typed_is_the_number_chosen(monkeypatch):
    monkeypatch.setattr("sys.stdin", Keyboard("3\n2\n"))
    assert ask("How many ranks?", ["2", "1", "0"]) == 0


@pytest.mark.parametrize("system", [*map(find_system, system_ids())], ids=system_ids())
def test_creation_can_be_driven_an_answer_at_a_time(system):
    answers, said = [], []
    while (making := make(system, 7, answers)).sheet is None:
        assert making.question and making.said[: len(said)] == said
        with pytest.raises(fracas.FracasError, match="number from 0"):
            make(system, 7, [*answers, len(making.options)])
        answers, said = [*answers, len(making.options) - 1], making.said
    assert make(system, 7, answers, at_random=True) == making
    system.sheet.model_validate(making.sheet)
