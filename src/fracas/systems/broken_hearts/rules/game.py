"""Rules 1, 2 and 7: a turn of sealed steps, and the reset that opens it."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import Menu, Move, Sealed, Step
from fracas.systems.broken_hearts.rules.defending import (
    Answers,
    defend,
    may_name_more,
    offer_more,
    swing,
)
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.rulebook import (
    ANSWERING,
    ATTACKS,
    RESET,
    SHIELDS_STAY_LOST,
    SIX_STEPS,
)
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.rules.verbs import ATTACK, DEFEND, PASS


@final
class Act(Sealed[BrokenHeartsState, Combatant]):
    """One step's choices."""

    GATHERS: ClassVar[bool] = True

    def __init__(self, step: i64) -> None:
        super().__init__()
        self.step: Final = step

    def asked(self, game: BrokenHeartsState, me: Combatant) -> bool:
        return me.standing and me.attacks_left > 0

    def offer(self, game: BrokenHeartsState, me: Combatant, menu: Menu) -> None:
        chosen = game.chosen(me)
        if chosen:
            offer_more(game, me, chosen, menu)
            return
        menu.add(ATTACK, game.foes(me))
        if not game.rules.answering:
            menu.add(DEFEND, game.foes(me))
        menu.add(PASS)

    def goes_on(self, game: BrokenHeartsState, me: Combatant, chosen: list[Move]) -> bool:
        return may_name_more(game, me, chosen)

    def reveal(self, game: BrokenHeartsState) -> None:
        game.tell(SIX_STEPS, "step", number=game.step)
        for who in game.standing():
            me = game.fighters[who]
            chosen = game.chosen(me)
            if not chosen:
                game.cite(ATTACKS)
            elif chosen[0].verb is ATTACK and game.rules.answering:
                game.tell(ANSWERING, "aimed", who, chosen[0].target)
            elif chosen[0].verb is ATTACK:
                target = chosen[0].target
                swing(game, me, target, game.chosen(game.fighters[target]))
            elif chosen[0].verb is DEFEND:
                defend(game, me, chosen)
            else:
                game.tell(SIX_STEPS, "passed", who)
        if game.rules.answering:
            game.then(_answers(game))
        game.then(NEXT_STEP)


def _answers(game: BrokenHeartsState) -> Answers:
    attacks: dict[int, int] = {}
    for who in game.standing():
        chosen = game.chosen(game.fighters[who])
        if chosen and chosen[0].verb is ATTACK:
            attacks[who] = chosen[0].target
    attacked = set(attacks.values())
    passers = [who for who in game.standing() if who in attacked and who not in attacks]
    return Answers(attacks, passers, {})


@final
class NextStep(Step[BrokenHeartsState]):
    def run(self, game: BrokenHeartsState) -> None:
        if game.check_end() or game.step >= game.rules.steps:
            return
        for who in game.standing():
            if game.fighters[who].attacks_left > 0:
                game.step += 1
                game.then(_ACTS[game.step] if game.step < len(_ACTS) else Act(game.step))
                return
        game.cite(ATTACKS)


# Made once, since a new one for each step slows the whole fight.
_ACTS: Final = [Act(step) for step in range(16)]
NEXT_STEP: Final = NextStep()


@final
class BrokenHeartsGame(BrokenHeartsState):
    def play_round(self) -> None:
        self.step = 1
        for who in self.standing():
            self.reset(self.fighters[who])
        self.then(_ACTS[1])

    def reset(self, me: Combatant) -> None:
        me.attacks_left = me.build.attacks
        me.dice = self.rules.first_dice
        if me.shields >= me.build.shields:
            return
        if self.rules.restored > 0:
            me.shields = min(me.shields + self.rules.restored, me.build.shields)
            self.tell(RESET, "reset", me.who)
        else:
            self.cite(SHIELDS_STAY_LOST)
