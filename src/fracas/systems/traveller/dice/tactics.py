"""A sensible person at the dice game: arm for one's skills, close, strike, and spare each stat."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Bot, Move, Window
from fracas.systems.traveller.dice.rules.game import Turn
from fracas.systems.traveller.dice.rules.state import DiceRules
from fracas.systems.traveller.dice.rules.strikes import AnswerManeuver
from fracas.systems.traveller.dice.rules.verbs import CLOSE, COUNTER, DISARM_FOE, STRIKE
from fracas.systems.traveller.rules.arms import FIRE, FISTS, MELEE, Weapon
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.tactics import (
    at_hand,
    better_weapon,
    choose_shared,
    nearest_foe,
    skilful_weapon,
)

# With attacks this far down, a fighter offers a Lull by passing if the foe has passed too.
_WORN_OUT: Final = 4


class Tactician(Bot[Traveller]):
    def __init__(self, rules: DiceRules) -> None:
        self.rules: Final = rules

    def choose(self, window: Window[Traveller]) -> Move:
        question = window.question
        if isinstance(question, Turn):
            return self.take_turn(window)
        if not isinstance(question, AnswerManeuver):
            return choose_shared(window)
        if window.menu.has(STRIKE):
            # A mover cannot defend, so this always does damage.
            return Move(STRIKE, question.attempt.mover)
        unwelcome = question.attempt.closing == (window.me.weapon.mode == FIRE)
        return Move(COUNTER if unwelcome else DECLINE)

    def take_turn(self, window: Window[Traveller]) -> Move:
        me = window.me
        strikes = window.menu.find(STRIKE)
        foe = (
            nearest_foe(window) if strikes is None else window.fighters[window.aim(strikes.targets)]
        )
        best = max(best_levels(window, me.weapons()), best_levels(window, at_hand(window)))
        ready = skilful_weapon(me, foe, for_combos=False)
        if ready is None:
            ready = better_weapon(self.rules, window, foe, pressed=best > me.training.levels)
        if ready is not None:
            return ready
        if strikes is None:
            return Move(CLOSE, foe.who)
        if foe.idle and me.wear_down >= _WORN_OUT and me.wear_down > foe.wear_down:
            return Move(PASS)
        if me.weapon.mode == MELEE and foe.weapon.loose and _skill_lost(foe) >= 3:
            return Move(DISARM_FOE, foe.who)
        return Move(STRIKE, foe.who)


def _skill_lost(foe: Traveller) -> i64:
    return foe.training.levels - foe.sheet.training[FISTS].levels


def best_levels(window: Window[Traveller], weapons: list[Weapon]) -> i64:
    """The most skill that any of them would bring to bear."""
    best: i64 = 0
    for weapon in weapons:
        best = max(best, window.me.sheet.training[weapon.mode].levels)
    return best
