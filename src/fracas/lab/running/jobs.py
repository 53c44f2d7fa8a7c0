"""Runs a long job in batches: here or on an executor, with progress, until done or cancelled.

Batches are sized by the clock and added in order. So what a job has is always its first so many
fights, whoever played them.
"""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from time import perf_counter
from typing import NamedTuple, Protocol, Self, TypedDict

from fracas.engine.errors import FracasError
from fracas.lab.running.pool import MOST_JOBS, all_cores, own_pool
from fracas.lab.running.tally import Tally

# Plays the seeds numbered from the first argument up to the second. It must pickle.
Work = Callable[[int, int], Tally]

_BATCH_SECONDS = 0.15
_WORTH_A_POOL_SECONDS = 0.6
_BATCHES_A_WORKER = 3


class Stopped(FracasError):
    """A job was cancelled before it had anything to report."""


class Progress(NamedTuple):
    """`share` runs from 0 to 1. `seconds_left` is None until it can be judged."""

    doing: str
    share: float
    fights: int
    seconds_left: float | None


class Flag(Protocol):
    def is_set(self) -> bool: ...


class How(TypedDict, total=False):
    """The keywords that every lab function takes."""

    progress: Callable[[Progress], object] | None
    executor: Executor | None
    cancel: Flag | None
    jobs: int | None


class Job:
    """With no `executor` it plays in this process, or in `jobs` of its own if that would pay."""

    def __init__(
        self,
        progress: Callable[[Progress], object] | None = None,
        executor: Executor | None = None,
        cancel: Flag | None = None,
        jobs: int | None = None,
    ) -> None:
        if jobs is not None and (not isinstance(jobs, int) or jobs < 1):
            raise FracasError("The number of jobs is a whole number, 1 or more.")
        self._progress, self._executor, self._cancel = progress, executor, cancel
        self._workers = (jobs or all_cores()) if executor else min(jobs or 1, MOST_JOBS)
        self._has_own_pool = executor is None
        self._leaving = ExitStack()
        self._doing, self._share, self._until = "Fighting", 0.0, 1.0
        self._began = perf_counter()
        self.fights = 0
        self.seconds = 0.0
        self.cut_short = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._leaving.close()

    def stage(self, doing: str, until: float) -> None:
        """Name the next run, which will bring the whole job to this share."""
        self._doing, self._until = doing, min(max(until, self._share), 1.0)

    def reach(self, doing: str, share: float) -> None:
        """Report work that is not fights. A share of 0 starts the clock again."""
        self._doing, self._share = doing, share
        if share == 0:
            self._began = perf_counter()
        self._tell()

    def stopping(self) -> bool:
        """Ask only with work left to do: if the answer is yes, the job has been cut short."""
        self.cut_short = self.cut_short or bool(self._cancel and self._cancel.is_set())
        return self.cut_short

    def _tell(self) -> None:
        if self._progress:
            spent, share = perf_counter() - self._began, self._share
            left = spent * (1 - share) / share if share > 0 and spent > 0.5 else None
            self._progress(Progress(self._doing, share, self.fights, left))

    def run(self, work: Work, seeds: int, tally: Tally | None = None) -> Tally:
        """Play on until the tally holds that many seeds, or as many as there is time for."""
        tally = tally or Tally()
        first, share, began = tally.seeds, self._share, perf_counter()
        for batch in self._batches(work, first, seeds):
            tally.add(batch)
            self.fights += batch["fights"] or batch.seeds
            self._share = share + (self._until - share) * (tally.seeds - first) / (seeds - first)
            self._tell()
        self.seconds += perf_counter() - began
        if tally.seeds == 0:
            raise Stopped("Stopped before any fight was over.")
        return tally

    def _batches(self, work: Work, start: int, stop: int) -> Iterator[Tally]:
        size = 1
        while start < stop and self._executor is None and not self.stopping():
            batch, seconds = _timed(work, start, min(start + size, stop))
            yield batch
            start += batch.seeds
            size = _next_size(batch.seeds, seconds)
            ahead = seconds / batch.seeds * (stop - start) if seconds > 0.01 else 0
            if self._workers > 1 and ahead + self.seconds > _WORTH_A_POOL_SECONDS and start < stop:
                self._executor = self._leaving.enter_context(own_pool(self._workers))
        if self._executor is not None:
            yield from self._farmed_out(self._executor, work, start, stop, size)

    def _farmed_out(
        self, executor: Executor, work: Work, start: int, stop: int, size: int
    ) -> Iterator[Tally]:
        out: deque[Future[tuple[Tally, float]]] = deque()
        try:
            while (start < stop or out) and not self.stopping():
                while start < stop and len(out) < _BATCHES_A_WORKER * self._workers:
                    # Batches shrink toward the end, so that the workers finish together.
                    fair = max((stop - start) // (2 * self._workers), size // 8, 1)
                    end = min(start + min(size, fair), stop)
                    out.append(executor.submit(_timed, work, start, end))
                    start = end
                if wait([out[0]], timeout=0.1).done or out[0].cancelled():
                    batch, seconds = out.popleft().result()
                    size = _next_size(batch.seeds, seconds)
                    yield batch
        except BrokenExecutor:
            raise FracasError(
                "A worker stopped without finishing. A script that asks for several jobs needs "
                'an `if __name__ == "__main__":` guard; one job needs no worker.'
            ) from None
        finally:
            # Our own pool is about to be ended, and fails on futures that were cancelled first.
            for future in out if not self._has_own_pool else ():
                future.cancel()


def _timed(work: Work, start: int, stop: int) -> tuple[Tally, float]:
    began = perf_counter()
    return work(start, stop), perf_counter() - began


def _next_size(size: int, seconds: float) -> int:
    return max(1, min(8 * size, int(size * _BATCH_SECONDS / max(seconds, 1e-6))))
