"""Bots at a table: they move whenever it is their turn, at the pace that the referee set."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

from fracas.bots import bot_move
from fracas.engine.history.fight import Fight
from fracas.engine.history.timeline import question_of
from fracas.files.encounters import resume
from fracas.server.jobs.pool import Pool
from fracas.server.play import is_asked, play
from fracas.server.refusals import log, refusal_for
from fracas.server.table import Table, snapshot
from fracas.server.views import question_id

# With no pace, bots play this long before their moves are saved and other tables get a turn.
_BURST_SECONDS = 0.005
_GLANCE_SECONDS = 0.2
_RETRY_SECONDS = 2


def bots_due(table: Table, waiting: list[str]) -> list[str]:
    setup = table.setup
    stopped = setup.paused or setup.archived
    return [] if stopped else [name for name in waiting if setup.runner(name) == "bot"]


async def run_bots(table: Table, workshop: Pool) -> None:
    """Until no bot owes a move. A full disk is waited out; any other trouble needs the referee."""
    told = True
    while bots_due(table, table.progress.waiting):
        try:
            told = await _step(table, workshop, paced=told)
        except Exception as error:
            refusal = refusal_for(error)
            # The cause may name a card that the encounter fixed, which seats must not hear.
            if refusal.status == 422:
                log.error("The bots at table %s have stopped: %s", table.id, refusal)
            if refusal.code != "not_saved":
                _tell(table, "A bot could not move. The referee can take over, or rewind.")
                return
            _tell(table, "The bots are waiting for room on the host's disk.")
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            _tell(table, None)


def _tell(table: Table, trouble: str | None) -> None:
    if table.trouble != trouble:
        table.trouble = trouble
        table.stir()


async def _step(table: Table, workshop: Pool, paced: bool) -> bool:
    """Says whether the story grew. If not, there is nothing to give people time to read."""
    began = time.monotonic()
    async with table.held() as fight:
        table.progress = table.progress.but(waiting=fight.waiting)
        slow = [name for name in bots_due(table, fight.waiting) if _is_slow(fight, name)][:1]
        asking = [(name, question_id(table, name), snapshot(fight)) for name in slow]
    thought = [
        (name, question, await workshop.run(think, record, name))
        for name, question, record in asking
    ]
    # Thinking counts toward the pace, so the wait says little of how long the choice was.
    while paced and (left := began + table.setup.pace - time.monotonic()) > 0:
        await asyncio.sleep(min(left, _GLANCE_SECONDS))
    async with table.change():
        moment = table.fight.moment
        for name, question, moves in thought:
            if is_asked(table, name, question) and bots_due(table, [name]):
                for move in moves:
                    play(table, name, [move])
        if not thought:
            await table.work(_play_quick_bots, table)
        return bool(table.fight.story(since=moment))


def _is_slow(fight: Fight, name: str) -> bool:
    return fight.encounter.members[fight.timeline.who(name)].common.bot == "search"


def _play_quick_bots(table: Table) -> None:
    """One bot's whole choice, or every bot's if it is sealed. With no pace, as many as fit."""
    fight, ends = table.fight, time.monotonic() + _BURST_SECONDS
    while due := [name for name in bots_due(table, fight.waiting) if not _is_slow(fight, name)]:
        for name in due:
            # Another's move may have stopped play at a card that a real table must draw.
            if name in fight.waiting:
                for move in _pieces(fight, name):
                    play(table, name, [move])
        if table.setup.pace or time.monotonic() > ends:
            return


def _pieces(fight: Fight, name: str) -> Iterator[str]:
    """The moves of one choice, up to any draw or roll. Each must be played before the next."""
    game, sealing = fight.timeline.game, fight.timeline.game.sealing
    while True:
        moment = fight.moment
        yield bot_move(fight, name)
        if fight.moment > moment + 1 or name not in fight.waiting or game.sealing is not sealing:
            return
        if sealing is None and not question_of(game).GATHERS:
            return


def think(record: dict[str, Any], name: str) -> list[str]:
    """In a worker: a slow bot's whole choice."""
    fight, moves = resume(record), []
    for move in _pieces(fight, name):
        fight.play(name, move)
        moves.append(move)
    return moves
