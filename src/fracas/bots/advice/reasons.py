"""Why one choice beats another, in a sentence about how their playouts differ."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from fracas.bots.advice.playouts import (
    FOES_CARDS,
    FOES_DOWN,
    FOES_HEALTH,
    OWN_CARDS,
    OWN_DOWN,
    OWN_HEALTH,
    Line,
)
from fracas.bots.advice.weighing import Position, gap
from fracas.engine.core.card_text import card_text, shown
from fracas.engine.core.game import Game
from fracas.engine.core.moves import DECLINE, Move
from fracas.engine.history.move_text import move_text
from fracas.engine.model.sayings import listed

_SURE = 3
# For each thing noted: whether more is better, and the least difference worth telling.
_TELLING = {
    OWN_DOWN: (False, 0.06),
    FOES_DOWN: (True, 0.06),
    OWN_HEALTH: (True, 0.4),
    FOES_HEALTH: (False, 0.4),
    FOES_CARDS: (False, 0.5),
    OWN_CARDS: (True, 0.5),
}


def in_words(game: Game[Any], moves: Sequence[Move]) -> str:
    """As `block 7♣, then lose 4♠ + 6♥`."""
    text, last = "", None
    for move in moves:
        if last is not None and move.verb is DECLINE:
            continue
        card = shown(move.card) if move.verb.takes_card else ""
        if card and last is not None and move.verb is last:
            text += f" + {card}"
        else:
            words = move_text(game, move).split()
            said = " ".join(card if card and w == card_text(move.card) else w for w in words)
            text += f", then {said}" if text else said
        last = move.verb
    return text


def _cards(line: Line) -> list[int]:
    return [move.card for move in line.moves if move.verb.takes_card]


def why_better(at: Position, best: Line, rival: Line) -> str:
    """What `best` gains over `rival` by the end of the next round, or else what it keeps."""
    other = f"“{in_words(at.known, rival.moves)}”"
    for noted, (more_is_better, least) in _TELLING.items():
        gain = gap(*((best, rival) if more_is_better else (rival, best)), noted)
        if gain.size >= least and gain.beyond(_SURE):
            return _gain_in_words(at, noted, best, rival, gain.size, other)
    wins = f"{100 * gap(best, rival).size:.0f} more fights in 100"
    if kept := [shown(card) for card in _cards(rival) if card not in _cards(best)]:
        return f"Keep the {listed(kept)} for later: that wins {wins} than {other}."
    return f"It shows no gain by the next round, but played to the end it wins {wins} than {other}."


def _gain_in_words(at: Position, noted: int, best: Line, rival: Line, by: float, other: str) -> str:
    me = at.known.fighters[at.who]
    foes = [one for one in at.known.fighters if one.side != me.side]
    standing = [one.name for one in foes if one.standing]
    they = standing[0] if len(standing) == 1 else "the other side"
    fallen = len(foes) - len(standing) if noted == FOES_DOWN else 0
    ours, theirs = (fmean(line.noted[noted]) - fallen for line in (best, rival))
    shares = f"{ours:.0%} of the time, against {theirs:.0%} after {other}"
    felled = f"it fells {ours:.1f} foes on average, against {theirs:.1f} for {other}"
    than = f"on average than after {other}"
    gained = {
        OWN_DOWN: f"you are down {shares}",
        FOES_DOWN: f"{they} is down {shares}" if len(standing) == 1 else felled,
        OWN_HEALTH: f"you have {by:.1f} more health {than}",
        FOES_HEALTH: f"{they} has taken {by:.1f} more damage {than}",
        FOES_CARDS: f"{they} holds {by:.1f} fewer cards {than}",
        OWN_CARDS: f"you hold {by:.1f} more cards {than}",
    }
    return f"By the end of the next round {gained[noted]}."
