"""What a worker process keeps between calls: the generator that it is streaming."""

import threading
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

# A job that can end early watches this.
enough = threading.Event()
_items: Iterator[Any] = iter(())


def begin(job: Callable[..., Iterator[Any]], *arguments: Any) -> None:
    global _items
    enough.clear()
    _items = job(*arguments)


def advance(had_enough: bool) -> list[Any]:
    """The next item, if there is one."""
    if had_enough:
        enough.set()
    return list(islice(_items, 1))
