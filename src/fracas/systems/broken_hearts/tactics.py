"""A sensible person: strike early, gang up, and defend only when it risks nothing more."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, Bot, Move, Window
from fracas.kit.provisional import Who
from fracas.systems.broken_hearts.chances import AT_OR_UNDER, CERTAIN, HIGHEST, MOST_DICE
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.game import defends_against
from fracas.systems.broken_hearts.rules.state import BrokenHeartsRules
from fracas.systems.broken_hearts.rules.verbs import ADD, ATTACK, DEFEND

_FOES_WATCHED: Final = 8


def chance(dice: i64, number: i64) -> i64:
    return AT_OR_UNDER[dice][number if number < HIGHEST else HIGHEST]


def defended_chance(rules: BrokenHeartsRules, dice: i64, number: i64) -> i64:
    return chance(dice + 1, number) if rules.defence_die else chance(dice, number - 1)


class Tactician(Bot[Combatant]):
    def __init__(self, rules: BrokenHeartsRules) -> None:
        self.rules: Final = rules

    def choose(self, window: Window[Combatant]) -> Move:
        me, foes = window.me, window.foes
        if window.chosen:
            threat = self.worst_threat(window)
            return Move(ADD, threat) if threat >= 0 and me.shields == 0 else Move(DECLINE)
        # With no Shield left a hit costs a Heart anyway, so a defence risks nothing.
        if me.shields == 0:
            threat = self.worst_threat(window)
            if threat >= 0 and self.worth_defending(window, window.fighters[threat]):
                return Move(DEFEND, threat)
        return Move(ATTACK, window.aim(foes))

    def spoiled(self, foe: Combatant) -> i64:
        """How much less likely a defence makes this foe's next attack to hit."""
        if foe.attacks_left == 0:
            return 0
        number = foe.build.number
        return chance(foe.dice, number) - defended_chance(self.rules, foe.dice, number)

    def worst_threat(self, window: Window[Combatant]) -> Who:
        foes = window.foes
        worst: Who = -1
        most: i64 = 0
        for index in range(min(len(foes), _FOES_WATCHED)):
            spoiled = self.spoiled(window.fighters[foes[index]])
            if spoiled > most and not defends_against(window.chosen, foes[index]):
                worst, most = foes[index], spoiled
        return worst

    def worth_defending(self, window: Window[Combatant], foe: Combatant) -> bool:
        """A defence costs the turn's last and worst swing, and a step in which someone may fall."""
        me = window.me
        futile = self.rules.shields_return and foe.shields >= me.attacks_left
        if futile and len(window.standing) == 2:
            return True
        last_dice = min(me.dice + me.attacks_left - 1, MOST_DICE)
        cost = chance(last_dice, me.build.number)
        race: i64 = min(me.hearts, foe.health())
        if race <= 2:
            both_hit = chance(me.dice, me.build.number) * chance(foe.dice, foe.build.number)
            cost += both_hit // (CERTAIN * race * race * race)
        friends: i64 = len(window.standing) - len(window.foes)
        return self.spoiled(foe) > friends * cost
