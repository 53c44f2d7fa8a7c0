"""Lessons in the terminal, and which of them have been done."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from fracas.cli.folders import data_folder
from fracas.cli.terminal.board import draw_board
from fracas.cli.terminal.hand import draw_hand
from fracas.cli.terminal.keyboard import Keyboard
from fracas.cli.terminal.move_list import draw_moves
from fracas.cli.terminal.screen import Screen
from fracas.cli.terminal.story import tell
from fracas.engine.errors import FracasError
from fracas.engine.model.system import System
from fracas.files.lessons import Lesson, lessons_of
from fracas.session.learning import Learning
from fracas.session.typed.reading import TypedMoves


def _mark(lesson: Lesson) -> Path:
    return data_folder() / "lessons-done" / f"{lesson.system}.{lesson.name}"


def first_undone(lessons: Sequence[Lesson]) -> Lesson:
    return next((one for one in lessons if not _mark(one).exists()), lessons[0])


def list_lessons(systems: Sequence[System]) -> None:
    screen = Screen()
    for system in filter(lessons_of, systems):
        screen.heading(f"{system.title}: fracas learn {system.id}")
        screen.pairs(
            [(n.name, n.title + " (done)" * _mark(n).exists()) for n in lessons_of(system)]
        )


def take(first: Lesson) -> None:
    """That lesson and those after it, until the learner stops."""
    screen = Screen()
    keyboard = Keyboard(screen)
    lesson: Lesson | None = first
    try:
        while lesson is not None:
            screen.heading(lesson.title)
            learning = Learning(lesson)
            tell(screen, [line for line in learning.fight.story(lesson.you) if line.get("lays")])
            while not learning.finished:
                learning.go_on()
                _step(screen, keyboard, learning)
            with suppress(OSError):
                _mark(lesson).parent.mkdir(parents=True, exist_ok=True)
                _mark(lesson).touch()
            screen.say()
            lesson = learning.following
    except EOFError:
        screen.say(f"To go on: fracas learn {first.system}", "dim")
    else:
        screen.say(f"That was the last lesson. Now fight: fracas play {first.system}/duel", "bold")


def _step(screen: Screen, keyboard: Keyboard, learning: Learning) -> None:
    fight, you = learning.fight, learning.lesson.you
    fighters, question = fight.view(you, log=False)["fighters"], fight.question(you)
    assert question is not None
    options = question["options"]
    screen.say()
    draw_board(screen, fighters, fight.system.gauges, (you,), None)
    playable = {option["card"].partition("=")[0] for option in options if "card" in option}
    draw_hand(screen, fighters[you].get("hand", []), playable)
    screen.say(question["prompt"])
    draw_moves(screen, options, lambda move: fight.preview(you, move))
    screen.say(learning.lesson.steps[learning.step].say, "bold cyan")
    verdict = learning.choose(_choice(screen, keyboard, learning))
    tell(screen, verdict.fight.story(you, fight.moment))
    screen.say(verdict.text, "bold green" if verdict.right else "bold yellow")
    if not verdict.right:
        screen.say("That is taken back. Try again, or type hint.", "dim")


def _choice(screen: Screen, keyboard: Keyboard, learning: Learning) -> list[str]:
    """A whole choice from one line. What could be added to it is declined."""
    you = learning.lesson.you
    typed = TypedMoves(learning.fight, you)
    while True:
        line = keyboard.read(you, (you,), lambda _: (), "a move, hint or quit", True).strip()
        try:
            if line.casefold() in ("quit", "q", "exit"):
                raise EOFError
            if line.casefold() in ("hint", "help", "?"):
                screen.say(f"Type: {', '.join(learning.answer())}", "cyan")
            elif line:
                moves = typed.read(line)
                while "decline" in [option["text"] for option in typed.options(moves)]:
                    moves.append("decline")
                return moves
        except FracasError as error:
            screen.say(str(error), "red")
