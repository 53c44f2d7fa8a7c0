"""Puts one question to a person, and goes on asking until the fight has moved."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches

from fracas.cli.terminal.commands import COMMANDS, command_in
from fracas.cli.terminal.screen import Suggest, Suggestion
from fracas.cli.terminal.shell import Shell
from fracas.cli.terminal.viewers import EVERYONE, Seat
from fracas.engine.errors import FracasError
from fracas.engine.model.sayings import counted
from fracas.session import play
from fracas.session.typed.notation import written
from fracas.session.typed.reading import TypedMoves
from fracas.session.typed.shorthand import WORD

_IN_PUBLIC = [COMMANDS[word] for word in ("why", "look", "log", "rules", "undo", "quit")]


class Asking:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._last_to_type = ""
        # The moment at which a choice was left part made, when the board need not be redrawn.
        self._mid_choice = -1

    def for_move(self, name: str) -> None:
        shell = self._shell
        fight, seat = shell.fight, shell.seat_of(name)
        question = fight.question(name)
        assert question is not None
        secret = question["sealed"] or "hand" in fight.view(name, log=False)["fighters"][name]
        if not self._hand_over(seat, secret):
            return
        overlooked = secret and shell.viewers.looking != seat
        if overlooked:
            # With no screen to wipe, secrets are shown only on request.
            shell.screen.say(f"{name} to choose. `look` shows the hand and the moves.")
        else:
            shell.draw_question(name, board=self._mid_choice != fight.moment)
        typed = TypedMoves(fight, name)
        lone = [option["text"] for option in typed.options()] == ["decline"]

        def answer(line: str) -> None:
            if not line and not lone:
                return
            try:
                moves = typed.read(line or "decline")
            except FracasError as error:
                words = [*COMMANDS, *(verb.name for verb in fight.system.verbs)]
                close = get_close_matches(line.casefold()[:20], words, n=1, cutoff=0.7)
                if close and close[0] in COMMANDS:
                    raise FracasError(f"{error} Or did you mean `{close[0]}`?") from None
                raise
            goes_on = typed.options(moves)
            play.answer(shell.table, shell.player_of(name), name, moves)
            self._mid_choice = fight.moment if goes_on else -1

        def suggest(line: str) -> Iterator[Suggestion]:
            for start, option, after in typed.completions(line):
                preview = fight.preview(name, option["text"], after)
                yield Suggestion(start, option["text"], written(option), preview)
            yield from _suggest_commands(line)

        tip = "a move, Tab to list them, or help"
        if lone or question["picks"] > 1:
            tip = "Enter to decline" if lone else f"{question['picks']} cards on one line, or auto"
        self._converse(name, name, answer, suggest, tip, not overlooked, typed.exact)

    def for_outcomes(self) -> None:
        """In a manual fight, ask the table which cards or dice came up."""
        shell = self._shell
        wanted = shell.fight.wanted
        assert wanted is not None
        name, count = wanted["fighter"], wanted["count"]
        seat = shell.seat_of(name)
        if not self._hand_over(seat, wanted["secret"]):
            return
        dice = wanted["kind"] == "die"
        due = f"{count}d{wanted['sides']}" if dice else counted(count, "card")
        shell.screen.say(f"{'Roll' if dice else 'Draw'} {due} for {name}.", "bold")

        def answer(line: str) -> None:
            outcomes = WORD.findall(line)
            if len(outcomes) > count:
                raise FracasError(f"That is {len(outcomes)}, and {name} needs only {due}.")
            play.enter(shell.table, shell.player_of(""), outcomes)

        tip = "one number for each die" if dice else "rank then suit, like 10s qh jk"
        echo = not (wanted["secret"] and shell.viewers.shared)
        self._converse("dice" if dice else "cards", "", answer, _suggest_commands, tip, echo)

    def _converse(
        self,
        label: str,
        name: str,
        answer: Callable[[str], None],
        suggest: Suggest,
        tip: str,
        echo: bool,
        is_move: Callable[[str], object] = lambda _: False,
    ) -> None:
        shell = self._shell
        fight, began = shell.fight, shell.fight.moment
        while shell.fight is fight and fight.moment == began:
            line = shell.keyboard.read(label, shell.viewers.looking, suggest, tip, echo)
            try:
                if not is_move(line) and (asked := command_in(line)):
                    asked[0].act(shell, name, asked[1])
                else:
                    answer(line)
            except FracasError as error:
                shell.screen.say(str(error), "red")
            if fight.moment != began:
                self._last_to_type = name
                shell.note_line(began)

    def _hand_over(self, seat: Seat, secret: bool) -> bool:
        """Give the screen to those who may see what comes next. False if a move was undone."""
        shell = self._shell
        viewers, fight = shell.viewers, shell.fight
        if not viewers.shared or viewers.looking == seat:
            viewers.catch_up(fight)
            return True
        viewers.look_together()
        viewers.catch_up(fight)
        private = secret or viewers.has_secret_news(fight, seat)
        if seat == EVERYONE or not private or not shell.keyboard.live:
            return True
        while line := shell.keyboard.read_unseen(f"Pass the keyboard to {seat[0]}, then Enter "):
            asked = command_in(line)
            try:
                if asked is None or asked[0] not in _IN_PUBLIC:
                    raise FracasError("Press Enter alone, or type why, look, log, undo or quit.")
                asked[0].act(
                    shell, self._last_to_type if asked[0] is COMMANDS["undo"] else "", asked[1]
                )
            except FracasError as error:
                shell.screen.say(str(error), "red")
            if shell.fight is not fight:
                return False
        viewers.look_alone(fight, seat)
        self._mid_choice = -1
        return True


def _suggest_commands(line: str) -> Iterator[Suggestion]:
    for word, command in COMMANDS.items():
        if word.startswith(line.casefold()):
            yield Suggestion(0, word, word, command.meaning)
