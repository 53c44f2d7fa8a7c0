"""Hunts for simple habits that beat a system's tactician, in mirror duels of many sheets.

.venv-run/bin/python benchmarks/habits.py [SYSTEM or ENCOUNTER ...] [--sheets N] [--effort N]

A system's sheets are its duel's two, a beginner, its party's, the spread below, and then new
characters. An encounter's are its own. A score counts an undecided fight as a half, and comes from
fresh seeds. One that might be too good is scored again on many more, since the highest of many
rough scores is mostly luck. A habit that stalls most fights when both keep it is a stand-off.
One that gains on any sheet is tried on all the later ones.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import product
from typing import Any

import fracas
from fracas.bots.habit_bot import Habit
from fracas.campaign.creation import sensible
from fracas.cli.options import read_rules
from fracas.engine.core.stream import spawn
from fracas.engine.model.registry import system_ids
from fracas.lab.running.contests import contest
from fracas.lab.running.jobs import Job
from fracas.lab.searching.habit_hunt import TOO_GOOD, hunt
from fracas.lab.setups import matchups
from fracas.lab.setups.habits import in_words
from fracas.lab.setups.setup import Habitual, Setup, ruled

SEEDS_TO_SETTLE = 2_000


def mixes(**fields: Any) -> list[matchups.Entry]:
    return [dict(zip(fields, values, strict=True)) for values in product(*fields.values())]


FISTS = [{skill: n} for skill in ("boxing", "brawling", "martial_arts") for n in range(1, 7)]
MIXED = [{}, *({"boxing": n, "brawling": 1} for n in (1, 2, 3)), {"boxing": 1, "martial_arts": 2}]
TRAVELLERS = [
    *mixes(upp=["777", "C5A"], skills=FISTS + MIXED),
    *mixes(upp=["888"], weapon=["knife"], skills=[{"blade": n} for n in range(5)]),
    *mixes(upp=["888"], weapon=["pistol"], skills=[{"gun": n} for n in range(5)]),
    *mixes(upp=["777"], weapon=["knife", "pistol"], skills=[{"brawling": 1}, {"martial_arts": 1}]),
]
SPREADS = {
    "broken-hearts": [
        sheet | {"ranks": sheet["swords"]}
        for sheet in mixes(swords=[1, 2, 3, 4, 6], shields=[1, 2, 3], hearts=[1, 2, 4, 6])
    ],
    "devils-staircase": [
        *mixes(speed=[2, 4, 6, 8, 10], endurance=[1, 2, 3, 4, 5, 7, 10]),
        *mixes(speed=[3, 6, 9], endurance=[3, 6, 10], weapon=["rifle", "shotgun", "knife"]),
        *mixes(speed=[3, 6, 9], endurance=[3, 6, 10], weapon=["revolver", "shotgun"], jokers=[1]),
    ],
    "fantasy-core": [
        *mixes(**{"class": ["fighter", "cleric", "wizard", "thief"]}, fate=[0, 2, 5]),
        *mixes(kind=["major"], heart=[3, 8], fate=[0, 3], magic=[0, 5], armor=[True, False]),
    ],
    "odnd": [
        *mixes(**{"class": ["fighter", "cleric", "magic-user"]}, level=[1, 3, 6, 10], ac=[9, 5, 2]),
        *mixes(hd=["1", "4", "9"], ac=[8, 3]),
    ],
    "traveller": TRAVELLERS,
    "traveller-dice": TRAVELLERS,
}


def sheets(subject: str, base: fracas.Encounter, new: int) -> Iterator[matchups.Entry]:
    yield from base.data()["fighter"]
    if subject in system_ids():
        yield from filter(None, [matchups.beginner(base)])
        yield from fracas.load(f"{subject}/party").data()["fighter"][:4]
        yield from SPREADS.get(subject, [])
        yield from (sensible(base.system, seed) for seed in range(new))


def best_habit(
    job: Job, duel: Setup, seed: int, effort: float, suspects: set[Habit]
) -> tuple[float, str]:
    """What the best habit scores, and a line about it. One that gains joins the suspects."""
    found = hunt(job, duel, "tactician", seed, 4_000, effort * 1e6, suspects=suspects)
    if not found.best:
        return 0, "no habit changes a fight"
    habit, each = found.best[0]
    suspects.update(one for one, played in found.best if played.score().low > 0.5)
    if each.score().high > TOO_GOOD:
        each = contest(duel, Habitual(habit, "tactician"), "tactician", spawn(seed, 2))
        job.run_all([each.to(SEEDS_TO_SETTLE)])
    both = contest(duel, Habitual(habit, "tactician"), Habitual(habit, "tactician"), seed)
    job.run_all([both.to(50)])
    score, stand_off = each.score(), both.share("stalled").value > 0.5
    return score.value, (
        f"{score.value:.1%} ({score.low:.1%} to {score.high:.1%}), "
        f"wins {each.share('wins').value:.0%}{', a stand-off' * stand_off}: "
        f"{in_words(habit)} [{habit.form}]"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", default=system_ids())
    parser.add_argument("--sheets", type=int, default=10, help="how many new characters")
    parser.add_argument("--effort", type=float, default=3, help="million decisions a sheet")
    parser.add_argument("--rule", action="append", help="KEY=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    asked, beaten = parser.parse_args(), False
    for subject in asked.subjects:
        base = fracas.load(f"{subject}/duel" if subject in system_ids() else subject)
        base = ruled(base, read_rules(asked.rule))
        suspects: set[Habit] = set()
        for entry in sheets(subject, base, asked.sheets):
            duel = Setup(matchups.mirror(base, entry))
            with Job(jobs=asked.jobs) as job:
                score, line = best_habit(job, duel, asked.seed, asked.effort, suspects)
            beaten |= score > TOO_GOOD
            sheet = {key: value for key, value in entry.items() if key not in ("side", "notes")}
            print(f"{subject}: {line} | {sheet}", flush=True)
    sys.exit(beaten)


if __name__ == "__main__":
    main()
