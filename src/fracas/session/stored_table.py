"""A table that many use at once: nobody sees its fight change until the change is stored."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, TypeVar

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.limits import RECORD_ENTRIES
from fracas.files.encounters import resume
from fracas.session import play
from fracas.session.needs import Run, Store, Writing
from fracas.session.progress import Progress
from fracas.session.refusals import Refused, log
from fracas.session.seating import Setup, Visitor
from fracas.session.table import Table

T = TypeVar("T")

# Past this many fighters or lines, one table's questions and views would stall the others.
_CROWD, _SAGA = 40, 3_000


class _Saved(NamedTuple):
    """How much of which fight is on disk. Its head changes only with its round or its result."""

    fight: Fight
    moment: int
    lines: int
    stage: tuple[int, bool]


def _extent(fight: Fight) -> _Saved:
    return _Saved(fight, fight.moment, len(fight.lines), (fight.round, fight.result is None))


class StoredTable(Table):
    def __init__(
        self,
        table_id: str,
        setup: Setup,
        progress: Progress,
        store: Store,
        run: Run,
        on_change: Callable[["StoredTable"], None],
    ) -> None:
        super().__init__(setup, progress, None, table_id)
        self.store, self.run, self._on_change = store, run, on_change
        self._lock = asyncio.Lock()
        self._saved: _Saved | None = None
        self._deleted = False
        self._used = time.monotonic()

    async def work(self, job: Callable[..., T], *arguments: Any) -> T:
        """Work on the held fight: on the spot, or as slow work if it is crowded or long."""
        if len(self.setup.names) <= _CROWD and len(self.fight.lines) <= _SAGA:
            return job(*arguments)
        return await self.run(job, *arguments)

    async def answer(self, visitor: Visitor, question: str, moves: Sequence[str]) -> bool:
        """Says whether the moves were played now, rather than sent again."""
        spelling = json.dumps([" ".join(move.casefold().split()) for move in moves])
        async with self.change(visitor) as writing:
            name = play.addressee(self, visitor, question)
            if not self.is_asked(name, question):
                if await self.store.answer_to(self.id, question) != spelling:
                    raise Refused("stale", play.STALE)
                return False
            await self.work(play.answer, self, visitor, name, moves)
            writing.add_answer(question, spelling)
        return True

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
                self.admit(visitor.token)
            self._used = time.monotonic()
            yield self.fight

    @asynccontextmanager
    async def change(self, visitor: Visitor | None = None) -> AsyncIterator[Writing]:
        """Hold the table, and then save whatever was done to it, or else put it all back."""
        async with self.held(visitor) as fight:
            setup, progress, moment = self.setup, self.progress, fight.moment
            writing = self.store.writing(self.id)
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
        writing = self.store.writing(self.id)
        writing.put("setup", self.setup.model_dump())
        await self._save(writing)
        self._on_change(self)

    async def written(self, fight: Fight) -> Writing:
        """In place of `begin`: all that it would store, for storing with other things."""
        self._fight = fight
        writing = self.store.writing(self.id)
        writing.put("setup", self.setup.model_dump())
        await self.run(self._write_down, writing)
        self._put_away()
        return writing

    async def delete(self) -> None:
        async with self._lock:
            writing = self.store.writing(self.id)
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
        now = _extent(fight)
        if max(now.moment, now.lines) > RECORD_ENTRIES:
            raise Refused("conflict", f"A fight holds at most {RECORD_ENTRIES:,} moves or lines.")
        if saved is None or saved.fight is not fight:
            writing.drop("chapter")
            saved = _Saved(fight, 0, 0, (-1, False))
        # The first round's position comes only once all that opens the fight is done.
        if now.stage != saved.stage or fight.round == 1:
            writing.put("head", fight.record_head())
        acts, lines = list(fight.history[saved.moment :]), list(fight.lines[saved.lines :])
        if acts or lines:
            writing.add_chapter(now.moment, acts, lines)
        self.progress = self.progress.but(
            moment=now.moment,
            chance_place=fight.chance_place,
            round=fight.round,
            result=fight.result,
            waiting=fight.waiting,
            updated=self.progress.updated if now == self._saved else time.time(),
        )
        writing.put("progress", self.progress.model_dump())
        return now

    async def _load(self) -> None:
        try:
            stored, counts, record = await self.store.read(self.id)
            setup, progress = Setup.stored(stored), Progress(**counts)
            if len(record["history"]) != progress.moment:
                raise ValueError("some of its moves are missing")
            fight = await self.run(resume, record | {"chance_place": progress.chance_place})
        except Exception as error:
            raise unreadable(self.id, error) from None
        self.setup = setup.matched(fight.encounter.names)
        self.progress, self._fight = progress, fight
        if record["revision"] == fight.system.revision:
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
