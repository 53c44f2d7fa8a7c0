"""Steps: the small, immutable pieces that a fight is played from.

A step is automatic, a question, a sealed question or chance (see `chance.py`). All that a step
holds is public. It names fighters by `Who`, because copies of a game share their steps.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from fracas.engine import limits
from fracas.engine.core.fighter import Fighter
from fracas.engine.core.game import Game, Step
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import DECLINE, PASS, Move, Who
from fracas.engine.core.rule import CONDITIONS

G = TypeVar("G", bound=Game[Any])
F = TypeVar("F", bound=Fighter)


def one_each(step_of: Callable[[Who], Step[Any]]) -> list[Step[Any]]:
    """A step for each `Who`, made once, where every round would otherwise make it afresh."""
    return [step_of(who) for who in range(limits.FIGHTERS)]


class CheckEnd(Step[Any]):
    """An exchange is over, and perhaps the fight."""

    def pauses(self, game: Game[Any]) -> bool:
        game.check_end()
        return False


CHECK_END: Final = CheckEnd()


@mypyc_attr(allow_interpreted_subclasses=True)
class Ask(Step[G], Generic[G, F]):
    """What open and sealed questions share."""

    # True where one choice over many cards or targets is asked a piece at a time.
    GATHERS: ClassVar[bool] = False

    def asked(self, game: G, me: F) -> bool:
        """Whether there is a question at all. Only public facts may decide it."""
        return me.standing

    def is_turn(self, game: G, me: F) -> bool:
        """Whether this is the fighter's own turn, which a condition can cost it.

        Unless a system says, that is a question with a pass or a target, and nothing to decline.
        """
        menu = Menu()
        self.offer(game, me, menu)
        verbs = [offer.verb for offer in menu.offers()]
        return DECLINE not in verbs and any(v.name == PASS.name or v.takes_target for v in verbs)

    def offer(self, game: G, me: F, menu: Menu) -> None:
        """Add every legal move. A fighter who is asked must have at least one."""
        raise NotImplementedError

    def answer(self, game: G, me: F, move: Move) -> None:
        raise NotImplementedError

    def take(self, game: G, me: F, move: Move) -> None:
        self.answer(game, me, move)


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Ask[G, F]):
    """A decision that one fighter makes in the open."""

    def __init__(self, who: Who) -> None:
        self.who: Final = who

    def skip(self, game: G, me: F) -> None:
        """What happens instead when the fighter is not asked."""

    def pauses(self, game: G) -> bool:
        me: F = game.fighters[self.who]
        if self.asked(game, me):
            if not (me.skips and self.is_turn(game, me)):
                game.asking = self.who
                return True
            game.tell(CONDITIONS, "turn lost", self.who)
        self.skip(game, me)
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Sealed(Ask[G, F]):
    """A decision that several make in secret. Nothing changes until `reveal`.

    The engine keeps each fighter's moves, as `game.chosen(me)`. Only a move whose verb is an
    `aside` goes to `answer`, and that fighter is then asked again.
    """

    def among(self, game: G) -> list[Who]:
        """Who might be asked, in order."""
        return game.standing()

    def goes_on(self, game: G, me: F, chosen: list[Move]) -> bool:
        """Whether a follow-up question is due after these moves."""
        return False

    def reveal(self, game: G) -> None:
        raise NotImplementedError

    def pauses(self, game: G) -> bool:
        if game.sealing is None:
            asked: list[Who] = []
            for who in self.among(game):
                me: F = game.fighters[who]
                if self.asked(game, me) and not (me.skips and self.is_turn(game, me)):
                    asked.append(who)
            game.seal(asked)
        sealing = game.sealing
        assert sealing is not None
        if sealing.awaited:
            game.asking = sealing.awaited[-1]
            return True
        self.reveal(game)
        game.sealing = None
        return False

    def take(self, game: G, me: F, move: Move) -> None:
        sealing = game.sealing
        assert sealing is not None
        if move.verb.aside:
            self.answer(game, me, move)
        elif not self.goes_on(game, me, sealing.add(me.who, move)):
            sealing.finish(me.who)
        game.then(self)
