"""The fight itself, as far as both games share it: the order of turns and the run of passes."""

from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from mypy_extensions import i64

from fracas.kit import Entry, Game, Lineup
from fracas.kit.provisional import Who
from fracas.systems.traveller.rules.traveller import Traveller

MOVEMENTS: Final = ("bands", "squares", "none")
SQUARES: Final = 1
NO_MOVEMENT: Final = 2

FIRST_STATS: Final = ("victim", "first-blood", "suit")
FIRST_BLOOD: Final = 1
LEAD_SUITS_STAT: Final = 2


class SharedRules:
    """The switches that both games have."""

    def __init__(self, switches: Any) -> None:
        self.knockouts: Final[i64] = switches.knockouts
        self.movement: Final[i64] = MOVEMENTS.index(switches.movement)
        self.wounds: Final[i64] = FIRST_STATS.index(switches.wounds)


R_co = TypeVar("R_co", bound=SharedRules, covariant=True)


class SharedState(Game[Traveller], Generic[R_co]):
    MARKS: ClassVar[tuple[str, ...]] = ("order", "acted", "may_wait", "unsettled", "idling")

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[R_co] = lineup.rules
        self.order: list[Who] = []
        # How many of the order have had their turn, and how many at its head may still wait.
        self.acted: i64 = 0
        self.may_wait: i64 = 0
        # Whether the next round needs initiative however few stand.
        self.unsettled = True
        self.idling = False

    def enlist(self, entry: Entry) -> Traveller:
        return Traveller(entry)

    def overruled(self, me: Traveller) -> None:
        if me.standing and me.who not in self.order:
            self.unsettled = True

    def open_round(self) -> bool:
        """Rule 5: say whether this round starts with initiative."""
        due = self.unsettled or len(self.standing()) >= 3
        self.unsettled = False
        self.acted = 0
        self.may_wait = len(self.standing()) if due else 0
        return due

    def sort_by_initiative(self, fighters: list[Who]) -> list[Who]:
        """Highest first, and equals in order."""
        return sorted(fighters, key=lambda who: self.fighters[who].initiative, reverse=True)

    def note_idle(self, me: Traveller) -> None:
        me.idle = True
        self.idling = True

    def break_run_of_passes(self) -> None:
        if self.idling:
            self.idling = False
            for me in self.fighters:
                me.idle = False

    def all_have_passed(self) -> bool:
        return self.idling and all(self.fighters[who].idle for who in self.standing())


# The state of a card game or a dice game.
EitherState: TypeAlias = SharedState[SharedRules]
