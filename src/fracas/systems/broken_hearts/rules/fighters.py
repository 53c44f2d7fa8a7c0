"""Rules 2 to 4: what a sheet makes of a fighter, and what changes in a fight."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Entry, Fighter


@final
class Build:
    """`weapon` is empty for the unarmed."""

    def __init__(self, sheet: Any, switches: Any) -> None:
        self.swords: Final[i64] = sheet.swords
        self.shields: Final[i64] = sheet.shields
        self.hearts: Final[i64] = sheet.hearts
        self.hearts_lost: Final[i64] = sheet.hearts_lost
        self.weapon: Final[str] = sheet.weapon or ""
        armed = switches.weapon_bonus if sheet.weapon else 0
        self.number: Final[i64] = sheet.swords + armed + switches.rank_bonus * sheet.ranks
        self.attacks: Final[i64] = min(sheet.swords * switches.attacks_per_sword, switches.steps)


@final
class Combatant(Fighter):
    MARKS: ClassVar[tuple[str, ...]] = ("shields", "hearts", "attacks_left", "dice")

    def __init__(self, entry: Entry, first_dice: i64) -> None:
        super().__init__(entry)
        build: Build = entry.profile
        self.build: Final = build
        self.shields: i64 = build.shields
        self.hearts: i64 = build.hearts - build.hearts_lost
        self.attacks_left: i64 = build.attacks
        # For the next attack.
        self.dice: i64 = first_dice

    def health(self) -> i64:
        return self.shields + self.hearts
