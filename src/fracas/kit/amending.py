"""A game that is an installed one, but for a rule or two."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fracas.engine.core.rule import Rule
from fracas.engine.model.registry import find_system
from fracas.engine.model.system import System


def amended(system_id: str, *, id: str, rules: Sequence[Rule] = (), **fields: Any) -> System:
    """`fields` are `System`'s, such as `instead`. Each of `rules` replaces its namesake, if any.

    `sayings` are added to the game's own. Its examples, variants and lessons are not inherited.
    """
    base = find_system(system_id)
    rulebook = {rule.name: rule for rule in [*base.rulebook, *rules]}
    own: dict[str, Any] = {"examples": None, "variants": None, "lessons": None} | fields
    own["sayings"] = {**base.sayings, **fields.get("sayings", {})}
    return replace(base, id=id, rulebook=list(rulebook.values()), **own)
