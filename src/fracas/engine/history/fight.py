"""A fight as programs see it: names and moves as text, views as plain data."""

import json
import secrets
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple, cast

from fracas.engine.core.chance import Chance, Deal
from fracas.engine.core.events import Witness
from fracas.engine.core.fighter import Lineup
from fracas.engine.core.game import GOING, Game, begun
from fracas.engine.core.redeal import seat_sees
from fracas.engine.core.stream import BOT_STREAM, SEED_LIMIT, Stream
from fracas.engine.core.window import Bot, Picker, Window
from fracas.engine.errors import BadRecord, FracasError, IllegalMove
from fracas.engine.history.corrections import corrected
from fracas.engine.history.dealer import Act, Dealer
from fracas.engine.history.move_text import move_text
from fracas.engine.history.questions import preview_for, question_for
from fracas.engine.history.record_writer import RecordWriter
from fracas.engine.history.records import MISFITS, head_of, timeline_from
from fracas.engine.history.story import Line
from fracas.engine.history.timeline import Timeline, menu_of, question_of
from fracas.engine.history.veils import veiled_aftermath
from fracas.engine.history.viewers import Reader, hidden_from, seat_of
from fracas.engine.history.views import Viewer, result_of, view_of
from fracas.engine.model.checking import brief
from fracas.engine.model.encounter import CheckedEncounter
from fracas.engine.model.roster import Member
from fracas.engine.model.system import System


def fresh_seed() -> int:
    # 53 bits, so that it survives a trip through JavaScript.
    return secrets.randbits(53)


def checked_seed(seed: object) -> int:
    if seed is None:
        return fresh_seed()
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise FracasError("A seed is a whole number.")
    return seed & SEED_LIMIT


class _Before(NamedTuple):
    """What an undo must know of the game before a move, and the moment that the move led to."""

    led_to: int
    sealed: bool
    sizes: list[int]


