"""A saved or pasted web page, as headings, labelled lines and tables. Nothing is fetched."""

import re
import warnings
from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.files.decoding import TOO_DEEP

_MARKUP = re.compile(
    r"(?i)<(?:!doctype html|html|body|table|dl|h[1-6]|div|section|article)\b[^<]*>"
)
# Found by name: the library's CSS selectors fail on Python 3.11.0 to 3.11.4.
_FURNITURE = "head, script, style, nav, footer, select, button, noscript, svg, template"
_BLOCKS = (
    "p, div, li, ul, ol, dl, pre, section, article, aside, blockquote, caption, figcaption, hr"
)


def looks_like_html(text: str) -> bool:
    """A line of Markdown may hold a tag too, but a page starts with one."""
    return text.lstrip().startswith("<") and bool(_MARKUP.search(text[:50_000]))


def _words(node: Any) -> str:
    return " ".join(node.get_text().replace("|", "/").split())


def page_text(markup: str) -> str:
    from bs4 import BeautifulSoup

    try:
        with warnings.catch_warnings(action="ignore"):
            page: Any = BeautifulSoup(markup, "html.parser")
        return _laid_out(page)
    except RecursionError:
        raise BadEncounter(TOO_DEEP) from None


def _laid_out(page: Any) -> str:
    for node in page.find_all(_FURNITURE.split(", ")):
        node.extract()
    # A line break in the markup is no line break on the page.
    for text in page.find_all(string=True):
        if type(text).__name__ == "NavigableString" and not text.find_parent("pre"):
            text.replace_with(re.sub(r"\s+", " ", text))
    for node in page.find_all("br"):
        node.replace_with("\n")
    for node in page.find_all(_BLOCKS.split(", ")):
        node.insert_before("\n")
        node.append("\n")
    for node in page.find_all(["h1", "h2", "h3", "h4", "h5", "h6"]):
        node.replace_with(f"\n# {_words(node).strip('¶#§ ')}\n")
    for node in page.find_all("dt"):
        node.insert(0, "\n")
        node.append(": " if not _words(node).endswith(":") else " ")
    for node in page.find_all("dd"):
        node.string = f"{_words(node)}\n"
    # Innermost first, since a page may be laid out in a table.
    for table in reversed(page.find_all("table")):
        table.replace_with(f"\n{_table_text(table)}\n")
    text = re.sub(r": *\n(?= *\S)", ": ", re.sub(r" *\n\s*", "\n", page.get_text()))
    return re.sub(r": (?=# )", ":\n", text)


def _table_text(table: Any) -> str:
    lines = [f"# {_words(caption)}" for caption in table.find_all("caption")]
    for row in table.find_all("tr"):
        cells = row.find_all(["th", "td"])
        words = [_words(cell) for cell in cells]
        if len(cells) == 1:
            lines.append(f"# {words[0]}" if cells[0].name == "th" else cells[0].get_text())
        elif any("\n#" in cell.get_text() or "\n|" in cell.get_text() for cell in cells):
            lines += [cell.get_text() for cell in cells]
        elif any(words):
            # A value that spans several columns holds for each.
            spans = [str(cell.get("colspan", "1")) for cell in cells]
            times = [min(int(span), 20) if span.isdecimal() else 1 for span in spans]
            spread = [word for word, n in zip(words, times, strict=True) for _ in range(n)]
            lines.append(f"| {' | '.join(spread)} |")
    return "\n".join(lines)
