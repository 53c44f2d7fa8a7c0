"""Slow work, done in other processes and stopped the moment that nobody wants it.

Threads would not do: compiled rules never let go of the interpreter, and cannot be stopped.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from fracas.engine.errors import FracasError
from fracas.lab.running.pool import ProcessPool
from fracas.server.jobs import worker
from fracas.session.needs import Run

T = TypeVar("T")


async def in_thread(job: Callable[..., T], *arguments: Any) -> T:
    """For work on a held table. A thread cannot be stopped, so cancelling waits for its end."""
    working = asyncio.get_running_loop().run_in_executor(None, job, *arguments)
    try:
        await asyncio.wait([working])
    finally:
        await asyncio.wait([working])
    return working.result()


class Workers:
    """Lends each job a process to itself, so that cancelling the job can end that process.

    A job is a module's function. Its arguments and results must pickle, as an `Encounter` does.
    """

    def __init__(self, at_once: int) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._idle: list[ProcessPool] = []
        self._all: set[ProcessPool] = set()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        async with self._lent() as process:
            return await _call(process, job, *arguments)

    def turn_of(self, caller: str) -> Run:
        """`run`, for a caller whose jobs go one at a time, so that it can starve no other."""

        async def run(job: Callable[..., T], *arguments: Any) -> T:
            async with self._turns.setdefault(caller, asyncio.Lock()):
                return await self.run(job, *arguments)

        return run

    async def stream(
        self, job: Callable[..., Iterator[T]], *arguments: Any, enough: asyncio.Event | None = None
    ) -> AsyncGenerator[T, None]:
        """All that a generator yields. The job hears of `enough` through `worker.enough`."""
        async with self._lent() as process:
            await _call(process, worker.begin, job, *arguments)
            while item := await _call(process, worker.advance, bool(enough and enough.is_set())):
                yield item[0]

    def end_the_idle(self) -> None:
        """It frees their memory, and their successors have any build that was compiled since."""
        while self._idle:
            self._all.discard(process := self._idle.pop())
            process.end()

    def close(self) -> None:
        while self._all:
            self._all.pop().end()

    @asynccontextmanager
    async def _lent(self) -> AsyncIterator[ProcessPool]:
        async with self._places:
            self._idle = [process for process in self._idle if process.alive]
            process = self._idle.pop() if self._idle else ProcessPool(1, background=True)
            self._all.add(process)
            try:
                yield process
            except FracasError:
                self._idle.append(process)
                raise
            except BaseException:
                self._all.discard(process)
                process.end()
                raise
            self._idle.append(process)


async def _call(process: ProcessPool, job: Callable[..., T], *arguments: Any) -> T:
    # Not `wrap_future`: a pool that is ended fails on a future that was cancelled first.
    done, loop = asyncio.Event(), asyncio.get_running_loop()
    future = process.submit(job, *arguments)
    future.add_done_callback(lambda _: loop.call_soon_threadsafe(done.set))
    await done.wait()
    return future.result()
