"""A fighter: its weapon, its sheet as the rules read it, and how it stands."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Entry, Fighter
from fracas.kit.provisional import NO_PILE, PileId

NO_LIMIT: Final = -1
FISTS: Final = "fists"


@final
class Weapon:
    """A melee weapon has no range. `shots` may be `NO_LIMIT`."""

    def __init__(self, name: str, yards: i64, shots: i64) -> None:
        self.name: Final = name
        self.yards: Final = yards
        self.shots: Final = shots


@final
class Knack:
    """What a fighter adds to its card in one kind of test (rule 3)."""

    def __init__(self, stat: i64, skilled: bool, divisor: i64) -> None:
        self.stat: Final = stat
        self.skilled: Final = skilled
        self.worth: Final[i64] = stat if skilled else stat // divisor


@final
class Character:
    def __init__(
        self,
        shooting: Knack,
        striking: Knack,
        dodging: Knack,
        speed: i64,
        endurance: i64,
        wounds: i64,
        weapon: Weapon,
        carries: list[Weapon],
        position: int | None,
        jokers: i64,
        extra: bool,
    ) -> None:
        self.shooting: Final = shooting
        self.striking: Final = striking
        self.dodging: Final = dodging
        # What it adds to its card for order.
        self.speed: Final = speed
        self.endurance: Final = endurance
        self.wounds: Final = wounds
        self.weapon: Final = weapon
        self.carries: Final = [one.name for one in carries]
        self.spare_shots: Final[list[i64]] = [one.shots for one in carries]
        self.position: Final = position
        self.jokers: Final = jokers
        self.extra: Final = extra


@final
class Gunslinger(Fighter):
    MARKS: ClassVar[tuple[str, ...]] = (
        "endurance", "full", "jokers", "shots", "position", "dodged", "resting", "falling", "pace",
        "weapon", "yards", "carries", "spare_shots",
    )  # fmt: skip

    def __init__(self, entry: Entry, opening_yards: i64, burn_cost: i64) -> None:
        super().__init__(entry)
        sheet: Character = entry.profile
        self.sheet: Final = sheet
        self.full: i64 = sheet.endurance
        self.endurance: i64 = sheet.endurance - sheet.wounds
        self.jokers: i64 = sheet.jokers
        self.burn_cost: Final = burn_cost
        # The weapon in hand, and the others with their shots. The lists are replaced, not changed.
        self.weapon = sheet.weapon.name
        self.yards: i64 = sheet.weapon.yards
        self.shots: i64 = sheet.weapon.shots
        self.carries = sheet.carries
        self.spare_shots = sheet.spare_shots
        self.position: i64 = 0 if entry.first.side == 0 else opening_yards
        if sheet.position is not None:
            self.position = sheet.position
        self.start: Final[i64] = self.position
        self.dodged = False
        self.resting = False
        # At 0 Endurance, while the attacker decides whether to kill.
        self.falling = False
        # Speed plus a card, only while the order is being found.
        self.pace: i64 = 0
        # The attack card that lies face down, and the Jokers that have been set aside.
        self.laid: PileId = NO_PILE
        self.aside: PileId = NO_PILE
        # What a burn in the showdown brings, until the reveal: its card, and any Jokers.
        self.sleeve: PileId = NO_PILE
        self.palmed: PileId = NO_PILE

    def health(self) -> i64:
        return self.endurance

    def has_point_to_burn(self) -> bool:
        """The last point of Endurance cannot be burned."""
        return self.endurance > self.burn_cost

    def shoots(self) -> bool:
        """One who has a shot always shoots. Anyone else strikes."""
        return self.yards > 0 and self.shots != 0

    def knack(self) -> Knack:
        """What it would attack with now."""
        return self.sheet.shooting if self.shoots() else self.sheet.striking
