"""Stats that a page's layout has parted from their labels, put back beside them."""

import re
from collections.abc import Iterable, Iterator

from fracas.engine import limits
from fracas.engine.model.system import System
from fracas.files.markup import plain
from fracas.importing.findings import Findings, check_lines, trial
from fracas.importing.layouts.headings import field_for, fields_under

_LAST_WORDS = re.compile(r"(?:^|[,;(:] ?)([^\d,;(:]{1,20}):?$")
_FIGURE_FIRST = re.compile(r"\W*\d")
_TWO_PAIRS = re.compile(
    r"^\| ?([^|]{1,30}?):? ?\| ?([^|]*)\| ?([A-Z][^|]{0,30}?):? ?\| ?([^|]*)\|$"
)
_LONGEST_STRIP = 200


def without_strips(system: System, text: str) -> str:
    """`STR DEX END` over `7 8 9`, below a name, becomes one line. No line changes its number."""
    lines = text.split("\n")
    check_lines(len(lines))
    worded = [number for number, line in enumerate(lines) if re.search(r"\w", line)]
    for at, below, after in zip(worded[1:], worded[2:], [*worded[3:], None], strict=False):
        # With a second row, it is a table of several fighters.
        more = after == below + 1 and _FIGURE_FIRST.match(lines[below + 1])
        figures = _FIGURE_FIRST.match(lines[below]) and not more
        if figures and (joined := _strip(system, lines[at], lines[below])):
            lines[at], lines[below] = joined, ""
    return "\n".join(lines)


def _strip(system: System, above: str, below: str) -> str:
    """Each label with the figure below it, or "" if the two lines are not so."""
    if len(above) > _LONGEST_STRIP or re.search(r"[\d,;]", above) or field_for(system, above):
        return ""
    labels, values = _cells(above), _cells(below)
    if not 1 < len(labels) == len(values) or {None, "name"} & {*fields_under(system, labels)}:
        return ""
    return "; ".join(map(": ".join, zip(labels, values, strict=True)))


def _cells(line: str) -> list[str]:
    line = plain(re.sub(r" {2,}(?=[^|]*$)", "\t", line[: 2 * _LONGEST_STRIP])).strip("|")
    return [cell.strip() for cell in line.split(next(filter(line.__contains__, "|\t"), None))]


def unwrapped(lines: Iterable[tuple[str, str]], found: Findings) -> Iterator[tuple[str, str]]:
    """Each line in plain text. One that was broken just before a figure is joined up again."""
    start, held = "", ""
    for number, (where, written) in enumerate(lines):
        if _is_label(held, found) and not written.strip():
            continue
        check_lines(number)
        line = plain(written[: 2 * limits.STAT_LINE_LENGTH])
        if re.fullmatch(r"[-=|:+ ]{5,}", line) and "|" in line:
            continue
        # A row of a Markdown table of labels and values.
        line = re.sub(_TWO_PAIRS, r"\1: \2; \3: \4", line)
        line = re.sub(r"^\| ?([^|]{1,30}?):? ?\| ?([^|]*)\|$", r"\1: \2", line).strip()
        if len(held) <= limits.STAT_LINE_LENGTH and _breaks_off(held, line, found):
            held = f"{held} {line}"
            continue
        if start:
            yield start, held
        start, held = where, line
    if start:
        yield start, held


def _is_label(line: str, found: Findings) -> bool:
    return line.endswith(":") and len(line) < 32 and field_for(found.system, line) is not None


def _is_list(label: str, found: Findings) -> bool:
    return field_for(found.system, label) in ("skills", "carries", "weapon", "specials")


def _wraps(line: str, following: str, found: Findings) -> bool:
    """Whether a narrow column broke a stat line here."""
    if not re.search(r"\d", line) or line.endswith(".") or trial(found, following).whole:
        return False
    unclosed = line.count("(") + line.count("[") > line.count(")") + line.count("]")
    if unclosed and re.match(r"[^(\[]*[)\]]", following):
        return True
    goes_on = re.match(r"[(\[+] ?-?d?\d|[;,]|[a-z][a-z ]*\(\d", following)
    return bool(goes_on and re.search("[;,]", line))


def _breaks_off(line: str, following: str, found: Findings) -> bool:
    if _is_label(line, found) and re.search(r"\w", following) and not _is_label(following, found):
        # A list of skills may stand below its label, an item to a line.
        return not _is_list(line, found) and not trial(found, following).whole
    if _wraps(line, following, found):
        return True
    if not re.match(r"-?[\d½]", following):
        return False
    if re.search(r"\d,$", line[-2:]):
        return bool(re.match(r"\d+(?:[,;.)]|$)", following))
    label = _LAST_WORDS.search(line[-30:])
    key = field_for(found.system, label[1]) if label else None
    if key is None or key == "name" or "." in key:
        return False
    # `3 Orcs: ...` below a word such as `armor` is the next fighter.
    return not (re.match(r"\d+[ x×]+[^\W\d]", following) and trial(found, following).whole)
