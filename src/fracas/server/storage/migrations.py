"""The database's layout, as numbered steps. A released step is never changed: add another."""

import sqlite3

APPLICATION = int.from_bytes(b"FRAC", "big")

STEPS = [
    # A move writes one `progress`, one `chapter` and one `answer` row, whatever the fight's length.
    f"""
    PRAGMA application_id = {APPLICATION};
    CREATE TABLE setup (id TEXT PRIMARY KEY, data TEXT NOT NULL, crc INTEGER NOT NULL);
    CREATE TABLE progress (id TEXT PRIMARY KEY, data TEXT NOT NULL, crc INTEGER NOT NULL);
    CREATE TABLE head (id TEXT PRIMARY KEY, data TEXT NOT NULL, crc INTEGER NOT NULL);
    CREATE TABLE chapter (
        id TEXT, moment INTEGER, data TEXT NOT NULL, crc INTEGER NOT NULL, PRIMARY KEY (id, moment)
    );
    CREATE TABLE answer (
        id TEXT, question TEXT, moves TEXT NOT NULL, PRIMARY KEY (id, question)
    ) WITHOUT ROWID;
    """,
    # A row for each part of a campaign, in the order of their making. Its fights are tables.
    """
    CREATE TABLE campaign (
        place INTEGER PRIMARY KEY, id TEXT NOT NULL, kind TEXT NOT NULL, part TEXT NOT NULL,
        data TEXT NOT NULL, crc INTEGER NOT NULL, UNIQUE (id, kind, part)
    );
    """,
]
VERSION = len(STEPS)


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection) -> None:
    """Take the steps that are due. A crash leaves each of them either done or not begun."""
    for number in range(version_of(database) + 1, VERSION + 1):
        database.executescript(f"BEGIN; {STEPS[number - 1]} PRAGMA user_version = {number}; COMMIT")
