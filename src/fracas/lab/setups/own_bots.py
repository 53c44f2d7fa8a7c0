"""A bot of one's own: a function `(view, moves) -> move`, from Python or from a file."""

import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from fracas.engine.core.events import Event, Witness
from fracas.engine.core.game import Game
from fracas.engine.core.moves import Move
from fracas.engine.core.rule import Rule
from fracas.engine.core.window import Bot, Window
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.move_text import move_text
from fracas.engine.history.story import Story, text_for
from fracas.engine.history.views import fighters_for
from fracas.engine.model.system import System

Function = Callable[[dict[str, Any], list[str]], str]


class FileFunction(NamedTuple):
    """A function with its file's source, so that any worker can run it without the file."""

    path: str
    name: str
    source: bytes

    def __call__(self, view: dict[str, Any], moves: list[str]) -> str:
        # What it prints must not end up in the command's JSON.
        with redirect_stdout(sys.stderr):
            move: str = getattr(_module(self.path, self.source), self.name)(view, moves)
        return move


def read_function(path: str, name: str) -> FileFunction:
    try:
        source = Path(path).read_bytes()
    except OSError as error:
        raise FracasError(f"{path}: cannot read this bot: {error.strerror}.") from None
    found = [key for key, value in vars(_module(path, source)).items() if callable(value)]
    if name not in found:
        raise FracasError(f"{path} has no function {name[:40]!r}. {nearest(name, found)}")
    return FileFunction(path, name, source)


@cache
def _module(path: str, source: bytes) -> ModuleType:
    module = sys.modules[f"fracas_bot_{len(sys.modules)}"] = ModuleType(
        f"fracas_bot_{len(sys.modules)}"
    )
    module.__file__ = path
    # As when a script is run, it may import the files beside it.
    sys.path.append(str(Path(path).resolve().parent))
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise FracasError(f"The bot's file {path} failed{_where(error)}.") from error
    return module


def _where(error: BaseException) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
    place = f" at line {frames[0].lineno} of {Path(frames[0].filename).name}" if frames else ""
    return f"{place}: {type(error).__name__}: {str(error)[:300]}"


def function_name(function: Function) -> str:
    if isinstance(function, FileFunction):
        return function.name
    return str(getattr(function, "__name__", type(function).__name__))


class Narrator(Witness):
    """Keeps the log that a view holds, and passes all that it hears to any other witness."""

    def __init__(self, system: System, other: Witness | None) -> None:
        self.story, self._other = Story(system, lambda: 0, lambda: None), other or Witness()

    def hear(self, game: Any, event: Event) -> None:
        self.story.hear(game, event)
        self._other.hear(game, event)

    def cite(self, rule: Rule) -> None:
        self._other.cite(rule)


class OwnBot(Bot[Any]):
    def __init__(self, function: Function, system: System) -> None:
        self._function, self._system = function, system

    def choose(self, window: Window[Any]) -> Move:
        # The function is shown only the view, which is built from the game as any seat's is.
        game = window._game
        moves = {move_text(game, move): move for move in window.menu.listed()}
        view, name = self._view(game, window.me.who), function_name(self._function)
        try:
            chosen = self._function(view, list(moves))
        except (Exception, SystemExit) as error:
            raise FracasError(f"The bot {name} failed{_where(error)}.") from error
        if isinstance(chosen, str):
            spelt = {text.casefold(): move for text, move in moves.items()}
            if move := moves.get(chosen) or spelt.get(" ".join(chosen.casefold().split())):
                return move
        raise FracasError(
            f"The bot {name} chose {repr(chosen)[:60]} for {window.me.name}, which is not one of "
            f"the moves that it was given, such as {next(iter(moves))!r}."
        )

    def _view(self, game: Game[Any], who: int) -> dict[str, Any]:
        me = game.fighters[who].name
        lines = game.witness.story.lines if isinstance(game.witness, Narrator) else []
        awaited = [who] if game.sealing is None else reversed(game.sealing.awaited)
        return {
            "system": self._system.id,
            "round": max(game.round, 1),
            **self._system.scene(game),
            "waiting": [game.fighters[each].name for each in awaited],
            "result": None,
            "fighters": fighters_for(self._system, game, [who]),
            "log": [text for line in lines if (text := text_for(line, [me]))],
            "me": me,
        }
