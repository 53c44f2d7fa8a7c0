"""One sitting at the terminal: the fight, who plays whom, and keeping it saved."""

import re
from collections.abc import Sequence

from fracas.cli.terminal.board import draw_board
from fracas.cli.terminal.hand import draw_hand
from fracas.cli.terminal.keyboard import Keyboard
from fracas.cli.terminal.move_list import draw_moves
from fracas.cli.terminal.onlookers import EVERYONE, Onlookers
from fracas.cli.terminal.saving import SaveFile
from fracas.cli.terminal.screen import Screen
from fracas.cli.terminal.seats import Seat, first_fighter
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.history.record_writer import RecordWriter

# In a larger fight, a question with no target shows only those it concerns.
_CROWD = 6


class Sitting:
    def __init__(self, fight: Fight, seats: Sequence[Seat], file: SaveFile, hints: bool) -> None:
        self.fight, self.seats, self.file, self.hints = fight, list(seats), file, hints
        self.screen = Screen()
        self.keyboard = Keyboard(self.screen)
        self.onlookers = Onlookers(self.screen, seats)
        # Where each typed line took up the fight, so that `undo` takes back the whole line.
        self._lines: list[tuple[int, int]] = []
        self._writer = RecordWriter(fight.timeline)
        # A record that is only opened and closed again is not rewritten.
        self._saved = (fight, fight.moment) if file.holds_fight else None

    def seat_of(self, name: str) -> Seat:
        """The seat that plays a fighter. A bot's fighter is in nobody's."""
        return next((seat for seat in self.seats if name in seat), EVERYONE)

    # Saving

    def save(self) -> None:
        fight = self.fight
        if self._saved == (fight, fight.moment):
            return
        if self._writer.timeline is not fight.timeline:
            self._writer = RecordWriter(fight.timeline)
        as_usual = fight.result is not None or self.seats == first_fighter(fight.encounter)
        record = self._writer.text() if as_usual else self._writer.text(people=self.seats)
        try:
            self.file.write(record)
        except FracasError as error:
            if self._saved is None:
                raise
            self.file = SaveFile.fresh(fight.encounter.title)
            self.file.write(record)
            self.screen.say(f"{error} From now on the fight is saved in {self.file}", "yellow")
        self._saved = fight, fight.moment

    def note_line(self, began: int) -> None:
        """A typed line has just moved the fight on from that moment."""
        self._lines.append((began, self.fight.moment))
        self.save()

    # Going back

    def undo(self, seat: Seat) -> None:
        fight = self.fight
        typed = [
            moment
            for moment, kind, name in fight.moments()
            if kind != "move" or self.seat_of(name) != EVERYONE
        ]
        if not typed:
            raise FracasError("There is nothing to undo.")
        moment = next((began for began, end in self._lines if began <= typed[-1] < end), typed[-1])
        if self.onlookers.shared:
            self._check_fair(moment, seat)
        self.fight = fight.rewound(moment)
        self._lines = [line for line in self._lines if line[0] < moment]
        self.onlookers.went_back(moment)
        self.save()

    def _check_fair(self, moment: int, seat: Seat) -> None:
        """Among several people, only a slip is taken back: never a move whose answer is known."""
        since = [point for point in self.fight.moments() if point[0] >= moment]
        if all(kind in ("card", "die") for _, kind, _ in since):
            return
        after = [point[0] for point in since[1:]] + [self.fight.moment]
        if not all(self.fight.rewound(each).can_undo(seat) for each in reversed(after)):
            raise FracasError(
                "With several people playing, you can undo only your own last move, and only "
                "until it is answered or brings something hidden to light."
            )

    # Drawing

    def draw_everyone(self, only: Sequence[str] | None = None) -> None:
        fighters = self.fight.view(log=False)["fighters"]
        mine = self.onlookers.looking
        draw_board(self.screen, fighters, self.fight.encounter.system.gauges, mine, only)

    def draw_question(self, name: str, board: bool) -> None:
        """The board if asked for, the fighter's hand, the question and its moves."""
        fight, screen = self.fight, self.screen
        question = fight.question(name)
        assert question is not None
        options = question["options"]
        screen.say()
        if board:
            aiming = any("target" in option for option in options)
            crowd = len(fight.encounter.names) > _CROWD
            few = crowd and not aiming
            self.draw_everyone(self._named_in(question["prompt"], name) if few else None)
        hand = fight.view(name, log=False)["fighters"][name].get("hand", [])
        draw_hand(screen, hand, {o["card"].partition("=")[0] for o in options if "card" in o})
        if board and not hand:
            screen.say()
        screen.say(question["prompt"], "bold")
        draw_moves(screen, options, lambda move: fight.preview(name, move))

    def _named_in(self, prompt: str, name: str) -> list[str] | None:
        """The fighter and those that its question speaks of, if it speaks of anyone."""
        others = [
            other
            for other in self.fight.encounter.names
            if other != name and other in prompt and re.search(rf"{re.escape(other)}(?!\w)", prompt)
        ]
        return [name, *others] if others else None
