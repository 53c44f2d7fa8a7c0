"""A Traveller character in a fight: three stats, and the Stun and wounds on each."""

from dataclasses import dataclass
from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Entry, Fighter
from fracas.systems.traveller.rules.arms import Training, Weapon

STR: Final = 0
DEX: Final = 1
END: Final = 2
NO_STAT: Final = -1
STATS: Final = ["str", "dex", "end"]

# Fists come first among everyone's weapons.
BARE_HANDS: Final = 0
NO_INITIATIVE: Final = -1
_NOTHING: Final[list[str]] = []


@final
@dataclass
class Character:
    """What the sheet says. `training` is by mode, and `stat_of_suit` by suit."""

    stats: list[i64]
    stun: list[i64]
    wounds: list[i64]
    training: list[Training]
    levels: i64
    weapons: list[Weapon]
    in_hand: i64
    position: i64
    stat_of_suit: list[i64]
    out_minutes: i64


@final
class Traveller(Fighter):
    MARKS: ClassVar[tuple[str, ...]] = (
        "full", "stun", "wounds", "in_hand", "position", "initiative", "blooded", "idle",
        "grabbed", "tricked", "tricked_for", "wear_down", "penalty", "penalty_stuns",
    )  # fmt: skip

    def __init__(self, entry: Entry, armoury: dict[str, Weapon]) -> None:
        super().__init__(entry)
        sheet: Character = entry.profile
        self.sheet: Final = sheet
        # These three are replaced and never changed, so a new fighter can share the sheet's.
        self.full = sheet.stats
        self.stun = sheet.stun
        self.wounds = sheet.wounds
        self.armoury: Final = armoury
        # What it has picked up in this fight, and the place among all its weapons of the one held.
        self.grabbed = _NOTHING
        self.in_hand = sheet.in_hand
        self.position = sheet.position
        self.initiative: i64 = NO_INITIATIVE
        self.blooded = False
        # Whether it has passed in the present run of passes.
        self.idle = False
        # With cards: whether it loses its next turn, how many after that, and its unseen discards.
        self.tricked = False
        self.tricked_for: i64 = 0
        self.lost: i64 = -1
        # With dice.
        self.wear_down: i64 = 0
        self.penalty: i64 = 0
        self.penalty_stuns = False

    @property
    def weapon(self) -> Weapon:
        return self.weapons()[self.in_hand] if self.grabbed else self.sheet.weapons[self.in_hand]

    def weapons(self) -> list[Weapon]:
        """All that it could ready, fists first."""
        own = self.sheet.weapons
        if not self.grabbed:
            return own
        names = [weapon.name for weapon in own]
        return own + [self.armoury[name] for name in self.grabbed if name not in names]

    def take_up(self, name: str) -> None:
        if name not in [weapon.name for weapon in self.weapons()]:
            self.grabbed = [*self.grabbed, name]
        self.in_hand = [weapon.name for weapon in self.weapons()].index(name)

    @property
    def training(self) -> Training:
        """The skills usable with the weapon in hand."""
        return self.sheet.training[self.weapon.mode]

    def stat(self, stat: i64) -> i64:
        return self.full[stat] - self.stun[stat] - self.wounds[stat]

    def health(self) -> i64:
        return self.stat(STR) + self.stat(DEX) + self.stat(END)

    def zeroed(self) -> i64:
        zeroed: i64 = 0
        for stat in range(3):
            if self.stat(stat) <= 0:
                zeroed += 1
        return zeroed

    def zeroed_by_wounds(self) -> i64:
        zeroed: i64 = 0
        for stat in range(3):
            if self.wounds[stat] == self.full[stat]:
                zeroed += 1
        return zeroed

    def add_stun(self, stat: i64, points: i64) -> None:
        self.stun = self.stun.copy()
        self.stun[stat] += points

    def add_wounds(self, stat: i64, points: i64) -> None:
        self.wounds = self.wounds.copy()
        self.wounds[stat] += points

    def lowest_stunned(self) -> i64:
        lowest: i64 = NO_STAT
        for stat in range(3):
            if self.stun[stat] > 0 and (lowest == NO_STAT or self.stat(stat) < self.stat(lowest)):
                lowest = stat
        return lowest
