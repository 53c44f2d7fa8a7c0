"""Puts one question to a person, and goes on asking until the fight has moved."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches

from fracas.cli.terminal.asides import ASIDES, aside_in
from fracas.cli.terminal.keyboard import Suggest, Suggestion
from fracas.cli.terminal.move_list import written
from fracas.cli.terminal.onlookers import EVERYONE
from fracas.cli.terminal.seats import Seat
from fracas.cli.terminal.shorthand import WORD
from fracas.cli.terminal.sitting import Sitting
from fracas.cli.terminal.typed_moves import TypedMoves
from fracas.engine.errors import FracasError
from fracas.engine.model.sayings import counted

_IN_PUBLIC = [ASIDES[word] for word in ("why", "look", "log", "rules", "undo", "quit")]


class Asking:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._last_to_type = ""
        # The moment at which a choice was left part made, when the board need not be redrawn.
        self._mid_choice = -1

    def for_move(self, name: str) -> None:
        sitting = self._sitting
        fight, seat = sitting.fight, sitting.seat_of(name)
        question = fight.question(name)
        assert question is not None
        secret = question["sealed"] or "hand" in fight.view(name, log=False)["fighters"][name]
        if not self._hand_over(seat, secret):
            return
        overlooked = secret and sitting.onlookers.looking != seat
        if overlooked:
            # With no screen to wipe, secrets are shown only on request.
            sitting.screen.say(f"{name} to choose. `look` shows the hand and the moves.")
        else:
            sitting.draw_question(name, board=self._mid_choice != fight.moment)
        typed = TypedMoves(fight, name)
        lone = [option["text"] for option in typed.options()] == ["decline"]

        def answer(line: str) -> None:
            if not line and not lone:
                return
            try:
                moves = typed.read(line or "decline")
            except FracasError as error:
                close = get_close_matches(line.casefold()[:20], ASIDES, n=1, cutoff=0.7)
                if close and "Did you mean" not in str(error):
                    raise FracasError(f"{error} Or did you mean `{close[0]}`?") from None
                raise
            goes_on = typed.options(moves)
            fight.play(name, *moves)
            self._mid_choice = fight.moment if goes_on else -1

        def suggest(line: str) -> Iterator[Suggestion]:
            for start, option, after in typed.completions(line):
                preview = fight.preview(name, option["text"], after)
                yield Suggestion(start, option["text"], written(option), preview)
            yield from _suggest_asides(line)

        tip = "a move, Tab to list them, or help"
        if lone or question["picks"] > 1:
            tip = "Enter to decline" if lone else f"{question['picks']} cards on one line, or auto"
        self._converse(name, name, answer, suggest, tip, not overlooked, typed.exact)

    def for_outcomes(self) -> None:
        """In a manual fight, ask the table which cards or dice came up."""
        sitting = self._sitting
        fight, wanted = sitting.fight, sitting.fight.wanted
        assert wanted is not None
        name, count = wanted["fighter"], wanted["count"]
        seat = sitting.seat_of(name)
        if not self._hand_over(seat, wanted["secret"]):
            return
        dice = wanted["kind"] == "die"
        due = f"{count}d{wanted['sides']}" if dice else counted(count, "card")
        sitting.screen.say(f"{'Roll' if dice else 'Draw'} {due} for {name}.", "bold")

        def answer(line: str) -> None:
            outcomes = WORD.findall(line)
            if len(outcomes) > count:
                raise FracasError(f"That is {len(outcomes)}, and {name} needs only {due}.")
            fight.enter(*outcomes)

        tip = "one number for each die" if dice else "rank then suit, like 10s qh jk"
        echo = not (wanted["secret"] and sitting.onlookers.shared)
        self._converse("dice" if dice else "cards", "", answer, _suggest_asides, tip, echo)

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
        sitting = self._sitting
        fight, began = sitting.fight, sitting.fight.moment
        while sitting.fight is fight and fight.moment == began:
            line = sitting.keyboard.read(label, sitting.onlookers.looking, suggest, tip, echo)
            try:
                if not is_move(line) and (asked := aside_in(line)):
                    asked[0].act(sitting, name, asked[1])
                else:
                    answer(line)
            except FracasError as error:
                sitting.screen.say(str(error), "red")
            if fight.moment != began:
                self._last_to_type = name
                sitting.note_line(began)

    def _hand_over(self, seat: Seat, secret: bool) -> bool:
        """Give the screen to those who may see what comes next. False if a move was undone."""
        sitting = self._sitting
        onlookers, fight = sitting.onlookers, sitting.fight
        if not onlookers.shared or onlookers.looking == seat:
            onlookers.catch_up(fight)
            return True
        onlookers.look_together()
        onlookers.catch_up(fight)
        private = secret or onlookers.has_secret_news(fight, seat)
        if seat == EVERYONE or not private or not sitting.keyboard.live:
            return True
        while line := sitting.keyboard.read_unseen(f"Pass the keyboard to {seat[0]}, then Enter "):
            asked = aside_in(line)
            try:
                if asked is None or asked[0] not in _IN_PUBLIC:
                    raise FracasError("Press Enter alone, or type why, look, log, undo or quit.")
                asked[0].act(
                    sitting, self._last_to_type if asked[0] is ASIDES["undo"] else "", asked[1]
                )
            except FracasError as error:
                sitting.screen.say(str(error), "red")
            if sitting.fight is not fight:
                return False
        onlookers.look_alone(fight, seat)
        self._mid_choice = -1
        return True


def _suggest_asides(line: str) -> Iterator[Suggestion]:
    for word, aside in ASIDES.items():
        if word.startswith(line.casefold()):
            yield Suggestion(0, word, word, aside.meaning)
