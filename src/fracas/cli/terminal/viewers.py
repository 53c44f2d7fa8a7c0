"""Whose eyes are on the screen, and how much of the story each has been told.

When people share a keyboard, the ordinary screen only ever shows what is public. Each person's
secrets go on the alternate screen, which has no scrollback and is wiped before it is handed on.
"""

from collections.abc import Sequence

from fracas.cli.terminal.screen import Screen
from fracas.cli.terminal.story import Line, tell
from fracas.engine.history.fight import Fight

# The fighters that one person plays.
Seat = tuple[str, ...]
EVERYONE: Seat = ()
_RECAP = 8


class Viewers:
    def __init__(self, screen: Screen, seats: Sequence[Seat]) -> None:
        self._screen = screen
        self.shared = len(seats) > 1
        self.looking: Seat = seats[0] if len(seats) == 1 else EVERYONE
        self._told: dict[Seat, int] = {}

    @property
    def private(self) -> bool:
        """Whether one person of several has the screen."""
        return self.shared and self.looking != EVERYONE

    def catch_up(self, fight: Fight, most: int | None = None) -> list[Line]:
        """Tell those looking what has happened since they last looked, or the end of it."""
        lines = fight.story(self.looking, self._told.get(self.looking))
        self._told[self.looking] = fight.moment
        tell(self._screen, lines if most is None else lines[-most:])
        return lines

    def recap(self, fight: Fight) -> None:
        self.catch_up(fight, _RECAP)

    def went_back(self, moment: int) -> None:
        self._told = {seat: min(told, moment) for seat, told in self._told.items()}

    def has_secret_news(self, fight: Fight, seat: Seat) -> bool:
        since = self._told.get(seat)
        return fight.story(seat, since) != fight.story(EVERYONE, since)

    def look_alone(self, fight: Fight, seat: Seat) -> None:
        self.looking = seat
        self._screen.console.set_alt_screen(True)
        self._screen.console.clear()
        self.recap(fight)

    def look_together(self) -> None:
        if self.private:
            self._screen.console.clear()
            self._screen.console.set_alt_screen(False)
            self.looking = EVERYONE
