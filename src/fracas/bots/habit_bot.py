"""Another bot with one simple habit, such as "always dodge with the lowest card"."""

from typing import Any, Final, NamedTuple

from mypy_extensions import i64

from fracas.engine.core import cards
from fracas.engine.core.cards import NO_CARD, WILD, Card
from fracas.engine.core.fighter import Fighter
from fracas.engine.core.menu import Offer
from fracas.engine.core.moves import NO_ONE, Move, Verb, Who
from fracas.engine.core.window import Bot, Window

# What is done with the verb. With `AS_USUAL`, only the card or number that goes with it changes.
ALWAYS: Final = 0
NEVER: Final = 1
AS_USUAL: Final = 2
# Which card or number.
ANY: Final = 0
LOWEST: Final = 1
HIGHEST: Final = 2
# What a habit may depend on. The first two are the fighter's less its foe's.
NOTHING: Final = 0
CARDS_AHEAD: Final = 1
HEALTH_AHEAD: Final = 2
CARDS_HELD: Final = 3
HEALTH: Final = 4
ROUND: Final = 5
RANK: Final = 6
QUARTERS: Final = 7
FOES_CARDS: Final = 8
FOES_HEALTH: Final = 9


class Habit(NamedTuple):
    """It applies while what it `depends` on is under `level`, or at least that if not `under`.

    With `NEVER`, the verb of the form `instead` is played in its place, where that is offered.
    """

    form: str
    act: int
    end: int = ANY
    depends: int = NOTHING
    level: int = 0
    under: bool = True
    instead: str = ""


class HabitBot(Bot[Any]):
    def __init__(self, usual: Bot[Any], habit: Habit, verbs: dict[str, Verb]) -> None:
        self.usual: Final = usual
        self.verb: Final = verbs[habit.form]
        self.instead: Final = verbs.get(habit.instead)
        self.act: Final[i64] = habit.act
        self.end: Final[i64] = habit.end
        self.depends: Final[i64] = habit.depends
        self.level: Final[i64] = habit.level
        self.under: Final = habit.under

    def choose(self, window: Window[Any]) -> Move:
        own = self.usual.choose(window)
        if own.verb is not self.verb and self.act != ALWAYS:
            return own
        wanted = self.instead if self.act == NEVER else self.verb
        offer = None if wanted is None else _offer_of(window, wanted, own)
        if offer is None and self.act == NEVER and wanted is None:
            offer = _any_other(window, own.verb)
        if offer is None:
            return own
        move = _move_from(window, offer, own, self.end)
        if self.depends == NOTHING:
            return move
        measured = _measured(window, self.depends, own if self.act == NEVER else move)
        return move if (measured < self.level) == self.under else own


def _offer_of(window: Window[Any], verb: Verb, own: Move) -> Offer | None:
    """The offer that holds the usual move, or else the verb's first."""
    if own.verb is verb:
        for offer in window.menu.offers():
            if offer.allows(own):
                return offer
    return window.menu.find(verb)


def _any_other(window: Window[Any], verb: Verb) -> Offer | None:
    """The last, since that is where games put passing and declining."""
    found: Offer | None = None
    for offer in window.menu.offers():
        if offer.verb is not verb and not offer.verb.leaves and not offer.verb.aside:
            found = offer
    return found


def _move_from(window: Window[Any], offer: Offer, own: Move, end: i64) -> Move:
    verb = offer.verb
    if end == ANY:
        return own if own.verb is verb else offer.nth(window.pick(offer.size))
    target: Who = NO_ONE
    if verb.takes_target:
        target = own.target if own.target in offer.targets else window.aim(offer.targets)
    card: Card = NO_CARD
    if verb.takes_card:
        among = offer.cards if offer.cards else offer.wild
        card = cards.lowest(among) if end == LOWEST else cards.highest(among)
        card += 0 if offer.cards else WILD
    number: i64 = 0
    if verb.takes_number:
        number = min(offer.numbers) if end == LOWEST else max(offer.numbers)
    return Move(verb, target, card, number, offer.word)


def _measured(window: Window[Any], depends: i64, move: Move) -> i64:
    me: Fighter = window.me
    if depends == QUARTERS:
        return window.pick(4)
    if depends == RANK:
        return cards.rank(move.card)
    if depends == ROUND:
        return window.round
    if depends == HEALTH:
        return me.health()
    if depends == CARDS_HELD:
        return window.size(me.hand)
    foes = window.foes
    foe: Fighter = window.fighters[foes[0]] if foes else me
    if depends == FOES_CARDS:
        return window.size(foe.hand)
    if depends == FOES_HEALTH:
        return foe.health()
    if depends == CARDS_AHEAD:
        return window.size(me.hand) - window.size(foe.hand)
    return me.health() - foe.health()
