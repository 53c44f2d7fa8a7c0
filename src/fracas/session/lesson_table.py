"""A table at which a lesson is taken. Nothing of it is stored, and no bot moves unbidden."""

import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from fracas.engine.history.fight import Fight
from fracas.files.lessons import Lesson
from fracas.session import play
from fracas.session.learning import Learning
from fracas.session.needs import Run, Store, Writing
from fracas.session.progress import Progress
from fracas.session.refusals import Refused
from fracas.session.seating import Setup, Visitor
from fracas.session.stored_table import StoredTable


class LessonTable(StoredTable):
    def __init__(self, table_id: str, lesson: Lesson, store: Store, run: Run) -> None:
        self.learning = Learning(lesson)
        setup = Setup.of(self.learning.fight, [[lesson.you]])
        super().__init__(table_id, setup, Progress(), store, run, lambda _: None)
        self._show()

    @asynccontextmanager
    async def held(self, visitor: Visitor | None = None) -> AsyncIterator[Fight]:
        async with self._lock:
            self._used = time.monotonic()
            yield self.fight

    @asynccontextmanager
    async def change(self, visitor: Visitor | None = None) -> AsyncIterator[Writing]:
        if visitor is not None:
            raise Refused("conflict", "A lesson goes only by its steps.")
        yield self.store.writing(self.id)

    async def answer(self, visitor: Visitor, question: str, moves: Sequence[str]) -> bool:
        async with self.held():
            play.asked(self, visitor, question)
            self.learning.choose(moves)
            self._show()
        return True

    async def go_on(self, seen: int) -> None:
        """`seen` is the view's `lesson.id`, so that asking twice moves on once."""
        async with self.held():
            if seen != self.progress.upsets:
                return
            if self.learning.finished and (following := self.learning.following):
                self.learning = Learning(following)
                fresh = Setup.of(self.learning.fight, [[following.you]])
                self.setup = fresh.but(seats=[fresh.seats[0].but(token=self.setup.seats[0].token)])
            self.learning.go_on()
            self.edition += 1
            self._show()

    def _show(self) -> None:
        self._fight, self.memo = self.learning.fight, {}
        self.progress = self.progress.upset()
        self.stir()

    @property
    def asking(self) -> bool:
        return self.learning.verdict is None

    def extras(self) -> dict[str, Any]:
        return {"lesson": self.learning.described() | {"id": self.progress.upsets}}
