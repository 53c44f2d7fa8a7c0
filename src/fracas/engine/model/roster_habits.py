"""What a game tells the importer about the rosters that its players write."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol


class Reading(Protocol):
    """One reading of a roster, which reports all that it assumed."""

    options: Mapping[str, str]

    def assume(self, note: str) -> None:
        """Tell of a doubt."""

    def keep(self, words: str) -> None:
        """Put words in the fighter's notes: they may matter, and no field holds them."""

    def leave(self, words: str) -> None:
        """Set aside words that are understood, and play no part in a fight."""

    def own_row(self, table: str, words: str) -> str | None:
        """The row of that name, if the encounter adds one to a table such as its weapons."""


class RosterHabits(NamedTuple):
    """How a game's players write their rosters. Without it, columns are the sheet's own fields.

    Keys that start with `_` carry evidence from `read_line` and `read_row` to `settle`. A list
    under `each` gives the fields in which the members of a `count` differ.
    """

    # The field that a heading stands for, given in lower case with only its letters and digits.
    # "" is a heading that the game knows and has no use for.
    column: Callable[[str], str | None] = lambda _: None
    # Turns a row's cells, by field, into fields. Raises ValueError with the cause.
    read_row: Callable[[dict[str, Any], Reading], dict[str, Any]] = lambda cells, _: cells
    # Takes a Foundry VTT actor's own data and its items. Gives cells, or raises ValueError.
    read_actor: Callable[[Mapping[str, Any], Sequence[Any]], dict[str, Any]] | None = None
    # Whether a line with no label goes on with the fighter above it.
    continues: Callable[[str], bool] = lambda _: False
    # Changes the entries in place, where only the whole roster can say what they mean.
    settle: Callable[[Sequence[tuple[dict[str, Any], Reading]], Reading], None] = lambda *_: None
    # The choices of each option that `Reading.options` may hold.
    options: Mapping[str, Sequence[str]] = {}
    # What a field written beside a `line` displaces from it, other than itself.
    displaces: Mapping[str, Sequence[str]] = {}
    # Fields that follow from a checked sheet, which `import --json` adds for other programs.
    implied: Callable[[Any], dict[str, Any]] = lambda _: {}
