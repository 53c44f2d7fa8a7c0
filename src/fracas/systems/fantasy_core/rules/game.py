"""A Round, from the first declaration to the trolls getting up."""

from typing import Final, final

from fracas.kit import DEAD, FLED, OUT, STANDING, Step
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker
from fracas.systems.fantasy_core.rules.declaring import Declare
from fracas.systems.fantasy_core.rules.draws import CombatDraw, Keep, ask_those_behind
from fracas.systems.fantasy_core.rules.fate_and_death import LastHeart, earn_fate, resurrect
from fracas.systems.fantasy_core.rules.pairs import draws_twice, pair_off
from fracas.systems.fantasy_core.rules.state import FantasyState
from fracas.systems.fantasy_core.rules.who_loses import judge


@final
class FantasyGame(FantasyState):
    def play_round(self) -> None:
        self._declare(False)
        self._declare(True)
        for step in _AFTER_DECLARING:
            self.then(step)

    def _declare(self, characters: bool) -> None:
        for who in self.standing():
            if self.fighters[who].sheet.character == characters:
                self.then(Declare(who))

    def overruled(self, me: Combatant) -> None:
        if me.status != OUT:
            me.rising = 0
            me.dropped = False
        if me.status == DEAD:
            me.heart = 0
        elif me.sheet.minor:
            me.heart = 0 if me.status == OUT else 1
        elif me.heart == 0 and not (me.standing and self._may_yet_drop(me)):
            me.heart = 1

    def _may_yet_drop(self, me: Combatant) -> bool:
        for step in [*self.stack, self.pending]:
            if isinstance(step, LastHeart) and step.who == me.who:
                return True
            if isinstance(step, Outcomes) and me.hit:
                return True
        return False


@final
class Drawing(Step[FantasyState]):
    def run(self, game: FantasyState) -> None:
        pair_off(game)
        for who in game.standing():
            me = game.fighters[who]
            if me.paired:
                game.then(CombatDraw(who, rulebook.ONE_DRAW))
                if draws_twice(game, me):
                    game.then(CombatDraw(who, rulebook.TWO_DRAWS))


@final
class Keeping(Step[FantasyState]):
    def run(self, game: FantasyState) -> None:
        for who in game.standing():
            me = game.fighters[who]
            if me.sheet.character and is_ace_or_joker(me.card):
                game.then(Keep(who))
        ask_those_behind(game)


@final
class Judging(Step[FantasyState]):
    def run(self, game: FantasyState) -> None:
        for me in game.fighters:
            judge(game, me)


@final
class Outcomes(Step[FantasyState]):
    """Flights, recoveries and resurrections, and then the Drops."""

    def run(self, game: FantasyState) -> None:
        for me in game.fighters:
            if me.standing and me.heart == 0:
                game.then(LastHeart(me.who))
            elif me.standing and me.busy:
                _see_it_through(game, me)


def _see_it_through(game: FantasyState, me: Combatant) -> None:
    if me.hit:
        game.tell(rulebook.UNHURT, "spoiled", me.who)
    elif me.act == acts.FLEEING:
        game.set_status(me, FLED)
        game.tell(rulebook.UNHURT, "fled", me.who)
    elif me.act == acts.RECOVERING:
        me.armed = True
        game.tell(rulebook.UNHURT, "recovered", me.who)
    else:
        resurrect(game, me, game.fighters[me.named[0]])


@final
class RoundEnds(Step[FantasyState]):
    def run(self, game: FantasyState) -> None:
        earn_fate(game)
        game.piles[game.table].give_all(game.piles[game.discarded])
        if game.check_end():
            for me in game.fighters:
                if 0 < me.heart < me.sheet.full.heart:
                    game.cite(rulebook.RESTING)
            return
        game.clear_names()
        for me in game.fighters:
            if me.rising:
                me.rising -= 1
                if me.rising == 0:
                    me.heart = 1
                    game.set_status(me, STANDING)
                    game.tell(rulebook.RISING, "rose", me.who)


_AFTER_DECLARING: Final[list[Step[FantasyState]]] = [
    Drawing(),
    Keeping(),
    Judging(),
    Outcomes(),
    RoundEnds(),
]
