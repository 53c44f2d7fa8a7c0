"""Rules 2 to 4: what a sheet makes of a fighter, and what changes in a fight."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Entry, Fighter

STEPS: Final = 6
FIRST_DICE: Final = 2


@final
class Build:
    """`weapon` is empty for the unarmed."""

    def __init__(
        self, swords: i64, shields: i64, hearts: i64, hearts_lost: i64, weapon: str, ranks: i64
    ) -> None:
        self.swords: Final = swords
        self.shields: Final = shields
        self.hearts: Final = hearts
        self.hearts_lost: Final = hearts_lost
        self.weapon: Final = weapon
        self.number: Final[i64] = swords + (1 if weapon else 0) + ranks
        self.attacks: Final[i64] = swords if swords < STEPS else STEPS


@final
class Combatant(Fighter):
    MARKS: ClassVar[tuple[str, ...]] = ("shields", "hearts", "attacks_left", "dice")

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        build: Build = entry.profile
        self.build: Final = build
        self.shields: i64 = build.shields
        self.hearts: i64 = build.hearts - build.hearts_lost
        self.attacks_left: i64 = build.attacks
        # For the next attack.
        self.dice: i64 = FIRST_DICE

    def health(self) -> i64:
        return self.shields + self.hearts
