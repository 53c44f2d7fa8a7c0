"""What a viewer may know, as plain data. Each part is built from what may be shown."""

from collections.abc import Collection
from enum import Enum
from typing import Any

from fracas.engine.core.card_text import card_text
from fracas.engine.core.fighter import STATUSES, Condition, Fighter
from fracas.engine.core.game import GOING, OUTCOMES, WIN, Game
from fracas.engine.core.moves import NO_ONE
from fracas.engine.core.piles import NO_PILE
from fracas.engine.core.redeal import seat_sees
from fracas.engine.history.move_text import move_text
from fracas.engine.history.timeline import awaited_in
from fracas.engine.history.veils import veiled_stats
from fracas.engine.model.system import System


class Referee(Enum):
    """The viewer who may know everything. It is no string, so no fighter can take its name."""

    REFEREE = "referee"


REFEREE = Referee.REFEREE

# A fighter, a seat of several, the referee, or None for a spectator.
Viewer = str | Collection[str] | Referee | None


def result_of(game: Game[Any]) -> dict[str, Any] | None:
    if game.outcome == GOING:
        return None
    winner = game.lineup.sides[game.winner] if game.outcome == WIN else None
    return {"outcome": OUTCOMES[game.outcome], "winner": winner}


def view_of(
    system: System, game: Game[Any], seat: list[int] | None, hidden: Collection[int] = ()
) -> dict[str, Any]:
    """All of a view that the bare game holds."""
    return {
        "system": system.id,
        "round": max(game.round, 1),
        **({"at_hand": list(game.at_hand)} if system.thing else {}),
        **system.scene(game),
        "waiting": [game.fighters[who].name for who in awaited_in(game)],
        "result": result_of(game),
        "fighters": fighters_for(system, game, seat, hidden),
    }


def fighters_for(
    system: System, game: Game[Any], seat: list[int] | None, hidden: Collection[int] = ()
) -> dict[str, Any]:
    """Every fighter as `seat` sees it, or as the referee does if None. `hidden` are veiled."""
    drawn = _drawn_in_secret(game)
    return {
        me.name: _fighter_for(game, me, seat, drawn.get(me.who, []))
        | (
            veiled_stats(system, game, me)
            if me.side in hidden
            else system.stats(game, me) | {"full": system.full(me)}
        )
        for me in game.fighters
    }


def _drawn_in_secret(game: Game[Any]) -> dict[int, list[int]]:
    """By fighter, the cards that will join its hand at the reveal, and can be played already."""
    drawn: dict[int, list[int]] = {}
    for pile in game.piles if game.sealing is not None else ():
        if pile.sealed:
            drawn.setdefault(pile.owner, []).extend(pile.listed())
    return drawn


def _fighter_for(
    game: Game[Any], me: Fighter, seat: list[int] | None, drawn: list[int]
) -> dict[str, Any]:
    seen: dict[str, Any] = {
        "id": me.who,
        "side": game.lineup.sides[me.side],
        "status": STATUSES[me.status],
        "neutral": me.entry.neutral,
        "conditions": [_condition(game, one) for one in me.under],
        "cards": 0 if me.hand == NO_PILE else game.hand(me).size,
    }
    if me.hand != NO_PILE and (seat is None or seat_sees(game, seat, me.hand)):
        hand = game.hand(me)
        held = hand.listed() + [card for card in drawn if not hand.barred >> card & 1]
        seen |= {"cards": len(held), "hand": [card_text(card) for card in held]}
    if me.hand != NO_PILE and game.hand(me).owner == NO_ONE:
        seen["shares"] = me.hand
    if game.chosen(me) and (seat is None or me.who in seat):
        seen["sealed"] = [move_text(game, move) for move in game.chosen(me)]
    return seen


def _condition(game: Game[Any], condition: Condition) -> dict[str, Any]:
    left = condition.until - max(game.round, 1) + 1 if condition.until else None
    return {"name": condition.name, "rounds": left} | ({"skip": True} if condition.skip else {})
