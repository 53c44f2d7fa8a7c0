import os
import re
import select
import subprocess
import sys

import pytest

FRACAS = [sys.executable, "-m", "fracas"]
PRIVATE = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)


def environment(**settings):
    unset = ("PYTHONIOENCODING", "PYTHONUTF8", "FORCE_COLOR", "NO_COLOR")
    return {key: value for key, value in os.environ.items() if key not in unset} | settings


def at_a_terminal(arguments, exchanges, **settings):
    """All that is written to a terminal at which each key is typed once its cue has appeared."""
    ours, theirs = pytest.importorskip("pty").openpty()
    env = environment(TERM="xterm", PYTHONUTF8="1", PROMPT_TOOLKIT_NO_CPR="1", **settings)
    written = b""
    with subprocess.Popen([*FRACAS, *arguments], stdin=theirs, stdout=theirs, env=env) as process:
        try:
            for cue, keys in exchanges:
                start = len(written)
                while cue.encode() not in written[start:]:
                    assert select.select([ours], [], [], 30)[0], f"No {cue!r} in {written[start:]}"
                    written += os.read(ours, 65536)
                os.write(ours, keys.encode())
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    return written.decode(errors="replace")


def test_people_at_one_keyboard_see_only_their_own_cards(brawl, tmp_path):
    arguments = ["play", brawl, "--as", "Mara", "--as", "Bo", "--save", tmp_path / "f.json"]
    exchanges = [
        ("keyboard to Mara", "\r"),
        ("or help", "throw as\r"),
        ("keyboard to Bo", "\r"),
        ("or help", "\x1b[A\r"),
        ("or help", "quit\r"),
        ("To go on", ""),
    ]
    written = at_a_terminal(arguments, exchanges)
    maras, bos = PRIVATE.findall(written)
    assert ("A♠" in maras, "4♠" in maras) == (True, False)
    assert ("4♠" in bos, "A♠" in bos, "throw as" in bos) == (True, False, False)
    assert not re.search("[♣♦♥♠]|throw as", PRIVATE.sub("", written))


def test_completion_previews_the_move_and_no_color_is_honoured(brawl, tmp_path):
    exchanges = [("or help", "as\r"), ("Your turn", "9"), ("damage", "\x03"), ("To go on", "")]
    arguments = ["play", brawl, "--seed", "1", "--save", tmp_path / "f.json"]
    written = at_a_terminal(arguments, exchanges, NO_COLOR="1")
    assert "Up to 9 damage" in written
    assert not re.search(r"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d)[;m]", written)


@pytest.mark.parametrize("setting", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "ascii"}])
@pytest.mark.skipif(os.name == "nt", reason="Windows has no C locale")
def test_an_ascii_terminal_gets_only_ascii(brawl, tmp_path, setting):
    brawl.write_text(brawl.read_text(encoding="utf-8").replace("Bo", "Zoë"), encoding="utf-8")
    command = [*FRACAS, "play", brawl, "--save", tmp_path / "f.json"]
    typed = b"\xff\nas\nstrike zoe 9d\n"
    ran = subprocess.run(command, input=typed, capture_output=True, env=environment(**setting))
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert "at Zoe with 9D" in ran.stdout.decode("ascii")


def test_a_closed_pipe_ends_a_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [*FRACAS, "rules", "traveller", "--json"]
    ran = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert ran.stderr == b""


def test_help_loads_nothing_heavy():
    heavy = {"pydantic", "prompt_toolkit", "fastapi", "matplotlib", "fracas.engine.core.game"}
    code = "import sys, fracas.cli.app as app; app.make_app(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert not heavy & set(loaded.decode("ascii").split())
