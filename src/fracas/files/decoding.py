"""Files as people save them, turned into plain text."""

import codecs
import re
import unicodedata
from pathlib import Path

from fracas.engine import limits
from fracas.engine.errors import BadEncounter

ZIP = b"PK\x03\x04"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    ZIP: "a workbook, document or zip archive",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as xlsx or CSV",
    b"%PDF": "a PDF. Copy its text into a text file",
    b"{\\rtf": "rich text (RTF). Save it as plain text",
}
_CONTROLS = bytes([*range(9), *range(14, 26), *range(28, 32)])
# A code fence from a chat, or a terminal's colours.
_PASTED = re.compile(r"(?m)^```\w*+ *+$|\x1b\[[\d;]*+m")
_LEGACY = ["cp1250", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_WESTERN = ("cp1252", "mac_roman", "cp850")
_COMMON = set("àáâãäåæçèéêëíîïñóôõöøúûüß’‘“”–—×½…\xa0")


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
        if not (encoding := encoding or _evident_encoding(content)):
            encoding = guess = _likely_encoding(content)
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
    text = _PASTED.sub("", text)
    if not text.strip():
        raise BadEncounter("This is empty.")
    return text, guess


def _evident_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    for opening, kind in _NOT_TEXT.items():
        if content.startswith(opening):
            raise BadEncounter(f"This is not plain text: it is {kind}.")
    sample = content[:4096]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 5 and min(even, odd) < len(sample) / 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    if len(sample.translate(None, _CONTROLS)) < 0.95 * len(sample):
        raise BadEncounter("This is not a text file.")
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if content.startswith(codecs.BOM_UTF8) else None
    return "utf-8"


def _likely_encoding(content: bytes) -> str:
    """A few accents are too little for a detector, which is asked only about other scripts."""
    lines = [line for line in content[:200_000].splitlines() if not line.isascii()]
    sample = b"\n".join(lines)[:20_000]
    high = [place for place, byte in enumerate(sample) if byte > 127]
    western = max(_WESTERN, key=lambda name: _plausible(sample.decode(name, "replace"), high))
    in_runs = sum(after - before == 2 for before, after in zip(high, high[2:], strict=False))
    fits = _plausible(sample.decode(western, "replace"), high) >= 0.75 * len(high)
    if fits and in_runs <= len(high) / 4:
        return western
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=[*_WESTERN, *_LEGACY]).best()
    return best.encoding if best else western


def _plausible(text: str, places: list[int]) -> int:
    """How many of these characters could stand where they do in a Western name."""
    fitting = 0
    for place in places:
        char, before, after = text[place], text[place - 1 : place], text[place + 1 : place + 2]
        stray_capital = char.isupper() and before.islower()
        stray_small = char.islower() and not before.isalpha() and char not in "àé"
        mark = unicodedata.category(char)[0] == "P" and char != "’"
        stray_mark = mark and before.isalpha() and after.isalpha()
        fitting += char.lower() in _COMMON and not (stray_capital or stray_small or stray_mark)
    return fitting
