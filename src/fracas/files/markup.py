"""Text without the bullets, bold type, links and typography of the page it was copied from."""

import html
import re

_FULL_WIDTH = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_TYPOGRAPHY = _FULL_WIDTH | str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u200b\xad`") | {"⁄": "/"}
)
_BULLET = re.compile(r"^(?:[>•·◦▪▶►●■]\s*|(?:[-*+]|#{1,6}|\d{1,4}[.)])\s+)+")
_ENTITY = re.compile(r"&#?\w{2,8};")
_ESCAPE = re.compile(r"\\(?=[][*_#+.()-])")
_LINK = re.compile(r"\[([^][]{1,80})\]\((?:https?:|[#/.])[^()\s]*\)")
_TAGS = "b|i|u|em|strong|p|li|ul|br|h[1-6]|a|span|div|font|color|size|url|quote|code|list|spoiler"
_EMPHASIS = re.compile(
    rf"[\[<]/?(?:{_TAGS})(?:[ =][^][<>]{{0,200}})?/?[\]>]|\[\*\]|\*+|(?<!\w)_+|(?<!_)_+(?!\w)",
    re.IGNORECASE,
)


def unmarked(text: str) -> str:
    """Without Markdown, HTML or a forum's tags."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _EMPHASIS.sub("", _LINK.sub(r"\1", _ESCAPE.sub("", text))).replace("`", "")


def plain(line: str) -> str:
    line = _BULLET.sub("", unmarked(line).translate(_TYPOGRAPHY).strip())
    return re.sub(r"[^\S\t]+", " ", line).strip()
