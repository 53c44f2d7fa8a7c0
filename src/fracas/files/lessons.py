"""Lessons: a set position, a sentence, and one thing to do. `docs/lessons.md` gives the format."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import Field

from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form, Name, Note, Whole
from fracas.engine.model.system import System
from fracas.files.decoding import decode
from fracas.files.encounters import from_data
from fracas.files.toml_text import parse_toml

VERSION = 1


class Step(Form):
    say: Note
    play: list[Note] = Field(min_length=1)
    then: list[Note] = Field([])
    done: Note
    wrong: Note
    mistakes: dict[str, Note] = Field({})


class _File(Form):
    version: Whole = Field(VERSION, ge=1, le=VERSION)
    title: Name
    rules: list[Name] = Field(min_length=1)
    you: Name
    setup: list[Note] = Field([])
    encounter: dict[str, Any]
    step: list[Step] = Field(min_length=1)


class Verdict(NamedTuple):
    """`fight` is where the moves and the replies to them led. After wrong ones, take it back."""

    right: bool
    text: str
    fight: Fight


class Lesson(NamedTuple):
    """`you` is the learner's fighter, and `rules` the names of the rules that it teaches."""

    system: str
    name: str
    title: str
    rules: list[str]
    you: str
    setup: list[str]
    encounter: Encounter
    steps: list[Step]

    def start(self) -> Fight:
        """The fight at the first step."""
        fight = self.encounter.start(seed=1)
        self._play_on(fight, self.setup, strictly=True, far=True)
        return fight

    def judge(self, fight: Fight, step: int, moves: Sequence[str]) -> Verdict:
        """Play the learner's choice, and the replies to it, on a copy of the fight."""
        after, task = fight.copy(), self.steps[step]
        after.play(self.you, *moves)
        # As the engine spells them.
        made = [what for kind, _, what in after.history[fight.moment :] if kind == "move"]
        right = any(_matches(made, wanted) for wanted in task.play)
        self._play_on(after, task.then, strictly=False, far=right and step + 1 < len(self.steps))
        if right:
            return Verdict(True, task.done, after)
        known = sorted((key for key in task.mistakes if _matches(made, key)), key=len)
        return Verdict(False, task.mistakes[known[-1]] if known else task.wrong, after)

    def answer(self, fight: Fight, step: int) -> list[str]:
        """The pieces of a right choice, for a learner who asks to be shown."""
        wanted = self.steps[step].play[0].split(", ")
        made: list[str] = []
        while question := fight.question(self.you, made):
            texts = [option["text"] for option in question["options"]]
            if len(made) >= len(wanted) and "decline" not in texts:
                break
            piece = wanted[len(made)] if len(made) < len(wanted) else "decline"
            fitting = [text for text in texts if _matches([text], piece)]
            if not fitting and len(made) < len(wanted):
                raise FracasError(f"The lesson {self.name}, step {step + 1}: {piece!r} is no move.")
            made.append(piece if piece in texts else (fitting or texts)[0])
        return made

    def _play_on(self, fight: Fight, script: Sequence[str], *, strictly: bool, far: bool) -> None:
        """The scripted moves while they fit, and then tacticians until the learner is asked.

        Unless it is to go `far`, it stops at another's turn, so that the result stays in view.
        """
        for line in script:
            name, _, moves = line.partition(": ")
            for move in moves.split(", "):
                if strictly or move in fight.moves(name):
                    fight.play(name, move)
        bot = fight.system.tactician(fight.encounter.lineup.rules)
        while others := [name for name in fight.waiting if self.you not in fight.waiting]:
            if not far and fight.seal is None and "pass" in fight.moves(others[0]):
                return
            fight.play(others[0], fight.ask(others[0], bot))


def _matches(made: Sequence[str], wanted: str) -> bool:
    """Each piece wanted may be only a move's first words. Pieces after those are left open."""
    pieces = [piece.casefold().split() for piece in wanted.split(", ")]
    return len(made) >= len(pieces) and all(
        move.casefold().split()[: len(piece)] == piece
        for move, piece in zip(made, pieces, strict=False)
    )


@cache
def lessons_of(system: System) -> list[Lesson]:
    """In the order of their files' names. A leading number is no part of a lesson's name."""
    folder = system.lessons
    files = sorted(folder.iterdir(), key=str) if folder is not None and folder.is_dir() else []
    return [_read(system, f.name, f.read_bytes()) for f in files if f.name.endswith(".toml")]


def _read(system: System, file_name: str, content: bytes) -> Lesson:
    try:
        file = checked(_File, parse_toml(decode(content)[0]), "The lesson", error=FracasError)
        encounter = from_data({"system": system.id, "title": file.title, **file.encounter})
        known = {"rules": [rule.name for rule in encounter.rulebook()], "you": encounter.names}
        for key, name in [("you", file.you), *(("rules", rule) for rule in file.rules)]:
            if name not in known[key]:
                raise FracasError(f"{key}: there is no {name!r}. {nearest(name, known[key])}")
    except FracasError as error:
        raise FracasError(f"{system.id}, lessons/{file_name}: {error}") from None
    name = file_name.removesuffix(".toml").lstrip("0123456789").removeprefix("-")
    return Lesson(
        system.id, name, file.title, file.rules, file.you, file.setup, encounter, file.step
    )


def find_lesson(system: System, name: str) -> Lesson:
    lessons = {lesson.name: lesson for lesson in lessons_of(system)}
    if name.casefold() not in lessons:
        raise FracasError(f"{system.title} has no lesson {name[:40]!r}. {nearest(name, lessons)}")
    return lessons[name.casefold()]
