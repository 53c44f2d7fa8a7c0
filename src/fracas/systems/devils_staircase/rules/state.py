"""The fight's own state: the order and the line (rules 14 and 15)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.kit import Game, Lineup
from fracas.kit.provisional import Who
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.in_force import StaircaseRules


class StaircaseState(Game[Gunslinger]):
    MARKS: ClassVar[tuple[str, ...]] = ("order", "west", "east", "uneven")

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[StaircaseRules] = lineup.rules
        self.order: list[Who] = []
        self.west: i64 = 0
        self.east: i64 = 0
        # Whether anyone was ever placed between two positions. If not, foes add no new positions.
        self.uneven = False

    def make_room(self, me: Gunslinger) -> None:
        """Stretch the line to wherever the file or the referee has put a fighter."""
        self.west = min(self.west, me.position)
        self.east = max(self.east, me.position)
        step = self.rules.position_step
        if me.position % step != 0 or self.west % step != 0 or self.east % step != 0:
            self.uneven = True

    def at_an_end(self, me: Gunslinger) -> bool:
        return me.position == self.west or me.position == self.east

    def places(self, me: Gunslinger, yards: i64) -> list[i64]:
        """Where the fighter can get to within so many yards."""
        low = max(me.position - yards, self.west)
        high = min(me.position + yards, self.east)
        places: list[i64] = []
        place = low // self.rules.position_step * self.rules.position_step
        while place <= high:
            if place >= low and place != me.position:
                places.append(place)
            place += self.rules.position_step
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

    def at_odds(self, me: Gunslinger, who: Who) -> bool:
        """Whether both stand, on different sides. A ruling can end that in mid-attack."""
        other = self.fighters[who]
        return me.standing and other.standing and me.side != other.side
