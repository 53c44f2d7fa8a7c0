"""Rule 4: which side acts first. Each side rolls through its leader, the first of it standing."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Roll, Step
from fracas.kit.provisional import Who
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.rulebook import INITIATIVE
from fracas.systems.odnd.rules.state import OdndState


def leaders(game: OdndState) -> list[Who]:
    first: dict[i64, Who] = {}
    for who in game.standing():
        first.setdefault(game.fighters[who].side, who)
    return list(first.values())


@final
class Initiative(Roll[OdndState, Combatant]):
    """The next roll among `rivals`, after those already `made`."""

    def __init__(self, rivals: list[Who], made: list[i64], sides: i64) -> None:
        super().__init__(rivals[len(made)], 1, sides)
        self.rivals: Final = rivals
        self.made: Final = made

    def rolled(self, game: OdndState, me: Combatant, total: i64) -> None:
        game.tell(INITIATIVE, "rolled initiative", me.who, number=total)
        made = [*self.made, total]
        if len(made) < len(self.rivals):
            game.then(Initiative(self.rivals, made, self.sides))
            return
        for face in range(self.sides, 0, -1):
            if face in made:
                tied = [self.rivals[place] for place in range(len(made)) if made[place] == face]
                if len(tied) == 1:
                    game.then(TakePlace(tied[0]))
                else:
                    game.tell(INITIATIVE, "tied", detail=tied)
                    game.then(Initiative(tied, [], self.sides))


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
