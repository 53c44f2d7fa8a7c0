"""The options that carry a party from one fight to the next."""

from typing import Annotated, Any

import typer

from fracas.cli.options import read_value
from fracas.engine.errors import FracasError

ReplaceOption = Annotated[
    str | None,
    typer.Option(metavar="SIDE", help="Whose places the party takes, if not its own side's."),
]


def read_rest(settings: list[str] | None) -> dict[str, Any]:
    """A key alone turns it on, as in `--rest medic`."""
    rest = {}
    for setting in settings or []:
        key, equals, value = (part.strip() for part in setting.partition("="))
        rest[key] = read_value(value) if equals else True
    return rest


def read_rests(settings: list[str] | None, gaps: int) -> list[dict[str, Any]]:
    """A rest for each gap. `2:KEY=VALUE` is for the one after fight 2, over those for all."""
    every: list[str] = []
    own: dict[str, list[str]] = {str(number): [] for number in range(1, gaps + 1)}
    for setting in settings or []:
        number, colon, rest = setting.partition(":")
        if not colon or "=" in number:
            every.append(setting)
        elif number.strip() in own:
            own[number.strip()].append(rest)
        else:
            raise FracasError(
                f"--rest {setting[:60]!r}: the number is of the fight before the rest, "
                f"from 1 to {gaps}."
            )
    return [read_rest([*every, *settings]) for settings in own.values()]
