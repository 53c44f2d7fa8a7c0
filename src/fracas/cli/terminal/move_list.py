"""The legal moves in a few lines, however many there are."""

from collections.abc import Callable, Sequence

from rich.text import Text

from fracas.cli.terminal.screen import Screen
from fracas.session.typed.notation import Option, gathered, written

_FEW = 5


def draw_moves(screen: Screen, options: Sequence[Option], preview: Callable[[str], str]) -> None:
    """A few moves are each shown with what they would do; more are gathered by verb."""
    if len(options) <= _FEW:
        previews = [preview(option["text"]) for option in options]
        if len(set(previews)) == len(previews):
            told = [screen.text(words, "dim") for words in previews]
            screen.pairs(list(zip(map(written, options), told, strict=True)))
            return
    line = Text()
    for phrase in gathered(options):
        verb, space, rest = phrase.partition(" ")
        text = Text.assemble((screen.plain(verb), "cyan"), space, screen.text(rest))
        if line and line.cell_len + text.cell_len + 7 > screen.width:
            screen.say(line, lead="  ")
            line = Text()
        line = Text.assemble(line, screen.text("  ·  ", "dim"), text) if line else text
    screen.say(line, lead="  ")
