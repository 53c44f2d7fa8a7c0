import json
from pathlib import Path

import pytest

import fracas
from fracas.engine.model.registry import system_ids
from fracas.session import bots


def saved(path="f.json"):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def moves_of(name, path="f.json"):
    return [what for kind, who, what in saved(path)["history"] if (kind, who) == ("move", name)]


@pytest.fixture
def play(run, brawl):
    return lambda *typed, flags=(): run(
        "play", brawl, "--seed", 1, "--save", "f.json", *flags, typed=typed
    )


@pytest.mark.parametrize("system", system_ids())
def test_a_piped_fight_is_the_fight_that_the_engine_plays(run, system):
    twin, typed = fracas.load(f"{system}/duel").start(seed=2), []
    me = twin.encounter.names[0]
    while twin.result is None:
        name = min(twin.waiting, key=lambda name: name == me)
        move = fracas.bot_move(twin, name)
        typed += [move] * (name == me)
        twin.play(name, move)
    ran = run("play", f"{system}/duel", "--seed", 2, "--save", "f.json", typed=typed)
    assert (ran.status, saved()) == (0, twin.record())
    assert all(line in ran.out for line in [*twin.view(me)["log"], *twin.aftermath()])


@pytest.mark.parametrize("system", system_ids())
def test_every_command_works_in_every_system(run, system):
    typed = ["help", "look", "log", "rules", "auto", "auto", "why 3", "undo", "yield"]
    ran = run("play", f"{system}/duel", "--seed", 2, "--save", "f.json", typed=typed)
    assert ran.status == 0
    assert all(words in ran.out for words in ("The author's rules", "  Rule ", "Taken back"))
    assert "yields" in ran.out


def test_the_hand_is_drawn_with_the_playable_cards_marked(play):
    out = play("as", "10c").out
    assert "┃ 7♣┃┃ 5♣┃" in out.split("Add a lower card")[0].split("› 10c")[1]
    assert "│ 9♦│" in out
    assert "4♠" not in out.split("› as")[0]


def test_a_line_with_a_wrong_card_plays_none_of_them(play):
    assert "(Rule " in play("as", "7c 10c").out
    assert moves_of("Mara") == ["throw AS"]


def test_enter_declines_only_when_nothing_else_can_be_done(play):
    play("as", "", "9d", "")
    assert moves_of("Mara") == ["throw AS", "strike Bo 9D", "decline"]


def test_why_names_the_rule_and_whose_it_is(play):
    assert "Rule 4, initiative: the author's rule." in play("as", "why").out


def test_undo_takes_back_a_whole_line(play):
    play("as", "10c 7c", "undo")
    assert moves_of("Mara") == ["throw AS"]


def test_a_hint_gives_a_move_and_a_chance_and_plays_nothing(play):
    out = play("hint").out
    assert "Try throw " in out
    assert "% of " in out
    assert moves_of("Mara") == []


def test_hints_can_be_switched_off(play):
    assert play("hint", "auto", flags=["--no-hints"]).out.count("switched off") == 2


def test_a_resumed_fight_has_the_same_people_in_their_seats(play, run):
    play("2d", "quit", flags=["--as", "bo"])
    assert "You play Bo." in run("play", "f.json", typed=["auto"]).out
    assert moves_of("Bo")[:-1] == ["throw 2D"]


def test_a_record_that_is_only_opened_is_not_rewritten(play, run):
    play("as")
    Path("f.json").write_text(laid_out := json.dumps(saved(), indent=4), encoding="utf-8")
    assert run("play", "f.json", typed=["look"]).status == 0
    assert Path("f.json").read_text(encoding="utf-8") == laid_out


def test_ctrl_c_loses_nothing(play, monkeypatch):
    def impatient(fight, name):
        if fight.moments():
            raise KeyboardInterrupt
        return fracas.bot_move(fight, name)

    monkeypatch.setattr(bots, "bot_move", impatient)
    ran = play("as", "9d no")
    assert (ran.status, "fracas play f.json" in ran.out) == (130, True)
    assert moves_of("Mara") == ["throw AS", "strike Bo 9D", "decline"]


def test_each_new_fight_gets_a_file_of_its_own(run, brawl, tmp_path):
    told = [run("play", brawl).out for _ in range(2)]
    files = sorted((tmp_path / "data" / "fights").iterdir())
    assert [file.name in out for file, out in zip(files, told, strict=True)] == [True, True]


def test_saving_over_another_file_is_refused(run, brawl):
    before = brawl.read_bytes()
    ran = run("play", brawl, "--save", brawl)
    assert (ran.status, brawl.read_bytes()) == (2, before)
    assert "left as it is" in ran.err


def test_a_file_changed_by_something_else_is_left_alone(play, monkeypatch, tmp_path):
    def meddling(fight, name):
        Path("f.json").write_text("theirs", encoding="utf-8")
        return fracas.bot_move(fight, name)

    monkeypatch.setattr(bots, "bot_move", meddling)
    assert "From now on" in play("as").out
    assert Path("f.json").read_text(encoding="utf-8") == "theirs"
    assert moves_of("Mara", next((tmp_path / "data" / "fights").iterdir())) == ["throw AS"]


def test_a_shared_pipe_shows_no_hand_and_no_sealed_move(play):
    out = play("throw AS", flags=["--as", "Mara", "--as", "Bo"]).out
    assert moves_of("Mara") == ["throw AS"]
    assert not any(secret in out for secret in ("AS", *"♣♦♥♠"))


def test_among_several_people_a_revealed_move_stays(play):
    assert "only your own last move" in play("as", "2d", "undo", flags=["--as=Mara", "--as=Bo"]).out
    assert moves_of("Bo") == ["throw 2D"]


def test_a_manual_fight_takes_the_dice_that_came_up(run):
    typed = ["7", "1 2 3", "6 5", "1", "undo", "2"]
    out = run("play", "traveller-dice/duel", "--manual", "--save", "f.json", typed=typed).out
    assert "A d6 shows 1 to 6" in out
    assert "needs only 2d6" in out
    assert [what for _, _, what in saved()["history"]] == [6, 5, 2]


def test_watching_plays_to_the_end_and_shows_no_hand(play):
    out = play(flags=["--watch"]).out
    assert saved()["result"] is not None
    assert "┏" not in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--as", "Marra"], "Did you mean 'Mara'?"),
        (["--as", "Mara", "--as", "crew"], "named twice"),
        (["--as", "Mara", "--watch"], "cannot go with --as"),
        (["--rule", "joker=true"], "Did you mean 'jokers'?"),
        (["--pace", "nan"], "0 to 60"),
        (["--save", "no/such/f.json"], "Cannot save"),
        (["--as", "\x1b[2J"], "control character"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_saved(play, flags, cause):
    ran = play(flags=flags)
    assert (ran.status, ran.out, Path("f.json").exists()) == (2, "", False)
    assert cause in ran.err
    assert "\x1b" not in ran.err


def test_typed_markup_and_control_characters_stay_text(run, brawl):
    text = brawl.read_text(encoding="utf-8").replace("Bo", "[/red] :smile:")
    brawl.write_text(text, encoding="utf-8")
    out = run("play", brawl, typed=["\x1b[2J", "pass \x07", "as"]).out
    assert "[/red] :smile: throws" in out
    assert not {"\x1b", "\x07"} & set(out)
