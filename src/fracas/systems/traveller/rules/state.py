"""The fight itself, as far as both games share it: the order of turns and the run of passes."""

from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from mypy_extensions import i64

from fracas.kit import Entry, Game, Lineup
from fracas.kit.provisional import Who
from fracas.systems.traveller.rules.arms import Weapon
from fracas.systems.traveller.rules.rulebook import CROWDS
from fracas.systems.traveller.rules.traveller import BARE_HANDS, Traveller

MOVEMENTS: Final = ("bands", "squares", "none")
SQUARES: Final = 1
NO_MOVEMENT: Final = 2

FIRST_STATS: Final = ("victim", "first-blood", "suit")
FIRST_BLOOD: Final = 1
LEAD_SUITS_STAT: Final = 2
_BEYOND_ANY_THROW: Final = 1_000_000


class SharedRules:
    """The switches that both games have."""

    def __init__(self, switches: Any) -> None:
        self.switches: Final = switches
        self.armoury: Final[dict[str, Weapon]] = switches.armoury()
        self.all_related: Final[bool] = switches.related == "all"
        self.crowd: Final[i64] = switches.crowd
        self.maneuver_bands: Final[i64] = switches.maneuver_bands
        self.mover_damage: Final[i64] = switches.mover_damage
        self.breath_percent: Final[i64] = switches.breath_percent
        self.knockouts: Final[i64] = switches.knockouts
        self.movement: Final[i64] = MOVEMENTS.index(switches.movement)
        self.wounds: Final[i64] = FIRST_STATS.index(switches.wounds)

    def related_levels(self, me: Traveller) -> i64:
        return me.sheet.levels if self.all_related else me.training.levels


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
        return Traveller(entry, self.rules.armoury)

    def overruled(self, me: Traveller) -> None:
        if me.standing and me.who not in self.order:
            self.unsettled = True

    def edited(self, me: Traveller, before: Traveller) -> None:
        """It keeps its weapon in hand unless the edit changed that, and damage fits its stats."""
        was, now = before.sheet, me.sheet
        names = [weapon.name for weapon in me.weapons()]
        changed = was.weapons[was.in_hand].name != now.weapons[now.in_hand].name
        held = now.weapons[now.in_hand].name if changed else before.weapon.name
        me.in_hand = names.index(held) if held in names else BARE_HANDS
        for stat in range(3):
            me.add_stun(stat, max(min(me.stat(stat), 0), -me.stun[stat]))
            me.add_wounds(stat, min(me.stat(stat), 0))

    def at_odds(self, one: Who, other: Who) -> bool:
        """Whether both stand, on different sides. A ruling can end that in mid-exchange."""
        first, second = self.fighters[one], self.fighters[other]
        return first.standing and second.standing and first.side != second.side

    def open_round(self) -> bool:
        """Rule 5: say whether this round starts with initiative."""
        due = self.unsettled or len(self.standing()) >= self.rules.crowd
        self.cite(CROWDS)
        self.unsettled = False
        self.acted = 0
        self.may_wait = len(self.standing()) if due else 0
        return due

    def sort_by_initiative(self, fighters: list[Who]) -> list[Who]:
        """Highest first, and equals in order."""
        return sorted(fighters, key=lambda who: self.fighters[who].initiative, reverse=True)

    def head_start(self, me: Traveller) -> i64:
        """What puts the first side ahead in the first round, where it is given the first move."""
        return _BEYOND_ANY_THROW if self.lineup.leads and self.round == 1 and me.side == 0 else 0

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
