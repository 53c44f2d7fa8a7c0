"""Processes to play on: this machine's cores, or a Dask cluster's."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from fracas.engine.errors import FracasError

# Windows allows no more in one pool.
MOST_JOBS = 61
_CONNECT_SECONDS = 10


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


class ProcessPool(ProcessPoolExecutor):
    """The lab's and the server's. Workers in the `background` give way to their parent."""

    def __init__(self, jobs: int, background: bool = False) -> None:
        # A fork starts at once, but is safe only on Linux, with no other thread and no socket.
        can_fork = sys.platform == "linux" and threading.active_count() == 1 and not background
        # A stray random.py in the current folder is not imported.
        os.environ["PYTHONSAFEPATH"] = "1"
        context = multiprocessing.get_context("fork" if can_fork else "spawn")
        super().__init__(jobs, context, initializer=_start_worker, initargs=(background,))

    @property
    def alive(self) -> bool:
        return not self._broken

    def end(self) -> None:
        # A worker may be deep in a fight that nobody wants now. Only 3.14 has a public way.
        for worker in list((self._processes or {}).values()):
            worker.kill()
        if results := getattr(self, "_result_queue", None):
            # Or the pool would wait for ever for the rest of a result that was half sent.
            results._writer.close()
        self.shutdown()


@contextmanager
def own_pool(jobs: int) -> Iterator[Executor]:
    pool = ProcessPool(jobs)
    try:
        yield pool
    finally:
        pool.end()


def _start_worker(background: bool) -> None:
    # Ctrl-C reaches the whole process group, and the parent alone decides what follows.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if background and hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the Dask scheduler at `address`, and how many threads its workers have."""
    try:
        from distributed import Client
    except ImportError:
        raise FracasError("--cluster needs Dask: install fracas[cluster].") from None
    # Dask logs a traceback for each failure that is reported here in a sentence.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise FracasError(f"--cluster {address[:80]}: no scheduler answers. {error}") from None
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        if not threads:
            raise FracasError(f"--cluster {address[:80]}: the scheduler has no workers.")
        yield client.get_executor(pure=False), threads  # type: ignore[no-untyped-call]
