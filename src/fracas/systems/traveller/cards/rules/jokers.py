"""Rules 32 and 33: a Joker as a wild card, and as a dirty trick."""

from mypy_extensions import i64

from fracas.kit import Game
from fracas.kit.cards import JOKER, Cards, only
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.rulebook import DIRTY_TRICK
from fracas.systems.traveller.rules.traveller import Traveller


def stood_for_by(who: Who, stood_for: list[list[i64]]) -> Cards:
    """The cards that a fighter's Jokers stand for in this exchange, which it may not play."""
    return sum({only(card) for owner, card in stood_for if owner == who})


def play_trick(game: Game[Traveller], me: Traveller, foe: Traveller, turns: i64) -> None:
    game.hand(me).give(JOKER, game.discards(me))
    foe.tricked, foe.tricked_for = True, turns - 1
    game.tell(DIRTY_TRICK, "tricked", me.who, foe.who, JOKER)


def lose_turn(game: Game[Traveller], me: Traveller) -> None:
    me.tricked = me.tricked_for > 0
    me.tricked_for = max(me.tricked_for - 1, 0)
    game.tell(DIRTY_TRICK, "lost turn", me.who)
