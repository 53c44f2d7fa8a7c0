"""Rules D1 and D4 to D6: a roll, all that comes off it, and what a hit does."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Roll, Step
from fracas.kit.provisional import Who
from fracas.systems.traveller.dice.rules import rulebook
from fracas.systems.traveller.dice.rules.state import DiceRules, TravellerDiceState
from fracas.systems.traveller.rules.damage import Settle, harm
from fracas.systems.traveller.rules.rulebook import SKILL_EXTRAS
from fracas.systems.traveller.rules.traveller import END, Traveller

# What a roll is for.
FOR_INITIATIVE: Final = 0
TO_ATTACK: Final = 1
TO_DEFEND: Final = 2
TO_MOVE: Final = 3
TO_COUNTER: Final = 4
TO_CATCH: Final = 5


def dice_for(rules: DiceRules, me: Traveller, purpose: i64) -> i64:
    if rules.combos and purpose == TO_ATTACK:
        return rules.dice + me.training.attack_extras
    if rules.combos and purpose == TO_DEFEND:
        return rules.dice + me.training.defence_extras
    return rules.dice


def wear(rules: DiceRules, me: Traveller, purpose: i64) -> i64:
    """What Wear Down takes off a roll."""
    if rules.worn_by_endurance:
        return rules.wear_step * (me.wear_down // me.full[END])
    return rules.wear_step * me.wear_down if purpose in (TO_ATTACK, TO_CATCH) else 0


class SkillRoll(Roll[TravellerDiceState, Traveller]):
    """A fighter's roll. `made` follows, unless paying off a penalty fells the roller."""

    def __init__(self, game: TravellerDiceState, who: Who, purpose: i64) -> None:
        super().__init__(
            who, dice_for(game.rules, game.fighters[who], purpose), game.rules.die_sides
        )
        self.purpose: Final = purpose

    def due(self, game: TravellerDiceState, me: Traveller) -> bool:
        return me.standing

    def made(self, game: TravellerDiceState, me: Traveller, roll: i64) -> None:
        raise NotImplementedError

    def rolled(self, game: TravellerDiceState, me: Traveller, total: i64) -> None:
        if self.count > game.rules.dice:
            game.cite(rulebook.COMBO_DICE)
            game.cite(SKILL_EXTRAS)
        roll = max(total + me.training.levels - wear(game.rules, me, self.purpose), 0)
        shortfall = me.penalty - roll
        roll = max(roll - me.penalty, 0)
        kind = ROLLS[self.purpose]
        game.tell(rulebook.ROLLING, kind, me.who, number=roll, detail=self)
        stuns = me.penalty_stuns
        me.penalty = 0
        me.penalty_stuns = False
        if shortfall > 0:
            game.tell(rulebook.SHORTFALL, "fell short", me.who, number=shortfall)
            hurt(game, me, shortfall, stuns)
            game.then(Recovered(self, roll))
        else:
            self.made(game, me, roll)


ROLLS: Final = [
    "rolled for order", "rolled attack", "rolled defence", "rolled to move", "rolled counter",
    "rolled at mover",
]  # fmt: skip


class Recovered(Step[TravellerDiceState]):
    """A roll goes on once its shortfall is placed."""

    def __init__(self, begun: SkillRoll, roll: i64) -> None:
        self.begun: Final = begun
        self.roll: Final = roll

    def run(self, game: TravellerDiceState) -> None:
        me = game.fighters[self.begun.who]
        if me.standing:
            self.begun.made(game, me, self.roll)


def hit(game: TravellerDiceState, victim: Traveller, points: i64, stuns: bool) -> None:
    if points == 0:
        return
    if game.rules.penalty:
        victim.penalty += points
        victim.penalty_stuns = stuns
        game.tell(rulebook.PENALTY, "staggered", victim.who, number=points)
    else:
        game.cite(rulebook.MARGIN)
        hurt(game, victim, points, stuns)


def hurt(game: TravellerDiceState, victim: Traveller, points: i64, stuns: bool) -> None:
    if game.rules.worn_by_hits:
        game.cite(rulebook.WORN_BY_HITS)
        game.cite(rulebook.WHAT_WEARS)
        victim.wear_down += 1
    elif game.rules.worn_by_endurance:
        game.cite(rulebook.WORN_BY_DAMAGE)
        victim.wear_down += points
    harm(game, victim, points, stuns)
    game.then(Settle(victim.who))


def ease_wear_down(game: TravellerDiceState, me: Traveller) -> None:
    """In a Lull."""
    before = me.wear_down
    by_hits = game.rules.worn_by_hits
    eased = before * game.rules.easing_percent // 100 if by_hits else game.rules.related_levels(me)
    me.wear_down = max(before - eased, 0)
    if me.wear_down < before:
        game.tell(
            rulebook.WORN_BY_HITS if by_hits else rulebook.WORN_BY_DAMAGE,
            "eased",
            me.who,
            number=me.wear_down,
        )
