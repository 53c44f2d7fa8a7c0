"""Makes the standard streams safe for any text, on any terminal."""

import codecs
import io
import os
import re
import sys
import unicodedata

# Control characters but for tab and newline, halves of surrogate pairs, and marks that reorder.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")

_LOOKALIKES = {
    "-": "─–—−·╌",
    "=": "━═",
    "|": "│┃║",
    "+": "┌┐└┘╭╮╰╯┏┓┗┛├┤┬┴┼",
    "#": "█▉▊▋▌▇▆▅■▓",
    ":": "▄▃▒",
    ".": "░▁▂▏▎▍",
    "*": "•●★✦◆",
    ">": "›▸▶",
    "^": "▲",
    "'": "‘’",
    '"': "“”",
    "x": "×",
    "...": "…",
    "->": "→",
    "+/-": "±",
    "<=": "≤",
    ">=": "≥",
    "1/2": "½",
    "C": "♣",
    "D": "♦",
    "H": "♥",
    "S": "♠",
}
_PLAIN = {sign: plain for plain, signs in _LOOKALIKES.items() for sign in signs}


def printable(text: str) -> str:
    return CONTROLS.sub("?", text)


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def in_ascii(text: str) -> str:
    """The nearest that an ASCII terminal can show."""
    plain = unaccented("".join(_PLAIN.get(char, char) for char in text))
    return plain.encode("ascii", "replace").decode("ascii")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """A sign gets a lookalike. A letter gets the escape that TOML and JSON read back."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    escape = f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"
    return _PLAIN.get(char, escape), error.start + 1


def make_safe() -> None:
    """After this no text fails to be written, and no bytes fail to be read."""
    codecs.register_error("fracas", _stand_in)
    usual = "ascii" if os.environ.get("LC_ALL") == "C" else "utf-8"
    encoding = None if os.environ.get("PYTHONIOENCODING") else usual
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="fracas")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
