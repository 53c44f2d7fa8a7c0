"""Rules 9 to 11: a wound, a knockout, and the choice to kill."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DEAD, DECLINE, OUT, Menu, Move, Question
from fracas.kit.provisional import Who
from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.verbs import KILL, SPEND_JOKER


def land(game: StaircaseState, me: Gunslinger, foe: Gunslinger, points: i64, joker: bool) -> None:
    if joker:
        knock_out(game, me, foe)
    elif game.rules.after_hit and me.jokers > 0:
        game.then(AfterHit(me.who, foe.who, points))
    else:
        wound(game, me, foe, points)


def knock_out(game: StaircaseState, me: Gunslinger, foe: Gunslinger) -> None:
    foe.endurance = 0
    game.set_status(foe, OUT)
    game.tell(rulebook.KNOCKOUT, "knocked out", me.who, foe.who)


def wound(game: StaircaseState, me: Gunslinger, foe: Gunslinger, points: i64) -> None:
    foe.endurance = max(foe.endurance - points, 0)
    game.tell(rulebook.WOUND, "wounded", me.who, foe.who, number=points)
    if foe.endurance == 0:
        foe.falling = True
        game.then(LastWound(me.who, foe.who))
    elif game.hand(foe).size > foe.endurance:
        game.cite(rulebook.WOUNDS_KEEP)


def _has_a_say(game: StaircaseState, me: Gunslinger) -> bool:
    """In a showdown, a shooter who has just been downed still decides about its own shot."""
    return me.standing or (game.rules.showdown and game.round == 1 and me.endurance == 0)


class AfterHit(Question[StaircaseState, Gunslinger]):
    def __init__(self, who: Who, target: Who, points: i64) -> None:
        super().__init__(who)
        self.target: Final = target
        self.points: Final = points

    def asked(self, game: StaircaseState, me: Gunslinger) -> bool:
        return me.jokers > 0 and game.fighters[self.target].standing and _has_a_say(game, me)

    def offer(self, game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
        menu.add(SPEND_JOKER)
        menu.add(DECLINE)

    def answer(self, game: StaircaseState, me: Gunslinger, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
        else:
            me.jokers -= 1
            game.cite(rulebook.AFTER_HIT)
            knock_out(game, me, game.fighters[self.target])

    def skip(self, game: StaircaseState, me: Gunslinger) -> None:
        if game.fighters[self.target].standing:
            wound(game, me, game.fighters[self.target], self.points)


class LastWound(Question[StaircaseState, Gunslinger]):
    def __init__(self, who: Who, target: Who) -> None:
        super().__init__(who)
        self.target: Final = target

    def asked(self, game: StaircaseState, me: Gunslinger) -> bool:
        foe = game.fighters[self.target]
        return foe.standing and foe.endurance == 0 and _has_a_say(game, me)

    def offer(self, game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
        menu.add(KILL)
        menu.add(DECLINE)

    def answer(self, game: StaircaseState, me: Gunslinger, move: Move) -> None:
        self.fell(game, move.verb is KILL)

    def skip(self, game: StaircaseState, me: Gunslinger) -> None:
        self.fell(game, False)

    def fell(self, game: StaircaseState, kills: bool) -> None:
        foe = game.fighters[self.target]
        foe.falling = False
        if foe.standing and foe.endurance == 0:
            game.set_status(foe, DEAD if kills else OUT)
            game.tell(rulebook.LAST_WOUND, "killed" if kills else "spared", self.who, foe.who)
