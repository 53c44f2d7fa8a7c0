"""The story of a fight: its events put into words, each line with its rule and its audience."""

from collections.abc import Callable, Collection
from typing import Any

from fracas.engine.core.card_text import card_text
from fracas.engine.core.events import Event, Witness
from fracas.engine.core.game import Game
from fracas.engine.core.moves import NO_ONE
from fracas.engine.core.piles import FACE_UP, NO_PILE
from fracas.engine.core.rule import REFEREE_RULES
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
        public = _worded(saying.words, game, event, [], dice) if hidden else full
        line = self._line(game, event.rule.name) | public
        extras = {
            "who": event.who != NO_ONE and game.fighters[event.who].name,
            "target": event.target != NO_ONE and game.fighters[event.target].name,
            "cards": not hidden and cards,
            "face_down": hidden and len(cards),
            "dice": dice,
            "dice_of": saying.private_dice and game.lineup.sides[game.fighters[event.who].side],
            "lays": saying.lays,
            "tone": saying.tone,
        }
        line.update({key: value for key, value in extras.items() if value})
        if hidden:
            audience = [me.name for me in game.fighters if game.sees(me, event.secret)]
            line["secret"] = {"audience": audience, **full, "cards": cards}
        if line["text"] or full["text"]:
            self.lines.append(line)

    def tell_roll(self, game: Game[Any], working: str, dice: list[int], secret: bool) -> None:
        if self.muted:
            return
        line = self._line(game, REFEREE_RULES.name) | {"tone": "referee"}
        if secret:
            told = {"audience": [], "text": f"The referee secretly rolls {working}.", "cards": []}
            self.lines.append(line | {"text": "The referee rolls in secret.", "secret": told})
        else:
            self.lines.append(line | {"text": f"The referee rolls {working}.", "dice": dice})

    def _line(self, game: Game[Any], rule: str) -> Line:
        return {"moment": self._moment(), "round": max(game.round, 1), "rule": rule}


def _worded(words: Words, game: Game[Any], event: Event, cards: list[int], dice: list[int]) -> Line:
    """The `text`, and as `veiled` its wordings with each side that it speaks of veiled, or all."""
    who, target = (None if w == NO_ONE else game.fighters[w] for w in (event.who, event.target))
    told = Telling(game, event.rule, who, target, cards, dice, event.number, event.detail)
    if isinstance(words, str):
        return {"text": told.fill(words)}

    def under(sides: list[int]) -> str:
        game.veiled = sides
        return words(told)

    asked = game.veils_asked = []
    try:
        text = under([])
        every = under(list(range(len(game.lineup.sides)))) if asked else text
        if every == text:
            return {"text": text}
        sides = list(dict.fromkeys(asked))
        wordings = [([side], under([side])) for side in sides if len(sides) > 1] + [(sides, every)]
    finally:
        game.veiled, game.veils_asked = [], None
    named = game.lineup.sides
    return {"text": text, "veiled": [[[named[s] for s in some], one] for some, one in wordings]}


_PUBLIC = ("round", "rule", "who", "target", "cards", "face_down", "dice", "lays", "tone")


def _told_to(line: Line, names: Collection[str] | None) -> Line:
    secret: Line | None = line.get("secret")
    if secret is not None and (names is None or any(n in names for n in secret["audience"])):
        return secret
    return line


def text_for(line: Line, names: Collection[str] | None, hidden: Collection[str] = ()) -> str:
    """A line's words for these fighters, or for the referee if None. May be empty."""
    told = _told_to(line, names)
    wordings = told.get("veiled") if hidden else None
    if wordings and (sides := set(wordings[-1][0]).intersection(hidden)):
        return next(str(text) for some, text in wordings if sides <= set(some))
    return str(told["text"])


def line_for(line: Line, names: Collection[str] | None, hidden: Collection[str] = ()) -> Line:
    """All of a line that these fighters may know, with the sides in `hidden` veiled."""
    told = {key: line[key] for key in _PUBLIC if key in line}
    told["text"] = text_for(line, names, hidden)
    if (secret := _told_to(line, names)) is not line:
        told["cards"] = secret["cards"]
    if line.get("dice_of") in hidden:
        told.pop("dice", None)
    return {key: list(value) if isinstance(value, list) else value for key, value in told.items()}
