"""Moves as text: written as on the rules pages, and read in any letter case or spacing."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fracas.engine.core.card_text import card_from, card_text
from fracas.engine.core.game import Game
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import Move, Verb

_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_SLOTS = {"T": "a fighter", "C": "a card", "H": "a Heart", "W": "a word", "N": "a number"}


def key_to(verbs: Sequence[Verb]) -> str:
    """What the letters in these verbs' forms stand for."""
    used = {word for verb in verbs for word in verb.form.split()}
    return ", ".join(f"{slot} is {what}" for slot, what in _SLOTS.items() if slot in used)


def move_text(game: Game[Any], move: Move) -> str:
    return " ".join(_slot_text(game, move, slot) for slot in move.verb.form.split())


def _slot_text(game: Game[Any], move: Move, slot: str) -> str:
    if slot == "T":
        return _target_text(game, game.fighters[move.target].name)
    if slot in ("C", "H"):
        return card_text(move.card)
    return {"N": str(move.number), "W": move.word}.get(slot, slot)


def _target_text(game: Game[Any], name: str) -> str:
    """In quotes if it could be read as another's name and the end of a move: "Guard stun"."""
    start, _, end = name.casefold().rpartition(" ")
    misleads = start and end in game.lineup.endings
    if misleads and any(other.name.casefold() == start for other in game.fighters):
        return f'"{name}"'
    return name


def move_data(game: Game[Any], move: Move) -> dict[str, Any]:
    """A move with its parts laid out, so that a screen need not parse it."""
    verb = move.verb
    parts = {
        "target": game.fighters[move.target].name if verb.takes_target else None,
        "card": card_text(move.card) if verb.takes_card else None,
        "number": move.number if verb.takes_number else None,
        "word": move.word or None,
        "adds": verb.adds or None,
    }
    known = {key: part for key, part in parts.items() if part is not None}
    return {"text": move_text(game, move), "form": verb.form, **known}


def readings(text: str, verbs: Sequence[Verb], names: Mapping[str, int], menu: Menu) -> list[Move]:
    """Every move that `text` could mean, legal or not. `names` is keyed in folded case."""
    words = unicodedata.normalize("NFC", text).casefold().split()
    spelling = {offer.word.casefold(): offer.word for offer in menu.offers()}
    return [
        Move(verb, **parts)
        for verb in verbs
        if words and words[0] == verb.name
        for parts in _fits(verb.form.split(), words, names, spelling)
    ]


def _fits(
    slots: list[str], words: list[str], names: Mapping[str, int], spelling: Mapping[str, str]
) -> Iterator[dict[str, Any]]:
    if not slots or not words:
        if not slots and not words:
            yield {}
        return
    slot = slots[0]
    # A name or a word may have spaces in it.
    for length in range(1, len(words) + 1 if slot in ("T", "W") else 2):
        part = _part(slot, " ".join(words[:length]), names, spelling)
        if part is not None:
            for rest in _fits(slots[1:], words[length:], names, spelling):
                yield part | rest


def _part(
    slot: str, text: str, names: Mapping[str, int], spelling: Mapping[str, str]
) -> dict[str, Any] | None:
    if slot == "T":
        name = text if text in names else text.removeprefix('"').removesuffix('"')
        return {"target": names[name]} if name in names else None
    if slot in ("C", "H"):
        card = card_from(text)
        return None if card is None else {"card": card}
    if slot == "N":
        return {"number": int(text)} if _NUMBER.fullmatch(text) else None
    if slot == "W":
        return {"word": spelling.get(text, text)} if text.isprintable() else None
    return {} if text == slot else None
