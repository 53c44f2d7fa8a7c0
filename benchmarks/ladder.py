"""Ranks the bots in mirror duels. Each seed is played from both seats, so that most luck cancels.

.venv-run/bin/python benchmarks/ladder.py [SEEDS WITH SEARCH] [SYSTEM ...]
"""

import sys

import fracas
from fracas.engine.model.registry import system_ids
from fracas.lab.running.contests import contest
from fracas.lab.running.jobs import Job
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import Setup

QUICK_SEEDS, WORKERS = 5_000, 2


def rung(system: str, bot: str, rival: str, seeds: int) -> tuple[str, str]:
    """The bot's score, and the time that it takes over a decision."""
    base = fracas.load(f"{system}/duel")
    match = contest(Setup(matchups.mirror(base, base.data()["fighter"][0])), bot, rival, 1)
    with Job(jobs=WORKERS) as job:
        job.run_all([match.to(seeds)])
    share, low, high = match.score()
    # The bot makes about half of the decisions.
    seconds = WORKERS * job.seconds / (match.tally["decisions"] / 2)
    return f"{share:.1%} ({low:.1%} to {high:.1%})", f"{seconds * 1e3:.0f} ms"


def main() -> None:
    seeds = int(sys.argv[1]) if sys.argv[1:] else 400
    print("| system | `tactician` over `random` | `search` over `tactician` | a search decision |")
    print("| --- | --- | --- | --- |")
    for system in sys.argv[2:] or system_ids():
        lower = rung(system, "tactician", "random", QUICK_SEEDS)[0]
        upper = rung(system, "search", "tactician", seeds)
        print(f"| `{system}` | {lower} | {' | '.join(upper)} |", flush=True)


if __name__ == "__main__":
    main()
