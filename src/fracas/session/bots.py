"""Bots at a table: they move whenever it is their turn, at the pace that the referee set."""

import asyncio
import time
from typing import Any

from fracas.bots import bot_move
from fracas.files.encounters import resume
from fracas.session.needs import Run
from fracas.session.play import play
from fracas.session.refusals import log, refusal_for
from fracas.session.stored_table import StoredTable
from fracas.session.table import Table

# With no pace, bots play this long before their moves are saved and other tables get a turn.
_BURST_SECONDS = 0.005
_GLANCE_SECONDS = 0.2
_RETRY_SECONDS = 2


def bots_due(table: Table, waiting: list[str]) -> list[str]:
    setup = table.setup
    people = {*setup.named(who for who, runner in setup.runners.items() if runner != "bot")}
    return [] if setup.paused or setup.archived else [n for n in waiting if n not in people]


def play_bot(table: Table, name: str) -> None:
    """One bot's whole choice."""
    for move in table.fight.pieces(name, lambda: bot_move(table.fight, name)):
        play(table, name, [move])


async def run_bots(table: StoredTable, elsewhere: Run) -> None:
    """Until no bot owes a move. A full disk is waited out; any other trouble needs the referee."""
    told = True
    while bots_due(table, table.progress.waiting):
        try:
            told = await _step(table, elsewhere, paced=told)
        except Exception as error:
            refusal = refusal_for(error)
            # The cause may name a card that the encounter fixed, which seats must not hear.
            if refusal.code in ("illegal", "invalid"):
                log.error("The bots at table %s have stopped: %s", table.id, refusal)
            if refusal.code != "not_saved":
                _tell(table, "A bot could not move. The referee can take over, or rewind.")
                return
            _tell(table, "The bots are waiting for room on the host's disk.")
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            _tell(table, None)


def _tell(table: StoredTable, trouble: str | None) -> None:
    if table.trouble != trouble:
        table.trouble = trouble
        table.stir()


async def _step(table: StoredTable, elsewhere: Run, paced: bool) -> bool:
    """Says whether the story grew. If not, there is nothing to give people time to read."""
    began = time.monotonic()
    async with table.held() as fight:
        table.progress = table.progress.but(waiting=fight.waiting)
        slow = [name for name in bots_due(table, fight.waiting) if _is_slow(table, name)][:1]
        asking = [(name, table.question_id(name), fight.snapshot()) for name in slow]
    thought = [
        (name, question, await elsewhere(think, record, name)) for name, question, record in asking
    ]
    # Thinking counts toward the pace, so the wait says little of how long the choice was.
    while paced and (left := began + table.setup.pace - time.monotonic()) > 0:
        await asyncio.sleep(min(left, _GLANCE_SECONDS))
    async with table.change():
        moment = table.fight.moment
        for name, question, moves in thought:
            if table.is_asked(name, question) and bots_due(table, [name]):
                for move in moves:
                    play(table, name, [move])
        if not thought:
            await table.work(_play_quick_bots, table)
        return bool(table.fight.story(since=moment))


def _is_slow(table: Table, name: str) -> bool:
    return table.fight.member(name).common.bot == "search"


def _play_quick_bots(table: Table) -> None:
    """One bot's whole choice, or every bot's if it is sealed. With no pace, as many as fit."""
    fight, ends = table.fight, time.monotonic() + _BURST_SECONDS
    while due := [name for name in bots_due(table, fight.waiting) if not _is_slow(table, name)]:
        for name in due:
            # Another's move may have stopped play at a card that a real table must draw.
            if name in fight.waiting:
                play_bot(table, name)
        if table.setup.pace or time.monotonic() > ends:
            return


def think(record: dict[str, Any], name: str) -> list[str]:
    """Slow work: a slow bot's whole choice."""
    fight, moves = resume(record), []
    for move in fight.pieces(name, lambda: bot_move(fight, name)):
        fight.play(name, move)
        moves.append(move)
    return moves