class Fight:
    """One fight. `Encounter.start` and `fracas.resume` make them. A refusal changes nothing."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._writer: RecordWriter | None = None
        self._last_play: _Before | None = None

    @classmethod
    def begin(cls, encounter: "Encounter", seed: int | None, manual: bool) -> "Fight":
        if manual not in (True, False):
            raise FracasError("`manual` is True or False.")
        timeline = Timeline(encounter, checked_seed(seed), bool(manual))
        timeline.begin()
        return cls(timeline)

    @classmethod
    def resume(cls, record: object, read_encounter: Callable[[Any], "Encounter"]) -> "Fight":
        return cls(timeline_from(record, read_encounter, fresh_seed))

    def __copy__(self) -> "Fight":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Fight":
        return self.copy()

    # How things stand

    @property
    def encounter(self) -> "Encounter":
        """The encounter, with any reinforcements."""
        return cast(Encounter, self.timeline.encounter)

    @property
    def opening(self) -> "Encounter":
        """The encounter as it began."""
        return cast(Encounter, self.timeline.opening)

    @property
    def system(self) -> System:
        return self.timeline.system

    @property
    def game(self) -> Game[Any]:
        """The bare state, secrets and all, for a system's own functions. Change nothing in it."""
        return self.timeline.game

    @property
    def seed(self) -> int:
        return self.timeline.seed

    @property
    def manual(self) -> bool:
        return self.timeline.dealer.manual

    def id_of(self, name: str) -> int:
        """The number that stays a fighter's whatever it is called."""
        return self.timeline.who(name)

    def name_of(self, fighter_id: int) -> str:
        return self.encounter.members[fighter_id].name

    def member(self, name: str) -> Member:
        return self.encounter.members[self.id_of(name)]

    @property
    def seal(self) -> object:
        """One object for as long as one sealed choice lasts, and None outside any."""
        return self.timeline.game.sealing

    @property
    def round(self) -> int:
        return max(self.timeline.game.round, 1)

    @property
    def result(self) -> dict[str, Any] | None:
        return result_of(self.timeline.game)

    @property
    def waiting(self) -> list[str]:
        """All who owe a decision: several when it is sealed, none while a card or die is wanted."""
        return [self.timeline.game.fighters[who].name for who in self.timeline.awaited()]

    @property
    def wanted(self) -> dict[str, Any] | None:
        """In a manual fight, the cards or dice that `enter` is waiting for."""
        wanted, game = self.timeline.dealer.wanted, self.timeline.game
        if wanted is None:
            return None
        step = game.pending
        assert isinstance(step, Chance)
        return {
            "fighter": game.fighters[wanted.who].name,
            "kind": "die" if wanted.deck is None else "card",
            "sides": wanted.sides or None,
            "count": step.count - game.taken,
            "secret": isinstance(step, Deal),
        }

    def view(
        self, viewer: Viewer = None, *, log: bool = True, veiled: Collection[str] = ()
    ) -> dict[str, Any]:
        """What a fighter, several fighters, the `REFEREE` or, by default, a spectator may know."""
        reader = Reader(self.timeline, viewer, veiled)
        view = view_of(self.system, self.timeline.game, reader.seat, reader.hidden)
        for who in range(len(view["fighters"])) if reader.seat is None else reader.seat:
            if notes := self.encounter.members[who].common.notes:
                view["fighters"][self.name_of(who)]["notes"] = notes
        if self.manual:
            view["wanted"] = self.wanted
        return view | ({"log": [text for _, text in reader.texts()]} if log else {})

    def story(
        self, viewer: Viewer = None, since: int | None = None, *, veiled: Collection[str] = ()
    ) -> list[dict[str, Any]]:
        """The log's lines with their rules, cards and dice: all, or those after a `moment`."""
        if not isinstance(since, int | None):
            raise FracasError("A moment is a whole number.")
        first = 0 if since is None else bisect_right(self.lines, since, key=itemgetter("moment"))
        return list(Reader(self.timeline, viewer, veiled).lines(first))

    def story_moments(self, viewer: Viewer = None, *, veiled: Collection[str] = ()) -> list[int]:
        """The moment of each line in the viewer's story."""
        return [line["moment"] for line, _ in Reader(self.timeline, viewer, veiled).texts()]

    def aftermath(self, viewer: Viewer = None, *, veiled: Collection[str] = ()) -> list[str]:
        """Who is hurt and for how long, once the fight is over."""
        system, game = self.system, self.timeline.game
        hidden = hidden_from(self.timeline, self.seat_of(viewer), veiled)
        texts = (
            veiled_aftermath(system, game, me) if me.side in hidden else system.aftermath(game, me)
            for me in game.fighters
            if game.outcome != GOING
        )
        return [text for text in texts if text]

    def seat_of(self, viewer: Viewer) -> list[int] | None:
        """The viewer's fighters by id, or None for the referee."""
        return seat_of(self.timeline, viewer)

    # Deciding

    def moves(self, name: str) -> list[str]:
        """The fighter's legal moves, each once. There are none unless it is waited for."""
        who, game = self.timeline.who(name), self.timeline.game
        if who not in self.timeline.awaited():
            return []
        return [move_text(game, move) for move in menu_of(game, who).listed()]

    def question(
        self, name: str, after: Sequence[str] = (), *, veiled: Collection[str] = ()
    ) -> dict[str, Any] | None:
        """The question in words, with its moves in parts.

        With `after`, the piece of the same choice (a combo, a payment) that would follow those
        moves, or None if they would complete it. Nothing is played.
        """
        who = self.timeline.asked(name)
        return question_for(self.timeline, who, after, hidden_from(self.timeline, [who], veiled))

    def preview(
        self, name: str, move: str, after: Sequence[str] = (), *, veiled: Collection[str] = ()
    ) -> str:
        """What a move would do, on what the fighter knows."""
        who = self.timeline.asked(name)
        return preview_for(
            self.timeline, who, move, after, hidden_from(self.timeline, [who], veiled)
        )

    def ask(self, name: str, bot: Bot[Any]) -> str:
        """The move that a bot would make for the fighter. Nothing is played."""
        return move_text(self.timeline.game, bot.choose(self.window(name)))

    def window(self, name: str) -> Window[Any]:
        """What a bot is shown. It holds good until the next move."""
        who = self.timeline.asked(name)
        window: Window[Any] = Window(
            self.timeline.game, Picker(Stream(self.timeline.seed, BOT_STREAM))
        )
        window.turn_to(who)
        return window

    def pieces(self, name: str, choose: Callable[[], str]) -> Iterator[str]:
        """The moves of one choice, up to any draw or roll. Play each before taking the next."""
        seal = self.seal
        while True:
            moment = self.moment
            yield choose()
            if self.moment > moment + 1 or name not in self.waiting or self.seal is not seal:
                return
            if seal is None and not question_of(self.timeline.game).GATHERS:
                return

    def can_enter(self, names: Sequence[str]) -> bool:
        """Whether these fighters' player may name the card or die that is wanted."""
        wanted, game, seat = self.timeline.dealer.wanted, self.timeline.game, self.seat_of(names)
        if wanted is None or not seat or wanted.who not in seat:
            return False
        deck = game.fighters[wanted.who].deck
        # "That card is not there" must not say that somebody else holds it.
        return wanted.deck is None or (
            wanted.deck is game.piles[deck]
            and all(
                seat_sees(game, seat, place)
                for place, pile in enumerate(game.piles)
                if pile.deck == deck and place != deck and pile.size
            )
        )

    # Going on

    def play(self, name: str, move: str, *more: str, veiled: Collection[str] = ()) -> None:
        """Make a move, or several pieces of one choice: all of them, or none."""
        for pieces, text in enumerate(more, 1):
            if self.question(name, [move, *more][:pieces], veiled=veiled) is None:
                raise IllegalMove(f"The choice is complete before {brief(text)}.")
        if more:
            # A refusal here costs nothing. Halfway through playing them, it would replay the fight.
            self.question(name, [move, *more], veiled=veiled)
        before = _before(self.timeline.game)
        with self._all_or_nothing():
            for text in (move, *more):
                who = self.timeline.asked(name)
                hidden = hidden_from(self.timeline, [who], veiled)
                self.timeline.play(
                    who, self.timeline.read_move(self.timeline.game, who, text, hidden)
                )
        self._last_play = before._replace(led_to=self.moment)

    def enter(self, *outcomes: str | int) -> None:
        """In a manual fight, say which cards or dice came up: all of them, or none."""
        with self._all_or_nothing():
            for outcome in outcomes:
                self.timeline.enter(outcome if isinstance(outcome, str) else brief(outcome))

    def overrule(self, ruling: Mapping[str, Any]) -> None:
        """Apply the referee's word. `docs/python-api.md` lists the kinds."""
        with self._all_or_nothing():
            self.timeline.overrule(ruling)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        moment = self.moment
        try:
            yield
        except BaseException as error:
            # Ctrl-C too: what is then saved must be a fight that can go on.
            if self.moment != moment:
                self.timeline = self.timeline.back_to(moment)
            if self.timeline.origin is not None and isinstance(error, MISFITS):
                raise BadRecord("The record's stored position cannot be played on from.") from error
            raise

    # Going back

    @property
    def moment(self) -> int:
        """How long the history is. It counts sealed moves, so show it to no seat."""
        return len(self.timeline.history)

    @property
    def history(self) -> Sequence[Act]:
        """Every move, card, die and ruling so far, secrets and all."""
        return self.timeline.history

    @property
    def lines(self) -> Sequence[Line]:
        """The story as a record stores it, secrets and all."""
        return self.timeline.story.lines

    def retrace(self, at_each_pause: Callable[["Fight"], None]) -> None:
        """Play the fight again on the side, in one pass, showing it at each pause."""
        self.timeline.retrace(lambda timeline: at_each_pause(Fight(timeline)))

    def moments(self) -> list[tuple[int, str, str]]:
        """Where `rewound` can go: before each move or ruling, with its kind and whose it was."""
        return [(at, *act[:2]) for at, act in enumerate(self.history) if self._is_stop(at)]

    def _is_stop(self, moment: int) -> bool:
        origin = self.timeline.origin
        if not (origin["moment"] if origin else 0) <= moment < self.moment:
            return False
        return self.manual or self.history[moment][0] in ("move", "ruling")

    def rewound(self, moment: int, *, same_luck: bool = True) -> "Fight":
        """A new fight, as this one stood then. Without `same_luck`, other cards and dice follow."""
        if not isinstance(moment, int) or not (moment == self.moment or self._is_stop(moment)):
            raise FracasError("The fight cannot go back to that moment.")
        return Fight(self.timeline.back_to(moment, same_luck))

    def corrected(self, moment: int, outcome: str | int) -> tuple["Fight", int]:
        """A new fight in which the real card or die entered at `moment` was `outcome` instead.

        What came after is kept for as long as it still follows. Also says how many acts were not.
        """
        timeline = corrected(self.rewound(moment).timeline, self.history[moment:], str(outcome))
        return Fight(timeline), self.moment - len(timeline.history)

    def copy(self) -> "Fight":
        return self.rewound(self.moment)

    def can_undo(self, names: Sequence[str]) -> bool:
        """Whether the last move was this seat's, and has brought nothing hidden to light."""
        timeline, seat = self.timeline, self.seat_of(names) or []
        history, now, before = timeline.history, timeline.game, self._last_play
        if not history or history[-1][0] != "move" or self.id_of(history[-1][1]) not in seat:
            return False
        if timeline.origin is not None and self.moment <= timeline.origin["moment"]:
            return False
        if before is None or before.led_to != self.moment:
            before = _before(timeline.back_to(self.moment - 1).game)
        if before.sealed and (now.sealing is None or not any(now.sealing.chosen)):
            return False
        return all(
            pile.size >= size or seat_sees(now, seat, place)
            for place, (size, pile) in enumerate(zip(before.sizes, now.piles, strict=True))
        )

    # Keeping

    def record(self) -> dict[str, Any]:
        """The whole fight, secrets and all, as plain JSON data."""
        record: dict[str, Any] = json.loads(self.record_text())
        return record

    def record_text(self, **extras: Any) -> str:
        """The record as a file holds it. Each entry is encoded once, however often it is asked."""
        if self._writer is None or self._writer.timeline is not self.timeline:
            self._writer = RecordWriter(self.timeline)
        return self._writer.text(**extras)

    def record_head(self) -> dict[str, Any]:
        """A record less its `history` and `log`. Between rounds only `chance_place` changes."""
        return head_of(self.timeline)

    def snapshot(self) -> dict[str, Any]:
        """A record to resume at once. Old acts and lines never change, so it shares them."""
        return self.record_head() | {"history": list(self.history), "log": list(self.lines)}

    @property
    def chance_place(self) -> int:
        return self.timeline.dealer.stream.place


def _before(game: Game[Any]) -> _Before:
    return _Before(0, game.sealing is not None, [pile.size for pile in game.piles])


class Encounter(CheckedEncounter):
    """Who fights, and by which rules. Any number of fights can start from one."""

    def start(self, seed: int | None = None, *, manual: bool = False) -> Fight:
        """Begin a fight. With `manual` it waits to be told each card and die."""
        return Fight.begin(self, seed, manual)

    def new_game(self, seed: int, witness: Witness | None = None) -> Game[Any]:
        """The bare game of `start(seed)`, with no story and no record, for playing in bulk."""
        return self._begun(self.lineup, self.members, seed, witness)

    def new_game_with(
        self, members: list[Member], seed: int, witness: Witness | None = None
    ) -> Game[Any]:
        """`new_game`, with other checked members on the same sides."""
        lineup = self.lineup_of(self.lineup.rules, members, self.lineup.leads)
        return self._begun(lineup, members, seed, witness)

    def _begun(
        self, lineup: Lineup, members: list[Member], seed: int, witness: Witness | None
    ) -> Game[Any]:
        luck = partial(Dealer, members=members) if self.fixes_luck else None
        return begun(self.system.game, lineup, seed, witness, luck)
