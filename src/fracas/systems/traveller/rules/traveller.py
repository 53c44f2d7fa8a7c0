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
        "tricked", "wear_down", "penalty", "penalty_stuns",
    )  # fmt: skip

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        sheet: Character = entry.profile
        self.sheet: Final = sheet
        # These three are replaced and never changed, so a new fighter can share the sheet's.
        self.full = sheet.stats
        self.stun = sheet.stun
        self.wounds = sheet.wounds
        self.in_hand = sheet.in_hand
        self.position = sheet.position
        self.initiative: i64 = NO_INITIATIVE
        self.blooded = False
        # Whether it has passed in the present run of passes.
        self.idle = False
        # With cards: whether it loses its next turn, and its discards that nobody else has seen.
        self.tricked = False
        self.lost: i64 = -1
        # With dice.
        self.wear_down: i64 = 0
        self.penalty: i64 = 0
        self.penalty_stuns = False

    @property
    def weapon(self) -> Weapon:
        return self.sheet.weapons[self.in_hand]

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
