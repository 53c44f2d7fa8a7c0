"""The data directory: its lock, its host key and its database, checked before any write."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from fracas.engine.errors import FracasError
from fracas.server.storage.migrations import APPLICATION, VERSION, migrate, version_of

DATABASE = "tables.sqlite"
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@contextmanager
def claimed(directory: Path) -> Iterator[None]:
    """Keep other servers out. SQLite's lock works on every system, and dies with its process."""
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(directory / "lock", timeout=1, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise unusable(directory, error) from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise unusable(directory, error) from None
            raise FracasError(
                f"Another Fracas is already serving the tables in {directory}. "
                "Use that one, stop it, or give this one another folder with --data."
            ) from None
        yield


def unusable(directory: Path, error: Exception) -> FracasError:
    cause = getattr(error, "strerror", None) or error
    return FracasError(
        f"Tables cannot be kept in {directory}: {cause}. Nothing there has been harmed. "
        "If its disk is full, make room. If not, choose another folder with --data."
    )


def _private_draft(file: Path) -> Path:
    """An empty file to fill and then rename, so that `file` is never seen half made."""
    draft = file.with_name(f"{file.name}.new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    return draft


def kept_host_key(directory: Path) -> str:
    file = directory / "host-key"
    try:
        key = file.read_text(encoding="utf-8-sig").strip() if file.exists() else ""
        if not key:
            key, draft = secrets.token_urlsafe(24), _private_draft(file)
            with draft.open("w", encoding="utf-8") as out:
                print(key, file=out, flush=True)
                os.fsync(out.fileno())
            draft.replace(file)
    except (OSError, UnicodeError) as error:
        raise unusable(directory, error) from None
    return key


def open_database(directory: Path) -> sqlite3.Connection:
    file = directory / DATABASE
    try:
        if file.exists():
            _check(file)
        else:
            _create(file)
        database = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")
        if (version := version_of(database)) < VERSION:
            copy_database(database, file.with_suffix(f".v{version}.sqlite"))
            migrate(database)
    except (OSError, sqlite3.Error) as error:
        raise unusable(directory, error) from None
    return database


def copy_database(database: sqlite3.Connection, file: Path) -> None:
    """As it stood at one instant, in one file that needs no journal."""
    draft = _private_draft(file)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            database.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def read_only(file: Path, how: str = "mode=ro") -> sqlite3.Connection:
    # `as_uri` would put a UNC path's server where SQLite takes no name but localhost.
    path = quote(file.absolute().as_posix(), safe="/:", errors="surrogateescape")
    return sqlite3.connect(f"file://{'' if path.startswith('/') else '/'}{path}?{how}", uri=True)


def _journal(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def _create(file: Path) -> None:
    draft = _private_draft(file)
    with closing(sqlite3.connect(draft)) as database:
        migrate(database)
    # A journal left by a database that was moved away must not be played into this one.
    if _journal(file).exists():
        _journal(file).replace(file.with_name(f"{file.name}-wal.{secrets.token_hex(4)}"))
    draft.replace(file)


def _check(file: Path) -> None:
    if cause := fault_in(file):
        raise FracasError(
            f"{file} {cause}. It has been left as it is. "
            "Put a backup back with `fracas restore`, move it away, or choose another folder with "
            "--data."
        )


def fault_in(file: Path) -> str:
    size = file.stat().st_size
    # SQLite would take an empty file for a new database, and delete the journal beside it.
    if size == 0:
        return "is damaged: it is empty"
    # After a crash the latest moves are in the journal, which `immutable` would pass over.
    crashed = _journal(file).exists()
    try:
        with closing(read_only(file, "mode=ro" if crashed else "immutable=1")) as database:
            application, version, page = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "page_size")
            )
            if application != APPLICATION:
                return "is not a database of Fracas tables"
            if version > VERSION:
                raise FracasError(
                    f"{file} is in format version {version}, and this Fracas reads up to "
                    f"{VERSION}. It has been left as it is. Upgrade Fracas to open it."
                )
            if size % page and not crashed:
                return "is damaged: it has been cut short"
            if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                return "is damaged: it fails SQLite's check"
            database.execute("SELECT 1 FROM setup, progress, head, chapter, answer LIMIT 0")
    except sqlite3.DatabaseError as error:
        # A full disk, or a file that cannot be opened, says nothing of what the file holds.
        if error.sqlite_errorcode & 0xFF not in _SIGNS_OF_DAMAGE:
            raise
        return f"is damaged or cut short ({error})"
    return ""
