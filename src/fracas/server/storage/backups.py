"""Copying the whole database out while it is in use, and putting a copy back."""

import secrets
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from fracas.engine.errors import FracasError
from fracas.server.storage.data_directory import (
    DATABASE,
    claimed,
    copy_database,
    fault_in,
    read_only,
)


def back_up(directory: Path, file: Path) -> None:
    if not (directory / DATABASE).is_file():
        raise FracasError(f"There are no tables in {directory}. Name their folder with --data.")
    if file.resolve().parent == directory.resolve() and file.name.startswith(DATABASE):
        raise FracasError(f"{file} is the database itself. Name another file.")
    try:
        with closing(read_only(directory / DATABASE)) as database:
            copy_database(database, file)
    except (OSError, sqlite3.Error) as error:
        raise FracasError(f"Cannot back up to {file}: {_cause(error)}.") from None


def restore_from(directory: Path, file: Path) -> Path | None:
    """Returns the folder that now holds the database that was there, if there was one."""
    with claimed(directory):
        aside = directory / f"replaced-{time.strftime('%Y%m%d')}-{secrets.token_hex(2)}"
        try:
            if cause := fault_in(file):
                raise FracasError(f"{file} {cause}. Nothing was changed.")
            with closing(read_only(file)) as backup:
                copy_database(backup, fresh := directory / "restored.sqlite")
            # The journal goes too: played into another database, it would corrupt it.
            for old in sorted(directory.glob(f"{DATABASE}*"), reverse=True):
                aside.mkdir(exist_ok=True)
                old.rename(aside / old.name)
            fresh.replace(directory / DATABASE)
        except (OSError, sqlite3.Error) as error:
            raise FracasError(f"Cannot restore from {file}: {_cause(error)}.") from None
    return aside if aside.exists() else None


def _cause(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
