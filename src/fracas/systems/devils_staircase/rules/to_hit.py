"""Rules 3 and 4: what a test comes to, and the number to reach."""

from mypy_extensions import i64

from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger, Knack
from fracas.systems.devils_staircase.rules.in_force import StaircaseRules
from fracas.systems.devils_staircase.rules.state import StaircaseState


def apart(me: Gunslinger, foe: Gunslinger) -> i64:
    return max(me.position - foe.position, foe.position - me.position)


def needed(me: Gunslinger, foe: Gunslinger, rules: StaircaseRules) -> i64:
    """The least total that hits."""
    number = rules.number_at(apart(me, foe), me.yards) if me.shoots() else rules.melee_target
    return number + 1 if rules.exceed else number


def tested(game: StaircaseState, me: Gunslinger, knack: Knack) -> i64:
    """The stat that a test starts from."""
    if game.witness is not None:
        game.cite(rulebook.MUSCLE if knack is me.sheet.striking else rulebook.TEST)
        if knack is me.sheet.dodging and game.rules.empathic:
            game.cite(rulebook.READING_THE_FOE)
        if not knack.skilled:
            shooting = knack is me.sheet.shooting
            game.cite(rulebook.UNSKILLED_SHOT if shooting else rulebook.UNSKILLED)
            if knack.stat % 2 == 1:
                game.cite(rulebook.HALVES)
    return knack.worth


def cite_reach(game: StaircaseState, me: Gunslinger, foe: Gunslinger) -> None:
    if game.witness is None:
        return
    game.cite(rulebook.RANGE if me.shoots() else rulebook.MELEE)
    rules, past = game.rules, apart(me, foe) - me.yards
    floored = rules.base_target + past // rules.range_step < rules.least_target
    if me.shoots() and (past % rules.range_step != 0 or floored):
        game.cite(rulebook.ROUNDING)
    if me.shots == 0:
        game.cite(rulebook.EMPTY_GUN)
