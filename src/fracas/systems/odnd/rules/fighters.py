"""A character or monster: what its sheet fixes, and the effects that lie on it."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import STANDING, Entry, Fighter
from fracas.kit.provisional import NO_PILE, PileId, Who, limits
from fracas.systems.odnd.rules.tables import Effect, OdndRules

# The parts of an entry in `Combatant.effects`.
ROW: Final = 0
PLAYER: Final = 1
TURNS: Final = 2

UNLIMITED: Final = -1
FEARLESS: Final = -1


@final
class Dice:
    """`count` dice of so many `sides`, plus a number, over a `divisor` and rounded up."""

    def __init__(self, count: i64, sides: i64, plus: i64, divisor: i64 = 1) -> None:
        self.count: Final = count
        self.sides: Final = sides
        self.plus: Final = plus
        self.divisor: Final = divisor
        self.twice_average: Final[i64] = max(count * (sides + 1) + 2 * plus, 2)

    def result(self, rolled: i64, least: i64 = 1) -> i64:
        total = (rolled + self.plus + self.divisor - 1) // self.divisor
        return total if total > least else least


@final
class Special:
    """It has `dice`, which it deals or `heals` by, or else the `status` that it puts a foe in."""

    def __init__(self, row: Any, dice: Dice, status: i64) -> None:
        self.name: Final[str] = row.name
        self.dice: Final = dice
        self.status: Final = status
        self.heals: Final[bool] = row.heals is not None
        self.uses: Final[i64] = (
            UNLIMITED if row.uses is None else max(row.uses - (row.spent or 0), 0)
        )
        self.targets: Final[i64] = row.targets or 1
        self.saved: Final[bool] = row.save in ("negates", "half")
        self.halved: Final[bool] = row.save == "half" and status == STANDING
        self.most_hd: Final[i64] = limits.STAT if row.most_hd is None else row.most_hd
        self.undead_only: Final = bool(row.undead_only)
        self.living_only: Final = bool(row.living_only)
        self.on_hit: Final = bool(row.on_hit)

    def takes(self, target: "Profile") -> bool:
        barred = self.living_only if target.undead else self.undead_only
        return not barred and target.level <= self.most_hd


@final
class Profile:
    """`hp` and `max_hp` are 0 if not given. `number` is what a blow at it must reach."""

    def __init__(
        self,
        sheet: Any,
        hit_dice: Dice,
        level: i64,
        number: i64,
        bonus: i64,
        hand: i64,
        damage: list[Dice],
        saves_on: i64,
        specials: list[Special],
    ) -> None:
        self.monster: Final[bool] = sheet.hd is not None
        self.hit_dice: Final = hit_dice
        self.level: Final = level
        self.hp: Final[i64] = sheet.hp or sheet.max_hp or 0
        self.max_hp: Final[i64] = sheet.max_hp or sheet.hp or 0
        self.ac: Final[i64] = sheet.armor_class
        self.number: Final = number
        self.bonus: Final[i64] = bonus + sheet.hit_bonus
        self.own_bonus: Final[bool] = sheet.hit_bonus != 0
        self.hand: Final = hand
        self.damage: Final = damage
        self.attacks: Final[i64] = sheet.attacks
        self.back: Final[bool] = sheet.back
        self.ranged: Final[bool] = sheet.ranged
        self.regenerates: Final[i64] = sheet.regenerates
        self.morale: Final[i64] = FEARLESS if sheet.morale is None else sheet.morale
        self.saves_on: Final = saves_on
        self.undead: Final[bool] = sheet.undead
        self.specials: Final = specials
        self.uses: Final[list[i64]] = [special.uses for special in specials]


@final
class Combatant(Fighter):
    MARKS: ClassVar[tuple[str, ...]] = (
        *("hp", "max_hp", "fallen", "effects", "affecting", "plays", "uses", "tested"),
    )

    def __init__(self, entry: Entry, rules: OdndRules) -> None:
        super().__init__(entry)
        sheet: Profile = entry.profile
        first = entry.first
        self.sheet: Final = sheet
        self.rules: Final = rules
        # A monster that changes sides takes up a hand of its own.
        self.first_side: Final[i64] = first.side
        self.brings_monster: Final[bool] = first.profile.monster
        self.shares: Final[bool] = self.brings_monster and rules.shared and first.side == entry.side
        # A sharer's own pile stays empty. It is the hand that it shows once it has fallen.
        self.own_hand: PileId = NO_PILE
        self.hp: i64 = sheet.hp
        self.max_hp: i64 = sheet.max_hp
        # Whether its being out of the fight has been dealt with.
        self.fallen = entry.neutral
        # Each is a row of the court table, who played it, and how many of their turns it has left.
        self.effects: list[list[i64]] = []
        # Those who may bear an effect that this fighter played.
        self.affecting: list[Who] = []
        # The cards that it has led this turn.
        self.plays: i64 = 0
        self.uses: list[i64] = sheet.uses
        # Whether it has rolled for morale.
        self.tested = False

    def dice(self) -> Dice:
        """The damage of the play under way."""
        damage = self.sheet.damage
        return damage[0] if self.plays <= 1 else damage[min(self.plays, len(damage)) - 1]

    def next_dice(self) -> Dice:
        return self.sheet.damage[min(self.plays, len(self.sheet.damage) - 1)]

    def health(self) -> i64:
        return self.hp

    def borne(self) -> list[Effect]:
        """Each effect once, however many have played it."""
        borne: list[Effect] = []
        for held in self.effects:
            effect = self.rules.effects[held[ROW]]
            if effect not in borne:
                borne.append(effect)
        return borne

    def edge_against(self, target: "Combatant") -> i64:
        """What effects add to its blows at this target."""
        if not self.effects and not target.effects:
            return 0
        own = sum(effect.own_blows for effect in self.borne())
        return own + sum(effect.blows_at for effect in target.borne())

    def needs(self, target: "Combatant") -> i64:
        """The lowest card that hits this target."""
        return target.sheet.number - self.sheet.bonus - self.edge_against(target)

    def may_parry(self, attacker: Who) -> bool:
        for held in self.effects:
            if held[PLAYER] == attacker and self.rules.effects[held[ROW]].no_parry:
                return False
        return True

    def may_recover(self) -> bool:
        return any(self.rules.effects[held[ROW]].until_recovered for held in self.effects)

    def fixed_damage(self) -> i64:
        """What its hits deal in place of a roll, or 0. Of two such effects the lower counts."""
        if not self.effects:
            return 0
        fixed = [effect.deals for effect in self.borne() if effect.deals > 0]
        return min(fixed) if fixed else 0

    def multiple(self) -> i64:
        """What its damage is multiplied by. Of two such effects the higher counts."""
        times: i64 = 1
        for held in self.effects:
            times = max(times, self.rules.effects[held[ROW]].times)
        return times
