"""A Round, from the first declaration to the trolls getting up."""

from typing import Final, final

from fracas.kit import DEAD, FLED, OUT, STANDING, Step
from fracas.kit.provisional import one_each
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import NOBODY, UNLIMITED, Combatant
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker
from fracas.systems.fantasy_core.rules.declaring import Declare, special_named
from fracas.systems.fantasy_core.rules.draws import CombatDraw, Keep, go_round_the_table
from fracas.systems.fantasy_core.rules.fate_and_death import (
    LastHeart,
    earn_fate,
    resurrect,
    run_out_of_heart,
)
from fracas.systems.fantasy_core.rules.pairs import draws_due, pair_off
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
        for me in self.fighters:
            if me.standing and me.sheet.character == characters:
                self.then(_DECLARES[me.who])

    def overruled(self, me: Combatant) -> None:
        if me.up:
            me.ruled_out = False
        if me.status != OUT:
            me.rising = 0
            me.dropped = False
        if me.status == DEAD:
            me.heart = 0
        elif me.sheet.minor:
            me.heart = 0 if me.status == OUT else 1
        elif me.heart == 0 and not (me.standing and self._may_yet_drop(me)):
            me.heart = 1

    def edited(self, me: Combatant, before: Combatant) -> None:
        """What was spent stays spent, and a special that was declared must still be there."""
        for place, special in enumerate(me.sheet.specials):
            was = special_named(before, special.name)
            spent = 0 if was < 0 else before.sheet.uses[was] - before.uses[was]
            left = special.uses if special.uses == UNLIMITED else max(special.uses - spent, 0)
            me.uses = [*me.uses[:place], left]
        me.uses = me.uses[: len(me.sheet.specials)]
        if me.act == acts.SPECIAL:
            me.special = special_named(me, before.sheet.specials[before.special].name)
            if me.special < 0:
                me.act, me.special, me.targets = acts.WAITING, 0, NOBODY
        me.heart = 0 if before.heart == 0 else max(me.heart, 0)
        if me.heart == 0 and before.heart > 0:
            run_out_of_heart(self, me)
        me.trump = before.trump
        if me.sheet.trump != before.sheet.trump or not me.sheet.character:
            self.change_trump(me, me.sheet.trump)
        if not me.sheet.rises:
            me.rising = 0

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
        for me in game.fighters:
            who = me.who
            if me.paired and me.standing:
                game.then(_FIRST_DRAWS[who])
                for _ in range(draws_due(game, me) - 1):
                    game.then(_MORE_DRAWS[who])


@final
class Keeping(Step[FantasyState]):
    def run(self, game: FantasyState) -> None:
        for me in game.fighters:
            if me.sheet.character and is_ace_or_joker(me.card) and me.standing:
                game.then(Keep(me.who))
        go_round_the_table(game)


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
        game.put_down(me, FLED)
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
                if me.rising:
                    game.cite(rulebook.TOO_LATE)
            return
        game.clear_names()
        for me in game.fighters:
            if me.rising:
                me.rising -= 1
                if me.rising == 0:
                    me.heart = 1
                    game.set_status(me, STANDING)
                    game.tell(rulebook.RISING, "rose", me.who)


_DECLARES: Final = one_each(Declare)
_FIRST_DRAWS: Final = one_each(lambda who: CombatDraw(who, rulebook.ONE_DRAW))
_MORE_DRAWS: Final = one_each(lambda who: CombatDraw(who, rulebook.TWO_DRAWS))
_AFTER_DECLARING: Final[list[Step[FantasyState]]] = [
    Drawing(),
    Keeping(),
    Judging(),
    Outcomes(),
    RoundEnds(),
]
