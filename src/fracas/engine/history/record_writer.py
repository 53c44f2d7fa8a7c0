"""Writes a fight's record as JSON text. A fight saved after every move encodes each entry once."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from fracas.engine.history.records import VOUCHED_FOR, checksum_of, encoded, head_of
from fracas.engine.history.timeline import Timeline


class _Column:
    """The text of a list that only ever grows."""

    def __init__(self, entries: Sequence[Any]) -> None:
        self._entries, self._done, self._text = entries, 0, ""

    def text(self) -> str:
        if fresh := self._entries[self._done :]:
            self._text += (", " if self._done else "") + encoded(fresh)[1:-1]
            self._done += len(fresh)
        return f"[{self._text}]"


class RecordWriter:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._columns = {"history": _Column(timeline.history), "log": _Column(timeline.story.lines)}

    def text(self, **extras: Any) -> str:
        """The record as it now stands, one key to a line."""
        head = head_of(self.timeline)
        parts = {key: json.dumps(value) for key, value in head.items()}
        parts |= {key: column.text() for key, column in self._columns.items()}
        vouched = [encoded(head[key]) if key in head else parts[key] for key in VOUCHED_FOR]
        ending: Mapping[str, Any] = {"checksum": checksum_of(vouched), **extras}
        parts |= {key: json.dumps(value) for key, value in ending.items()}
        return "{\n" + ",\n".join(f'"{key}": {text}' for key, text in parts.items()) + "\n}\n"
