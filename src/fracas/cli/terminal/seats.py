"""The fighters that each `--as` names."""

from collections.abc import Sequence

from fracas.cli.terminal.story import sides_of
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Encounter


def read_seats(encounter: Encounter, asked: Sequence[str]) -> list[list[str]]:
    """A seat for each `--as`: a fighter, a side, or several of them with commas between."""
    groups = sides_of(encounter) | {name: [name] for name in encounter.names}
    known = {label.casefold(): names for label, names in groups.items()}
    seats = []
    for text in asked:
        seat: list[str] = []
        for part in [text] if text.strip().casefold() in known else text.split(","):
            if (names := known.get(part.strip().casefold())) is None:
                hint = nearest(part, groups)
                raise FracasError(f"--as: no fighter or side is called {part[:80]!r}. {hint}")
            seat += names
        seats.append(seat)
    return seats
