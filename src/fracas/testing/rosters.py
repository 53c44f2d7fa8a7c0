"""Random switches and rosters to run the battery on."""

import tomllib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Switches
from fracas.engine.model.registry import find_system
from fracas.engine.model.roster import CommonFields
from fracas.engine.model.system import System
from fracas.files.encounters import load
from fracas.files.examples import examples_of
from fracas.testing.checks import check_fight

SheetMaker = Callable[[Random], dict[str, Any]]
_TRIES = 50


class _Chance:
    """Makes a character at random."""

    def __init__(self, random: Random, switches: Any) -> None:
        self.random = random
        self.switches = switches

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
def _numbers(system: System) -> list[dict[str, Any]]:
    described = system.switches.described()
    return [one for one in described if one["range"] and one["name"] != "max_rounds"]


def _any_rules(system: System, random: Random) -> dict[str, Any]:
    """Every reading at random, and some of the numbers: most near the draft's, a few at an end."""
    rules = {name: random.choice(values) for name, values in switch_values(system).items()}
    share = random.choice([0, 0.1, 0.5])
    for one in _numbers(system):
        if random.random() < share:
            least, most = one["range"]
            near = (one["default"] or 0) + random.randint(-3, 3)
            rules[one["name"]] = random.choice([least, most, *[max(least, min(near, most))] * 6])
    return rules


@cache
def _things(system: System) -> list[str]:
    """Those of its examples, or else a chair if the system has things at hand at all."""
    shown = {thing for name in examples_of(system) for thing in load(name).at_hand}
    return sorted(shown) or (["chair"] if system.thing else [])


@cache
def _known_sheets(system: System) -> list[dict[str, Any]]:
    entries = [entry for name in examples_of(system) for entry in load(name).data()["fighter"]]
    if system.bestiary is not None:
        entries += tomllib.loads(system.bestiary.read_text(encoding="utf-8"))["fighter"]
    return [
        {k: v for k, v in entry.items() if k not in CommonFields.model_fields} for entry in entries
    ]


def _any_sheet(
    system: System, switches: Switches, random: Random, sheet: SheetMaker | None
) -> dict[str, Any]:
    source = random.randrange(4)
    if sheet is not None and source < 2:
        return sheet(random)
    if system.create is not None and source == 2:
        return system.create(_Chance(random, switches))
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
    for _ in range(_TRIES):
        # Some numbers cannot be played together, and are rightly refused.
        with suppress(BadEncounter):
            return _any_encounter(system, random, sheet, max_rounds, size)
    return _any_encounter(system, random, sheet, max_rounds, size)


def _any_encounter(
    system: System, random: Random, sheet: SheetMaker | None, max_rounds: int, size: int
) -> Encounter:
    rules = _any_rules(system, random) | {"max_rounds": max_rounds}
    switches = checked(system.switches, rules, "[rules]")
    fighters = [
        {
            "name": f"Fighter {place + 1}",
            "side": "ab"[place] if place < 2 else random.choice("aabbc"),
            "targeting": random.choice(["focus", "spread", "random"]),
            "neutral": place >= 2 and random.randrange(8) == 0,
            **_any_sheet(system, switches, random, sheet),
        }
        for place in range(size or random.choice([2, 2, 3, 4, 6]))
    ]
    things = random.choices(_things(system), k=random.randrange(3)) if _things(system) else []
    return Encounter({"system": system.id, "rules": rules, "at_hand": things, "fighter": fighters})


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
