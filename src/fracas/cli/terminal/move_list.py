"""The legal moves in a few lines, however many there are."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.text import Text

from fracas.cli.terminal.notation import by_suit, pips, roll_call, runs
from fracas.cli.terminal.screen import Screen

# A move in parts, as `Fight.question` gives it.
Option = dict[str, Any]

_FEW = 5
_FEW_WILD = 3


def written(option: Option) -> str:
    """The move with its suit as a pip."""
    return _filled(option["form"], [option])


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


def gathered(options: Sequence[Option]) -> list[str]:
    """A phrase for each form of move, split only where targets differ in what they allow."""
    by_target: dict[tuple[str, str], list[Option]] = {}
    for option in options:
        by_target.setdefault((option["form"], option.get("target", "")), []).append(option)
    groups: dict[tuple[str, str], list[Option]] = {}
    for (form, _), alike in by_target.items():
        allowed = [[option.get(part) for part in ("card", "number", "word")] for option in alike]
        groups.setdefault((form, repr(allowed)), []).extend(alike)
    phrases = [_filled(form, alike) for (form, _), alike in groups.items()]
    for phrase, (form, _) in zip(list(phrases), groups, strict=True):
        plain, _, rider = phrase.rpartition(" ")
        if form.endswith(f" {rider}") and plain in phrases:
            phrases[phrases.index(plain)] = f"{plain} ({rider})"
            phrases.remove(phrase)
    return sorted(phrases, key=lambda phrase: " " not in phrase)


def _filled(form: str, options: Sequence[Option]) -> str:
    def each(part: str) -> list[Any]:
        return list(dict.fromkeys(option[part] for option in options if part in option))

    cards = each("card")
    if sum("=" in card for card in cards) > _FEW_WILD:
        cards = [*(card for card in cards if "=" not in card), "JK=card"]
    held = " ".join(map(pips, sorted(by_suit(cards), key=lambda card: "=" in card)))
    targets = roll_call(each("target"))
    slots = {
        "T": f"[{targets}]" if len(each("target")) > 1 else targets,
        "C": held,
        "H": held,
        "N": runs(each("number")),
        "W": " / ".join(each("word")),
    }
    return " ".join(slots.get(slot, slot) for slot in form.split())
