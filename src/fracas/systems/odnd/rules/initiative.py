"""Rule 4: which side acts first. Each side rolls through its leader, the first of it standing."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Roll, Step
from fracas.kit.provisional import Who, among, one_each
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.rulebook import INITIATIVE
from fracas.systems.odnd.rules.state import OdndState


def leaders(game: OdndState) -> list[Who]:
    sides: list[i64] = []
    first: list[Who] = []
    for who in game.standing():
        side = game.fighters[who].side
        if not among(side, sides):
            sides.append(side)
            first.append(who)
    return first


def _highest_under(rolls: list[i64], limit: i64) -> i64:
    highest: i64 = 0
    for roll in rolls:
        if highest < roll < limit:
            highest = roll
    return highest


@final
class Initiative(Roll[OdndState, Combatant]):
    """The next roll among `rivals`, after those already `made`."""

    def __init__(self, rivals: list[Who], made: list[i64], sides: i64) -> None:
        super().__init__(rivals[len(made)], 1, sides)
        self.rivals: Final = rivals
        self.made: Final = made

    def rolled(self, game: OdndState, me: Combatant, total: i64) -> None:
        game.tell(INITIATIVE, "rolled initiative", me.who, number=total)
        # Unlike a copy, this list is one of the compiled build's spares, with room to grow.
        made = [roll for roll in self.made]  # noqa: C416
        made.append(total)
        if len(made) < len(self.rivals):
            game.then(Initiative(self.rivals, made, self.sides))
            return
        face = _highest_under(made, self.sides + 1)
        while face > 0:
            tied = [self.rivals[place] for place in range(len(made)) if made[place] == face]
            if len(tied) == 1:
                game.then(_TAKES_PLACE[tied[0]])
            else:
                game.tell(INITIATIVE, "tied", detail=tied)
                game.then(Initiative(tied, [], self.sides))
            face = _highest_under(made, face)


@final
class TakePlace(Step[OdndState]):
    def __init__(self, leader: Who) -> None:
        self.leader: Final = leader

    def run(self, game: OdndState) -> None:
        side = game.fighters[self.leader].side
        if not game.order:
            game.tell(INITIATIVE, "went first", self.leader)
        for who in game.standing():
            if game.fighters[who].side == side:
                game.order.append(who)


_TAKES_PLACE: Final = one_each(TakePlace)
