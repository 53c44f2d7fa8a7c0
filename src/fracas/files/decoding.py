"""Files as people save them, turned into plain text."""

import re
from collections.abc import ValuesView
from pathlib import Path

from fracas.engine import limits
from fracas.engine.errors import BadEncounter

ZIP = b"PK\x03\x04"

_NOT_TEXT = {
    ZIP: "a workbook, document or zip archive",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as xlsx or CSV",
    b"%PDF": "a PDF. Copy its text into a text file",
    b"{\\rtf": "rich text (RTF). Save it as plain text",
}
# What editors and spreadsheets save. Given every code page, chardet takes a lone ë for Thai.
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "cp1251",
    "cp1252", "cp1255", "cp1256", "mac_roman", "cp932", "gb18030", "big5", "cp949",
)  # fmt: skip
_COLOURS = r"\x1b\[[\d;]*m"
# A fence around YAML stays, since it marks where that begins and ends.
_PASTED = re.compile(rf"(?ms)(^```(?:statblock|ya?ml)$.*?(?:^```|\Z))|^```\w* *$|{_COLOURS}")


def read_bytes(path: Path) -> bytes:
    """A file's bytes, or as many as show that it is too big."""
    if path.is_dir():
        raise BadEncounter("This is a folder. Name a file in it.")
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise BadEncounter(f"Cannot read it: {error.strerror}.") from None


def check_size(content: bytes | str, *, toml: bool = False) -> None:
    """TOML is much the slowest to read, and so has a lower limit."""
    what, most = ("a TOML file", limits.TOML_BYTES) if toml else ("a file", limits.FILE_BYTES)
    if len(content) > most:
        raise BadEncounter(f"This is too big: {what} is at most {most // 10**6} MB.")


def decode(content: bytes | str, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, with plain line ends, and the name of its encoding if that had to be guessed."""
    check_size(content)
    guess = None
    if isinstance(content, bytes):
        if not encoding:
            encoding = _encoding_of(content)
            guess = None if encoding.startswith(("utf", "ascii")) else encoding
        try:
            content = content.decode(encoding)
        except LookupError:
            raise BadEncounter(f"There is no text encoding called {encoding[:40]!r}.") from None
        except ValueError:
            raise BadEncounter(f"This is cut short, damaged, or not {encoding} text.") from None
    # Files that were joined keep a mark at each seam, and old editors end with Ctrl-Z.
    text = content.replace("\ufeff", "").rstrip("\x1a\0")
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    text = _PASTED.sub(r"\1", text)
    if not text.strip():
        raise BadEncounter("This is empty.")
    return text, guess


def _encoding_of(content: bytes) -> str:
    import chardet

    for opening, kind in _NOT_TEXT.items():
        if content.startswith(opening):
            raise BadEncounter(f"This is not plain text: it is {kind}.")
    text = re.sub(_COLOURS.encode(), b"", content).rstrip(b"\x1a")
    found = chardet.detect(
        text, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS, compat_names=False
    )
    if found["encoding"] is None:
        raise BadEncounter("This is not a text file.")
    return found["encoding"]


TOO_DEEP = f"This is nested more than {limits.NESTING} deep."


def check_depth(data: object) -> None:
    """Whatever walks parsed data after this may recurse."""
    level = [data]
    for _ in range(limits.NESTING + 1):
        inner = (part.values() if isinstance(part, dict) else part for part in level)
        level = [one for part in inner if isinstance(part, list | ValuesView) for one in part]
    if level:
        raise BadEncounter(TOO_DEEP)
