"""Slow work, done in other processes and stopped the moment that nobody wants it.

Threads would not do: compiled rules never let go of the interpreter, and cannot be stopped.
"""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing, suppress
from typing import Any, TypeVar, cast

from fracas.engine.errors import FracasError
from fracas.server.jobs import worker

T = TypeVar("T")

_WORK = f"from {worker.__name__} import main; main()"


class Pool:
    """A job is a module's function. Its arguments and results must pickle, as an `Encounter` does.

    Cancelling the task that awaits a job kills its process. Jobs beyond `benches` wait their turn.
    """

    def __init__(self, benches: int) -> None:
        self._benches = asyncio.Semaphore(benches)
        self._idle: list[Process] = []
        self._busy: set[Process] = set()

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        async with aclosing(self._replies(job, arguments)) as replies:
            return cast(T, [content async for _, content in replies][-1])

    async def stream(
        self, job: Callable[..., Iterator[T]], *arguments: Any, enough: asyncio.Event | None = None
    ) -> AsyncGenerator[T, None]:
        """All that a generator yields, as it comes: progress, say, and then the answer.

        Once `enough` is set, the job hears of it through `worker.enough`.
        """
        async with aclosing(self._replies(job, arguments, enough)) as replies:
            async for kind, content in replies:
                if kind == worker.ITEM:
                    yield content

    async def close(self) -> None:
        processes, self._idle = [*self._idle, *self._busy], []
        for process in processes:
            _stop(process)
        for process in processes:
            await process.wait()

    async def _replies(
        self,
        job: Callable[..., Any],
        arguments: tuple[Any, ...],
        enough: asyncio.Event | None = None,
    ) -> AsyncGenerator[tuple[int, Any], None]:
        order, kind = worker.parcel((job, arguments)), worker.ITEM
        async with self._benches:
            process = await self._hire()
            assert process.stdin is not None and process.stdout is not None
            try:
                process.stdin.write(order)
                while kind == worker.ITEM:
                    length = await process.stdout.readexactly(worker.LENGTH_BYTES)
                    data = await process.stdout.readexactly(int.from_bytes(length, "big"))
                    kind, content = pickle.loads(data)
                    if kind == worker.REFUSED:
                        raise FracasError(content)
                    if kind == worker.FAULT:
                        raise RuntimeError(f"A worker failed.\n{content}")
                    yield kind, content
                    if enough is not None and enough.is_set():
                        process.stdin.write(worker.ENOUGH)
            finally:
                self._busy.discard(process)
                if kind == worker.ITEM:
                    _stop(process)
                else:
                    self._idle.append(process)

    async def _hire(self) -> Process:
        self._idle = [process for process in self._idle if process.returncode is None]
        if self._idle:
            process = self._idle.pop()
        else:
            # -P: a stray random.py in the folder that the server started in is not imported.
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-c", _WORK, stdin=PIPE, stdout=PIPE
            )
        self._busy.add(process)
        return process


def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
