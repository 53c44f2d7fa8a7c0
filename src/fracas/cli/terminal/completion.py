"""Line editing with a menu of moves. It is slow to import, so a question is drawn first."""

from collections.abc import Iterator
from itertools import islice

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import History, InMemoryHistory
from prompt_toolkit.styles import Style

from fracas.cli.terminal.screen import Screen, Suggest

__all__ = ["InMemoryHistory", "edit_line", "unseen_line"]

_MOST_SUGGESTED = 60
_STYLE = Style.from_dict(
    {
        "prompt": "bold",
        "tip": "ansibrightblack",
        "completion-menu": "bg:#303030 #eeeeee",
        "completion-menu.meta.completion": "bg:#303030 #bcbcbc",
        "completion-menu.completion.current": "noreverse bold bg:#005f87 #ffffff",
        "completion-menu.meta.completion.current": "bg:#005f87 #ffffff",
    }
)


class _Menu(Completer):
    def __init__(self, screen: Screen, suggest: Suggest) -> None:
        self._plain, self._suggest = screen.plain, suggest

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        if line or event.completion_requested:
            for start, text, shown, meaning in islice(self._suggest(line), _MOST_SUGGESTED):
                yield Completion(text, start - len(line), self._plain(shown), self._plain(meaning))


def edit_line(screen: Screen, prompt: str, history: History, suggest: Suggest, tip: str) -> str:
    session: PromptSession[str] = PromptSession(
        [("class:prompt", prompt)],
        history=history,
        completer=_Menu(screen, suggest),
        placeholder=[("class:tip", screen.plain(tip))],
        reserve_space_for_menu=4,
        style=None if screen.console.no_color else _STYLE,
        erase_when_done=True,
    )
    line = session.prompt()
    screen.say(line, lead=screen.text(prompt, "bold"))
    return line


def unseen_line(prompt: str) -> str:
    session: PromptSession[str] = PromptSession(
        [("bold", prompt)], is_password=True, erase_when_done=True
    )
    return session.prompt()
