"""A learner's way through a lesson, for the terminal and the browser alike."""

from collections.abc import Sequence
from typing import Any

from fracas.engine.errors import FracasError
from fracas.files.lessons import Lesson, Verdict, lessons_of


class Learning:
    """A choice gets a `verdict`. Going on then takes a wrong one back, or sets the next step."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.step = lesson, 0
        self._before = lesson.start()
        self.fight = self._before
        self.verdict: Verdict | None = None

    @property
    def finished(self) -> bool:
        return bool(self.verdict and self.verdict.right and self.step + 1 == len(self.lesson.steps))

    @property
    def following(self) -> Lesson | None:
        lessons = lessons_of(self.fight.system)
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None)

    def choose(self, moves: Sequence[str]) -> Verdict:
        if self.verdict is not None:
            raise FracasError("That step has been played.")
        self.verdict = self.lesson.judge(self._before, self.step, moves)
        self.fight = self.verdict.fight
        return self.verdict

    def go_on(self) -> None:
        if self.verdict is None or self.finished:
            return
        if self.verdict.right:
            self.step, self._before = self.step + 1, self.fight
        self.fight, self.verdict = self._before, None

    def answer(self) -> list[str]:
        return self.lesson.answer(self._before, self.step)

    def described(self) -> dict[str, Any]:
        lesson, verdict, following = self.lesson, self.verdict, self.following
        return {
            "name": lesson.name,
            "title": lesson.title,
            "step": self.step + 1,
            "steps": len(lesson.steps),
            "say": lesson.steps[self.step].say,
            "verdict": verdict and {"right": verdict.right, "text": verdict.text},
            "finished": self.finished,
            "next": following and following.title,
        }
