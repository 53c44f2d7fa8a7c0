"""One table: a fight that nobody sees change until the change is on disk."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, TypeVar

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.history.records import head_of
from fracas.engine.limits import RECORD_ENTRIES
from fracas.files.encounters import resume
from fracas.server.progress import Progress
from fracas.server.refusals import Refused, log
from fracas.server.seating import Setup, Visitor
from fracas.server.storage.store import Store, Writing

T = TypeVar("T")

# Past this many fighters or lines, one table's questions and views would stall the others.
_CROWD, _SAGA = 40, 3_000


class _Saved(NamedTuple):
    """How much of which fight is on disk. Its head changes only with its round or its result."""

    fight: Fight
    moment: int
    lines: int
    stage: tuple[int, int]


def _extent(fight: Fight) -> _Saved:
    game = fight.timeline.game
    return _Saved(fight, fight.moment, len(fight.timeline.story.lines), (game.round, game.outcome))


def snapshot(fight: Fight) -> dict[str, Any]:
    """A record for a worker to resume. Old acts and lines never change, so it shares them."""
    timeline = fight.timeline
    return head_of(timeline) | {
        "history": list(timeline.history),
        "log": list(timeline.story.lines),
    }


class Table:
    def __init__(
        self,
        table_id: str,
        setup: Setup,
        progress: Progress,
        store: Store,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.id = table_id
        self.setup = setup
        self.progress = progress
        # Each open socket's visitor, by the event that wakes it.
        self.watchers: dict[asyncio.Event, Visitor] = {}
        # Goes up when lines are taken out of the story, so that sockets send it afresh.
        self.edition = 0
        # Whatever has been worked out since the last change.
        self.memo: dict[Any, Any] = {}
        self.trouble: str | None = None
        self.store = store
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._fight: Fight | None = None
        self._saved: _Saved | None = None
        self._deleted = False
        self._used = time.monotonic()

    @property
    def fight(self) -> Fight:
        """Only within `held` or `change`."""
        assert self._fight is not None
        return self._fight

    def turn_back_to(self, fight: Fight) -> None:
        if len(fight.timeline.story.lines) != len(self.fight.timeline.story.lines):
            self.edition += 1
        self._fight = fight

    async def work(self, job: Callable[..., T], *arguments: Any) -> T:
        """Work on the held fight: on the spot, or in a thread if it is crowded or long."""
        timeline = self.fight.timeline
        if len(timeline.game.fighters) <= _CROWD and len(timeline.story.lines) <= _SAGA:
            return job(*arguments)
        working = asyncio.get_running_loop().run_in_executor(None, job, *arguments)
        try:
            return await asyncio.shield(working)
        except asyncio.CancelledError:
            # A thread cannot be stopped, and the table must stay held until it is done.
            await asyncio.wait([working])
            raise

    def stir(self) -> None:
        for woken in self.watchers:
            woken.set()

    @asynccontextmanager
    async def held(self, visitor: Visitor | None = None) -> AsyncIterator[Fight]:
        """The fight as it is on disk, with everyone else kept waiting."""
        async with self._lock:
            if self._deleted:
                raise Refused("not_found", "This table has been deleted.")
            if self._fight is None:
                await self._load()
            # The token may have been reissued while this call waited.
            if visitor is not None:
                self.setup.admit(visitor.token)
            self._used = time.monotonic()
            yield self.fight

    @asynccontextmanager
    async def change(self, visitor: Visitor | None = None) -> AsyncIterator[Writing]:
        """Hold the table, and then save whatever was done to it, or else put it all back."""
        async with self.held(visitor) as fight:
            setup, progress, moment = self.setup, self.progress, fight.moment
            writing = Writing(self.id)
            try:
                yield writing
                if self.setup is not setup:
                    writing.put("setup", self.setup.model_dump())
                elif self.progress is progress:
                    return
                await self._save(writing)
            except BaseException as error:
                self.setup, self.progress = setup, progress
                untouched = self._fight is fight and fight.moment == moment
                if not (untouched and isinstance(error, FracasError)):
                    self._put_away()
                if isinstance(error, Refused) and error.code == "not_saved":
                    # The bots may have gone to rest on the strength of what was not saved.
                    self._on_change(self)
                raise
            self.memo = {}
            self.stir()
            self._on_change(self)

    async def begin(self, fight: Fight) -> None:
        self._fight = fight
        writing = Writing(self.id)
        writing.put("setup", self.setup.model_dump())
        await self._save(writing)
        self._on_change(self)

    async def delete(self) -> None:
        async with self._lock:
            writing = Writing(self.id)
            writing.drop_table()
            await self.store.write(writing)
            self._deleted = True
            self._put_away()
            self.stir()

    def put_away_if_idle(self, seconds: float) -> None:
        if not (self.watchers or self._lock.locked()) and time.monotonic() - self._used > seconds:
            self._put_away()

    def _put_away(self) -> None:
        self._fight = self._saved = None
        self.memo = {}

    async def _save(self, writing: Writing) -> None:
        now = await self.work(self._write_down, writing)
        await self.store.write(writing)
        self._saved = now

    def _write_down(self, writing: Writing) -> _Saved:
        """Add what is not yet on disk. After a rewind that is the whole fight."""
        fight, saved = self.fight, self._saved
        timeline, now = fight.timeline, _extent(fight)
        if max(now.moment, now.lines) > RECORD_ENTRIES:
            raise Refused("conflict", f"A fight holds at most {RECORD_ENTRIES:,} moves or lines.")
        if saved is None or saved.fight is not fight:
            writing.drop("chapter")
            saved = _Saved(fight, 0, 0, (-1, -1))
        if now.stage != saved.stage:
            writing.put("head", head_of(timeline))
        acts, lines = timeline.history[saved.moment :], timeline.story.lines[saved.lines :]
        if acts or lines:
            writing.add_chapter(now.moment, acts, lines)
        self.progress = self.progress.but(
            moment=now.moment,
            chance_place=timeline.dealer.stream.place,
            round=fight.round,
            result=fight.result,
            waiting=fight.waiting,
            updated=self.progress.updated if now == self._saved else time.time(),
        )
        writing.put("progress", self.progress.model_dump())
        return now

    async def _load(self) -> None:
        try:
            stored = await self.store.read(self.id)
            setup, progress = Setup(**stored.setup), Progress(**stored.progress)
            if len(stored.record["history"]) != progress.moment:
                raise ValueError("some of its moves are missing")
            record = stored.record | {"chance_place": progress.chance_place}
            fight = await asyncio.to_thread(resume, record)
        except (ValueError, sqlite3.Error, FracasError) as error:
            raise unreadable(self.id, error) from None
        self.setup, self.progress, self._fight = setup, progress, fight
        if record["revision"] == fight.timeline.system.revision:
            self._saved = _extent(fight)
        else:
            # The rules have been corrected, so other questions may be due. It is stored afresh.
            self.progress = progress.upset()
            self.edition += 1


def unreadable(table_id: str, cause: Exception) -> Refused:
    # A record's faults can quote its cards, so only the host's terminal hears the cause.
    log.error("Table %s cannot be read, and is left as it is: %s", table_id, cause)
    return Refused(
        "damaged",
        "This table is damaged, or needs a system or a newer Fracas that is not installed. "
        "It has been left as it is, and the host's terminal says more.",
    )
