"""Processes to play on: this machine's cores, or a Dask cluster's."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from fracas.engine.errors import FracasError

# Windows allows no more in one pool.
MOST_JOBS = 61
_CONNECT_SECONDS = 10


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


@contextmanager
def own_pool(jobs: int) -> Iterator[Executor]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # A fork starts at once, but is safe only on Linux and with no other thread.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker)
    try:
        yield pool
    finally:
        # A worker may be deep in a fight that nobody wants now. Only 3.14 has a public way.
        for worker in list((pool._processes or {}).values()):
            worker.terminate()
        pool.shutdown()


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and the parent alone decides what follows.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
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
