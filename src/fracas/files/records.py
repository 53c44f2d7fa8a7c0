"""Records as files: read within the limits, and written whole or not at all."""

import json
import os
import re
from pathlib import Path
from typing import Any

from fracas.engine import limits
from fracas.engine.errors import BadRecord
from fracas.engine.history.records import FORMAT
from fracas.files.writing import write_whole

_OPENING_BYTES = 4096
# An act, its ruling, a line, and the line's cards and dice.
_PARTS_AN_ENTRY = 5
_TOO_LONG = f"a record holds at most {limits.RECORD_ENTRIES:,} entries, and as many lines."


def opens_like_json(path: str | os.PathLike[str]) -> bool:
    """Whether this is a file that starts as a record does. No encounter file can start so."""
    if not Path(path).is_file():
        return False
    with Path(path).open("rb") as file:
        return _opening(file.read(_OPENING_BYTES)).lstrip().startswith("{")


def holds_record(content: bytes | str) -> bool:
    return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"', _opening(content)))


def _opening(content: bytes | str) -> str:
    """The ASCII that it starts with, which is the same in any encoding."""
    start = content[:_OPENING_BYTES]
    return start if isinstance(start, str) else start.decode("ascii", "ignore").replace("\0", "")


def read_record(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The data in a record file, for `fracas.resume`, which checks the fight in it."""
    raw = _bytes_of(Path(path))
    # Empty lists take twenty times their size in memory, so they are counted before they are read.
    if raw.count(b"[") + raw.count(b"{") > _PARTS_AN_ENTRY * limits.RECORD_ENTRIES:
        raise BadRecord(f"{path}: {_TOO_LONG}")
    try:
        record = json.loads(raw)
    except json.JSONDecodeError as error:
        raise BadRecord(f"{path}: {_fault(error)}") from None
    except UnicodeDecodeError as error:
        cut = error.end == len(error.object) and raw.lstrip().startswith(b"{")
        cause = "the record is cut short" if cut else "this is not a Fracas record: it is not text"
        raise BadRecord(f"{path}: {cause}.") from None
    except RecursionError:
        raise BadRecord(f"{path}: this is nested far deeper than any record.") from None
    except MemoryError:
        raise BadRecord(f"{path}: there is not enough memory to read it.") from None
    except ValueError:
        raise BadRecord(f"{path}: this holds a number far longer than any record's.") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadRecord(f"{path}: this is JSON, but not a Fracas record.")
    parts = [part for part in (record.get("history"), record.get("log")) if isinstance(part, list)]
    if any(len(part) > limits.RECORD_ENTRIES for part in parts):
        raise BadRecord(f"{path}: {_TOO_LONG}")
    return record


def _bytes_of(path: Path) -> bytes:
    if not path.is_file():
        cause = "this is not a file" if path.exists() else "there is no such record file"
        raise BadRecord(f"{path}: {cause}.")
    try:
        if path.stat().st_size > limits.RECORD_BYTES:
            raise BadRecord(f"{path}: a record is at most {limits.RECORD_BYTES // 10**6} MB.")
        return path.read_bytes()
    except OSError as error:
        raise BadRecord(f"{path}: cannot read it: {error.strerror}.") from None


def _fault(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "the file is empty."
    if not text.startswith("{"):
        return "this is not a Fracas record, which is the JSON file that `fracas play` saves."
    # What is left after the fault is at most part of one value.
    rest = error.doc[error.pos :].strip()
    if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.\\-]*", rest):
        return f"the record is cut short: it stops on line {error.lineno}, before its end."
    return f"the record is damaged at line {error.lineno}, column {error.colno}: {error.msg}."


def write_record(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file in one step. It holds every secret, so only its owner may read it."""
    write_whole(path, text, private=True)
