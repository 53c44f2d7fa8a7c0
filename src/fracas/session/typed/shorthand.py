"""Which moves some typed words could mean: prefixes, any order, and parts left out."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from unicodedata import combining, normalize

from fracas.engine.core.card_text import card_from, card_text
from fracas.session.typed.notation import Option

WORD = re.compile(r"[^\s,;+]+")
_PARTS = {"T": "target", "C": "card", "H": "card", "N": "number", "W": "word"}
_ALIASES = {"no": "decline", "n": "decline"}

# A slot of a move's form, and what this move has in it.
_Slot = tuple[str, str]


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    spelt = (normalize("NFKD", word) for word in WORD.findall(text))
    return tuple("".join(c for c in word if not combining(c)).casefold() for word in spelt)


@lru_cache(maxsize=4096)
def card_in(word: str) -> str | None:
    card = card_from(word)
    return None if card is None else card_text(card)


class Shorthand:
    """`whole` holds the fight's verbs and names, none of which is ever short for another."""

    def __init__(self, whole: Collection[str]) -> None:
        self._whole = {words_of(text) for text in (*whole, *_ALIASES)}
        self._cost = lru_cache(maxsize=4096)(self._weigh)

    def meanings(self, words: Sequence[str], options: Sequence[Option]) -> list[Option]:
        """The moves that fit best: those with the fewest words shortened, and no rider unsaid."""
        fitting: dict[tuple[int, int], list[Option]] = {}
        for option in _holding(words, options):
            if words_of(option["text"]) == tuple(words):
                return [option]
            cost = min(self._fits(tuple(words), _slots(option), False), default=None)
            if cost is not None:
                fitting.setdefault(cost, []).append(option)
        return fitting[min(fitting)] if fitting else []

    def openings(self, words: Sequence[str], options: Sequence[Option]) -> list[Option]:
        """The moves that these words might become, the last word being unfinished."""
        return [
            o
            for o in _holding(words[:-1], options)
            if any(self._fits(tuple(words), _slots(o), True))
        ]

    def _fits(
        self, words: tuple[str, ...], slots: list[_Slot], unfinished: bool
    ) -> Iterator[tuple[int, int]]:
        if not words:
            yield 0, sum(kind == "rider" for kind, _ in slots)
        for place, (kind, value) in enumerate(slots):
            # The verb comes first if it comes at all.
            others = [s for n, s in enumerate(slots) if n != place and s[0] != "verb"]
            longest = len(words_of(value)) if kind in ("target", "word") else 1
            for length in range(1, min(longest, len(words)) + 1):
                last = unfinished and length == len(words)
                cost = self._cost(words[:length], kind, value, last)
                if cost is not None:
                    for shortened, unsaid in self._fits(words[length:], others, unfinished):
                        yield shortened + cost, unsaid

    def _weigh(self, typed: tuple[str, ...], kind: str, value: str, unfinished: bool) -> int | None:
        """0 if the words are this slot in full, 1 if they are short for it."""
        word, full = typed[0], words_of(value)
        if kind == "card":
            if (card := card_in(word)) == value:
                return 0
            begun = unfinished and value.casefold().startswith(word)
            return 1 if begun or (card == "JK" and "=" in value) else None
        if typed == full or (len(typed) == 1 and _ALIASES.get(word) == value):
            return 0
        if kind == "number":
            return 1 if unfinished and value.startswith(word) else None
        if not unfinished and (typed in self._whole or any(map(card_in, typed))):
            return None
        return 1 if _abbreviates(typed, full) else None


def _holding(words: Sequence[str], options: Sequence[Option]) -> list[Option]:
    """A quick first sieve, since wild Jokers times targets make thousands of moves."""
    cards = {card for card in map(card_in, words) if card not in (None, "JK")}
    return [o for o in options if not cards or cards == {o.get("card")} or _names_card(o)]


def _names_card(option: Option) -> bool:
    """A fighter called `JD` is spelt like a card."""
    return any(map(card_in, words_of(f"{option.get('target', '')} {option.get('word', '')}")))


def _slots(option: Option) -> list[_Slot]:
    verb, *rest = option["form"].split()
    parts = [(_PARTS[s], str(option[_PARTS[s]])) if s in _PARTS else ("rider", s) for s in rest]
    return [("verb", verb), *parts]


def _abbreviates(typed: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """`th 2`, `t2` and `2` are all short for `Thug 2`, and none for `Thug 20`."""
    if len(typed) == 1 and len(full) > 1 and (joined := re.fullmatch(r"(\D+)(\d+)", typed[0])):
        typed = joined.groups()
    left = iter(full)
    return all(
        any(word == whole if word.isdigit() else whole.startswith(word) for whole in left)
        for word in typed
    )
