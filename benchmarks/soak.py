"""Plays random encounters of every system under the battery's checks, and counts what fired.

    .venv-run/bin/python benchmarks/soak.py [FIGHTS] [SYSTEM ...]

Every fight gets the battery at one of its moves, and one in each batch gets it at every move.
"""

import gc
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from random import Random

from fracas.engine.core.events import Witness
from fracas.engine.core.rule import Rule
from fracas.engine.model.registry import find_system, system_ids
from fracas.testing import check_fight, random_encounter
from fracas.testing.rosters import switch_values
from fracas.testing.spot_checks import spot_check

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

ENCOUNTERS_A_BATCH = 50
FIGHTS_AN_ENCOUNTER = 10
BATCH = ENCOUNTERS_A_BATCH * FIGHTS_AN_ENCOUNTER


class Counting(Witness):
    def __init__(self) -> None:
        self.fired: Counter[str] = Counter()

    def cite(self, rule: Rule) -> None:
        self.fired[rule.name] += 1


def batch(system: str, number: int) -> tuple[Counter[str], list[str]]:
    sheet = import_module(f"sheets.{system.replace('-', '_')}").sheet
    counting, failures = Counting(), []
    for first in range(number * BATCH, (number + 1) * BATCH, FIGHTS_AN_ENCOUNTER):
        whole = first == number * BATCH
        # Some rules need a crowd.
        size = 12 if first == number * BATCH + FIGHTS_AN_ENCOUNTER else 0
        encounter = random_encounter(system, Random(first), sheet, 8 if whole else 20, size)
        for name, value in encounter.data()["rules"].items():
            counting.fired[f"{name} = {value}"] += FIGHTS_AN_ENCOUNTER
        for seed in range(first, first + FIGHTS_AN_ENCOUNTER):
            try:
                if whole and seed == first:
                    check_fight(encounter, seed, rulings=number % 2 == 1, fired=counting)
                else:
                    spot_check(encounter, seed, counting)
            except Exception:
                failures.append(
                    f"{system}, encounter {first}, seed {seed}:\n{traceback.format_exc()}"
                )
    return counting.fired, failures


def soak(pool: ProcessPoolExecutor, system_id: str, fights: int) -> bool:
    system, batches = find_system(system_id), -(-fights // BATCH)
    fired: Counter[str] = Counter()
    failures: list[str] = []
    for counts, failed in pool.map(batch, [system_id] * batches, range(batches)):
        fired += counts
        failures += failed
    rules = [rule.name for rule in system.rulebook]
    values = [f"{name} = {value}" for name, own in switch_values(system).items() for value in own]
    rarest = min([*rules, *values], key=fired.__getitem__)
    counted = [
        f"{sum(fired[name] > 0 for name in names)} of {len(names)}" for names in (rules, values)
    ]
    cells = [f"`{system_id}`", f"{batches * BATCH:,}", str(len(failures)), *counted]
    print(f"| {' | '.join(cells)} | {rarest} ({fired[rarest]:,}) |", flush=True)
    missed = [name for name in [*rules, *values] if not fired[name]]
    for problem in [*failures[:3], *(f"never exercised: {name}" for name in missed)]:
        print(problem, file=sys.stderr)
    return not failures and not missed


def main() -> int:
    systems = sys.argv[2:] or system_ids()
    fights = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    print("| system | fights | failures | rules fired | switch values played | the rarest |")
    print("| --- | --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(50_000,)) as pool:
        passed = [soak(pool, system, -(-fights // len(systems))) for system in systems]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
