"""Rules 15 and 16: damage that reaches the stats, and who falls."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DEAD, OUT, Menu, Move, Question, Roll, Rule, Step
from fracas.kit.provisional import Who
from fracas.systems.traveller.rules import rulebook
from fracas.systems.traveller.rules.state import FIRST_BLOOD, LEAD_SUITS_STAT, EitherState
from fracas.systems.traveller.rules.traveller import DEX, END, STATS, STR, Traveller
from fracas.systems.traveller.rules.verbs import WOUND


def harm(
    game: EitherState,
    victim: Traveller,
    points: i64,
    stuns: bool,
    suit: i64 = -1,
    spared: bool = False,
) -> None:
    """Damage whose first stat is the victim's to name, unless the `wounds` switch names it."""
    if game.rules.wounds == LEAD_SUITS_STAT:
        harm_stat(game, victim, victim.sheet.stat_of_suit[suit], points, stuns, spared)
    elif game.rules.wounds == FIRST_BLOOD and not victim.blooded:
        game.then(FirstBlood(victim.who, points, stuns, spared))
    else:
        game.then(NameStat(victim.who, victim.who, points, stuns, spared))


def harm_stat(
    game: EitherState, victim: Traveller, stat: i64, points: i64, stuns: bool, spared: bool = False
) -> None:
    """The stat takes all it can, and the victim places the rest. One `spared` stops at 1."""
    left = victim.stat(stat)
    if spared:
        points = min(points, max(left - 1, 0))
    taken = points if points < left else left
    victim.blooded = True
    if taken > 0 and stuns:
        victim.add_stun(stat, taken)
        game.cite(rulebook.RECOVERY)
        game.cite(rulebook.QUICKEST_RECOVERY)
        game.tell(rulebook.STUN, "stunned", victim.who, number=taken, detail=STATS[stat])
    elif taken > 0:
        victim.add_wounds(stat, taken)
        game.cite(rulebook.MENDING)
        game.tell(rulebook.WOUNDS, "wounded", victim.who, number=taken, detail=STATS[stat])
    if points > taken:
        game.then(NameStat(victim.who, victim.who, points - taken, stuns))


class FirstBlood(Roll[EitherState, Traveller]):
    def __init__(self, who: Who, points: i64, stuns: bool, spared: bool) -> None:
        super().__init__(who, 1)
        self.points: Final = points
        self.stuns: Final = stuns
        self.spared: Final = spared

    def rolled(self, game: EitherState, me: Traveller, total: i64) -> None:
        game.tell(rulebook.NAMING, "first blood", me.who, number=total)
        stat = STR if total <= 2 else DEX if total <= 4 else END
        harm_stat(game, me, stat, self.points, self.stuns, self.spared)


# In place of a number of points: all that the named stat has left.
WHOLE_STAT: Final = -1


class NameStat(Question[EitherState, Traveller]):
    def __init__(
        self, who: Who, victim: Who, points: i64, stuns: bool, spared: bool = False
    ) -> None:
        super().__init__(who)
        self.victim: Final = victim
        self.points: Final = points
        self.stuns: Final = stuns
        self.spared: Final = spared

    def asked(self, game: EitherState, me: Traveller) -> bool:
        victim = game.fighters[self.victim]
        return me.standing and victim.standing and victim.zeroed() < 2

    def skip(self, game: EitherState, me: Traveller) -> None:
        victim = game.fighters[self.victim]
        for stat in range(3):
            if victim.standing and victim.stat(stat) > 0:
                self.place(game, victim, stat)
                return

    def offer(self, game: EitherState, me: Traveller, menu: Menu) -> None:
        for stat in range(3):
            if game.fighters[self.victim].stat(stat) > 0:
                menu.add(WOUND, word=STATS[stat])

    def answer(self, game: EitherState, me: Traveller, move: Move) -> None:
        game.cite(rulebook.NAMING)
        self.place(game, game.fighters[self.victim], STATS.index(move.word))

    def place(self, game: EitherState, victim: Traveller, stat: i64) -> None:
        points = victim.stat(stat) if self.points == WHOLE_STAT else self.points
        harm_stat(game, victim, stat, points, self.stuns, self.spared)


def settle(game: EitherState, me: Traveller, knockout: Rule | None = None) -> None:
    """Once all damage is placed, see whether the fighter falls, by stats or by a `knockout`."""
    if not me.standing:
        return
    zeroed = me.zeroed()
    if zeroed == 3 and me.zeroed_by_wounds() == 3:
        game.set_status(me, DEAD)
        game.tell(rulebook.DEATH, "killed", me.who)
    elif knockout is not None or zeroed >= game.rules.knockouts:
        game.set_status(me, OUT)
        game.cite(rulebook.OUT_WOUNDED if me.zeroed_by_wounds() else rulebook.OUT_COLD)
        game.tell(rulebook.KNOCKOUT if knockout is None else knockout, "knocked out", me.who)


class Settle(Step[EitherState]):
    def __init__(self, who: Who, knockout: Rule | None = None) -> None:
        self.who: Final = who
        self.knockout: Final = knockout

    def run(self, game: EitherState) -> None:
        settle(game, game.fighters[self.who], self.knockout)


def arrive(game: EitherState, me: Traveller) -> None:
    """Damage brought in can start a fighter out."""
    game.unsettled = True
    settle(game, me, rulebook.OUT_COLD if me.sheet.out_minutes > 0 else None)
