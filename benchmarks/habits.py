"""Hunts for simple habits that beat a system's tactician, in mirror duels of many sheets.

.venv-run/bin/python benchmarks/habits.py [SYSTEM or ENCOUNTER ...] [--sheets N] [--effort N]

A system's sheets are its duel's two, a beginner, its party's, and then new characters. An
encounter's are its own. A score counts an undecided fight as a half, and comes from fresh seeds.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice

import fracas
from fracas.campaign.creation import sensible
from fracas.cli.options import read_rules
from fracas.engine.model.registry import system_ids
from fracas.lab.running.jobs import Job
from fracas.lab.searching.habit_hunt import hunt
from fracas.lab.setups import matchups
from fracas.lab.setups.habits import in_words
from fracas.lab.setups.setup import Setup, ruled

TOO_GOOD = 0.55


def sheets(subject: str, base: fracas.Encounter) -> Iterator[matchups.Entry]:
    yield from base.data()["fighter"]
    if subject in system_ids():
        yield from filter(None, [matchups.beginner(base)])
        yield from fracas.load(f"{subject}/party").data()["fighter"][:4]
        yield from (sensible(base.system, seed) for seed in count())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", default=system_ids())
    parser.add_argument("--sheets", type=int, default=10, help="how many sheets")
    parser.add_argument("--skip", type=int, default=0, help="leave out the first so many")
    parser.add_argument("--effort", type=float, default=3, help="million decisions a sheet")
    parser.add_argument("--rule", action="append", help="KEY=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    asked, beaten = parser.parse_args(), False
    for subject in asked.subjects:
        base = fracas.load(f"{subject}/duel" if subject in system_ids() else subject)
        base = ruled(base, read_rules(asked.rule))
        for entry in islice(sheets(subject, base), asked.skip, asked.sheets):
            duel = Setup(matchups.mirror(base, entry))
            with Job(jobs=asked.jobs) as job:
                found = hunt(job, duel, "tactician", asked.seed, 4_000, asked.effort * 1e6)
            sheet = {key: value for key, value in entry.items() if key not in ("side", "notes")}
            print(f"{subject}: {sheet} ({found.tried} habits, {job.seconds:.0f} s)")
            for habit, each in found.best:
                score, undecided = each.score(), each.share("undecided").value
                beaten |= score.low > TOO_GOOD
                print(
                    f"  {score.value:.1%} ({score.low:.1%} to {score.high:.1%}), "
                    f"{undecided:.0%} undecided: {in_words(habit)} [{habit.form}]",
                    flush=True,
                )
    sys.exit(beaten)


if __name__ == "__main__":
    main()
