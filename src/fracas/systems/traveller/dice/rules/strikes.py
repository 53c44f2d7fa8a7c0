"""Rules D3 and D7: strikes, disarms and maneuvers as one roll against another."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, Menu, Move, Question
from fracas.kit.provisional import Who
from fracas.systems.traveller.dice.rules import rolls, verbs
from fracas.systems.traveller.dice.rules.rulebook import ROLLED_MANEUVER, STRIKING
from fracas.systems.traveller.dice.rules.state import TravellerDiceState
from fracas.systems.traveller.rules.arms import FISTS
from fracas.systems.traveller.rules.line import (
    Maneuver,
    caught_for,
    go_against,
    go_unopposed,
    reaches,
)
from fracas.systems.traveller.rules.rulebook import DISARM, STILL_MOVES, STRUCK_MOVER
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.turns import knock_weapon_away


def offer_strikes(me: Traveller, menu: Menu, foes: list[Who]) -> None:
    menu.add(verbs.STRIKE, foes)
    if me.weapon.stuns:
        menu.add(verbs.STRIKE_TO_STUN, foes)


def stuns(me: Traveller, strike: Move) -> bool:
    return strike.verb is verbs.STRIKE_TO_STUN or me.weapon.mode == FISTS


class Attack(rolls.SkillRoll):
    def __init__(self, game: TravellerDiceState, me: Traveller, move: Move) -> None:
        super().__init__(game, me.who, rolls.TO_ATTACK)
        self.foe: Final = move.target
        self.stuns: Final = stuns(me, move)
        self.disarms: Final = move.verb is verbs.DISARM_FOE

    def made(self, game: TravellerDiceState, me: Traveller, roll: i64) -> None:
        game.then(Defence(game, self, roll))


class Defence(rolls.SkillRoll):
    def __init__(self, game: TravellerDiceState, attack: Attack, against: i64) -> None:
        super().__init__(game, attack.foe, rolls.TO_DEFEND)
        self.attack: Final = attack
        self.against: Final = against

    def due(self, game: TravellerDiceState, me: Traveller) -> bool:
        return game.at_odds(self.attack.who, me.who)

    def made(self, game: TravellerDiceState, me: Traveller, roll: i64) -> None:
        attack, margin = self.attack, self.against - roll
        if not self.due(game, me):
            return
        if margin <= 0:
            game.tell(DISARM if attack.disarms else STRIKING, "missed", attack.who, me.who)
        elif attack.disarms:
            knock_weapon_away(game, attack.who, me)
        else:
            game.tell(STRIKING, "hit", attack.who, me.who, number=margin)
            rolls.hit(game, me, margin, attack.stuns)


class MoveRoll(rolls.SkillRoll):
    """The mover always rolls, before the foe answers."""

    def __init__(self, game: TravellerDiceState, me: Traveller, move: Move) -> None:
        super().__init__(game, me.who, rolls.TO_MOVE)
        self.foe: Final = move.target
        self.closing: Final = move.verb is verbs.CLOSE

    def made(self, game: TravellerDiceState, me: Traveller, roll: i64) -> None:
        game.cite(ROLLED_MANEUVER)
        game.then(AnswerManeuver(Maneuver(me.who, self.foe, self.closing, roll)))


class AnswerManeuver(Question[TravellerDiceState, Traveller]):
    def __init__(self, attempt: Maneuver) -> None:
        super().__init__(attempt.foe)
        self.attempt: Final = attempt

    def asked(self, game: TravellerDiceState, me: Traveller) -> bool:
        return game.at_odds(me.who, self.attempt.mover)

    def skip(self, game: TravellerDiceState, me: Traveller) -> None:
        go_unopposed(game, self.attempt)

    def offer(self, game: TravellerDiceState, me: Traveller, menu: Menu) -> None:
        menu.add(verbs.COUNTER)
        if reaches(game.rules, me, game.fighters[self.attempt.mover]):
            offer_strikes(me, menu, [self.attempt.mover])
        menu.add(DECLINE)

    def answer(self, game: TravellerDiceState, me: Traveller, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
        elif move.verb is verbs.COUNTER:
            game.then(Counter(game, self.attempt))
        else:
            game.then(Catch(game, self.attempt, stuns(me, move)))


class Counter(rolls.SkillRoll):
    def __init__(self, game: TravellerDiceState, attempt: Maneuver) -> None:
        super().__init__(game, attempt.foe, rolls.TO_COUNTER)
        self.attempt: Final = attempt

    def made(self, game: TravellerDiceState, me: Traveller, roll: i64) -> None:
        go_against(game, self.attempt, roll)


class Catch(rolls.SkillRoll):
    """A strike at a mover."""

    def __init__(self, game: TravellerDiceState, attempt: Maneuver, stuns: bool) -> None:
        super().__init__(game, attempt.foe, rolls.TO_CATCH)
        self.attempt: Final = attempt
        self.stuns: Final = stuns

    def made(self, game: TravellerDiceState, me: Traveller, roll: i64) -> None:
        attempt = self.attempt
        damage = caught_for(game.rules, roll, attempt)
        game.tell(STRUCK_MOVER, "caught moving", me.who, attempt.mover, number=damage)
        rolls.hit(game, game.fighters[attempt.mover], damage, self.stuns)
        game.cite(STILL_MOVES)
        go_unopposed(game, attempt)
