"""Rules 1, 3, 4 and 9: what a card is worth, what a test comes to, and the number to reach."""

from typing import Final

from mypy_extensions import i64

from fracas.kit.cards import COURTS, Card, ace_low, only
from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger, Knack
from fracas.systems.devils_staircase.rules.state import BAND, StaircaseState

AT_RANGE: Final = 10
POINT_BLANK: Final = 5
BEST_CARD: Final = 10


def value(card: Card) -> i64:
    return min(ace_low(card), BEST_CARD)


def wound_of(card: Card) -> i64:
    return 2 if only(card) & COURTS else 1


def number_at(yards: i64, effective: i64) -> i64:
    # Rounding down counts only a full 5 yards past the range, and any part of 5 inside it.
    return max(AT_RANGE + (yards - effective) // BAND, POINT_BLANK)


def apart(me: Gunslinger, foe: Gunslinger) -> i64:
    return max(me.position - foe.position, foe.position - me.position)


def needed(me: Gunslinger, foe: Gunslinger, exceed: bool) -> i64:
    """The least total that hits."""
    number = number_at(apart(me, foe), me.sheet.weapon.yards) if me.shoots() else POINT_BLANK
    return number + 1 if exceed else number


def tested(game: StaircaseState, me: Gunslinger, knack: Knack) -> i64:
    """The stat that a test starts from."""
    if game.witness is not None:
        game.cite(rulebook.MUSCLE if knack is me.sheet.striking else rulebook.TEST)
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
    past = apart(me, foe) - me.sheet.weapon.yards
    if me.shoots() and (past % BAND != 0 or AT_RANGE + past // BAND < POINT_BLANK):
        game.cite(rulebook.ROUNDING)
    if me.shots == 0:
        game.cite(rulebook.EMPTY_GUN)
