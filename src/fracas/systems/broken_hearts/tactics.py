"""A sensible person: strike early, gang up, and defend only when it risks nothing more."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, Bot, Move, Window
from fracas.kit.provisional import Who
from fracas.systems.broken_hearts.chances import CERTAIN
from fracas.systems.broken_hearts.rules.defending import Answer, namings
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.game import Act
from fracas.systems.broken_hearts.rules.state import BrokenHeartsRules
from fracas.systems.broken_hearts.rules.verbs import ADD, ATTACK, DEFEND, PASS

_FOES_WATCHED: Final = 8
# A defence meets a scattered blow about once in so many times.
_GUESSES: Final = 3
_NEGLIGIBLE: Final = CERTAIN // 200


class Tactician(Bot[Combatant]):
    def __init__(self, rules: BrokenHeartsRules) -> None:
        self.rules: Final = rules

    def choose(self, window: Window[Combatant]) -> Move:
        me, question = window.me, window.question
        answer = question if isinstance(question, Answer) else None
        chosen = window.chosen if answer is None else answer.chosen
        # With no Shield left a hit costs a Heart anyway, so a defence risks nothing.
        threat = self.worst_threat(window, chosen, answer) if me.shields == 0 else -1
        if chosen:
            return Move(ADD, threat) if threat >= 0 else Move(DECLINE)
        if answer is not None:
            return Move(DEFEND, threat) if threat >= 0 else Move(DECLINE)
        if isinstance(question, Act) and len(window.standing) == 2 and not self.rules.answering:
            foe = window.fighters[window.foes[0]]
            if foe.attacks_left > 0 and min(me.shields, foe.shields) == 0:
                return self.guess(window, foe, self.rules.steps - question.step + 1)
        if threat >= 0 and self.worth_defending(window, window.fighters[threat]):
            return Move(PASS) if self.rules.answering else Move(DEFEND, threat)
        return Move(ATTACK, window.aim(window.foes))

    def guess(self, window: Window[Combatant], foe: Combatant, steps: i64) -> Move:
        """A defence works only in the step of the blow, so both are scattered over the turn."""
        me = window.me
        gain: i64 = self.spoiled(foe) // _GUESSES if me.shields == 0 else 0
        blows = self.blows_worth(me, foe, max(gain, _NEGLIGIBLE))
        guards: i64 = me.attacks_left - blows if gain else 0
        if not guards and (foe.shields > 0 or not blows):
            return Move(ATTACK, foe.who)
        if blows and me.health() == 1:
            return Move(ATTACK, foe.who)
        step = window.pick(max(steps, blows + guards))
        if step < blows + guards:
            return Move(ATTACK if step < blows else DEFEND, foe.who)
        return Move(PASS)

    def blows_worth(self, me: Combatant, foe: Combatant, least: i64) -> i64:
        """How many of its attacks are likelier than `least` to do lasting harm."""
        rules, through = self.rules, i64(CERTAIN)
        blows: i64 = 0
        for blow in range(me.attacks_left):
            hits = through * rules.chance(me.dice + rules.tiring_dice * blow, me.build.number)
            if blow < min(foe.shields, rules.restored):
                through = hits // CERTAIN
            elif hits // CERTAIN > least:
                blows = blow + 1
        return blows

    def spoiled(self, foe: Combatant, named: i64 = 0) -> i64:
        """How much less likely one more naming makes this foe's next attack to hit."""
        if foe.attacks_left == 0:
            return 0
        dice, number = foe.dice, foe.build.number
        return self.rules.chance(dice, number, named) - self.rules.chance(dice, number, named + 1)

    def worst_threat(
        self, window: Window[Combatant], chosen: list[Move], answer: Answer | None
    ) -> Who:
        foes = window.foes
        if answer is not None:
            foes = [who for who in foes if answer.answers.attacks.get(who) == window.me.who]
        worst: Who = -1
        most: i64 = 0
        for index in range(min(len(foes), _FOES_WATCHED)):
            named = namings(chosen, foes[index])
            spoiled = self.spoiled(window.fighters[foes[index]], named)
            if spoiled > most and (named == 0 or self.rules.deep):
                worst, most = foes[index], spoiled
        return worst

    def worth_defending(self, window: Window[Combatant], foe: Combatant) -> bool:
        """A defence costs the turn's last and worst swing, and a step in which someone may fall."""
        me, rules = window.me, self.rules
        futile = rules.restored >= foe.build.shields and foe.shields >= me.attacks_left
        if futile and len(window.standing) == 2:
            return True
        last_dice = me.dice + rules.tiring_dice * (me.attacks_left - 1)
        cost = rules.chance(last_dice, me.build.number)
        race: i64 = min(me.hearts, foe.health())
        if race <= 2:
            both_hit = rules.chance(me.dice, me.build.number) * rules.chance(
                foe.dice, foe.build.number
            )
            cost += both_hit // (CERTAIN * race * race * race)
        friends: i64 = len(window.standing) - len(window.foes)
        return self.spoiled(foe) > friends * cost
