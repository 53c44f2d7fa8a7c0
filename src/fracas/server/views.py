"""What each token is shown of a held table. All of it is built from what that token may know."""

from typing import Any

from fracas.engine.core.redeal import seat_sees
from fracas.engine.history.fight import Fight
from fracas.engine.history.views import REFEREE, Referee
from fracas.server.seating import Visitor
from fracas.server.table import Table


def viewer_of(table: Table, visitor: Visitor) -> tuple[str, ...] | Referee:
    setup = table.setup
    if visitor.role != "referee":
        return tuple(setup.fighters_of(visitor))
    if visitor.peek:
        return REFEREE
    spared = setup.seated() - set(setup.fighters_of(visitor))
    return tuple(name for name in table.fight.encounter.names if name not in spared)


def undo_key(visitor: Visitor) -> str:
    return str(visitor.seat or visitor.role)


def question_id(table: Table, name: str) -> str:
    return table.progress.question_id(table.fight.timeline.who(name), name)


def with_moves(question: dict[str, Any]) -> dict[str, Any]:
    return {"moves": [option["text"] for option in question["options"]], **question}


def view_of(table: Table, visitor: Visitor, log: bool, story: bool = False) -> dict[str, Any]:
    fight, setup, viewer = table.fight, table.setup, viewer_of(table, visitor)
    key = "view", viewer
    if not log and key not in table.memo:
        table.memo[key] = fight.view(viewer, log=False)
    view = fight.view(viewer) if log else dict(table.memo[key])
    if story:
        view["story"] = fight.story(viewer)
    if view.get("wanted"):
        yours = may_enter(table, visitor)
        view["wanted"] = view["wanted"] | {"id": table.progress.wanted_id(), "yours": yours}
    return view | {
        "questions": [_question(table, name) for name in _owed(table, visitor)],
        "you": {
            "role": visitor.role,
            "seat": visitor.seat,
            "fighters": setup.fighters_of(visitor),
            "undo": undo_key(visitor) in table.progress.undos and not setup.archived,
            "peek": viewer is REFEREE,
        },
        "table": _about(table, visitor),
        "aftermath": fight.aftermath(),
    }


def _owed(table: Table, visitor: Visitor) -> list[str]:
    setup = table.setup
    if setup.archived:
        return []
    waiting, own = table.fight.waiting, setup.fighters_of(visitor)
    if visitor.role == "referee":
        return [n for n in waiting if n in own or (visitor.peek and setup.runner(n) != "bot")]
    return [name for name in waiting if name in own and setup.runner(name) == "player"]


def _question(table: Table, name: str) -> Any:
    key = "question", name
    if key not in table.memo:
        question = table.fight.question(name)
        assert question is not None
        table.memo[key] = {"id": question_id(table, name), **with_moves(question)}
    return table.memo[key]


def _about(table: Table, visitor: Visitor) -> dict[str, Any]:
    setup, timeline = table.setup, table.fight.timeline
    online = {watcher.token for watcher in list(table.watchers.values())}
    return {
        "id": table.id,
        "title": setup.title,
        "description": timeline.encounter.description,
        "manual": timeline.dealer.manual,
        "pace": setup.pace,
        "paused": setup.paused,
        "hints": setup.hints,
        "archived": setup.archived,
        "rematch": setup.rematch,
        "trouble": table.trouble,
        "warnings": setup.warnings if visitor.role == "referee" else [],
        "referee_online": setup.referee in online,
        "seats": [
            {"id": seat.id, "fighters": seat.fighters, "online": seat.token in online}
            for seat in setup.seats
        ],
        "runners": {name: setup.runner(name) for name in timeline.encounter.names},
    }


def may_enter(table: Table, visitor: Visitor) -> bool:
    """Whether this token may say which real card or die came up."""
    wanted = table.fight.timeline.dealer.wanted
    if wanted is None or visitor.role != "seat":
        return wanted is not None and visitor.role == "referee"
    fight, game = table.fight, table.fight.timeline.game
    me, own = game.fighters[wanted.who], table.setup.fighters_of(visitor)
    if me.name not in own or table.setup.runner(me.name) != "player":
        return False
    if wanted.deck is None:
        return True
    return wanted.deck is game.deck(me) and _knows_whole_deck(fight, own, me.deck)


def _knows_whole_deck(fight: Fight, names: list[str], deck: int) -> bool:
    # Otherwise "that card is not there" would say that somebody else holds it.
    game, seat = fight.timeline.game, fight.seat_of(names) or []
    return all(
        seat_sees(game, seat, place)
        for place, pile in enumerate(game.piles)
        if pile.deck == deck and place != deck and pile.size
    )
