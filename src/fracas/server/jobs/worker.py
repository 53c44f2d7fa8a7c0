"""A worker process. It does the jobs that come on standard input, until the server goes away."""

import os
import pickle
import signal
import threading
import traceback
from collections.abc import Iterator
from queue import SimpleQueue
from typing import Any, BinaryIO

from fracas.engine.errors import FracasError

LENGTH_BYTES = 8
# What a worker sends: an item that a generator yields, a function's result, a refusal or a bug.
ITEM, DONE, REFUSED, FAULT = range(4)
# Sent in place of a job. It sets `enough`, which a job that can end early should watch.
ENOUGH = bytes(LENGTH_BYTES)
enough = threading.Event()


def parcel(content: object) -> bytes:
    data = pickle.dumps(content)
    return len(data).to_bytes(LENGTH_BYTES, "big") + data


def _listen(source: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    try:
        while length := source.read(LENGTH_BYTES):
            if length == ENOUGH:
                enough.set()
            else:
                enough.clear()
                jobs.put(source.read(int.from_bytes(length, "big")))
    finally:
        # Even in the middle of a job: nobody is left to want it.
        os._exit(0)


def _replies(job: bytes) -> Iterator[tuple[int, Any]]:
    try:
        function, arguments = pickle.loads(job)
        result = function(*arguments)
        if isinstance(result, Iterator):
            yield from ((ITEM, item) for item in result)
            result = None
        yield DONE, result
    except FracasError as error:
        yield REFUSED, str(error)
    except Exception:
        yield FAULT, traceback.format_exc()


def main() -> None:
    # Ctrl-C reaches the whole process group, and the server ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    # A job that prints must not garble the replies.
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, loading a library can wait for ever on a standard input that is being read.
    source = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(source, jobs), daemon=True).start()
    while True:
        for reply in _replies(jobs.get()):
            out.write(parcel(reply))
            out.flush()
