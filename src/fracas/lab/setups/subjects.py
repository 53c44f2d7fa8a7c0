"""The fights that stand for a whole system, or for one encounter."""

from collections.abc import Mapping
from typing import Any

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.model.system import System
from fracas.files.encounters import load, with_rules
from fracas.files.examples import examples_of
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import Arm, Bots, Setup, Source, system_or_encounter


class Subject:
    def __init__(self, named: Source | System, rules: Mapping[str, Any] | None) -> None:
        found = system_or_encounter(named)
        self.title, self.whole_system = found.title, isinstance(found, System)
        if isinstance(found, System):
            self.examples = _examples(found, rules)
        else:
            self.examples = {"this encounter": with_rules(found, rules)}
        # The duel and the party, or the one encounter.
        self.main = dict(list(self.examples.items())[:2])
        self.first = next(iter(self.examples.values()))
        self.system = self.first.system

    def arms(self, bots: Bots, rules: Mapping[str, Any] | None = None) -> dict[str, Arm]:
        """Every example, and for a system, pairings too. `rules` are left off where they fail."""
        found: dict[str, Setup] = {}
        for name, example in self.examples.items():
            try:
                found[name] = Setup(with_rules(example, rules), bots)
            except FracasError:
                found[name] = Setup(example, bots)
        first = next(iter(found.values())).encounter
        return {**found, **(matchups.pairings(first, bots) if self.whole_system else {})}

    def mirrors(self) -> dict[str, Encounter]:
        """Duels between equals: the first example's first fighter, and a beginner."""
        lead = matchups.entries_of(self.first, self.first.sides[0])[0]
        found = {f"{lead['name']} against a double": matchups.mirror(self.first, lead)}
        if self.whole_system and (green := matchups.beginner(self.first)) is not None:
            found["two beginners"] = matchups.mirror(self.first, green)
        return found

    def warnings(self) -> list[str]:
        return [] if self.whole_system else self.first.warnings()

    def left_out(self) -> list[str]:
        return [] if self.whole_system else self.first.left_out()


def _examples(system: System, rules: Mapping[str, Any] | None) -> dict[str, Encounter]:
    """Those that leave the cards and dice to chance."""
    loaded = {name: load(name, rules) for name in examples_of(system)}
    free = {name: example for name, example in loaded.items() if not example.fixes_luck}
    if not free:
        raise FracasError(f"{system.title} has no examples to play. Give it an encounter file.")
    return free
