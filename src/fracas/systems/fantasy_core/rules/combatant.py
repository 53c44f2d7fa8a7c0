"""A character, Major or Minor: its sheet as the rules read it, and how it stands."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Entry, Fighter
from fracas.kit.cards import NO_CARD, Card
from fracas.kit.provisional import NO_ONE, Who, among, limits

# What was declared.
WAITING: Final = 0
ATTACKING: Final = 1
BACKSTABBING: Final = 2
SHOOTING: Final = 3
LETHAL: Final = 4
HINDER: Final = 5
SPECIAL: Final = 6
TURNING: Final = 7
RESURRECTING: Final = 8
RECOVERING: Final = 9
FLEEING: Final = 10

UNLIMITED: Final = -1
# Fighters' lists are replaced, never changed, so that all can share the shortest.
NOBODY: Final[list[Who]] = []
_ALONE: Final[list[list[Who]]] = [[who] for who in range(limits.FIGHTERS)]


def joined(others: list[Who], who: Who) -> list[Who]:
    """The list with one more in it."""
    return [*others, who] if others else _ALONE[who]


@final
class Special:
    """It has `damage` or an `effect`. `uses` is how many are left as the fight starts."""

    def __init__(
        self, name: str, damage: i64, effect: str, uses: i64, targets: i64, ranged: bool
    ) -> None:
        self.name: Final = name
        self.damage: Final = damage
        self.effect: Final = effect
        self.uses: Final = uses
        self.targets: Final = targets
        self.ranged: Final = ranged


@final
class Points:
    """The stats that are counted."""

    def __init__(
        self, heart: i64, fate: i64, magic: i64, backstabs: i64, turns: i64, resurrects: i64
    ) -> None:
        self.heart: Final = heart
        self.fate: Final = fate
        self.magic: Final = magic
        self.backstabs: Final = backstabs
        self.turns: Final = turns
        self.resurrects: Final = resurrects


@final
class Profile:
    def __init__(
        self,
        *,
        kind: str,
        calling: str,
        full: Points,
        left: Points,
        armor: bool,
        armed: bool,
        wealth: bool,
        ranged: bool,
        back: bool,
        undead: bool,
        surprised: bool,
        cursed: bool,
        trump: Card,
        deals: list[str],
        rises: bool,
        bane: list[str],
        specials: list[Special],
        last_words: str,
        out_minutes: i64,
    ) -> None:
        self.kind: Final = kind
        self.calling: Final = calling
        self.character: Final = kind == "character"
        self.minor: Final = kind == "minor"
        self.fighter: Final = calling == "fighter"
        self.cleric: Final = calling == "cleric"
        self.all_spells: Final = calling == "wizard" or (kind == "major" and calling != "cleric")
        self.full: Final = full
        self.left: Final = left
        self.armor: Final = armor
        self.armed: Final = armed
        self.wealth: Final = wealth
        self.ranged: Final = ranged
        self.back: Final = back
        self.undead: Final = undead
        self.surprised: Final = surprised
        self.cursed: Final = cursed
        self.trump: Final = trump
        self.deals: Final = deals
        self.rises: Final = rises
        self.bane: Final = bane
        self.specials: Final = specials
        self.uses: Final[list[i64]] = [special.uses for special in specials]
        self.last_words: Final = last_words
        self.out_minutes: Final = out_minutes


@final
class Combatant(Fighter):
    """The cards named here lie face up, on the table or among the Trumps."""

    MARKS: ClassVar[tuple[str, ...]] = (
        *("heart", "fate", "magic", "backstabs", "turns", "resurrects", "uses"),
        *("armor", "armed", "wealth", "trump", "cursed", "surprised", "hindered_by"),
        *("run", "rising", "dropped", "reeled", "ruled_out"),
        *("act", "special", "at_range", "named", "targets", "named_by", "paired", "sniper"),
        *("card", "spare", "just_kept", "fate_spent", "hit", "felled_by", "earned"),
    )

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        sheet: Profile = entry.profile
        self.sheet: Final = sheet
        self.heart: i64 = sheet.left.heart
        self.fate: i64 = sheet.left.fate
        self.magic: i64 = sheet.left.magic
        self.backstabs: i64 = sheet.left.backstabs
        self.turns: i64 = sheet.left.turns
        self.resurrects: i64 = sheet.left.resurrects
        self.uses: list[i64] = sheet.uses
        self.armor = sheet.armor
        self.armed = sheet.armed
        self.wealth = sheet.wealth
        self.trump: Card = NO_CARD
        self.cursed = sheet.cursed
        self.surprised = sheet.surprised
        self.hindered_by: list[Who] = NOBODY
        # Who beat it with a number last Round, each once for every Round of its run.
        self.run: list[Who] = NOBODY
        # Ends of Rounds until it stands again.
        self.rising: i64 = 0
        self.dropped = False
        # Rounds that it has spent surprised.
        self.reeled: i64 = 0
        self.ruled_out = False

        # The rest lasts a Round.
        self.act: i64 = WAITING
        self.special: i64 = 0
        self.at_range = False
        # Whom it declared against, and whom it still names after rule 3.
        self.named: list[Who] = NOBODY
        self.targets: list[Who] = NOBODY
        self.named_by: list[Who] = NOBODY
        self.paired: list[Who] = NOBODY
        self.sniper = False
        self.card: Card = NO_CARD
        self.spare: Card = NO_CARD
        self.just_kept = False
        self.fate_spent: i64 = 0
        self.hit = False
        # Who put it down with a face or better.
        self.felled_by: Who = NO_ONE
        self.earned: i64 = 0

    def forget_round(self, surprise_rounds: i64) -> None:
        if self.surprised:
            self.reeled += 1
            if self.reeled >= surprise_rounds:
                self.surprised, self.reeled = False, 0
        self.act = WAITING
        self.special = 0
        self.at_range = self.sniper = self.just_kept = self.hit = False
        self.named = self.targets = self.named_by = self.paired = NOBODY
        self.card = self.spare = NO_CARD
        self.fate_spent = self.earned = 0
        self.felled_by = NO_ONE

    def health(self) -> i64:
        return self.heart

    @property
    def up(self) -> bool:
        """One who has lost the last Heart still stands until the Drop is offered, but is not up."""
        return self.standing and self.heart > 0

    @property
    def withdrawn(self) -> bool:
        """The referee has taken it out of the fight."""
        return self.ruled_out or self.entry.neutral

    @property
    def disadvantaged(self) -> bool:
        """Toward everyone, whatever it declares."""
        return self.cursed or self.surprised or not self.armed or len(self.hindered_by) > 0

    @property
    def casting(self) -> bool:
        """It declared a spell, special or Turn, which lands in place of a loss."""
        return self.act in (LETHAL, HINDER, SPECIAL, TURNING)

    @property
    def busy(self) -> bool:
        """It declared `resurrect`, `recover` or `flee`, and strikes no blow."""
        return self.act in (RESURRECTING, RECOVERING, FLEEING)

    @property
    def trump_ready(self) -> bool:
        return self.trump != NO_CARD and not self.just_kept

    def closes_with(self, foe: "Combatant") -> bool:
        return not self.at_range and among(foe.who, self.targets)
