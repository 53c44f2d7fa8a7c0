"""Tables on disk. One thread does the reading and writing, and one sync serves many moves."""

import asyncio
import json
import sqlite3
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from fracas.server.storage.data_directory import open_database
from fracas.session.refusals import Refused, log

T = TypeVar("T")
Statement = tuple[str, tuple[Any, ...]]
_CHECKPOINT = "PRAGMA wal_checkpoint(TRUNCATE)"


class Stored(NamedTuple):
    setup: Any
    progress: Any
    record: dict[str, Any]


class Writing:
    """Changes to one table or campaign, which reach the disk together or not at all."""

    def __init__(self, table_id: str) -> None:
        self._id = table_id
        self.statements: list[Statement] = []

    def put(self, part: str, data: Any) -> None:
        """Replace the table's `setup`, `progress` or `head`."""
        self._add(f"INSERT OR REPLACE INTO {part} VALUES (?, ?, ?)", *_packed(data))

    def add_chapter(self, moment: int, acts: list[Any], lines: list[Any]) -> None:
        self._add("INSERT INTO chapter VALUES (?, ?, ?, ?)", moment, *_packed([acts, lines]))

    def add_answer(self, question: str, moves: str) -> None:
        self._add("INSERT OR REPLACE INTO answer VALUES (?, ?, ?)", question, moves)

    def drop_answer(self, question: str) -> None:
        self._add("DELETE FROM answer WHERE id = ? AND question = ?", question)

    def drop(self, part: str) -> None:
        self._add(f"DELETE FROM {part} WHERE id = ?")

    def drop_table(self) -> None:
        for part in ("setup", "progress", "head", "chapter", "answer"):
            self.drop(part)

    def put_part(self, kind: str, part: str, data: Any) -> None:
        self._add(
            "INSERT INTO campaign (id, kind, part, data, crc) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (id, kind, part) DO UPDATE SET data = excluded.data, crc = excluded.crc",
            kind,
            part,
            *_packed(data),
        )

    def drop_part(self, kind: str, part: str) -> None:
        self._add("DELETE FROM campaign WHERE id = ? AND kind = ? AND part = ?", kind, part)

    def include(self, other: "Writing") -> None:
        self.statements += other.statements

    def _add(self, sql: str, *values: Any) -> None:
        self.statements.append((sql, (self._id, *values)))


def _packed(data: Any) -> tuple[str, int]:
    text = json.dumps(data, separators=(",", ":"))
    return text, zlib.crc32(text.encode())


def _unpacked(row: tuple[Any, ...] | None) -> Any:
    if row is None:
        raise ValueError("a part of it is missing")
    if not isinstance(row[0], bytes) or zlib.crc32(row[0]) != row[1]:
        raise ValueError("a part of it no longer matches its checksum")
    return json.loads(row[0])


class Store:
    def __init__(self, directory: Path) -> None:
        self._database = open_database(directory)
        self._thread = ThreadPoolExecutor(1, "fracas-store")
        self._queue: list[tuple[Writing, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        # A crash may have left a journal.
        self._written: float | None = 0

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def _on_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    # Reading. What is damaged raises ValueError or sqlite3.Error.

    def ids(self) -> list[str]:
        return [row[0] for row in self._database.execute("SELECT id FROM setup")]

    def campaign_ids(self) -> list[str]:
        return [row[0] for row in self._database.execute("SELECT DISTINCT id FROM campaign")]

    def campaign_parts(self, campaign_id: str) -> list[tuple[str, Any]]:
        sql = "SELECT kind, CAST(data AS BLOB), crc FROM campaign WHERE id = ? ORDER BY place"
        return [(row[0], _unpacked(row[1:])) for row in self._database.execute(sql, (campaign_id,))]

    def part(self, part: str, table_id: str) -> Any:
        sql = f"SELECT CAST(data AS BLOB), crc FROM {part} WHERE id = ?"
        return _unpacked(self._database.execute(sql, (table_id,)).fetchone())

    async def read(self, table_id: str) -> Stored:
        return await self._on_thread(self._read, table_id)

    def _read(self, table_id: str) -> Stored:
        record = self.part("head", table_id) | {"history": [], "log": []}
        sql = "SELECT CAST(data AS BLOB), crc FROM chapter WHERE id = ? ORDER BY moment"
        for acts, lines in map(_unpacked, self._database.execute(sql, (table_id,)).fetchall()):
            record["history"] += acts
            record["log"] += lines
        return Stored(self.part("setup", table_id), self.part("progress", table_id), record)

    async def answer_to(self, table_id: str, question: str) -> str | None:
        sql = "SELECT moves FROM answer WHERE id = ? AND question = ?"
        rows = await self._on_thread(
            lambda: self._database.execute(sql, (table_id, question)).fetchall()
        )
        return str(rows[0][0]) if rows else None

    # Writing

    def writing(self, table_id: str) -> Writing:
        return Writing(table_id)

    async def write(self, writing: Writing) -> None:
        """Returns once it is on disk."""
        written = asyncio.get_running_loop().create_future()
        self._queue.append((writing, written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_queue())
        await written

    async def checkpoint_if_idle(self, seconds: float) -> None:
        """Move what the journal holds into the database's own file."""
        if self._written is not None and time.monotonic() - self._written > seconds:
            self._written = None
            with suppress(sqlite3.Error):
                await self._on_thread(lambda: self._database.execute(_CHECKPOINT).fetchall())

    async def _write_queue(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            statements = [statement for writing, _ in batch for statement in writing.statements]
            cause = await self._on_thread(self._commit, statements)
            self._written = time.monotonic()
            for _, written in batch:
                if written.cancelled():
                    continue
                if cause is None:
                    written.set_result(None)
                else:
                    detail = f"That could not be saved ({cause}), so it was not done. "
                    advice = "Make room on the host's disk, and try again."
                    written.set_exception(Refused("not_saved", detail + advice))

    def _commit(self, statements: list[Statement]) -> str | None:
        try:
            self._database.execute("BEGIN")
            for statement in statements:
                self._database.execute(*statement)
            self._database.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._database.rollback()
            log.error("A change could not be saved: %s.", error)
            return str(error)
        return None
