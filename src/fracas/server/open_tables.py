"""Every table that one server holds, and what they share."""

import asyncio
import os
import secrets
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from fracas.campaign.kept.campaign import Campaign
from fracas.engine.history.fight import Fight
from fracas.files.lessons import Lesson
from fracas.server import limits
from fracas.server.jobs.pool import Workers, in_thread
from fracas.server.network import Network
from fracas.server.open_campaigns import OpenCampaigns
from fracas.server.rate_limit import RateLimit
from fracas.server.storage.store import Store
from fracas.session.bots import bots_due, run_bots
from fracas.session.lesson_table import LessonTable
from fracas.session.progress import Progress
from fracas.session.refusals import Refused
from fracas.session.seating import Setup, new_token
from fracas.session.stored_table import StoredTable, unreadable

_IDLE_SECONDS = 300
_PROMPT_SECONDS = 2
_QUIET_SECONDS = 2


class OpenTables:
    def __init__(self, store: Store, host_key: str, network: Network) -> None:
        self.host_key = host_key
        self.network = network
        self.rate_limit = RateLimit()
        self.sockets = 0
        workers = min(max((os.cpu_count() or 1) - 1, 2), 4)
        # Kept apart, so that no job waits behind a longer kind: bots, hints and imports take
        # moments, odds and looking back on a fight take seconds, and the lab takes minutes.
        self._pools = [Workers(workers) for _ in range(4)]
        self.quick_pool, self.odds_pool, self.replay_pool, self.lab_pool = self._pools
        # By its id, what to set to make a study stop and report.
        self.studies: dict[str, asyncio.Event] = {}
        self.by_id: dict[str, StoredTable] = {}
        self.campaigns = OpenCampaigns(store)
        self._lessons: dict[str, StoredTable] = {}
        self._store = store
        self._unreadable: dict[str, Refused] = {}
        self._opening = 0
        self._bots: dict[str, asyncio.Task[None]] = {}
        for table_id in store.ids():
            try:
                setup, progress = store.part("setup", table_id), store.part("progress", table_id)
                self._add(self._table(table_id, Setup.stored(setup), Progress(**progress)))
            except (ValueError, KeyError, sqlite3.Error) as error:
                self._unreadable[table_id] = unreadable(table_id, error)

    def _table(self, table_id: str, setup: Setup, progress: Progress) -> StoredTable:
        table = StoredTable(table_id, setup, progress, self._store, in_thread, self._wake_bots)
        table.exchange = self.campaigns.table_token
        return table

    def _add(self, table: StoredTable) -> None:
        self.by_id[table.id] = table
        if table.setup.campaign:
            self.campaigns.fights_of(table.setup.campaign)[table.id] = table

    def one_offs(self) -> list[StoredTable]:
        return [table for table in self.by_id.values() if not table.setup.campaign]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for table in self.by_id.values():
            self._wake_bots(table)
        chores = [asyncio.create_task(chore) for chore in (self._sweep(), self._checkpoint())]
        try:
            yield
        finally:
            tasks = [*chores, *self._bots.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            for pool in self._pools:
                pool.close()

    async def _checkpoint(self) -> None:
        while True:
            await asyncio.sleep(_QUIET_SECONDS / 2)
            await self._store.checkpoint_if_idle(_QUIET_SECONDS)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_IDLE_SECONDS / 5)
            self.rate_limit.forget_the_rested()
            for pool in self._pools:
                pool.end_the_idle()
            for table in self.by_id.values():
                table.put_away_if_idle(_IDLE_SECONDS)

    def find(self, table_id: str) -> StoredTable:
        if table_id in self._lessons:
            return self._lessons[table_id]
        if table_id in self._unreadable:
            raise Refused("damaged", str(self._unreadable[table_id]))
        if table_id not in self.by_id:
            raise Refused("not_found", "There is no such table. It may have been deleted.")
        return self.by_id[table_id]

    def succession(self, table_id: str | None) -> list[StoredTable]:
        """That table, if it is here, and each rematch or next fight that came of it."""
        tables = []
        while table_id is not None and table_id in self.by_id:
            tables.append(self.by_id[table_id])
            table_id = tables[-1].setup.rematch
        return tables

    async def open(self, fight: Fight, setup: Setup) -> StoredTable:
        if setup.campaign:
            self.campaigns.check_room_for_a_fight(setup.campaign)
        elif len(self.one_offs()) + self._opening >= limits.TABLES:
            raise Refused(
                "conflict", f"A server holds at most {limits.TABLES:,} tables. Delete some first."
            )
        table = self._table(secrets.token_hex(6), setup, Progress())
        self._opening += 1
        try:
            await table.begin(fight)
        finally:
            self._opening -= 1
        self._add(table)
        return table

    async def open_campaign(
        self, campaign: Campaign, fights: Sequence[tuple[str, Setup, Fight]] = ()
    ) -> None:
        """Store a new campaign with any fights that it brings, each with its table's id."""
        tables = [self._table(table_id, setup, Progress()) for table_id, setup, _ in fights]
        writings = [await t.written(f) for t, (*_, f) in zip(tables, fights, strict=True)]
        await self.campaigns.add(campaign, writings)
        for table in tables:
            self._add(table)

    def open_lesson(self, lesson: Lesson) -> StoredTable:
        table = LessonTable(secrets.token_hex(6), lesson, self._store, in_thread)
        self._lessons[table.id] = table
        if len(self._lessons) > limits.LESSONS:
            del self._lessons[min(self._lessons, key=lambda one: bool(self._lessons[one].watchers))]
        return table

    async def reissue(self, old: str) -> None:
        """A link is shared by a table and those that follow it, and must stop opening them all."""
        new = new_token()
        for table in list(self.by_id.values()):
            if table.setup.reissued(old, new) != table.setup:
                async with table.change():
                    table.setup = table.setup.reissued(old, new)

    async def delete(self, table: StoredTable) -> None:
        await table.delete()
        self.by_id.pop(table.id, None)
        self.campaigns.fights_of(table.setup.campaign).pop(table.id, None)
        for earlier in [one for one in self.by_id.values() if one.setup.rematch == table.id]:
            async with earlier.change():
                earlier.setup = earlier.setup.but(rematch=table.setup.rematch)
        if (bots := self._bots.pop(table.id, None)) is not None:
            bots.cancel()

    def _wake_bots(self, table: StoredTable) -> None:
        bots = self._bots.get(table.id)
        if bots is None or bots.done():
            # Whatever stopped them may just have been put right.
            table.trouble = None
            if bots_due(table, table.progress.waiting):
                self._bots[table.id] = asyncio.create_task(
                    run_bots(table, self.quick_pool.turn_of(table.id))
                )

    async def let_bots_answer(self, table: StoredTable) -> None:
        """So that a script finds its next question in the reply to its move."""
        bots = self._bots.get(table.id)
        if bots is not None and not bots.done() and not table.setup.pace:
            await asyncio.wait([bots], timeout=_PROMPT_SECONDS)
