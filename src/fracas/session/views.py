"""What each token is shown of a held table. All of it is built from what that token may know."""

from typing import Any

from fracas.engine.history.views import REFEREE, Referee
from fracas.session.play import may_enter
from fracas.session.seating import Visitor
from fracas.session.table import Table

_IN_FULL = 4


def viewer_of(table: Table, visitor: Visitor) -> tuple[str, ...] | Referee:
    setup = table.setup
    if visitor.role != "referee":
        return tuple(setup.fighters_of(visitor))
    if visitor.peek:
        return REFEREE
    spared = {*setup.named(setup.seated())} - set(setup.fighters_of(visitor))
    return tuple(name for name in table.fight.encounter.names if name not in spared)


def with_moves(question: dict[str, Any]) -> dict[str, Any]:
    return {"moves": [option["text"] for option in question["options"]], **question}


def view_of(
    table: Table, visitor: Visitor, log: bool, story: bool = False, brief: bool = False
) -> dict[str, Any]:
    """With `brief`, only the first few questions come with their moves."""
    fight, setup, viewer = table.fight, table.setup, viewer_of(table, visitor)
    veiled = table.veiled_from(visitor)
    key = "view", viewer, *veiled
    if not log and key not in table.memo:
        table.memo[key] = fight.view(viewer, log=False, veiled=veiled)
    view = fight.view(viewer, veiled=veiled) if log else dict(table.memo[key])
    if story:
        view["story"] = fight.story(viewer, veiled=veiled)
    if view.get("wanted"):
        yours = may_enter(table, visitor)
        view["wanted"] = view["wanted"] | {"id": table.progress.wanted_id(), "yours": yours}
    return view | {
        "questions": [
            {"id": table.question_id(name), "fighter": name}
            if brief and place >= _IN_FULL
            else _question(table, name, veiled)
            for place, name in enumerate(_owed(table, visitor))
        ],
        "you": {
            "role": visitor.role,
            "seat": visitor.seat,
            "fighters": setup.fighters_of(visitor),
            "undo": visitor.key in table.progress.undos and not setup.archived,
            "peek": viewer is REFEREE,
        },
        "table": _about(table, visitor),
        "aftermath": fight.aftermath(viewer, veiled=veiled),
        **table.extras(),
    }


def _owed(table: Table, visitor: Visitor) -> list[str]:
    setup = table.setup
    if not table.asking:
        return []
    waiting, own = table.fight.waiting, {*setup.fighters_of(visitor)}
    if visitor.role == "referee":
        owed = [n for n in waiting if n in own or (visitor.peek and table.runner(n) != "bot")]
        return sorted(owed, key=lambda name: name not in own)
    return [name for name in waiting if name in own and table.runner(name) == "player"]


def _question(table: Table, name: str, veiled: list[str]) -> Any:
    key = "question", name, *veiled
    if key not in table.memo:
        question = table.fight.question(name, veiled=veiled)
        assert question is not None
        table.memo[key] = {"id": table.question_id(name), **with_moves(question)}
    return table.memo[key]


def _about(table: Table, visitor: Visitor) -> dict[str, Any]:
    setup, fight = table.setup, table.fight
    online = {watcher.key for watcher in list(table.watchers.values())}
    return {
        "id": table.id,
        "title": setup.title,
        "description": fight.encounter.description,
        "manual": fight.manual,
        "pace": setup.pace,
        "paused": setup.paused,
        "hints": setup.hints,
        "archived": setup.archived,
        "rematch": setup.rematch,
        "veiled": table.veiled,
        "campaign": setup.campaign or None,
        "trouble": table.trouble,
        "warnings": setup.warnings if visitor.role == "referee" else [],
        "referee_online": "referee" in online,
        "seats": [
            {
                "id": seat.id,
                "fighters": setup.named(seat.fighters),
                "online": str(seat.id) in online,
            }
            for seat in setup.seats
        ],
        "runners": {name: table.runner(name) for name in fight.encounter.names},
    }


class Feed:
    """What one screen has been sent so far. A `whole` feed repeats the log in every push."""

    def __init__(self, table: Table, whole: bool, brief: bool = False) -> None:
        self.table = table
        self._whole, self._brief = whole, brief
        self._view: dict[str, Any] = {}
        self._telling: object = None
        self._moment: int | None = None
        self._lines = 0

    def news(self, visitor: Visitor) -> dict[str, Any] | None:
        table = self.table
        view = view_of(table, visitor, log=self._whole, brief=self._brief)
        viewer, veiled = viewer_of(table, visitor), table.veiled_from(visitor)
        afresh = self._telling != (telling := (table.edition, viewer, veiled))
        if afresh:
            self._telling, self._moment, self._lines = telling, None, 0
        story = [] if self._whole else table.fight.story(viewer, self._moment, veiled=veiled)
        if view == self._view and not story and not afresh:
            return None
        told = {} if self._whole else {"story": story, "since": self._lines}
        lines = table.fight.lines
        self._view, self._moment = view, lines[-1]["moment"] if lines else None
        self._lines += len(story)
        return {"type": "view", **view, **told}
