"""Where the terminal writes. Text is never read as markup, and cannot drive the terminal."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from fracas.cli.terminal.streams import in_ascii, printable

_RED_CARD = re.compile(r"\b(?:10|[2-9JQKA])[♥♦]")
_BLACK_CARD = re.compile(r"\b(?:10|[2-9JQKA])[♣♠]")
_SIDE_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")
_WIDEST = 120


class Suggestion(NamedTuple):
    """`text` would replace the line from `start` on."""

    start: int
    text: str
    shown: str
    meaning: str


Suggest = Callable[[str], Iterable[Suggestion]]


def side_colour(sides: Sequence[str], side: str) -> str:
    return _SIDE_COLOURS[sides.index(side) % len(_SIDE_COLOURS)]


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.ascii = not self.console.encoding.startswith("utf")
        # Whether someone is looking at it, and it can be cleared.
        self.live = self.console.file.isatty() and not self.console.is_dumb_terminal

    @property
    def width(self) -> int:
        return max(min(self.console.width, _WIDEST), 20)

    def plain(self, words: str) -> str:
        return in_ascii(printable(words)) if self.ascii else printable(words)

    def text(self, words: str, style: str = "") -> Text:
        """Words as this terminal can show them, with any cards in their colours."""
        text = Text(style=style)
        for part in re.split(f"({_RED_CARD.pattern}|{_BLACK_CARD.pattern})", words):
            red, black = _RED_CARD.fullmatch(part), _BLACK_CARD.fullmatch(part)
            text.append(self.plain(part), "bold red" if red else "bold default" if black else "")
        return text

    def say(self, words: str | Text = "", style: str = "", lead: str | Text = "") -> None:
        """A paragraph, hanging beside `lead`. In a pipe it stays one line, for `grep`."""
        text = self.text(words, style) if isinstance(words, str) else words
        first = self.text(lead) if isinstance(lead, str) else lead
        if not self.console.is_terminal:
            self.draw([Text.assemble(first, text)])
            return
        lines = text.wrap(self.console, max(self.width - first.cell_len, 10))
        margin = " " * first.cell_len
        self.draw(Text.assemble(margin if n else first, line) for n, line in enumerate(lines))

    def draw(self, lines: Iterable[Text]) -> None:
        """Lines that are already laid out."""
        for line in lines:
            line.rstrip()
            self.console.print(line, soft_wrap=True)

    def heading(self, words: str) -> None:
        title = self.text(f" {words} ", "bold")
        rest = "─" * max(min(self.width, 80) - title.cell_len - 2, 0)
        self.draw([Text.assemble(self.text("──", "dim"), title, self.text(rest, "dim"))])

    def pairs(self, rows: Sequence[tuple[str, str | Text]], style: str = "cyan") -> None:
        """Terms in a column, each with its words beside it."""
        terms = [self.text(f"  {term}  ", style) for term, _ in rows]
        width = min(max((term.cell_len for term in terms), default=0), self.width // 2)
        for term, (_, words) in zip(terms, rows, strict=True):
            term.pad_right(width - term.cell_len)
            self.say(words, lead=term)

    def waiting(self, words: str) -> AbstractContextManager[object]:
        """A spinner, for as long as something slow takes."""
        spinner = "line" if self.ascii else "dots"
        return self.console.status(Text(words), spinner=spinner) if self.live else nullcontext()
