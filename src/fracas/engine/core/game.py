"""The state of one fight, and the loop that plays its steps. Each system has one subclass."""

from typing import Any, ClassVar, Final, Generic, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core import rule
from fracas.engine.core.card_text import card_text
from fracas.engine.core.cards import NO_CARD, Card
from fracas.engine.core.events import Event, Witness
from fracas.engine.core.fighter import STANDING, Condition, Entry, Fighter, Lineup
from fracas.engine.core.luck import Luck
from fracas.engine.core.moves import NO_ONE, Move, Who
from fracas.engine.core.piles import FACE_DOWN, FACE_UP, HELD, NO_PILE, Pile, PileId
from fracas.engine.core.rule import Rule
from fracas.engine.core.sealing import NO_MOVES, Sealing, begin_sealing
from fracas.engine.core.stream import CHANCE_STREAM, Stream
from fracas.engine.errors import BadEncounter

F = TypeVar("F", bound=Fighter)
G = TypeVar("G", bound="Game[Any]")

GOING: Final = 0
WIN: Final = 1
DRAW: Final = 2
STALEMATE: Final = 3
OUTCOMES: Final = ("going", "win", "draw", "stalemate")
NO_SIDE: Final = -1

_UNSEEDED: Final = Luck(Stream(0))
_NO_SIDES: Final[list[i64]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[G]):
    """Something that happens by itself."""

    def run(self, game: G) -> None:
        raise NotImplementedError

    def pauses(self, game: G) -> bool:
        """The engine's way in: carry the step out, or say that play must wait at it."""
        self.run(game)
        return False

    def take(self, game: G, me: Any, move: Move) -> None:
        """The engine's way in with a legal move, which only a question can take."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(Generic[F]):
    """A system fills in `enlist`, `equip` and `play_round`, and names its own state in `MARKS`."""

    MARKS: ClassVar[tuple[str, ...]] = ()

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.fighters: list[F] = []
        self.piles: list[Pile] = []
        # The things lying about, for anyone to grab.
        self.at_hand: list[str] = lineup.at_hand.copy()
        # The sides whose numbers the words being made must leave out, and those asked about.
        self.veiled: list[i64] = _NO_SIDES
        self.veils_asked: list[i64] | None = None
        self._has_conditions = False
        self._amended: Final = lineup.instead is not None
        self.luck = _UNSEEDED
        self.witness: Witness | None = None
        self.round: i64 = 0
        self.decisions: i64 = 0
        # Cards drawn and throws of dice so far, which take time at a real table.
        self.cards_drawn: i64 = 0
        self.throws_made: i64 = 0
        self.outcome: i64 = GOING
        self.winner: i64 = NO_SIDE
        # Only the first `_height` are to come: a list that shrank and grew would keep reallocating.
        self._stack: list[Step[Any]] = []
        self._height: i64 = 0
        # The step that play waits at, and the first fighter who owes it an answer.
        self.pending: Step[Any] | None = None
        self.asking: Who = NO_ONE
        self.sealing: Sealing | None = None
        # The chance step under way: outcomes so far, their sum and, for a witness, the outcomes.
        self.taken: i64 = 0
        self.pips: i64 = 0
        self.came_up: list[i64] = []
        self._queued: i64 = 0
        self._standing: list[Who] | None = None
        self._foes: list[list[Who] | None] | None = None
        self._contested = False

    # What a system fills in

    def enlist(self, entry: Entry) -> F:
        """Make a fighter and its piles. Every copy of the game does this again: queue nothing."""
        raise NotImplementedError

    def equip(self, me: F) -> None:
        """Queue what readies a fighter, at the start or as a reinforcement: its deal, its rolls."""

    def open(self) -> None:
        """Queue all that comes before round 1."""
        for me in self.fighters:
            self.equip(me)

    def play_round(self) -> None:
        raise NotImplementedError

    def overruled(self, me: F) -> None:
        """Put right whatever follows from the referee's change to a fighter."""

    def edited(self, me: F, before: F) -> None:
        """Put right what an edit of the sheet left amiss. `before` is the fighter as it was."""

    def fix_hand(self, me: F, cards: list[Card]) -> None:
        """Take a hand that the encounter fixed out of the deck, before anyone is dealt."""
        for card in cards:
            if me.hand == NO_PILE:
                raise BadEncounter(f"{me.name}, hand: this system has no hands.")
            if self.deck(me).copies(card) == 0:
                raise BadEncounter(f"{me.name}, hand: no {card_text(card)} is left in the deck.")
            self.deck(me).give(card, self.hand(me))

    def refill(self, me: F) -> bool:
        """A draw has found the deck empty. Say whether it now has cards."""
        discards = self.discards(me)
        if discards.size == 0:
            return False
        discards.give_all(self.deck(me))
        self.tell(rule.EMPTY_PILE, "reshuffled", me.who)
        return True

    # Piles

    @final
    def new_deck(self) -> PileId:
        self.piles.append(Pile(len(self.piles), FACE_DOWN, NO_ONE, False))
        return len(self.piles) - 1

    @final
    def new_pile(
        self, deck: PileId, facing: i64, owner: Who = NO_ONE, queued: bool = False
    ) -> PileId:
        """A pile for cards that belong to `deck`."""
        self.piles.append(Pile(deck, facing, owner, queued))
        return len(self.piles) - 1

    @final
    def deck(self, me: Fighter) -> Pile:
        return self.piles[me.deck]

    @final
    def hand(self, me: Fighter) -> Pile:
        return self.piles[me.hand]

    @final
    def discards(self, me: Fighter) -> Pile:
        return self.piles[me.discards]

    @final
    def has_fixed_hand(self, me: Fighter) -> bool:
        return self.lineup.hands[me.who] is not None

    @final
    def sees(self, me: Fighter, pile_id: PileId) -> bool:
        pile = self.piles[pile_id]
        if pile.facing == HELD:
            return pile.owner == me.who or me.hand == pile_id
        return pile.facing == FACE_UP

    # Who stands

    @final
    def standing(self) -> list[Who]:
        """Everyone standing, in order. This list and `foes` are shared: do not change them."""
        standing = self._standing
        return self._find_standing() if standing is None else standing

    @final
    def _find_standing(self) -> list[Who]:
        standing = self._standing = [me.who for me in self.fighters if me.standing]
        return standing

    @final
    def foes(self, me: Fighter) -> list[Who]:
        """The standing fighters of other sides, in order."""
        by_side = self._foes
        foes = None if by_side is None else by_side[me.side]
        return self._find_foes(me.side) if foes is None else foes

    @final
    def _find_foes(self, side: i64) -> list[Who]:
        by_side = self._foes
        if by_side is None:
            by_side = self._foes = [None for _ in self.lineup.sides]
        foes = by_side[side] = [
            foe.who for foe in self.fighters if foe.standing and foe.side != side
        ]
        return foes

    def set_status(self, me: Fighter, status: i64) -> None:
        me.status = status
        me.standing = status == STANDING and not me.entry.neutral
        self._forget_who_stands()

    @final
    def _forget_who_stands(self) -> None:
        self._standing = None
        self._foes = None
        self._contested = False

    def check_end(self) -> bool:
        """End the fight if at most one side stands. Rules call it when an exchange is over."""
        if self.outcome != GOING:
            return True
        if self._contested:
            return False
        standing = self.standing()
        if not standing:
            self.finish(DRAW, NO_SIDE, rule.LAST_STANDING, "nobody stands")
            return True
        first = self.fighters[standing[0]]
        if self.foes(first):
            self._contested = True
            return False
        self.finish(WIN, first.side, rule.LAST_STANDING, "won")
        return True

    def finish(self, outcome: i64, winner: i64, why: Rule, kind: str) -> None:
        self.outcome = outcome
        self.winner = winner
        self.tell(why, kind, number=winner)

    # Conditions

    def set_condition(self, me: Fighter, name: str, rounds: i64 = -1, skip: bool = False) -> None:
        """It lasts until `rounds` have ended, this one included. With 0 it is lifted."""
        others = [one for one in me.under if one.name.casefold() != name.casefold()]
        if rounds != 0:
            this_round: i64 = self.round if self.round > 0 else 1
            others.append(Condition(name, this_round + rounds - 1 if rounds > 0 else 0, skip))
        self.set_conditions(me, others)

    def set_conditions(self, me: Fighter, conditions: list[Condition]) -> None:
        me.under = conditions
        me.skips = any(one.skip for one in conditions)
        self._has_conditions = True

    def _end_conditions(self) -> None:
        for me in self.fighters:
            for one in me.under:
                if 0 < one.until <= self.round:
                    self.set_condition(me, one.name, 0)
                    self.tell(rule.CONDITIONS, "condition ended", me.who, detail=one.name)

    # Steps

    @final
    def then(self, step: Step[Any]) -> None:
        """Queue a step. Those that one step queues run in that order, before any older ones."""
        if self._height < len(self._stack):
            self._stack[self._height] = step
        else:
            self._stack.append(step)
        self._height += 1
        self._queued += 1

    @final
    def end_round(self) -> None:
        """Drop every step that is still to come this round."""
        self._height = 0
        self._queued = 0

    @property
    def stack(self) -> list[Step[Any]]:
        """The steps to come, the next one last."""
        return self._stack[: self._height]

    @final
    def seal(self, asked: list[Who]) -> None:
        self.sealing = begin_sealing(asked, len(self.fighters), self.decisions)

    @final
    def chosen(self, me: Fighter) -> list[Move]:
        """The fighter's moves in the sealed question under way."""
        return NO_MOVES if self.sealing is None else self.sealing.chosen[me.who]

    @final
    def note_outcome(self, outcome: i64) -> None:
        self.taken += 1
        self.pips += outcome
        if self.witness is not None:
            self.came_up.append(outcome)

    @final
    def forget_outcomes(self) -> None:
        self.taken = 0
        self.pips = 0
        if self.came_up:
            self.came_up = []

    # Events

    @final
    def tell(
        self,
        why: Rule,
        kind: str,
        who: Who = NO_ONE,
        target: Who = NO_ONE,
        card: Card = NO_CARD,
        number: i64 = 0,
        detail: Any = None,
        cards: list[Card] | None = None,
        secret: PileId = NO_PILE,
    ) -> None:
        """Report an event. Cards of a `secret` pile reach only those who may see it."""
        if self.witness is not None:
            shown = _listed(card) if cards is None else cards
            self.witness.hear(self, Event(why, kind, who, target, shown, number, detail, secret))

    def veils(self, me: Fighter) -> bool:
        """Whether the words being made must leave out this fighter's numbers."""
        if self.veils_asked is not None:
            self.veils_asked.append(me.side)
        return me.side in self.veiled

    @final
    def cite(self, why: Rule) -> None:
        """Report that a rule had an effect that needs no line in the story."""
        if self.witness is not None:
            self.witness.cite(why)

    # The loop

    def muster(self) -> None:
        """Enlist everyone in the lineup who is not here yet."""
        entries = self.lineup.entries
        while len(self.fighters) < len(entries):
            self.fighters.append(self.enlist(entries[len(self.fighters)]))
        self._forget_who_stands()

    def begin(self) -> None:
        self.muster()
        for me in self.fighters:
            cards = self.lineup.hands[me.who]
            if cards is not None:
                self.fix_hand(me, cards)
        self.open()
        self.advance()

    @final
    def answer(self, who: Who, move: Move) -> None:
        """Play a move that the menu allows, and go on to the next pause."""
        question = self.pending
        assert question is not None
        self.pending = None
        self.decisions += 1
        question.take(self, self.fighters[who], move)
        self.advance()

    @final
    def advance(self) -> None:
        """Play steps until one must wait. One that was waiting is tried again, after any queued."""
        if self.pending is not None:
            self.then(self.pending)
            self.pending = None
        self.asking = NO_ONE
        while self.outcome == GOING:
            if self._queued > 1:
                self._put_queued_in_order()
            self._queued = 0
            if self._height == 0:
                self._next_round()
                continue
            self._height -= 1
            step = self._stack[self._height]
            if self._amended:
                step = self._in_place_of(step)
            if step.pauses(self):
                self.pending = step
                return
        self.end_round()
        self.sealing = None

    @final
    def _in_place_of(self, step: Step[Any]) -> Step[Any]:
        replace = self.lineup.instead.get(type(step).__name__)
        return step if replace is None else replace(self, step)

    @final
    def _put_queued_in_order(self) -> None:
        stack: list[Any] = self._stack
        high = self._height - 1
        low = self._height - self._queued
        while low < high:
            stack[low], stack[high] = stack[high], stack[low]
            low += 1
            high -= 1

    @final
    def _next_round(self) -> None:
        if self.check_end():
            return
        if self.round >= self.lineup.max_rounds:
            self.finish(STALEMATE, NO_SIDE, rule.STALEMATE, "stalemate")
            return
        if self._has_conditions:
            self._end_conditions()
        if self.witness is not None:
            self.witness.round_starts(self)
        self.round += 1
        self.tell(rule.ROUNDS, "round", number=self.round)
        self.play_round()

    def copy(self) -> "Game[F]":
        """An independent game at the same pause, with no witness, and no luck until given some."""
        twin = type(self)(self.lineup)
        twin.muster()
        for index in range(len(self.piles)):
            twin.piles[index].become(self.piles[index])
        for me in self.fighters:
            double = twin.fighters[me.who]
            double.status = me.status
            double.standing = me.standing
            double.hand = me.hand
            double.under = me.under
            double.skips = me.skips
            _copy_marks(me, double, me.MARKS)
        _copy_marks(self, twin, self.MARKS)
        twin.at_hand = self.at_hand.copy()
        twin._has_conditions = self._has_conditions
        twin.round = self.round
        twin.decisions = self.decisions
        twin.cards_drawn = self.cards_drawn
        twin.throws_made = self.throws_made
        twin.outcome = self.outcome
        twin.winner = self.winner
        twin._stack = self.stack
        twin._height = self._height
        twin.pending = self.pending
        twin.asking = self.asking
        twin.sealing = None if self.sealing is None else self.sealing.copy()
        twin.taken = self.taken
        twin.pips = self.pips
        return twin


def copy_of(mark: object) -> object:
    return [copy_of(item) for item in mark] if isinstance(mark, list) else mark


def begun(kind: Any, lineup: Lineup, seed: i64, witness: Witness | None, luck: Any) -> Game[Any]:
    """A new game at its first pause. `luck` makes a `Luck` of the stream, or is None."""
    game: Game[Any] = kind(lineup)
    stream = Stream(seed, CHANCE_STREAM)
    game.luck = Luck(stream) if luck is None else luck(stream)
    game.witness = witness
    game.begin()
    return game


def _listed(card: Card) -> list[Card]:
    return [] if card == NO_CARD else [card]


def _copy_marks(source: object, twin: object, marks: tuple[str, ...]) -> None:
    for mark in marks:
        setattr(twin, mark, copy_of(getattr(source, mark)))
