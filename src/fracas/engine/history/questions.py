"""A question as a screen needs it, and the questions that would follow some first moves.

All of it is worked out on a re-deal of what the fighter knows.
"""

from collections.abc import Sequence
from typing import Any

from fracas.engine.core.game import Game
from fracas.engine.core.luck import Halting
from fracas.engine.core.moves import Move
from fracas.engine.core.steps import Sealed
from fracas.engine.errors import IllegalMove
from fracas.engine.history.move_text import move_data
from fracas.engine.history.timeline import Timeline, menu_of, question_of
from fracas.engine.history.veils import for_veils


def game_after(
    timeline: Timeline, who: int, moves: Sequence[str], hidden: Sequence[int] = ()
) -> Game[Any] | None:
    """The game once `moves` are made, if the fighter is then still making the same choice."""
    if isinstance(moves, str) or not isinstance(moves, Sequence):
        raise IllegalMove("Give the moves that come first as a list.")
    game = timeline.known_to([who])
    game.luck, game.veiled = Halting(), list(hidden)
    for text in moves:
        if not goes_on(game, who, timeline.read_move(game, who, text, hidden)):
            return None
    return game


def goes_on(game: Game[Any], who: int, move: Move) -> bool:
    """Make the move, and say whether the fighter is then still making the same choice."""
    sealing = game.sealing
    game.answer(who, move)
    if sealing is not None:
        return game.sealing is sealing and who in sealing.awaited and game.asking >= 0
    return game.asking == who and game.sealing is None and question_of(game).GATHERS


def question_for(
    timeline: Timeline, who: int, after: Sequence[str], hidden: Sequence[int] = ()
) -> dict[str, Any] | None:
    game = game_after(timeline, who, after, hidden)
    if game is None:
        return None
    question, me = question_of(game), game.fighters[who]
    prompt = timeline.system.prompt(game, question, me)
    return {
        "fighter": me.name,
        "prompt": prompt.text,
        "picks": prompt.picks,
        "sealed": isinstance(question, Sealed),
        "options": [move_data(game, move) for move in menu_of(game, who).listed()],
    }


def preview_for(
    timeline: Timeline, who: int, text: str, after: Sequence[str], hidden: Sequence[int] = ()
) -> str:
    game = game_after(timeline, who, after, hidden)
    if game is None:
        return ""
    move = timeline.read_move(game, who, text, hidden)
    preview = timeline.system.preview(game, game.pending, game.fighters[who], move)
    return for_veils(timeline.system, game, preview) or move.verb.meaning
