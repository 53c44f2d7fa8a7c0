"""Cards that the referee gives and takes."""

from typing import Any

from fracas.engine.core.card_text import read_card, shown
from fracas.engine.core.chance import Chance, Deal
from fracas.engine.core.fighter import Fighter
from fracas.engine.core.game import Game
from fracas.engine.core.luck import NOT_YET
from fracas.engine.core.rule import REFEREE_RULES
from fracas.engine.errors import FracasError


def give(game: Game[Any], me: Fighter, named: str | None) -> None:
    if named is None:
        game.then(Deal(me.who, 1, REFEREE_RULES, "given", fixable=False))
        return
    card = read_card(named)
    source = next((pile for pile in (game.deck(me), game.discards(me)) if pile.copies(card)), None)
    if source is None:
        raise FracasError(f"Neither {me.name}'s deck nor its discards hold {shown(card)}.")
    source.give(card, game.hand(me))
    game.tell(REFEREE_RULES, "given", me.who, card=card, secret=me.hand)


def take(game: Game[Any], me: Fighter, named: str | None) -> None:
    if game.hand(me).size == 0:
        raise FracasError(f"{me.name} holds no card.")
    if named is None:
        game.then(_TakeAny(me.who, 1))
        return
    card = read_card(named)
    if not game.hand(me).copies(card):
        raise FracasError(f"{me.name} does not hold {shown(card)}.")
    _discard(game, me, card)


def _discard(game: Game[Any], me: Fighter, card: int) -> None:
    game.hand(me).give(card, game.discards(me))
    game.tell(REFEREE_RULES, "taken", me.who, card=card, secret=me.discards)


class _TakeAny(Chance[Any, Fighter]):
    def pauses(self, game: Game[Any]) -> bool:
        me = game.fighters[self.who]
        card = game.luck.card(game, self.who, game.hand(me), False)
        if card != NOT_YET:
            _discard(game, me, card)
        return card == NOT_YET
