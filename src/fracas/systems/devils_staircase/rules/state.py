"""The fight's own state: the switches, the order, and the line (rules 14 and 15)."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Game, Lineup
from fracas.kit.provisional import Who
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger

# In yards. Range is counted, and positions are offered, a band at a time.
BAND: Final = 5
RUN: Final = 20
WALK: Final = 10
OUTSKIRTS: Final = 50


@final
class StaircaseRules:
    """The switches as the rules read them."""

    def __init__(self, showdown: bool, after_hit: bool, blind: bool, exceed: bool) -> None:
        self.showdown: Final = showdown
        self.after_hit: Final = after_hit
        self.blind: Final = blind
        self.exceed: Final = exceed


class StaircaseState(Game[Gunslinger]):
    MARKS: ClassVar[tuple[str, ...]] = ("order", "west", "east", "uneven")

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[StaircaseRules] = lineup.rules
        self.order: list[Who] = []
        self.west: i64 = 0
        self.east: i64 = 0
        # Whether anyone was ever placed off a multiple of 5. If not, foes add no new positions.
        self.uneven = False

    def make_room(self, me: Gunslinger) -> None:
        """Stretch the line to wherever the file or the referee has put a fighter."""
        self.west = min(self.west, me.position)
        self.east = max(self.east, me.position)
        if me.position % BAND != 0:
            self.uneven = True

    def at_an_end(self, me: Gunslinger) -> bool:
        return me.position == self.west or me.position == self.east

    def places(self, me: Gunslinger, yards: i64) -> list[i64]:
        """Where the fighter can get to within so many yards."""
        low = max(me.position - yards, self.west)
        high = min(me.position + yards, self.east)
        places: list[i64] = []
        place = low // BAND * BAND
        while place <= high:
            if place >= low and place != me.position:
                places.append(place)
            place += BAND
        if self.uneven:
            spots = [self.fighters[who].position for who in self.foes(me)]
            for spot in [*spots, self.west, self.east]:
                if low <= spot <= high and spot != me.position and spot not in places:
                    places.append(spot)
            places.sort()
        return places

    def targets(self, me: Gunslinger) -> list[Who]:
        """A shot reaches any foe, and a blow only those at the same position."""
        if me.shoots():
            return self.foes(me)
        return [who for who in self.foes(me) if self.fighters[who].position == me.position]
