"""Cards, numbers, names and moves, written as briefly as a person would."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from fracas.engine.core.card_text import card_from, shown
from fracas.engine.core.cards import JOKER, suit

# A move in parts, as `Fight.question` gives it.
Option = dict[str, Any]

_FEW_WILD = 3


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


def written(option: Option) -> str:
    """The move with its suit as a pip."""
    return _filled(option["form"], [option])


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
