"""Rules D1 and D4 to D6: a roll, all that comes off it, and what a hit does."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Lineup, Roll, Step
from fracas.kit.provisional import Who
from fracas.systems.traveller.dice.rules.rulebook import (
    COMBO_DICE,
    MARGIN,
    PENALTY,
    ROLLING,
    SHORTFALL,
    WORN_BY_DAMAGE,
    WORN_BY_HITS,
)
from fracas.systems.traveller.rules.damage import Settle, harm
from fracas.systems.traveller.rules.scrap import Scrap, Terms
from fracas.systems.traveller.rules.traveller import END, Traveller

BY_HITS: Final = 0
BY_ENDURANCE: Final = 1
NO_WEAR_DOWN: Final = 2

# What a roll is for.
FOR_INITIATIVE: Final = 0
TO_ATTACK: Final = 1
TO_DEFEND: Final = 2
TO_MOVE: Final = 3
TO_COUNTER: Final = 4
TO_CATCH: Final = 5


@final
class DiceTerms(Terms):
    def __init__(self, shared: Terms, penalty: bool, wear_down: i64, combos: bool) -> None:
        super().__init__(shared.knockouts, shared.movement, shared.wounds)
        self.penalty: Final = penalty
        self.wear_down: Final = wear_down
        self.combos: Final = combos


class Dicing(Scrap):
    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[DiceTerms] = lineup.rules


def dice_for(rules: DiceTerms, me: Traveller, purpose: i64) -> i64:
    if rules.combos and purpose == TO_ATTACK:
        return 2 + me.training.attack_extras
    if rules.combos and purpose == TO_DEFEND:
        return 2 + me.training.defence_extras
    return 2


def wear(rules: DiceTerms, me: Traveller, purpose: i64) -> i64:
    """What Wear Down takes off a roll."""
    if rules.wear_down == BY_ENDURANCE:
        return me.wear_down // me.full[END]
    return me.wear_down if purpose == TO_ATTACK or purpose == TO_CATCH else 0  # noqa: SIM109


class Test(Roll[Dicing, Traveller]):
    """A fighter's roll. `made` follows, unless paying off a penalty fells the roller."""

    def __init__(self, game: Dicing, who: Who, purpose: i64) -> None:
        super().__init__(who, dice_for(game.rules, game.fighters[who], purpose))
        self.purpose: Final = purpose

    def due(self, game: Dicing, me: Traveller) -> bool:
        return me.standing

    def made(self, game: Dicing, me: Traveller, roll: i64) -> None:
        raise NotImplementedError

    def rolled(self, game: Dicing, me: Traveller, total: i64) -> None:
        if self.count > 2:
            game.cite(COMBO_DICE)
        roll = max(total + me.training.levels - wear(game.rules, me, self.purpose), 0)
        shortfall = me.penalty - roll
        roll = max(roll - me.penalty, 0)
        kind = ROLLS[self.purpose]
        game.tell(ROLLING, kind, me.who, number=roll, detail=self)
        stuns = me.penalty_stuns
        me.penalty = 0
        me.penalty_stuns = False
        if shortfall > 0:
            game.tell(SHORTFALL, "fell short", me.who, number=shortfall)
            hurt(game, me, shortfall, stuns)
            game.then(Recovered(self, roll))
        else:
            self.made(game, me, roll)


ROLLS: Final = [
    "rolled for order", "rolled attack", "rolled defence", "rolled to move", "rolled counter",
    "rolled at mover",
]  # fmt: skip


class Recovered(Step[Dicing]):
    """A roll goes on once its shortfall is placed."""

    def __init__(self, test: Test, roll: i64) -> None:
        self.test: Final = test
        self.roll: Final = roll

    def run(self, game: Dicing) -> None:
        me = game.fighters[self.test.who]
        if me.standing:
            self.test.made(game, me, self.roll)


def hit(game: Dicing, victim: Traveller, points: i64, stuns: bool) -> None:
    if game.rules.penalty:
        victim.penalty += points
        victim.penalty_stuns = stuns
        game.tell(PENALTY, "staggered", victim.who, number=points)
    else:
        game.cite(MARGIN)
        hurt(game, victim, points, stuns)


def hurt(game: Dicing, victim: Traveller, points: i64, stuns: bool) -> None:
    if game.rules.wear_down == BY_HITS:
        game.cite(WORN_BY_HITS)
        victim.wear_down += 1
    elif game.rules.wear_down == BY_ENDURANCE:
        game.cite(WORN_BY_DAMAGE)
        victim.wear_down += points
    harm(game, victim, points, stuns)
    game.then(Settle(victim.who))


def ease_wear_down(game: Dicing, me: Traveller) -> None:
    """In a Lull."""
    before = me.wear_down
    by_hits = game.rules.wear_down == BY_HITS
    me.wear_down = (before + 1) // 2 if by_hits else max(before - me.sheet.levels, 0)
    if me.wear_down < before:
        game.tell(WORN_BY_HITS if by_hits else WORN_BY_DAMAGE, "eased", me.who, number=me.wear_down)
