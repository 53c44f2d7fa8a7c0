"""One of the games that a seat could be in, for all it knows."""

from typing import Any

from mypy_extensions import i64

from fracas.engine.core.game import Game
from fracas.engine.core.luck import Luck
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import Move, Who
from fracas.engine.core.piles import FACE_DOWN, FACE_UP, Pile, PileId
from fracas.engine.core.sealing import NO_MOVES
from fracas.engine.core.steps import Sealed
from fracas.engine.core.stream import Stream


def seat_sees(game: Game[Any], seat: list[Who], pile: PileId) -> bool:
    if game.piles[pile].facing == FACE_UP:
        return True
    return any(game.sees(game.fighters[who], pile) for who in seat)


def redeal(game: Game[Any], seat: list[Who], stream: Stream) -> Game[Any]:
    """A copy with every card and sealed choice hidden from `seat` picked afresh.

    The result depends on the stream and on what the seat knows, and on nothing else. Its future
    comes from the same stream, so it knows no fixed draws or rolls either.
    """
    sample = game.copy()
    sample.luck = Luck(stream)
    hidden: list[Pile] = []
    sizes: list[i64] = []
    for pile_id in range(len(sample.piles)):
        pile = sample.piles[pile_id]
        if pile.deck != pile_id and pile.size > 0 and not seat_sees(sample, seat, pile_id):
            if not pile.sealed or pile.owner in seat:
                hidden.append(pile)
                sizes.append(pile.size)
            pile.give_all(sample.piles[pile.deck])
    for index in range(len(hidden)):
        pile = hidden[index]
        deck = sample.piles[pile.deck]
        assert deck.facing == FACE_DOWN
        for _ in range(sizes[index]):
            card = deck.nth(stream.below(deck.size))
            while (pile.barred >> card) & 1 and deck.cards & ~pile.barred:
                card = deck.nth(stream.below(deck.size))
            deck.give(card, pile)
    _choose_afresh(sample, seat, stream)
    return sample


def _choose_afresh(sample: Game[Any], seat: list[Who], stream: Stream) -> None:
    sealing = sample.sealing
    if sealing is None:
        return
    question = _sealed_question(sample)
    sample.decisions = sealing.began
    for me in sample.fighters:
        if me.who in seat or not sealing.chosen[me.who]:
            continue
        sealing.chosen[me.who] = NO_MOVES
        more = me.who not in sealing.awaited
        while more:
            menu = Menu()
            question.offer(sample, me, menu)
            more = question.goes_on(sample, me, sealing.add(me.who, _any_move(menu, stream)))


def _sealed_question(game: Game[Any]) -> Sealed[Any, Any]:
    # An aside can leave play waiting at a draw, with the question still on the stack.
    step = game.pending
    place = len(game.stack)
    while not isinstance(step, Sealed):
        place -= 1
        step = game.stack[place]
    return step


def _any_move(menu: Menu, stream: Stream) -> Move:
    while True:
        move = menu.nth(stream.below(menu.size))
        if not move.verb.aside:
            return move
