"""Random switches and rosters to run the battery on."""

import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import Any

from fracas.engine.history.fight import Encounter
from fracas.engine.model.registry import find_system
from fracas.engine.model.roster import CommonFields
from fracas.engine.model.system import System
from fracas.files.encounters import load
from fracas.files.examples import examples_of
from fracas.testing.checks import check_fight

SheetMaker = Callable[[Random], dict[str, Any]]


class _Chance:
    """Makes a character at random."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def below(self, limit: int) -> int:
        return self.random.randrange(limit)

    def choose(self, question: str, options: Sequence[str]) -> int:
        return self.below(len(options))

    def say(self, text: str) -> None:
        """Nobody is listening."""


@cache
def switch_values(system: System) -> dict[str, list[Any]]:
    """The switches whose values can be listed."""
    return {one["name"]: one["values"] for one in system.switches.described() if one["values"]}


@cache
def _known_sheets(system: System) -> list[dict[str, Any]]:
    entries = [entry for name in examples_of(system) for entry in load(name).data()["fighter"]]
    if system.bestiary is not None:
        entries += tomllib.loads(system.bestiary.read_text(encoding="utf-8"))["fighter"]
    return [
        {k: v for k, v in entry.items() if k not in CommonFields.model_fields} for entry in entries
    ]


def _any_sheet(system: System, random: Random, sheet: SheetMaker | None) -> dict[str, Any]:
    source = random.randrange(4)
    if sheet is not None and source < 2:
        return sheet(random)
    if system.create is not None and source == 2:
        return system.create(_Chance(random))
    return random.choice(_known_sheets(system))


def random_encounter(
    system_id: str,
    random: Random,
    sheet: SheetMaker | None = None,
    max_rounds: int = 8,
    size: int = 0,
) -> Encounter:
    """`size` fighters, or else two to six, on two or three sides, under random switches.

    Sheets come from the system's examples, bestiary and character creation, and from `sheet`.
    """
    system = find_system(system_id)
    rules = {name: random.choice(values) for name, values in switch_values(system).items()}
    fighters = [
        {
            "name": f"Fighter {place + 1}",
            "side": "ab"[place] if place < 2 else random.choice("aabbc"),
            "targeting": random.choice(["focus", "spread", "random"]),
            **_any_sheet(system, random, sheet),
        }
        for place in range(size or random.choice([2, 2, 3, 4, 6]))
    ]
    rules["max_rounds"] = max_rounds
    return Encounter({"system": system_id, "rules": rules, "fighter": fighters})


def run_battery(system_id: str, sheet: SheetMaker | None = None, fights: int = 20) -> None:
    """`check_fight` on random encounters. It is seeded: every run tries the same ones."""
    from hypothesis import HealthCheck, Phase, given, settings, strategies

    @settings(
        max_examples=fights,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategies.integers(0, 2**32), strategies.booleans())
    def every_check_holds(seed: int, rulings: bool) -> None:
        check_fight(random_encounter(system_id, Random(seed), sheet), seed, rulings=rulings)

    every_check_holds()
