"""What people do to a fight: answer, undo, enter real cards, overrule and rewind."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from typing import Any

from fracas.engine.history.fight import Fight
from fracas.server.progress import Undo, asked_of
from fracas.server.refusals import Refused
from fracas.server.seating import Visitor
from fracas.server.table import Table
from fracas.server.views import may_enter, question_id, undo_key

_STALE = "That question is no longer being asked."


def check_in_play(table: Table) -> None:
    if table.setup.archived:
        raise Refused("conflict", "This table is archived. The referee can bring it back.")


def check_own(table: Table, visitor: Visitor, name: str) -> None:
    if visitor.role != "referee" and name not in table.setup.fighters_of(visitor):
        raise Refused("forbidden", f"{name} is not yours to play.")


def check_runs(table: Table, visitor: Visitor, name: str) -> None:
    check_in_play(table)
    if visitor.role != "referee" and (runner := table.setup.runner(name)) != "player":
        by = "A bot" if runner == "bot" else "The referee"
        raise Refused("forbidden", f"{by} is playing {name} for now.")


def _addressee(table: Table, visitor: Visitor, question: str) -> str:
    # Whose it is comes first: whether another's id is current would show what they have sealed.
    who, fighters = asked_of(question), table.fight.timeline.game.fighters
    if who is None or who >= len(fighters):
        raise Refused("stale", _STALE)
    name: str = fighters[who].name
    check_own(table, visitor, name)
    return name


def is_asked(table: Table, name: str, question: str) -> bool:
    return name in table.fight.waiting and question_id(table, name) == question


def asked(table: Table, visitor: Visitor, question: str) -> str:
    """The visitor's fighter who owes an answer to that question."""
    name = _addressee(table, visitor, question)
    if not is_asked(table, name, question):
        raise Refused("stale", _STALE)
    return name


async def answer(table: Table, visitor: Visitor, question: str, moves: Sequence[str]) -> bool:
    """Says whether the moves were played now, rather than sent again."""
    spelling = json.dumps([" ".join(move.casefold().split()) for move in moves])
    async with table.change(visitor) as writing:
        name = _addressee(table, visitor, question)
        if not is_asked(table, name, question):
            if await table.store.answer_to(table.id, question) != spelling:
                raise Refused("stale", _STALE)
            return False
        check_runs(table, visitor, name)
        before = table.fight.timeline.game.copy()
        sealed = await table.work(play, table, name, moves)
        writing.add_answer(question, spelling)
        key, undos = undo_key(visitor), dict(table.progress.undos)
        undos.pop(key, None)
        if table.fight.can_undo([name, *table.setup.fighters_of(visitor)], before):
            undos[key] = Undo(fighter=name, question=question, pieces=len(moves), sealed=sealed)
        table.progress = table.progress.but(undos=undos)
    return True


def play(table: Table, name: str, moves: Sequence[str]) -> bool:
    """Play for anyone within a change, and say whether the moves are still under seal."""
    fight = table.fight
    sealing, lines = fight.timeline.game.sealing, len(fight.timeline.story.lines)
    moment = fight.moment + len(moves)
    fight.play(name, *moves)
    sealed = (
        sealing is not None
        and fight.timeline.game.sealing is sealing
        and (fight.moment, len(fight.timeline.story.lines)) == (moment, lines)
    )
    # Others lose their undo only to what they can see happen, or its loss would tell them more.
    undos = {
        key: undo
        for key, undo in table.progress.undos.items()
        if sealed and undo.fighter != name and (undo.sealed or name in fight.waiting)
    }
    table.progress = table.progress.answered(name).but(undos=undos)
    return sealed


async def undo(table: Table, visitor: Visitor) -> None:
    async with table.change(visitor) as writing:
        undos = dict(table.progress.undos)
        last = undos.pop(undo_key(visitor), None)
        if last is None:
            raise Refused(
                "conflict",
                "There is nothing to undo: play has moved on, or something hidden has been shown "
                "or drawn. The referee can rewind.",
            )
        check_own(table, visitor, last.fighter)
        check_runs(table, visitor, last.fighter)
        table.turn_back_to(await asyncio.to_thread(_without, table.fight, last))
        writing.drop_answer(last.question)
        progress = table.progress.answered(last.fighter).but(undos=undos)
        table.progress = progress if last.sealed else progress.upset()


def _without(fight: Fight, last: Undo) -> Fight:
    """The fight less that answer. What others have sealed beside it stands."""
    history = fight.timeline.history
    own = [
        at for at, (kind, name, _) in enumerate(history) if (kind, name) == ("move", last.fighter)
    ]
    moment = own[-last.pieces]
    earlier = fight.rewound(moment)
    if last.sealed:
        for _, name, move in history[moment + last.pieces :]:
            earlier.play(name, move)
    return earlier


async def enter(
    table: Table, visitor: Visitor, wanted_id: str | None, outcomes: Sequence[str | int]
) -> None:
    async with table.change(visitor):
        check_in_play(table)
        wanted, progress = table.fight.wanted, table.progress
        if wanted is None or wanted_id not in (None, progress.wanted_id()):
            raise Refused("stale", "The fight is not waiting for that card or die.")
        if not may_enter(table, visitor):
            raise Refused("forbidden", "That is for the referee to enter.")
        await table.work(_enter, table, visitor, outcomes)
        table.progress = progress.but(entered=progress.entered + 1, undos={})


def _enter(table: Table, visitor: Visitor, outcomes: Sequence[str | int]) -> None:
    for outcome in outcomes:
        if table.fight.wanted is not None and not may_enter(table, visitor):
            raise Refused("forbidden", "That is more than you were asked for.")
        table.fight.enter(outcome)


async def give_up(table: Table, visitor: Visitor, fighter: str) -> None:
    async with table.change(visitor):
        timeline = table.fight.timeline
        name = timeline.game.fighters[timeline.who(fighter)].name
        check_own(table, visitor, name)
        check_runs(table, visitor, name)
        await overrule(table, {"kind": "yield", "fighter": name})


async def overrule(table: Table, ruling: Mapping[str, Any]) -> None:
    """Within a change."""
    check_in_play(table)
    # Reinforcements have the whole encounter checked again, and a refusal replays the fight.
    await asyncio.to_thread(table.fight.overrule, ruling)
    table.progress = table.progress.upset()


async def rewind(table: Table, visitor: Visitor, moment: int, same_luck: bool) -> None:
    async with table.change(visitor) as writing:
        check_in_play(table)
        earlier = await asyncio.to_thread(table.fight.rewound, moment, same_luck=same_luck)
        table.turn_back_to(earlier)
        writing.drop("answer")
        table.setup = table.setup.only(earlier.encounter.names)
        table.progress = table.progress.upset()
