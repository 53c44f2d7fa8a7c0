"""What happens in a fight, as data, and whoever listens to it."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.cards import Card
from fracas.engine.core.moves import Who
from fracas.engine.core.piles import PileId
from fracas.engine.core.rule import Rule


@final
class Event:
    """With a `secret` pile, `cards` are only for those who may see it. The rest is public."""

    def __init__(
        self,
        rule: Rule,
        kind: str,
        who: Who,
        target: Who,
        cards: list[Card],
        number: i64,
        detail: Any,
        secret: PileId,
    ) -> None:
        self.rule: Final = rule
        self.kind: Final = kind
        self.who: Final = who
        self.target: Final = target
        self.cards: Final = cards
        self.number: Final = number
        self.detail: Final = detail
        self.secret: Final = secret


@mypyc_attr(allow_interpreted_subclasses=True)
class Witness:
    """Listens to a game. A game with no witness makes no events."""

    def hear(self, game: Any, event: Event) -> None:
        self.cite(event.rule)

    def cite(self, rule: Rule) -> None:
        """A rule has had its effect."""

    def round_starts(self, game: Any) -> None:
        """No step is under way, so the position is plain data."""
