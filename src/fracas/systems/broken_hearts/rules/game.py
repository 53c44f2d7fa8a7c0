"""Rules 1, 2, 6 and 7: a turn of six sealed steps, and the reset that opens it."""

from typing import ClassVar, Final, final

from fracas.kit import DECLINE, Menu, Move, Sealed, Step
from fracas.kit.provisional import Who
from fracas.systems.broken_hearts.rules.blows import Swing
from fracas.systems.broken_hearts.rules.fighters import FIRST_DICE, STEPS, Combatant
from fracas.systems.broken_hearts.rules.rulebook import (
    ATTACKS,
    DEFENCE_RESTS,
    DEFENDING,
    FOE_A_HEART,
    RESET,
    SHIELDS_STAY_LOST,
    SIX_STEPS,
)
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.rules.verbs import ADD, ATTACK, DEFEND, PASS


def defends_against(chosen: list[Move], foe: Who) -> bool:
    return any(move.target == foe and move.verb is not ATTACK for move in chosen)


def unnamed(foes: list[Who], chosen: list[Move]) -> list[Who]:
    return [foe for foe in foes if not defends_against(chosen, foe)]


@final
class Act(Sealed[BrokenHeartsState, Combatant]):
    """One step's choices."""

    GATHERS: ClassVar[bool] = True

    def asked(self, game: BrokenHeartsState, me: Combatant) -> bool:
        return me.standing and me.attacks_left > 0

    def offer(self, game: BrokenHeartsState, me: Combatant, menu: Menu) -> None:
        foes, chosen = game.foes(me), game.chosen(me)
        if chosen:
            menu.add(ADD, unnamed(foes, chosen))
            menu.add(DECLINE)
        else:
            menu.add(ATTACK, foes)
            menu.add(DEFEND, foes)
            menu.add(PASS)

    def goes_on(self, game: BrokenHeartsState, me: Combatant, chosen: list[Move]) -> bool:
        if chosen[0].verb is not DEFEND or chosen[-1].verb is DECLINE:
            return False
        return len(chosen) < me.hearts and len(chosen) < len(game.foes(me))

    def reveal(self, game: BrokenHeartsState) -> None:
        game.tell(SIX_STEPS, "step", number=game.step)
        for who in game.standing():
            me = game.fighters[who]
            chosen = game.chosen(me)
            if not chosen:
                game.cite(ATTACKS)
            elif chosen[0].verb is ATTACK:
                attack(game, me, game.fighters[chosen[0].target])
            elif chosen[0].verb is DEFEND:
                defend(game, me, chosen)
            else:
                game.tell(SIX_STEPS, "passed", who)
        game.then(NEXT_STEP)


def attack(game: BrokenHeartsState, me: Combatant, target: Combatant) -> None:
    game.then(Swing(me.who, me.dice, target.who, defends_against(game.chosen(target), me.who)))
    me.attacks_left -= 1
    me.dice += 1


def defend(game: BrokenHeartsState, me: Combatant, chosen: list[Move]) -> None:
    me.attacks_left -= 1
    named = [move.target for move in chosen if move.verb is not DECLINE]
    game.tell(FOE_A_HEART if len(named) > 1 else DEFENDING, "defended", me.who, detail=named)
    game.cite(DEFENCE_RESTS)


@final
class NextStep(Step[BrokenHeartsState]):
    def run(self, game: BrokenHeartsState) -> None:
        if game.check_end() or game.step == STEPS:
            return
        for who in game.standing():
            if game.fighters[who].attacks_left > 0:
                game.step += 1
                game.then(ACT)
                return
        game.cite(ATTACKS)


ACT: Final = Act()
NEXT_STEP: Final = NextStep()


@final
class BrokenHeartsGame(BrokenHeartsState):
    def play_round(self) -> None:
        self.step = 1
        for who in self.standing():
            self.reset(self.fighters[who])
        self.then(ACT)

    def reset(self, me: Combatant) -> None:
        me.attacks_left = me.build.attacks
        me.dice = FIRST_DICE
        if me.shields >= me.build.shields:
            return
        if self.rules.shields_return:
            me.shields = me.build.shields
            self.tell(RESET, "reset", me.who)
        else:
            self.cite(SHIELDS_STAY_LOST)
