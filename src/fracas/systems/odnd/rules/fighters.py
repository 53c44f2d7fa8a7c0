"""A character or monster: what its sheet fixes, and the effects that lie on it."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Entry, Fighter
from fracas.kit.provisional import NO_PILE, PileId, Who
from fracas.systems.odnd.rules.tables import Effect, OdndRules

# The parts of an entry in `Combatant.effects`.
ROW: Final = 0
PLAYER: Final = 1
TURNS: Final = 2


@final
class Dice:
    """`count` dice of so many `sides`, plus a number, over a `divisor` and rounded up."""

    def __init__(self, count: i64, sides: i64, plus: i64, divisor: i64 = 1) -> None:
        self.count: Final = count
        self.sides: Final = sides
        self.plus: Final = plus
        self.divisor: Final = divisor
        self.twice_average: Final[i64] = max(count * (sides + 1) + 2 * plus, 2)

    def result(self, rolled: i64) -> i64:
        """Hit points and damage alike are at least 1."""
        total = (rolled + self.plus + self.divisor - 1) // self.divisor
        return total if total > 1 else 1


@final
class Profile:
    """`hp` and `max_hp` are 0 if not given. `number` is what a blow at it must reach."""

    def __init__(
        self,
        monster: bool,
        hit_dice: Dice,
        hp: i64,
        max_hp: i64,
        ac: i64,
        number: i64,
        bonus: i64,
        hand: i64,
        damage: Dice,
    ) -> None:
        self.monster: Final = monster
        self.hit_dice: Final = hit_dice
        self.hp: Final = hp
        self.max_hp: Final = max_hp
        self.ac: Final = ac
        self.number: Final = number
        self.bonus: Final = bonus
        self.hand: Final = hand
        self.damage: Final = damage


@final
class Combatant(Fighter):
    MARKS: ClassVar[tuple[str, ...]] = ("hp", "max_hp", "fallen", "effects", "affecting")

    def __init__(self, entry: Entry, rules: OdndRules) -> None:
        super().__init__(entry)
        sheet: Profile = entry.profile
        self.sheet: Final = sheet
        self.rules: Final = rules
        self.shares: Final[bool] = sheet.monster and rules.shared
        # A sharer's own pile stays empty. It is the hand that it shows once it has fallen.
        self.own_hand: PileId = NO_PILE
        self.hp: i64 = sheet.hp
        self.max_hp: i64 = sheet.max_hp
        # Whether its leaving the fight has been dealt with.
        self.fallen = False
        # Each is a row of the court table, who played it, and how many of their turns it has left.
        self.effects: list[list[i64]] = []
        # Those who may bear an effect that this fighter played.
        self.affecting: list[Who] = []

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
        fixed = [effect.deals for effect in self.borne() if effect.deals > 0]
        return min(fixed) if fixed else 0

    def multiple(self) -> i64:
        """What its damage is multiplied by. Of two such effects the higher counts."""
        times: i64 = 1
        for held in self.effects:
            times = max(times, self.rules.effects[held[ROW]].times)
        return times
