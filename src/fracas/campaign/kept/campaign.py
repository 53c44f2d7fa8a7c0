"""One campaign: its parts, and what has been done to them since it was copied."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from fracas.campaign.kept.parts import KINDS, Character, Heading, Part, Player, Prepared
from fracas.engine.errors import Fault, FracasError
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Switches
from fracas.engine.model.registry import find_system
from fracas.engine.model.system import System

P = TypeVar("P", bound=Part)

_CALLED = {Player: "player", Character: "character", Prepared: "encounter"}


def refusal(code: str, cause: str) -> FracasError:
    """`code` is `not_found`, `forbidden`, `conflict` or `stale`."""
    return FracasError(Fault(cause, code=code))


def check_version(seen: int | None, stored: int, what: str) -> None:
    if seen is not None and seen != stored:
        raise refusal("stale", f"{what} was changed elsewhere since you opened it.")


class Campaign:
    """Change a `copy`, store what it has `touched`, and only then let it replace the original."""

    def __init__(self, parts: Iterable[Part] = ()) -> None:
        self._parts: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        for part in parts:
            self._parts[part.KIND][part.id] = part
        # By kind and id, the new part, or None for one that was dropped.
        self.touched: dict[tuple[str, str], Part | None] = {}

    def copy(self) -> "Campaign":
        twin = Campaign()
        twin._parts = {kind: dict(parts) for kind, parts in self._parts.items()}
        return twin

    @property
    def heading(self) -> Heading:
        return self.all(Heading)[0]

    @property
    def system(self) -> System:
        return find_system(self.heading.system)

    @cached_property
    def switches(self) -> Switches:
        return checked(self.system.switches, self.heading.rules, "The campaign's rules")

    def all(self, kind: type[P]) -> list[P]:
        """In the order that they were made."""
        return list(self._parts[kind.KIND].values())

    def get(self, kind: type[P], part_id: str | None) -> P | None:
        return self._parts[kind.KIND].get(part_id or "")

    def find(self, kind: type[P], part_id: str) -> P:
        if (part := self.get(kind, part_id)) is None:
            called = _CALLED.get(kind, kind.__name__.lower())
            raise refusal("not_found", f"This campaign has no such {called}.")
        return part

    def put(self, part: P) -> P:
        parts = self._parts[part.KIND]
        if part.id not in parts and len(parts) >= part.MOST:
            raise refusal("conflict", f"A campaign holds at most {part.MOST:,} {part.KIND}.")
        parts[part.id] = self.touched[part.KIND, part.id] = part
        if isinstance(part, Heading):
            vars(self).pop("switches", None)
        return part

    def drop(self, part: Part) -> None:
        del self._parts[part.KIND][part.id]
        self.touched[part.KIND, part.id] = None
