"""Cards, numbers and names, written as briefly as a person would."""

import re
from collections.abc import Iterable

from fracas.engine.core.card_text import card_from, shown
from fracas.engine.core.cards import JOKER, suit


def pips(card: str) -> str:
    """`10S` as `10♠`, and `JK=AS` as `JK=A♠`."""
    known = card_from(card)
    if known is None or known == JOKER:
        return card
    return f"JK={pips(card[3:])}" if "=" in card else shown(known)


def by_suit(cards: Iterable[str]) -> list[str]:
    """As a hand is held: suit by suit, high to low, and Jokers last."""

    def place(card: str) -> tuple[int, int]:
        known = card_from(card) or 0
        return (4 if known >= JOKER else suit(known)), -known

    return sorted(cards, key=place)


def runs(numbers: Iterable[int]) -> str:
    """`1-4,7`."""
    spans: list[list[int]] = []
    for number in sorted(set(numbers)):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    dash = " to " if spans and spans[0][0] < 0 else "-"
    return ",".join(str(low) if low == high else f"{low}{dash}{high}" for low, high in spans)


def stem_of(name: str) -> tuple[str, int | None]:
    """`Orc 3` as `Orc` and 3."""
    numbered = re.fullmatch(r"(.+) ([1-9][0-9]{0,3})", name)
    return (numbered[1], int(numbered[2])) if numbered else (name, None)


def roll_call(names: Iterable[str]) -> str:
    """`Chief, Orc 1-4,7`."""
    groups: dict[tuple[str, bool], list[int]] = {}
    for stem, number in map(stem_of, names):
        groups.setdefault((stem, number is None), []).extend([number] if number else [])
    return ", ".join(f"{stem} {runs(numbers)}".rstrip() for (stem, _), numbers in groups.items())
