"""What a bot is given: a window on what one fighter knows, never the fight itself."""

from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.cards import Card, Cards
from fracas.engine.core.fighter import AT_RANDOM, FOCUS, SPREAD, Fighter
from fracas.engine.core.game import GOING, Game
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import Move, Who
from fracas.engine.core.piles import NO_PILE, Pile, PileId
from fracas.engine.core.redeal import redeal
from fracas.engine.core.steps import Ask
from fracas.engine.core.stream import Stream
from fracas.engine.errors import FracasError

F = TypeVar("F", bound=Fighter)

# Each decision has its own stretch of the bots' stream, so a hint disturbs no later choice.
_PICKS_A_DECISION: Final = 64
_FAR_APART: Final = 0x9E3779B1
# Looking further down a long line of foes would cost more than it tells.
_FOES_WEIGHED: Final = 8
_NO_QUESTION: Final[Ask[Any, Any]] = Ask()


@mypyc_attr(allow_interpreted_subclasses=True)
class Picker:
    """A bot's only source of randomness. Exact odds put in one that tries every pick."""

    def __init__(self, stream: Stream) -> None:
        self.stream: Final = stream

    def pick(self, choices: i64) -> i64:
        return self.stream.below(choices)


@final
class Window(Generic[F]):
    """Bots read it and change nothing."""

    def __init__(self, game: Game[F], picker: Picker) -> None:
        self._game: Final = game
        self._picker: Final = picker
        self.fighters: Final = game.fighters
        self.me: F = game.fighters[0]
        self.menu: Final = Menu()
        self.question: Ask[Any, Any] = _NO_QUESTION

    def turn_to(self, who: Who) -> None:
        """The engine's way in: show the window to a fighter who owes a decision."""
        game = self._game
        question = game.pending
        assert isinstance(question, Ask)
        self.question = question
        self.me = game.fighters[who]
        sealing = game.sealing
        if sealing is None:
            self._picker.stream.place = game.decisions * _PICKS_A_DECISION
        else:
            # How many pieces the others' choices took is secret, so it must not steer a pick.
            piece: i64 = 1 + who * _PICKS_A_DECISION + len(sealing.chosen[who])
            self._picker.stream.place = sealing.began * _PICKS_A_DECISION + piece * _FAR_APART
        self.menu.clear()
        question.offer(game, self.me, self.menu)

    @property
    def round(self) -> i64:
        return self._game.round

    @property
    def hand(self) -> Cards:
        """The cards that this fighter holds and may look at."""
        if self.me.hand == NO_PILE:
            return 0
        return self.seen(self.me.hand)

    @property
    def chosen(self) -> list[Move]:
        """This fighter's own moves so far in a sealed question."""
        return self._game.chosen(self.me)

    @property
    def foes(self) -> list[Who]:
        return self._game.foes(self.me)

    @property
    def standing(self) -> list[Who]:
        return self._game.standing()

    def seen(self, pile: PileId) -> Cards:
        """The cards of a pile, or none if this fighter may not look."""
        if self._game.sees(self.me, pile):
            return self._game.piles[pile].cards
        return 0

    def copies(self, card: Card) -> i64:
        """How many of this card the fighter can see in its hand."""
        return self._game.hand(self.me).copies(card) if self.hand else 0

    def size(self, pile: PileId) -> i64:
        """Cards that another has drawn within a sealed choice count as still in their deck."""
        if pile == NO_PILE:
            return 0
        if self._game.sealing is None:
            return self._game.piles[pile].size
        return self._size_while_sealing(pile)

    def _size_while_sealing(self, pile: PileId) -> i64:
        size = self._game.piles[pile].size
        if self._unknown(self._game.piles[pile]):
            return 0
        if self._game.piles[pile].deck == pile:
            for other in self._game.piles:
                if other.deck == pile and self._unknown(other):
                    size += other.size
        return size

    def _unknown(self, pile: Pile) -> bool:
        return pile.sealed and pile.owner != self.me.who

    def pick(self, choices: i64) -> i64:
        """A random number under `choices`."""
        if choices == 1:
            return 0
        return self._picker.pick(choices)

    @property
    def focuses(self) -> bool:
        """Whether this fighter goes for the weakest foe, for a bot with its own idea of weakest."""
        return self.me.entry.targeting == FOCUS

    def aim(self, targets: list[Who]) -> Who:
        """The target that this fighter's `targeting` prefers."""
        targeting = self.me.entry.targeting
        if targeting == AT_RANDOM:
            return targets[self.pick(len(targets))]
        if targeting == SPREAD:
            return targets[self.me.who % len(targets)]
        weakest = self.fighters[targets[0]]
        for index in range(1, min(len(targets), _FOES_WEIGHED)):
            foe = self.fighters[targets[index]]
            if foe.health() < weakest.health():
                weakest = foe
        return weakest.who

    def sample(self, stream: Stream) -> Game[F]:
        """A game that this fighter could be in, to play on as it likes."""
        return redeal(self._game, [self.me.who], stream)


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot(Generic[F]):
    """Chooses moves. It keeps nothing between decisions, so one can play many fighters."""

    def choose(self, window: Window[F]) -> Move:
        raise NotImplementedError


def play_out(game: Game[Any], bots: list[Bot[Any]], picker: Picker) -> None:
    """Let `bots`, one for each fighter, play a game to its end."""
    window: Window[Fighter] = Window(game, picker)
    while game.outcome == GOING:
        who = game.asking
        window.turn_to(who)
        move = bots[who].choose(window)
        if not window.menu.allows(move):
            raise FracasError(
                f"The bot playing {window.me.name} chose an illegal {move.verb.name}."
            )
        game.answer(who, move)
