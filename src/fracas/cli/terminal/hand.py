"""A hand drawn as cards. Those that can be played have a heavy border, so it needs no colour."""

from collections.abc import Collection, Sequence

from rich.text import Text

from fracas.cli.terminal.screen import Screen
from fracas.session.typed.notation import by_suit, pips

_HEAVY = "┏━━━┓", "┃", "┗━━━┛"
_LIGHT = "╭───╮", "│", "╰───╯"
_HEAVY_ASCII = "+===+", "|", "+===+"
_LIGHT_ASCII = ".---.", ":", "'---'"


def draw_hand(screen: Screen, hand: Sequence[str], playable: Collection[str]) -> None:
    heavy, light = (_HEAVY_ASCII, _LIGHT_ASCII) if screen.ascii else (_HEAVY, _LIGHT)
    cards, abreast = by_suit(hand), screen.width // 5
    indent = "  " if len(cards) * 5 + 2 <= screen.width else ""
    for first in range(0, len(cards), abreast):
        tops, faces, bottoms = Text(indent), Text(indent), Text(indent)
        for card in cards[first : first + abreast]:
            lit = card in playable
            top, side, bottom = heavy if lit else light
            edge, red = "" if lit else "dim", card[-1] in "HD"
            ink = f"bold {'color(160)' if red else 'color(16)'} on color(231)"
            tops.append(top, edge)
            faces.append(side, edge)
            faces.append(f"{screen.plain(pips(card)):>3}", ink if lit else "red" if red else "")
            faces.append(side, edge)
            bottoms.append(bottom, edge)
        screen.draw([tops, faces, bottoms])
