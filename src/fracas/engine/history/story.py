"""The story of a fight: its events put into words, each line with its rule and its audience."""

from collections.abc import Callable, Collection
from typing import Any

from fracas.engine.core.card_text import card_text
from fracas.engine.core.events import Event, Witness
from fracas.engine.core.game import Game
from fracas.engine.core.moves import NO_ONE
from fracas.engine.core.piles import FACE_UP, NO_PILE
from fracas.engine.model.sayings import COMMON_SAYINGS, Telling, Words
from fracas.engine.model.system import System

# As a record stores it. Only "moment", "round", "rule" and "text" are always there.
Line = dict[str, Any]


class Story(Witness):
    """A line's public wording is made without its secret cards, so it cannot hold them."""

    def __init__(
        self, system: System, moment: Callable[[], int], between_rounds: Callable[[], None]
    ) -> None:
        self.lines: list[Line] = []
        # A replay keeps the words that were stored.
        self.muted = False
        self._sayings = {**COMMON_SAYINGS, **system.sayings}
        self._moment = moment
        self._between_rounds = between_rounds

    def round_starts(self, game: Game[Any]) -> None:
        self._between_rounds()

    def hear(self, game: Game[Any], event: Event) -> None:
        if self.muted:
            return
        saying = self._sayings[event.kind]
        in_pile = event.secret != NO_PILE
        hidden = in_pile and game.piles[event.secret].facing != FACE_UP
        dice = list(game.came_up) if saying.dice else []
        cards = [card_text(card) for card in event.cards]
        full = _worded((in_pile and saying.secret) or saying.words, game, event, event.cards, dice)
        line: Line = {
            "moment": self._moment(),
            "round": max(game.round, 1),
            "rule": event.rule.name,
            "text": _worded(saying.words, game, event, [], dice) if hidden else full,
        }
        extras = {
            "who": event.who != NO_ONE and game.fighters[event.who].name,
            "target": event.target != NO_ONE and game.fighters[event.target].name,
            "cards": not hidden and cards,
            "face_down": hidden and len(cards),
            "dice": dice,
            "lays": saying.lays,
            "tone": saying.tone,
        }
        line.update({key: value for key, value in extras.items() if value})
        if hidden:
            audience = [me.name for me in game.fighters if game.sees(me, event.secret)]
            line["secret"] = {"audience": audience, "text": full, "cards": cards}
        if line["text"] or full:
            self.lines.append(line)


def _worded(words: Words, game: Game[Any], event: Event, cards: list[int], dice: list[int]) -> str:
    who, target = (None if w == NO_ONE else game.fighters[w] for w in (event.who, event.target))
    told = Telling(game, event.rule, who, target, cards, dice, event.number, event.detail)
    return told.fill(words) if isinstance(words, str) else words(told)


_PUBLIC = ("round", "rule", "text", "who", "target", "cards", "face_down", "dice", "lays", "tone")


def _in_on(line: Line, names: Collection[str] | None) -> bool:
    secret = line.get("secret")
    return secret is not None and (names is None or any(n in names for n in secret["audience"]))


def text_for(line: Line, names: Collection[str] | None) -> str:
    """A line's words for these fighters, or for the referee if None. May be empty."""
    text: str = line["secret"]["text"] if _in_on(line, names) else line["text"]
    return text


def line_for(line: Line, names: Collection[str] | None) -> dict[str, Any]:
    """All of a line that these fighters may know, or the referee if None."""
    told = {key: line[key] for key in _PUBLIC if key in line}
    if _in_on(line, names):
        told.update(text=line["secret"]["text"], cards=line["secret"]["cards"])
    return {key: list(value) if isinstance(value, list) else value for key, value in told.items()}
