"""Options that the lab's commands share, and how their text is read."""

import re
from typing import Annotated, Any

import typer

from fracas.cli.options import read_value
from fracas.engine.errors import FracasError

_MOST_VALUES = 1_000

FightsOption = Annotated[
    int | None, typer.Option("-n", "--fights", metavar="N", help="How many fights to play.")
]
BotOption = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="[SIDE=]BOT",
        help="tactician, random, headlong, search or FILE.py:NAME, for all or for a side.",
    ),
]
SideOption = Annotated[
    str | None,
    typer.Option(metavar="SIDE", help="The side whose chances are meant. By default the first."),
]
MeasureOption = Annotated[
    str,
    typer.Option(
        "--of",
        metavar="MEASURE",
        help="win, loss, wipe, down, death, draw, stalemate, rounds, minutes or first_move.",
    ),
]
SecondsOption = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=N", help="The seconds that a decision, draw or roll takes a table."),
]
SubjectArgument = Annotated[
    str,
    typer.Argument(
        metavar="SYSTEM|ENCOUNTER", help="A system, an encounter file or the name of an example."
    ),
]


def read_bot(text: str) -> Any:
    from fracas.lab.setups.own_bots import read_function

    path, _, name = text.strip().rpartition(":")
    if text.strip().endswith(".py"):
        raise FracasError(f"--bot {text}: name the function too, as in {text}:choose.")
    return read_function(path, name) if path.endswith(".py") else text.strip().casefold()


def read_bots(settings: list[str] | None) -> dict[str, Any]:
    pairs = (setting.rpartition("=") for setting in settings or [])
    return {side.strip(): read_bot(bot) for side, _, bot in pairs}


def read_seconds(settings: list[str] | None) -> dict[str, Any]:
    pairs = (setting.partition("=") for setting in settings or [])
    return {key.strip().casefold(): read_value(value.strip()) for key, _, value in pairs}


def read_share(text: str, flag: str) -> float:
    """`20%`, `0.2`, `1/5` or `1 in 5`."""
    number = r"\s*([0-9]*\.?[0-9]+)\s*"
    if match := re.fullmatch(f"{number}(?:(%)\\s*|(?:/|-?in-?){number})?", text):
        whole = 100 if match[2] else float(match[3] or 1)
        if 0 < float(match[1]) < whole:
            return float(match[1]) / whole
    raise FracasError(f"{flag} {text[:40]!r}: give a share under 100%, as in 20%, 0.2 or 1/5.")


def read_vary(text: str) -> tuple[str, list[Any] | None]:
    """`THING`, `THING=1..8`, `THING=2..20:2` or `THING=a,b,c`."""
    thing, equals, given = (part.strip() for part in text.rpartition("="))
    if not equals:
        return given, None
    whole = r"\s*(-?[0-9]{1,9})\s*"
    if match := re.fullmatch(f"{whole}\\.\\.{whole}(?::{whole})?", given):
        first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
        values = range(first, last + 1, step) if step > 0 else range(0)
        if 0 < len(values) <= _MOST_VALUES:
            return thing, list(values)
        raise FracasError(
            f"--vary {text[:60]!r}: a range runs upward, over at most {_MOST_VALUES:,} values."
        )
    words = [word.strip() for word in given.split(",")]
    if ".." in given or not all(words):
        raise FracasError(f"--vary {text[:60]!r}: write the values as 1..8, 2..20:2 or a,b,c.")
    return thing, [read_value(word) for word in words]
