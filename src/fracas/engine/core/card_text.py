"""Cards as people write them."""

import re
from collections.abc import Iterable

from fracas.engine.core.cards import JOKER, WILD, card_of, face, rank, suit
from fracas.engine.errors import FracasError

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_NAMES = ("Clubs", "Diamonds", "Hearts", "Spades")
_LETTERS = "CDHS"
_PIPS = "♣♦♥♠"
# Phones add a variation selector to a suit.
_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", _LETTERS * 2, "\ufe0e\ufe0f")
_BY_TEXT = {
    f"{name}{letter}": card_of(number, index)
    for number, name in [*enumerate(RANKS, 2), (10, "T")]
    for index, letter in enumerate(_LETTERS)
} | {"JK": JOKER, "JOKER": JOKER}
_TEXTS = (*(name + letter for name in RANKS for letter in _LETTERS), "JK")


def card_text(card: int) -> str:
    """As in a move or a file: `10S`, `JK`, `JK=AS`."""
    return f"JK={_TEXTS[face(card)]}" if card >= WILD else _TEXTS[card]


def shown(card: int) -> str:
    """As in the story: `10♠`, `a Joker`, `a Joker as A♠`."""
    if card >= WILD:
        return f"a Joker as {shown(face(card))}"
    return "a Joker" if card == JOKER else RANKS[rank(card) - 2] + _PIPS[suit(card)]


def shown_all(cards: Iterable[int], between: str = " ") -> str:
    return between.join(map(shown, cards))


def card_from(text: str) -> int | None:
    """The card that `text` names, if it names one."""
    name, equals, stands_for = text.upper().translate(_TO_LETTERS).partition("=")
    card = _BY_TEXT.get(name)
    if not equals:
        return card
    wild = _BY_TEXT.get(stands_for, JOKER)
    return wild + WILD if card == JOKER and wild != JOKER else None


def read_card(text: str) -> int:
    card = card_from(text.strip())
    if card is None or card >= WILD:
        raise FracasError(
            f"{text[:20]!r} is not a card. Write rank then suit, such as 10S, QH or AD, or JK."
        )
    return card


def read_cards(text: str) -> list[int]:
    return [read_card(word) for word in re.split(r"[\s,;]+", text) if word]
