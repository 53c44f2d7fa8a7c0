"""Rules 22 and 23: who can reach whom, and how far a maneuver goes."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Menu, Move, Question
from fracas.kit.provisional import Who
from fracas.systems.traveller.rules.rulebook import MANEUVER, OUR_REACH, REACH, THE_LINE, UNOPPOSED
from fracas.systems.traveller.rules.state import NO_MOVEMENT, SQUARES, EitherState, SharedRules
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.verbs import MOVE


def distance(one: Traveller, other: Traveller) -> i64:
    gap = one.position - other.position
    return gap if gap >= 0 else -gap


def reaches(rules: SharedRules, me: Traveller, foe: Traveller) -> bool:
    return rules.movement == NO_MOVEMENT or distance(me, foe) <= me.weapon.reach


def foes_in_reach(game: EitherState, me: Traveller) -> list[Who]:
    if game.witness is not None:
        game.cite(REACH)
        game.cite(OUR_REACH)
    foes = game.foes(me)
    for who in foes:
        if not reaches(game.rules, me, game.fighters[who]):
            return [who for who in foes if reaches(game.rules, me, game.fighters[who])]
    return foes


def foes_elsewhere(game: EitherState, me: Traveller) -> list[Who]:
    return [who for who in game.foes(me) if game.fighters[who].position != me.position]


def out_of_all_reach(game: EitherState, me: Traveller) -> bool:
    return not any(reaches(game.rules, game.fighters[who], me) for who in game.foes(me))


class Maneuver:
    """A try at closing or withdrawing, worth a Heart's value or a roll."""

    def __init__(self, mover: Who, foe: Who, closing: bool, value: i64) -> None:
        self.mover: Final = mover
        self.foe: Final = foe
        self.closing: Final = closing
        self.value: Final = value


def caught_for(rules: SharedRules, strike: i64, maneuver: Maneuver) -> i64:
    """Rule 24: what a strike does to a mover."""
    return strike - maneuver.value if strike > maneuver.value else rules.mover_damage


def go_unopposed(game: EitherState, maneuver: Maneuver) -> None:
    game.cite(UNOPPOSED)
    game.then(Go(maneuver, maneuver.value))


def go_against(game: EitherState, maneuver: Maneuver, counter: i64) -> None:
    if counter >= maneuver.value:
        game.tell(MANEUVER, "held", maneuver.mover, maneuver.foe)
    else:
        game.then(Go(maneuver, maneuver.value - counter))


class Go(Question[EitherState, Traveller]):
    """In squares the mover says how far. In bands it goes as far as it can."""

    def __init__(self, maneuver: Maneuver, squares: i64) -> None:
        super().__init__(maneuver.mover)
        self.maneuver: Final = maneuver
        self.squares: Final = squares

    def furthest(self, game: EitherState, me: Traveller) -> i64:
        most: i64 = self.squares if game.rules.movement == SQUARES else game.rules.maneuver_bands
        gap = distance(me, game.fighters[self.maneuver.foe])
        return gap if self.maneuver.closing and gap < most else most

    def asked(self, game: EitherState, me: Traveller) -> bool:
        return me.standing and game.rules.movement == SQUARES and self.furthest(game, me) > 1

    def skip(self, game: EitherState, me: Traveller) -> None:
        if me.standing and self.furthest(game, me) > 0:
            self.go(game, me, self.furthest(game, me))

    def offer(self, game: EitherState, me: Traveller, menu: Menu) -> None:
        menu.add(MOVE, numbers=list(range(1, self.furthest(game, me) + 1)))

    def answer(self, game: EitherState, me: Traveller, move: Move) -> None:
        self.go(game, me, move.number)

    def go(self, game: EitherState, me: Traveller, steps: i64) -> None:
        foe = game.fighters[self.maneuver.foe]
        if me.position == foe.position:
            up = me.side != 0
        else:
            up = (me.position < foe.position) == self.maneuver.closing
        me.position += steps if up else -steps
        game.cite(MANEUVER)
        game.tell(THE_LINE, "moved", me.who, foe.who, number=steps, detail=self.maneuver)
