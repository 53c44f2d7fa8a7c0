"""A game between rounds, as plain data that outlives the code."""

from typing import Any

from fracas.engine.core.card_text import card_text, read_cards
from fracas.engine.core.fighter import STATUSES, Condition
from fracas.engine.core.game import OUTCOMES, Game, copy_of


def _marks(holder: Any) -> dict[str, Any]:
    return {mark: copy_of(getattr(holder, mark)) for mark in holder.MARKS}


def _could_be(stored: object, opening: object) -> bool:
    """Whether a stored mark is of the same kind as its opening value, where that shows one."""
    if stored is None:
        return True
    kind = next((kind for kind in (int, str, list) if isinstance(stored, kind)), None)
    if kind is None or not (opening is None or isinstance(opening, kind)):
        return False
    if isinstance(stored, list):
        first = opening[0] if isinstance(opening, list) and opening else None
        return all(_could_be(item, first) for item in stored)
    return not isinstance(stored, str) or stored.isprintable()


def _restore_marks(holder: Any, marks: dict[str, Any]) -> None:
    # A mark added since the position was stored keeps its opening value.
    for mark in holder.MARKS:
        if mark in marks:
            if not _could_be(marks[mark], getattr(holder, mark)):
                raise ValueError(f"{mark} cannot have that value")
            setattr(holder, mark, copy_of(marks[mark]))


def cards_text(cards: Any) -> str:
    return " ".join(map(card_text, cards))


def position_of(game: Game[Any]) -> dict[str, Any]:
    return {
        "rounds_played": game.round,
        "decisions": game.decisions,
        "outcome": OUTCOMES[game.outcome],
        "winner": game.winner,
        "marks": _marks(game),
        "fighters": [
            {
                "status": STATUSES[me.status],
                "hand": me.hand,
                "marks": _marks(me),
                "conditions": [[one.name, one.until, one.skip] for one in me.under],
            }
            for me in game.fighters
        ],
        "at_hand": list(game.at_hand),
        "piles": [cards_text(pile.listed()) for pile in game.piles],
    }


def restore(game: Game[Any], position: dict[str, Any]) -> None:
    """Put a game that has not begun into a stored position."""
    game.muster()
    game.round = position["rounds_played"]
    game.decisions = position["decisions"]
    game.outcome = OUTCOMES.index(position["outcome"])
    game.winner = position["winner"]
    game.at_hand = list(position.get("at_hand", []))
    _restore_marks(game, position["marks"])
    for me, stored in zip(game.fighters, position["fighters"], strict=True):
        game.set_status(me, STATUSES.index(stored["status"]))
        me.hand = stored["hand"]
        game.set_conditions(me, [Condition(*one) for one in stored.get("conditions", [])])
        _restore_marks(me, stored["marks"])
    for pile, cards in zip(game.piles, position["piles"], strict=True):
        pile.clear()
        for card in read_cards(cards):
            pile.add(card)
