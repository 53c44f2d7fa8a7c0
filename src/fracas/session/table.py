"""One table: a fight, who sits at it, and what they may still take back."""

from collections.abc import Callable
from typing import Any

from fracas.engine.history.fight import Fight
from fracas.session.progress import Progress
from fracas.session.seating import Runner, Setup, Visitor


class Table:
    def __init__(self, setup: Setup, progress: Progress, fight: Fight | None, id: str = "") -> None:
        self.id, self.setup, self.progress, self._fight = id, setup, progress, fight
        # Goes up when lines are taken out of the story, so that screens are sent it afresh.
        self.edition = 0
        # Whatever has been worked out since the last change.
        self.memo: dict[Any, Any] = {}
        self.trouble: str | None = None
        # Each open screen's visitor, by the event that wakes it.
        self.watchers: dict[Any, Visitor] = {}
        # Gives the table's own token for one of its campaign's.
        self.exchange: Callable[[Setup, str], str] = lambda _, token: token

    @property
    def fight(self) -> Fight:
        """Of a `StoredTable`, only while it is held."""
        assert self._fight is not None
        return self._fight

    @property
    def veiled(self) -> list[str]:
        """A rewind may have taken a veiled side out of the fight."""
        return [side for side in self.setup.veiled if side in self.fight.encounter.sides]

    def veiled_from(self, visitor: Visitor) -> list[str]:
        return [] if visitor.role == "referee" else self.veiled

    def admit(self, token: str, peek: bool = True) -> Visitor:
        return self.setup.admit(self.exchange(self.setup, token), peek)._replace(token=token)

    def extras(self) -> dict[str, Any]:
        """What a special kind of table adds to every view."""
        return {}

    @property
    def asking(self) -> bool:
        return not self.setup.archived

    def runner(self, name: str) -> Runner:
        return self.setup.runners.get(self.fight.id_of(name), "bot")

    def question_id(self, name: str) -> str:
        return self.progress.question_id(self.fight.id_of(name), name)

    def is_asked(self, name: str, question: str) -> bool:
        return name in self.fight.waiting and self.question_id(name) == question

    def turn_back_to(self, fight: Fight) -> None:
        if len(fight.lines) != len(self.fight.lines):
            self.edition += 1
        self._fight = fight

    def upset(self) -> None:
        """After a ruling or a rewind, questions go stale and fighters may have come or gone."""
        self.progress = self.progress.upset()
        self.setup = self.setup.among(self.fight.encounter.names)
