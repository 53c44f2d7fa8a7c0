"""A spreadsheet takes `1-1`, `1/2` and `2-8` for dates. This finds the two numbers again."""

import re
from datetime import date, timedelta

# How each month begins in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = (
    "jan|jän|ene|gen", "feb|f[eé]v", "mar|mär|mrz|mrt", "apr|avr|abr", "may|mai|mag|mei",
    "jun|juin|giu", "jul|juil|lug", "aug|ago|ao[uû]", "se[pt]", "o[ckt]t|out", "nov", "d[eéi][cz]",
)  # fmt: skip
_DAY_ZERO = date(1899, 12, 30)
_IN_FIGURES = re.compile(
    r"\d{4}[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.](?:(?:19|20)\d\d|[23]\d)"
    r"|(1)/([12])/\d\d|(\d\d?)月(\d\d?)日"
)
_IN_WORDS = re.compile(r"(?:(\d\d?)[ ./-]*)?([^\W\d]{3,9})[ ./-]*(\d\d?)?[\d ,./-]*")


def day_and_month(text: str) -> tuple[int, int] | None:
    """The two numbers, lower first, or None if this is no date."""
    text = re.sub(r"[ t]\d\d?:\d\d.*", "", text)
    if re.fullmatch(r"[345]\d{4}", text):
        text = str(_DAY_ZERO + timedelta(int(text)))
    if found := _IN_FIGURES.fullmatch(text):
        low, high = sorted(int(number) for number in found.groups() if number)
        return (low, high) if low <= 12 else None
    if (found := _IN_WORDS.fullmatch(text)) and (day := found[1] or found[3]):
        for month, spellings in enumerate(_MONTHS, 1):
            if re.match(spellings, found[2]):
                # `1-100` comes back as January 2000.
                low, high = sorted((int(day) or 100, month))
                return low, high
    return None


def lost(what: str, text: str) -> ValueError:
    return ValueError(
        f"a spreadsheet turned its {what} into the date {text[:20]!r}. "
        "Format the column as text, and type it again"
    )
