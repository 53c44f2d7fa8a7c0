"""What a table keeps beside its record with every move: question ids, undos and a summary."""

from typing import Any

from fracas.session.seating import Kept


class Undo(Kept):
    """An answer that may still be taken back: the fighter's last so many moves."""

    fighter: str
    question: str
    pieces: int
    sealed: bool


class Progress(Kept):
    # A question's id is made of the rewinds and rulings so far and its own fighter's answers.
    # Nothing in it counts what anybody else has sealed.
    upsets: int = 0
    answers: dict[str, int] = {}  # noqa: RUF012
    entered: int = 0
    # By seat id, or "referee".
    undos: dict[str, Undo] = {}  # noqa: RUF012

    moment: int = 0
    chance_place: int = 0

    # For listing and waking tables without replaying them.
    round: int = 1
    result: dict[str, Any] | None = None
    waiting: list[str] = []  # noqa: RUF012
    # When the fight last changed. A new name or a rematch does not count.
    updated: float = 0

    def question_id(self, who: int, name: str) -> str:
        return f"{self.upsets}.{who}.{self.answers.get(name, 0)}"

    def wanted_id(self) -> str:
        return f"{self.upsets}-{self.entered}"

    def answered(self, name: str) -> "Progress":
        return self.but(answers=self.answers | {name: self.answers.get(name, 0) + 1})

    def upset(self) -> "Progress":
        """Every question so far goes stale."""
        return self.but(upsets=self.upsets + 1, answers={}, entered=0, undos={})


def asked_of(question: str) -> int | None:
    """The place of the fighter that a question's id belongs to."""
    parts = question.split(".")
    return int(parts[1]) if len(parts) == 3 and parts[1].isdecimal() else None
