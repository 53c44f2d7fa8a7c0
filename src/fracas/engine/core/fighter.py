"""A fighter as the encounter enters it, and as it stands in the fight."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.cards import Card
from fracas.engine.core.moves import Who
from fracas.engine.core.piles import NO_PILE, PileId

STANDING: Final = 0
OUT: Final = 1
DEAD: Final = 2
FLED: Final = 3
SURRENDERED: Final = 4
STATUSES: Final = ("standing", "out", "dead", "fled", "surrendered")

FOCUS: Final = 0
SPREAD: Final = 1
AT_RANDOM: Final = 2
TARGETINGS: Final = ("focus", "spread", "random")


@final
class Entry:
    """What only a referee can change. `profile` is the fighter's sheet as the rules read it."""

    def __init__(
        self,
        who: Who,
        name: str,
        side: i64,
        profile: Any,
        targeting: i64,
        neutral: bool = False,
        unedited: "Entry | None" = None,
    ) -> None:
        self.who: Final = who
        self.name: Final = name
        self.side: Final = side
        self.profile: Final = profile
        self.targeting: Final = targeting
        self.neutral: Final = neutral
        self._unedited: Final = unedited

    @property
    def first(self) -> "Entry":
        """The entry before any edit. Piles are laid out from it, so that an edit moves no card."""
        return self._unedited or self


@final
class Condition:
    """It ends with the round `until`, or never if that is 0."""

    def __init__(self, name: str, until: i64, skip: bool) -> None:
        self.name: Final = name
        self.until: Final = until
        self.skip: Final = skip


NO_CONDITIONS: Final[list[Condition]] = []


@final
class Lineup:
    """All that a game is made from. Its copies, and all the fights of a simulation, share one."""

    def __init__(
        self,
        rules: Any,
        max_rounds: i64,
        sides: list[str],
        entries: list[Entry],
        hands: list[list[Card] | None],
        at_hand: list[str] | None = None,
        leads: bool = False,
        instead: Any = None,
        endings: frozenset[str] = frozenset(),
    ) -> None:
        self.rules: Final = rules
        self.max_rounds: Final = max_rounds
        self.sides: Final = sides
        self.entries: Final = entries
        self.hands: Final = hands
        self.at_hand: Final = at_hand or []
        # The lab's way to give the first move: the first side wins the first initiative.
        self.leads: Final = leads
        # `System.instead`, or None if it is empty.
        self.instead: Final = instead
        # The words that can follow a target in a move, as `stun` does in `strike T stun`.
        self.endings: Final = endings


@mypyc_attr(allow_interpreted_subclasses=True)
class Fighter:
    """Everything on a fighter is public: bots read it freely. Its cards lie in the game's piles.

    A system names in `MARKS` each attribute of its own that can change. The engine copies, saves
    and restores those, so they hold only numbers, booleans, text, None and lists of these.
    """

    MARKS: ClassVar[tuple[str, ...]] = ()

    def __init__(self, entry: Entry) -> None:
        self.entry: Final = entry
        self.who: Final[Who] = entry.who
        self.side: Final[i64] = entry.side
        # Both change only through `Game.set_status`. A bystander is not `standing` in the fight.
        self.status: i64 = STANDING
        self.standing = not entry.neutral
        # Both change only through `Game.set_conditions`.
        self.under: list[Condition] = NO_CONDITIONS
        self.skips = False
        self.deck: PileId = NO_PILE
        self.hand: PileId = NO_PILE
        self.discards: PileId = NO_PILE

    @property
    def name(self) -> str:
        return self.entry.name

    def health(self) -> i64:
        """How much more it can take, in the system's own points. Bots and the lab compare it."""
        return 1
