"""A fight as programs see it: names and moves as text, views as plain data."""

import json
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from fracas.engine.bout import Bout, menu_of
from fracas.engine.chance import Chance, Deal
from fracas.engine.checking import brief
from fracas.engine.chronicle import line_for, text_for
from fracas.engine.errors import BadRecord, FracasError, IllegalMove
from fracas.engine.foresight import preview_for, question_for
from fracas.engine.game import GOING, Game
from fracas.engine.move_text import move_text
from fracas.engine.records import MISFITS, bout_from
from fracas.engine.redeal import seat_sees
from fracas.engine.scribe import Scribe
from fracas.engine.stream import BOT_STREAM, SEED_LIMIT, Stream
from fracas.engine.views import REFEREE, Viewer, fighters_for, result_of
from fracas.engine.window import Bot, Picker, Window

if TYPE_CHECKING:
    from fracas.engine.encounter import Encounter


def fresh_seed() -> int:
    # 53 bits, so that it survives a trip through JavaScript.
    return secrets.randbits(53)


def checked_seed(seed: object) -> int:
    if seed is None:
        return fresh_seed()
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise FracasError("A seed is a whole number.")
    return seed & SEED_LIMIT


class Fight:
    """One fight. `Encounter.start` and `fracas.resume` make them. A refusal changes nothing."""

    def __init__(self, bout: Bout) -> None:
        self.bout = bout

    @classmethod
    def begin(cls, encounter: "Encounter", seed: int | None, manual: bool) -> "Fight":
        if manual not in (True, False):
            raise FracasError("`manual` is True or False.")
        bout = Bout(encounter, checked_seed(seed), bool(manual))
        bout.begin()
        return cls(bout)

    @classmethod
    def resume(cls, record: object, read_encounter: Callable[[Any], "Encounter"]) -> "Fight":
        return cls(bout_from(record, read_encounter, fresh_seed))

    def __copy__(self) -> "Fight":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Fight":
        return self.copy()

    # How things stand

    @property
    def encounter(self) -> "Encounter":
        """The encounter, with any reinforcements."""
        return self.bout.encounter

    @property
    def round(self) -> int:
        return max(self.bout.game.round, 1)

    @property
    def result(self) -> dict[str, Any] | None:
        return result_of(self.bout.game)

    @property
    def waiting(self) -> list[str]:
        """All who owe a decision: several when it is sealed, none while a card or die is wanted."""
        return [self.bout.game.fighters[who].name for who in self.bout.awaited()]

    @property
    def wanted(self) -> dict[str, Any] | None:
        """In a manual fight, the cards or dice that `enter` is waiting for."""
        wanted, game = self.bout.dealer.wanted, self.bout.game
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

    def view(self, viewer: Viewer = None, *, log: bool = True) -> dict[str, Any]:
        """What a fighter, several fighters, the `REFEREE` or, by default, a spectator may know."""
        bout, seat = self.bout, self.seat_of(viewer)
        names = self._names(seat)
        texts = (text_for(line, names) for line in bout.chronicle.lines if log)
        return {
            "system": bout.system.id,
            "round": self.round,
            **bout.system.scene(bout.game),
            "waiting": self.waiting,
            **({"wanted": self.wanted} if bout.dealer.manual else {}),
            "result": self.result,
            "fighters": fighters_for(bout.system, bout.game, seat),
            **({"log": [text for text in texts if text]} if log else {}),
        }

    def story(self, viewer: Viewer = None, since: int | None = None) -> list[dict[str, Any]]:
        """The log's lines with their rules, cards and dice: all, or those after a `moment`."""
        if not isinstance(since, int | None):
            raise FracasError("A moment is a whole number.")
        names, lines = self._names(self.seat_of(viewer)), self.bout.chronicle.lines
        first = 0 if since is None else len(lines)
        while since is not None and first and lines[first - 1]["moment"] > since:
            first -= 1
        return [told for line in lines[first:] if (told := line_for(line, names))["text"]]

    def aftermath(self) -> list[str]:
        """Who is hurt and for how long, once the fight is over."""
        game = self.bout.game
        fighters = game.fighters if game.outcome != GOING else []
        return [text for me in fighters if (text := self.bout.system.aftermath(game, me))]

    def seat_of(self, viewer: Viewer) -> list[int] | None:
        """The viewer's fighters by their places, or None for the referee."""
        if viewer is REFEREE:
            return None
        if viewer is None:
            return []
        names = viewer if isinstance(viewer, Iterable) and not isinstance(viewer, str) else [viewer]
        return [self.bout.who(name) for name in names]

    def _names(self, seat: list[int] | None) -> set[str] | None:
        return None if seat is None else {self.bout.game.fighters[who].name for who in seat}

    # Deciding

    def moves(self, name: str) -> list[str]:
        """The fighter's legal moves, each once. There are none unless it is waited for."""
        who, game = self.bout.who(name), self.bout.game
        if who not in self.bout.awaited():
            return []
        return [move_text(game, move) for move in menu_of(game, who).listed()]

    def question(self, name: str, after: Sequence[str] = ()) -> dict[str, Any] | None:
        """The question in words, with its moves in parts.

        With `after`, the piece of the same choice (a combo, a payment) that would follow those
        moves, or None if they would complete it. Nothing is played.
        """
        return question_for(self.bout, self.bout.asked(name), after)

    def preview(self, name: str, move: str, after: Sequence[str] = ()) -> str:
        """What a move would do, on what the fighter knows."""
        return preview_for(self.bout, self.bout.asked(name), move, after)

    def ask(self, name: str, bot: Bot[Any]) -> str:
        """The move that a bot would make for the fighter. Nothing is played."""
        return move_text(self.bout.game, bot.choose(self.window(name)))

    def window(self, name: str) -> Window[Any]:
        """What a bot is shown. It holds good until the next move."""
        who = self.bout.asked(name)
        window: Window[Any] = Window(self.bout.game, Picker(Stream(self.bout.seed, BOT_STREAM)))
        window.turn_to(who)
        return window

    # Going on

    def play(self, name: str, move: str, *more: str) -> None:
        """Make a move, or several pieces of one choice: all of them, or none."""
        for pieces, text in enumerate(more, 1):
            if self.question(name, [move, *more][:pieces]) is None:
                raise IllegalMove(f"The choice is complete before {brief(text)}.")
        if more:
            # A refusal here costs nothing. Halfway through playing them, it would replay the fight.
            self.question(name, [move, *more])
        with self._all_or_nothing():
            for text in (move, *more):
                who = self.bout.asked(name)
                self.bout.play(who, self.bout.read_move(self.bout.game, who, text))

    def enter(self, *outcomes: str | int) -> None:
        """In a manual fight, say which cards or dice came up: all of them, or none."""
        with self._all_or_nothing():
            for outcome in outcomes:
                self.bout.enter(outcome if isinstance(outcome, str) else brief(outcome))

    def overrule(self, ruling: Mapping[str, Any]) -> None:
        """Apply the referee's word. `docs/python-api.md` lists the kinds."""
        with self._all_or_nothing():
            self.bout.overrule(ruling)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        moment = self.moment
        try:
            yield
        except BaseException as error:
            # Ctrl-C too: what is then saved must be a fight that can go on.
            if self.moment != moment:
                self.bout = self.bout.back_to(moment)
            if self.bout.origin is not None and isinstance(error, MISFITS):
                raise BadRecord("The record's stored position cannot be played on from.") from error
            raise

    # Going back

    @property
    def moment(self) -> int:
        """How long the history is. It counts sealed moves, so show it to no seat."""
        return len(self.bout.history)

    def moments(self) -> list[tuple[int, str, str]]:
        """Where `rewound` can go: before each move or ruling, with its kind and whose it was."""
        bout = self.bout
        first = 0 if bout.origin is None else bout.origin["moment"]
        chosen = ("move", "ruling")
        return [
            (moment, kind, name)
            for moment, (kind, name, _) in enumerate(bout.history)
            if moment >= first and (kind in chosen or bout.dealer.manual)
        ]

    def rewound(self, moment: int, *, same_luck: bool = True) -> "Fight":
        """A new fight, as this one stood then. Without `same_luck`, other cards and dice follow."""
        known = moment == self.moment or any(moment == point[0] for point in self.moments())
        if not known or not isinstance(moment, int):
            raise FracasError("The fight cannot go back to that moment.")
        return Fight(self.bout.back_to(moment, same_luck))

    def copy(self) -> "Fight":
        return self.rewound(self.moment)

    def can_undo(self, names: Sequence[str], before: Game[Any] | None = None) -> bool:
        """Whether the last move was this seat's, and has brought nothing hidden to light.

        `before`, a copy of the game from before that move, spares replaying the fight.
        """
        history, seat = self.bout.history, self.seat_of(names) or []
        if not history or history[-1][0] != "move" or self.bout.who(history[-1][1]) not in seat:
            return False
        if self.bout.origin is not None and self.moment <= self.bout.origin["moment"]:
            return False
        before, now = before or self.bout.back_to(self.moment - 1).game, self.bout.game
        if before.sealing is not None and (now.sealing is None or not any(now.sealing.chosen)):
            return False
        return all(
            pile.size >= was.size
            for index, (was, pile) in enumerate(zip(before.piles, now.piles, strict=True))
            if not seat_sees(before, seat, index)
        )

    def record(self) -> dict[str, Any]:
        """The whole fight, secrets and all, as plain JSON data."""
        record: dict[str, Any] = json.loads(Scribe(self.bout).text())
        return record
