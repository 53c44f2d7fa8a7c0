"""Who plays whom. A seat is one person's fighters; bots play the rest."""

from collections.abc import Sequence

from fracas.cli.terminal.story import sides_of
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Encounter

Seat = tuple[str, ...]


def first_fighter(encounter: Encounter) -> list[Seat]:
    return [(encounter.names[0],)]


def read_seats(encounter: Encounter, asked: Sequence[str]) -> list[Seat]:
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
    return checked_seats(encounter, seats, "--as")


def checked_seats(encounter: Encounter, seats: Sequence[Sequence[str]], place: str) -> list[Seat]:
    free = set(encounter.names)
    for name in (name for seat in seats for name in seat):
        if name not in free:
            cause = "is named twice" if name in encounter.names else "is not in this fight"
            raise FracasError(f"{place}: {name[:80]!r} {cause}.")
        free.remove(name)
    return [tuple(seat) for seat in seats if seat]
