"""The hall: every table that one server holds, and what they share."""

import asyncio
import os
import secrets
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fracas.engine.history.fight import Fight
from fracas.server import limits
from fracas.server.bots import bots_due, run_bots
from fracas.server.http.network import Network
from fracas.server.http.rate_limit import RateLimit
from fracas.server.jobs.pool import Pool
from fracas.server.progress import Progress
from fracas.server.refusals import Refused
from fracas.server.seating import Setup
from fracas.server.storage.store import Store
from fracas.server.table import Table, unreadable

_IDLE_SECONDS = 300
_PROMPT_SECONDS = 2


class OpenTables:
    def __init__(self, store: Store, host_key: str, network: Network) -> None:
        self.host_key = host_key
        self.network = network
        self.allowance = RateLimit()
        self.sockets = 0
        benches = min(max((os.cpu_count() or 1) - 1, 2), 4)
        # Kept apart, so that no job waits behind a longer kind: bots and hints take moments,
        # chances of winning take seconds, and the lab's studies take minutes.
        self.workshop = Pool(benches)
        self.oddsmaker = Pool(benches)
        self.lab = Pool(benches)
        # By its id, what to set to make a study stop and report.
        self.studies: dict[str, asyncio.Event] = {}
        self.tables: dict[str, Table] = {}
        self._store = store
        self._unreadable: dict[str, Refused] = {}
        self._opening = 0
        self._bots: dict[str, asyncio.Task[None]] = {}
        for table_id in store.ids():
            try:
                setup, progress = store.part("setup", table_id), store.part("progress", table_id)
                self.tables[table_id] = self._table(table_id, Setup(**setup), Progress(**progress))
            except (ValueError, sqlite3.Error) as error:
                self._unreadable[table_id] = unreadable(table_id, error)

    def _table(self, table_id: str, setup: Setup, progress: Progress) -> Table:
        return Table(table_id, setup, progress, self._store, self._wake_bots)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for table in self.tables.values():
            self._wake_bots(table)
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            tasks = [sweeper, *self._bots.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            for workshop in (self.workshop, self.oddsmaker, self.lab):
                await workshop.close()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_IDLE_SECONDS / 5)
            self.allowance.forget_the_rested()
            for table in self.tables.values():
                table.put_away_if_idle(_IDLE_SECONDS)

    def find(self, table_id: str) -> Table:
        if table_id in self._unreadable:
            raise Refused("damaged", str(self._unreadable[table_id]))
        if table_id not in self.tables:
            raise Refused("not_found", "There is no such table. It may have been deleted.")
        return self.tables[table_id]

    def succession(self, table_id: str | None) -> list[Table]:
        """That table, if it is here, and each rematch or next fight that came of it."""
        tables = []
        while table_id is not None and table_id in self.tables:
            tables.append(self.tables[table_id])
            table_id = tables[-1].setup.rematch
        return tables

    async def open(self, fight: Fight, setup: Setup) -> Table:
        if len(self.tables) + self._opening >= limits.TABLES:
            raise Refused(
                "conflict", f"A server holds at most {limits.TABLES:,} tables. Delete some first."
            )
        table = self._table(secrets.token_hex(6), setup, Progress())
        self._opening += 1
        try:
            await table.begin(fight)
        finally:
            self._opening -= 1
        self.tables[table.id] = table
        return table

    async def delete(self, table: Table) -> None:
        await table.delete()
        self.tables.pop(table.id, None)
        if (bots := self._bots.pop(table.id, None)) is not None:
            bots.cancel()

    def _wake_bots(self, table: Table) -> None:
        bots = self._bots.get(table.id)
        if bots is None or bots.done():
            # Whatever stopped them may just have been put right.
            table.trouble = None
            if bots_due(table, table.progress.waiting):
                self._bots[table.id] = asyncio.create_task(run_bots(table, self.workshop))

    async def let_bots_answer(self, table: Table) -> None:
        """So that a script finds its next question in the reply to its move."""
        bots = self._bots.get(table.id)
        if bots is not None and not bots.done() and not table.setup.pace:
            await asyncio.wait([bots], timeout=_PROMPT_SECONDS)
