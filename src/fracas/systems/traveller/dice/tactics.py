"""A sensible person at the dice game: arm for one's skills, close, strike, and spare each stat."""

from typing import Final

from fracas.kit import DECLINE, PASS, Bot, Move, Window
from fracas.systems.traveller.dice.rules.game import Turn
from fracas.systems.traveller.dice.rules.state import DiceRules
from fracas.systems.traveller.dice.rules.strikes import AnswerManeuver
from fracas.systems.traveller.dice.rules.verbs import CLOSE, COUNTER, DISARM_FOE, STRIKE
from fracas.systems.traveller.rules.arms import FIRE, FISTS, MELEE
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.tactics import at_hand, better_weapon, choose_shared, nearest_foe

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
        ready = better_weapon(
            self.rules, window, foe, pressed=best_levels(window) > me.training.levels
        )
        if ready is not None:
            return ready
        if strikes is None:
            return Move(CLOSE, foe.who)
        if foe.idle and me.wear_down >= _WORN_OUT and me.wear_down > foe.wear_down:
            return Move(PASS)
        loses_skill = foe.training.levels - foe.sheet.training[FISTS].levels >= 3
        if me.weapon.mode == MELEE and foe.weapon.loose and loses_skill:
            return Move(DISARM_FOE, foe.who)
        return Move(STRIKE, foe.who)


def best_levels(window: Window[Traveller]) -> int:
    """The most skill that any weapon carried or at hand would bring to bear."""
    me, best = window.me, 0
    for weapon in me.weapons() + at_hand(window):
        best = max(best, me.sheet.training[weapon.mode].levels)
    return best
