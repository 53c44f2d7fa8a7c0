"""Lines from a person or a pipe."""

import sys
from typing import TYPE_CHECKING

from fracas.cli.terminal.screen import Screen, Suggest
from fracas.engine import limits

if TYPE_CHECKING:
    from prompt_toolkit.history import History


class Keyboard:
    """Each person has a history of their own, kept only in memory."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._typed = sys.stdin is not None and sys.stdin.isatty()
        self.live = self._typed and screen.live
        self._histories: dict[object, History] = {}

    def read(self, label: str, person: object, suggest: Suggest, tip: str, echo: bool) -> str:
        """The next line, or EOFError. `echo` writes a piped line into the transcript."""
        prompt = self._screen.plain(f"{label} › ")
        if self.live:
            from fracas.cli.terminal.completion import InMemoryHistory, edit_line

            history = self._histories.setdefault(person, InMemoryHistory())
            return edit_line(self._screen, prompt, history, suggest, tip).strip()
        print(prompt, end="", flush=True)
        line = _next_line()
        if not (self._typed and line.endswith("\n")):
            print(self._screen.plain(line.strip()) if echo else "")
        if not line:
            raise EOFError
        return line.strip()

    def read_unseen(self, prompt: str) -> str:
        """A line that is not shown or remembered: it may be a move, typed too soon."""
        from fracas.cli.terminal.completion import unseen_line

        return unseen_line(self._screen.plain(prompt)).strip()


def _next_line() -> str:
    """Of a line far too long to be a move, only enough is kept to refuse it."""
    if sys.stdin is None:
        return ""
    most = 4 * limits.MOVE_LENGTH
    line = rest = sys.stdin.readline(most)
    while len(rest) == most and not rest.endswith("\n"):
        rest = sys.stdin.readline(most)
    return line
