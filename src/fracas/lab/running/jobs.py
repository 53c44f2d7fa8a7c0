"""Runs a long job in batches: here or on an executor, with progress, until done or cancelled.

Batches are sized by the clock and added in order. So what a job has is always its first so many
fights, whoever played them.
"""

import pickle
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from itertools import chain
from time import perf_counter
from typing import NamedTuple, Protocol, Self, TypedDict

from fracas.engine.errors import FracasError
from fracas.lab.running.pool import MOST_JOBS, all_cores, own_pool
from fracas.lab.running.tally import Tally

# Plays the seeds numbered from the first argument up to the second. It must pickle.
Work = Callable[[int, int], Tally]
# Work, how many seeds its tally should come to hold, and that tally.
Run = tuple[Work, int, Tally]
# Work with the seeds to play. A batch is one of these, or several.
_Piece = tuple[Work, int, int]
_Cut = Callable[[int, int], list[_Piece]]

_BATCH_SECONDS = 0.15
_WORTH_A_POOL_SECONDS = 0.6
_BATCHES_A_WORKER = 3
_SEEDS_A_PIECE = 32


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
        self.fights = self.decisions = 0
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
        for [batch] in self._counted(lambda start, stop: [(work, start, stop)], tally.seeds, seeds):
            tally.add(batch)
        if tally.seeds == 0:
            raise Stopped("Stopped before any fight was over.")
        return tally

    def run_all(self, runs: Sequence[Run]) -> None:
        """Many short runs as one, so that they share the workers. Raises `Stopped` if cut short."""
        pieces, tallies = [], []
        for work, seeds, tally in runs:
            for start in range(tally.seeds, seeds, _SEEDS_A_PIECE):
                pieces.append((work, start, min(start + _SEEDS_A_PIECE, seeds)))
                tallies.append(tally)
        batches = self._counted(lambda start, stop: pieces[start:stop], 0, len(pieces))
        for place, played in enumerate(chain.from_iterable(batches)):
            tallies[place].add(played)
        if self.cut_short:
            raise Stopped("Stopped before there was anything to report.")

    def _counted(self, cut: _Cut, start: int, stop: int) -> Iterator[list[Tally]]:
        share, began, done = self._share, perf_counter(), 0
        for size, batch in self._batches(cut, start, stop):
            yield batch
            done += size
            self.fights += sum(tally["fights"] or tally.seeds for tally in batch)
            self.decisions += sum(tally["decisions"] for tally in batch)
            self._share = share + (self._until - share) * done / (stop - start)
            self._tell()
        self.seconds += perf_counter() - began

    def _batches(self, cut: _Cut, start: int, stop: int) -> Iterator[tuple[int, list[Tally]]]:
        size = 1
        while start < stop and self._executor is None and not self.stopping():
            size = min(size, stop - start)
            batch, seconds = _timed(cut(start, start + size))
            yield size, batch
            start += size
            ahead = seconds / size * (stop - start) if seconds > 0.01 else 0
            size = _next_size(size, seconds)
            worth_it = ahead + self.seconds > _WORTH_A_POOL_SECONDS and start < stop
            if self._workers > 1 and worth_it and self._can_send(cut(start, start + 1)):
                self._executor = self._leaving.enter_context(own_pool(self._workers))
        if self._executor is not None:
            yield from self._farmed_out(self._executor, cut, start, stop, size)

    def _can_send(self, pieces: list[_Piece]) -> bool:
        """A bot that is a lambda or a local function cannot leave this process."""
        try:
            pickle.dumps(pieces)
        except (pickle.PicklingError, AttributeError, TypeError):
            self._workers = 1
        return self._workers > 1

    def _farmed_out(
        self, executor: Executor, cut: _Cut, start: int, stop: int, size: int
    ) -> Iterator[tuple[int, list[Tally]]]:
        out: deque[tuple[int, Future[tuple[list[Tally], float]]]] = deque()
        try:
            while (start < stop or out) and not self.stopping():
                while start < stop and len(out) < _BATCHES_A_WORKER * self._workers:
                    # Batches shrink toward the end, so that the workers finish together.
                    fair = max((stop - start) // (2 * self._workers), size // 8, 1)
                    end = min(start + min(size, fair), stop)
                    out.append((end - start, executor.submit(_timed, cut(start, end))))
                    start = end
                sent, oldest = out[0]
                if wait([oldest], timeout=0.1).done or oldest.cancelled():
                    out.popleft()
                    batch, seconds = oldest.result()
                    size = _next_size(sent, seconds)
                    yield sent, batch
        except BrokenExecutor:
            raise FracasError(
                "A worker stopped without finishing. A script that asks for several jobs needs "
                'an `if __name__ == "__main__":` guard; one job needs no worker.'
            ) from None
        finally:
            # Our own pool is about to be ended, and fails on futures that were cancelled first.
            for _, future in out if not self._has_own_pool else ():
                future.cancel()


def _timed(pieces: list[_Piece]) -> tuple[list[Tally], float]:
    began = perf_counter()
    return [work(start, stop) for work, start, stop in pieces], perf_counter() - began


def _next_size(size: int, seconds: float) -> int:
    return max(1, min(8 * size, int(size * _BATCH_SECONDS / max(seconds, 1e-6))))
