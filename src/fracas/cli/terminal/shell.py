"""A table in the terminal: its screen, its keyboard, and keeping it saved."""

from collections.abc import Sequence

from fracas.cli.terminal.board import draw_board
from fracas.cli.terminal.hand import draw_hand
from fracas.cli.terminal.keyboard import Keyboard
from fracas.cli.terminal.move_list import draw_moves
from fracas.cli.terminal.saving import SaveFile
from fracas.cli.terminal.screen import Screen
from fracas.cli.terminal.viewers import EVERYONE, Seat, Viewers
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.session import play, undoing
from fracas.session.seating import Visitor
from fracas.session.table import Table

# In a larger fight, a question with no target shows only those it concerns.
_CROWD = 6


class Shell:
    def __init__(self, table: Table, file: SaveFile) -> None:
        self.table, self.file = table, file
        self.screen = Screen()
        self.keyboard = Keyboard(self.screen)
        self.viewers = Viewers(self.screen, self.seats)
        # Where each typed line took up the fight, so that `undo` takes back the whole line.
        self._lines: list[range] = []
        # A record that is only opened and closed again is not rewritten.
        self._saved = (self.fight, self.fight.moment) if file.holds_fight else None

    @property
    def fight(self) -> Fight:
        return self.table.fight

    @property
    def seats(self) -> list[Seat]:
        return [tuple(names) for names in self.table.setup.people()]

    def seat_of(self, name: str) -> Seat:
        """The seat that plays a fighter. A bot's fighter is in nobody's."""
        return next((seat for seat in self.seats if name in seat), EVERYONE)

    def player_of(self, name: str) -> Visitor:
        """Whoever is at the keyboard for a fighter, or with none, for the whole table."""
        setup = self.table.setup
        own = (seat.token for seat in setup.seats if name in setup.named(seat.fighters))
        return setup.admit(next(own, setup.referee))

    # Saving

    def save(self) -> None:
        fight = self.fight
        if self._saved == (fight, fight.moment):
            return
        as_usual = fight.result is not None or self.seats == [(fight.name_of(0),)]
        record = fight.record_text() if as_usual else fight.record_text(people=self.seats)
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
        self._lines.append(range(began, self.fight.moment))
        self.save()

    # Going back

    def undo(self, name: str) -> None:
        """One person alone takes back any line. Among several, only a slip is taken back."""
        typed = [
            (moment, kind)
            for moment, kind, who in self.fight.moments()
            if kind != "move" or self.seat_of(who) != EVERYONE
        ]
        if not typed:
            raise FracasError("There is nothing to undo.")
        last, kind = typed[-1]
        if self.viewers.shared and (kind not in ("card", "die") or last + 1 < self.fight.moment):
            undoing.undo(self.table, self.player_of(name))
        else:
            play.rewind(self.table, next((line[0] for line in self._lines if last in line), last))
        self._lines = [line for line in self._lines if line[0] < self.fight.moment]
        self.viewers.went_back(self.fight.moment)
        self.save()

    # Drawing

    def draw_everyone(self, only: Sequence[str] | None = None) -> None:
        fighters = self.fight.view(log=False)["fighters"]
        mine = self.viewers.looking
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
            self.draw_everyone(self._facing(name) if few else None)
        hand = fight.view(name, log=False)["fighters"][name].get("hand", [])
        draw_hand(screen, hand, {o["card"].partition("=")[0] for o in options if "card" in o})
        if board and not hand:
            screen.say()
        screen.say(question["prompt"], "bold")
        draw_moves(screen, options, lambda move: fight.preview(name, move))

    def _facing(self, name: str) -> list[str] | None:
        """The fighter and whoever it is exchanging blows with, if the story ends in that."""
        latest = self.fight.story(name, self.fight.moment - 1)
        pairs = [[line.get("who", ""), line["target"]] for line in latest if "target" in line]
        return next((pair for pair in reversed(pairs) if name in pair), None)
