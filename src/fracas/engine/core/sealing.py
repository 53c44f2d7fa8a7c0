"""Sealed choices while they are still secret."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.moves import Move, Who

NO_MOVES: Final[list[Move]] = []


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Sealing:
    def __init__(self, awaited: list[Who], chosen: list[list[Move]], began: i64) -> None:
        # Last first, so that answers given in order come off the end.
        self.awaited: Final = awaited
        # By fighter. Each list is replaced and never changed, so copies share them.
        self.chosen: Final = chosen
        # How many decisions had been made before these.
        self.began: Final = began

    def add(self, who: Who, move: Move) -> list[Move]:
        before = self.chosen[who]
        moves = [*before, move] if before else [move]
        self.chosen[who] = moves
        return moves

    def finish(self, who: Who) -> None:
        if self.awaited[-1] == who:
            self.awaited.pop()
        else:
            self.awaited.remove(who)

    def copy(self) -> "Sealing":
        return Sealing(self.awaited.copy(), self.chosen.copy(), self.began)


def begin_sealing(asked: list[Who], fighters: i64, began: i64) -> Sealing:
    asked.reverse()
    return Sealing(asked, [NO_MOVES] * fighters, began)
