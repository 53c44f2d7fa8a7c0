"""A typed line as the moves that it means, or as the reason why it means none."""

from collections.abc import Iterator, Sequence
from typing import NoReturn

from fracas.engine import limits
from fracas.engine.errors import FracasError, IllegalMove
from fracas.engine.history.fight import Fight
from fracas.engine.model.sayings import listed
from fracas.session.typed.notation import Option, gathered, written
from fracas.session.typed.shorthand import WORD, Shorthand, card_in, words_of

# Enough for a verb, a name of several words, a card and a rider.
_LONGEST_MOVE = 12
_MOST_NAMED = 4


class AmbiguousMove(FracasError):
    """Words that could be more than one legal move. None is guessed at."""


class TypedMoves:
    """Reads lines for one fighter at one question. It plays nothing."""

    def __init__(self, fight: Fight, name: str) -> None:
        self._fight, self._name = fight, name
        self._verbs = fight.encounter.system.verbs
        self._shorthand = Shorthand([*fight.encounter.names, *(v.name for v in self._verbs)])
        self._asked: dict[tuple[str, ...], list[Option]] = {}

    def options(self, after: Sequence[str] = ()) -> list[Option]:
        """The moves that could follow these in the same choice."""
        if (key := tuple(after)) not in self._asked:
            question = self._fight.question(self._name, after)
            self._asked[key] = [] if question is None else question["options"]
        return self._asked[key]

    def exact(self, line: str) -> str | None:
        typed = line.casefold().split()
        return next(
            (o["text"] for o in self.options() if o["text"].casefold().split() == typed), None
        )

    def read(self, line: str) -> list[str]:
        """The pieces of one choice, in full."""
        if len(line) > limits.MOVE_LENGTH:
            raise IllegalMove(f"A line is at most {limits.MOVE_LENGTH} characters.")
        if move := self.exact(line):
            return [move]
        words, typed = words_of(line), WORD.findall(line)
        if not words:
            raise IllegalMove("No move was given. Type `help` to see how.")
        moves: list[str] = []
        while words:
            if not self.options(moves):
                raise IllegalMove(
                    f"The choice is complete after `{moves[-1]}`, so there is no place for "
                    f"`{' '.join(typed)}`."
                )
            length, meant = self._first_move(words, self.options(moves))
            if not meant or self._begins_illegal_move(words, length, moves):
                self._refuse(words, typed, moves)
            if len(meant) > 1:
                raise AmbiguousMove(_which(" ".join(typed[:length]), meant))
            moves.append(meant[0]["text"])
            words, typed = words[length:], typed[length:]
        return moves

    def _begins_illegal_move(self, words: Sequence[str], length: int, after: list[str]) -> bool:
        """`dodge 4S` is one wrong move, even where `dodge` alone would be a right one."""
        if length == len(words):
            return False
        if self._first_move(words, self._imagined(words, after))[0] > length:
            return True
        bare_verb = length == 1 and not card_in(words[0])
        return bare_verb and " " in self._first_move(words[:1], self.options(after))[1][0]["form"]

    def _first_move(self, words: Sequence[str], options: list[Option]) -> tuple[int, list[Option]]:
        for length in range(min(len(words), _LONGEST_MOVE), 0, -1):
            if meant := self._shorthand.meanings(words[:length], options):
                return length, meant
        return 0, []

    def _refuse(self, words: Sequence[str], typed: list[str], after: list[str]) -> NoReturn:
        """Spell out what was meant as far as can be, so that the rules can say what is wrong."""
        length, meant = self._first_move(words, self._imagined(words, after))
        if meant and (length == len(words) or card_in(words[length])):
            self._fight.preview(self._name, meant[0]["text"], after)
        elif card_in(words[0]) and not meant:
            raise IllegalMove(f"{typed[0].upper()} cannot be played now. {self._choices(after)}")
        self._fight.preview(self._name, " ".join(typed), after)
        raise IllegalMove(f"Cannot read `{' '.join(typed)}` as a move. {self._choices(after)}")

    def _choices(self, after: list[str]) -> str:
        return f"The moves are: {'; '.join(gathered(self.options(after)))}."

    def _imagined(self, words: Sequence[str], after: list[str]) -> list[Option]:
        """Moves, legal or not, with the first card and number typed. The likeliest come first."""
        legal = self.options(after)
        offered = list(dict.fromkeys(option["form"] for option in legal))
        named = [verb.form for verb in self._verbs if verb.name.startswith(words[0])]
        targets = [option["target"] for option in legal if "target" in option]
        card = next(filter(None, map(card_in, words)), None)
        number = next((word for word in reversed(words) if word.lstrip("-").isdecimal()), None)
        moves = []
        for form in dict.fromkeys([*offered, *named]):
            slots = form.split()
            for target in dict.fromkeys([*targets, *self._fight.encounter.names]):
                parts = {"T": target, "C": card, "H": card, "N": number, "W": None}
                filled = [parts.get(slot, slot) for slot in slots]
                if all(filled):
                    move = {"form": form, "target": target, "card": card, "number": number}
                    moves.append(move | {"text": " ".join(map(str, filled))})
                if "T" not in slots:
                    break
        return moves

    def completions(self, line: str) -> Iterator[tuple[int, Option, list[str]]]:
        """Each move that the line's last piece might become: its start, and the moves before."""
        words, starts = words_of(line), [word.start() for word in WORD.finditer(line)]
        unfinished = bool(WORD.fullmatch(line[-1:]))
        after: list[str] = []
        while len(line) <= limits.MOVE_LENGTH and (options := self.options(after)):
            length, meant = self._first_move(words, options)
            done = len(meant) == 1 and length == len(words) and not unfinished
            if not done and (found := self._shorthand.openings(words, options)):
                yield from ((starts[0] if words else len(line), o, after) for o in found)
                return
            if len(meant) != 1:
                return
            after, words, starts = [*after, meant[0]["text"]], words[length:], starts[length:]


def _which(typed: str, meant: list[Option]) -> str:
    ways = [written(option) for option in meant] if len(meant) <= _MOST_NAMED else gathered(meant)
    return f"`{typed}` is ambiguous. Say which: {listed([f'`{way}`' for way in ways], 'or')}."
