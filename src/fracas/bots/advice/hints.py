"""A good choice for a fighter who owes one, and why."""

from collections.abc import Collection
from typing import NamedTuple

from fracas.bots.advice.playouts import WON, Line
from fracas.bots.advice.reasons import why_better
from fracas.bots.advice.stand_ins import IF_AS_STRONG, position_of
from fracas.bots.advice.weighing import A_SECOND, Position, alike, gap
from fracas.engine.core.moves import Move
from fracas.engine.errors import FracasError, IllegalMove
from fracas.engine.history.fight import Fight
from fracas.engine.history.move_text import move_text
from fracas.engine.history.viewers import hidden_from

_PIECES_VARIED = 2
_RIVALS = 3
_TRIFLE = 0.03


class Hint(NamedTuple):
    """`chance` is that of winning after `moves`, if tacticians play on. A veil hides it."""

    move: str
    moves: list[str]
    why: str
    chance: float | None
    playouts: int


def hint(fight: Fight, name: str, veiled: Collection[str] = ()) -> Hint:
    who = fight.timeline.asked(name)
    hidden = hidden_from(fight.timeline, [who], veiled)
    at = position_of(fight.timeline, who, hidden)

    def is_legal(moves: list[Move]) -> bool:
        # What is legal against a stand-in for a veiled foe may not be against the foe.
        try:
            texts = [move_text(at.known, move) for move in moves]
            return not hidden or fight.question(name, texts, veiled=veiled) is None
        except IllegalMove:
            return False

    if not (choices := list(filter(is_legal, at.choices()))):
        raise FracasError("No advice can be given without lifting the veil.")
    ranked = at.ranked(choices, 1, A_SECOND / 2)
    for pieces in range(1, _PIECES_VARIED + 1):
        if len(more := list(filter(is_legal, at.choices(ranked[0].moves[:pieces])))) > 1:
            ranked = at.ranked([ranked[0].moves, *more], 1 + pieces, A_SECOND / 6) + ranked
    best, rivals = _finalists(at, choices[0], ranked)
    why = _reason(at, best, rivals)
    moves = [move_text(at.known, move) for move in best.moves]
    if hidden:
        why = IF_AS_STRONG + why[0].lower() + why[1:] if rivals else why
    return Hint(moves[0], moves, why, None if hidden else best.chance(), len(best.noted[WON]))


def _finalists(at: Position, usual: list[Move], ranked: list[Line]) -> tuple[Line, list[Line]]:
    """Scored on fresh deals, since the winner of so many was lucky too."""
    field = [Line(usual)]
    for line in [*ranked[:_RIVALS], ranked[len(ranked) // 2], ranked[-1]]:
        field += [] if any(alike(line.moves, one.moves) for one in field) else [Line(line.moves)]
    at.play(field, 0, A_SECOND / 2)
    leader = max(field, key=Line.chance)
    best = leader if gap(leader, field[0]).beyond(1) else field[0]
    return best, sorted((one for one in field if one is not best), key=Line.chance, reverse=True)


def _reason(at: Position, best: Line, rivals: list[Line]) -> str:
    if not rivals:
        return "It is the only move that you have."
    for rival in rivals:
        if (lead := gap(best, rival)).size >= _TRIFLE and lead.beyond(2.5):
            return why_better(at, best, rival)
    most = max(gap(best, rival).size for rival in rivals)
    if most >= 2 * _TRIFLE:
        return "It did best in trials, but by no more than luck could explain."
    within = max(round(100 * most), 1)
    return (
        f"The choice hardly matters: the others tried win within {within} "
        f"fight{'s' * (within > 1)} in 100 of this one."
    )
