"""`campaign`: how far a party gets through one fight after another."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, Unpack

from fracas.campaign.carrying import rest_in_words
from fracas.campaign.next_encounter import Source
from fracas.engine.errors import FracasError
from fracas.engine.model.sayings import listed
from fracas.files.encounters import from_data, loads, with_rules
from fracas.lab.reports.contents import Cell, DataTable, Figure, Section, chance, share
from fracas.lab.reports.estimates import Estimate, rate
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, percent
from fracas.lab.running.chains import Chain, Rests, chain_of
from fracas.lab.running.jobs import How, Job
from fracas.lab.running.tally import Tally
from fracas.lab.setups.setup import Bots, basis_of, checked_fights, encounter_of, run_seed

# Each of the party's rate after each fight.
Risks = dict[str, list[Estimate]]


def campaign(
    encounters: Sequence[Source],
    runs: int | None = None,
    *,
    rest: Rests = None,
    side: str | None = None,
    replace: str | None = None,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    bots: Bots = None,
    **how: Unpack[How],
) -> Report:
    """Take a side, by default the first, through the encounters until it fails to win one.

    `rest` is one for every gap, or a list with one for each. `rules` sets switches in every fight.
    """
    if isinstance(encounters, str | os.PathLike) or not encounters:
        raise FracasError("A chain is a list of two encounters or more.")
    opening, *later = encounters
    opening = loads(opening) if isinstance(opening, bytes) else opening
    first = from_data(opening) if isinstance(opening, Mapping) else encounter_of(opening)
    chain, notes = chain_of(with_rules(first, rules), later, side, rest, bots, replace, rules)
    seed = run_seed(seed)
    with Job(**how) as job:
        tally = job.run(partial(chain.play, seed), checked_fights(runs))
    lost, standing = _risks(chain, tally, "lost"), _risks(chain, tally, "standing")
    figures = {
        "runs": tally.seeds,
        "fights": tally["fights"],
        "side": chain.side,
        "through": rate(tally["won", len(later)], tally.seeds).data(),
        "chain": [_leg_figures(chain, tally, n, lost, standing) for n in range(len(chain.legs))],
        "rests": [rest.model_dump(mode="json", by_alias=True) for rest in chain.rests[:-1]],
        "decisions": tally["decisions"],
        "seconds": job.seconds,
        "seed": seed,
    }
    players = dict.fromkeys(leg.setup.players() for leg in chain.legs)
    return Report(
        "campaign",
        ", then ".join(leg.encounter.title for leg in chain.legs),
        _verdict(chain, tally),
        basis_of(", then ".join(players), counted(tally.seeds, "run"), seed),
        [_how_far(chain, tally), _wear(chain, tally), _losses(chain, lost, standing)],
        figures,
        notes,
        not job.cut_short,
        left_out=list(dict.fromkeys(n for leg in chain.legs for n in leg.encounter.left_out())),
    )


def _risks(chain: Chain, tally: Tally, kind: str) -> Risks:
    risks = {}
    for member in chain.party:
        hits = [tally[kind, number, member.name] for number in range(len(chain.legs))]
        # One who is lost stays lost.
        so_far = accumulate(hits) if kind == "lost" else hits
        risks[member.name] = [rate(count, tally.seeds) for count in so_far]
    return risks


def _arrival(tally: Tally, number: int) -> tuple[float, float]:
    """How many stand as the fight starts, and their share of the party's first health."""
    return (
        tally["arrived", number] / tally["reached", number],
        tally["health", number] / (tally["fresh", number] or 1),
    )


def _leg_figures(
    chain: Chain, tally: Tally, number: int, lost: Risks, standing: Risks
) -> dict[str, Any]:
    reached, won = tally["reached", number], tally["won", number]
    arrival = _arrival(tally, number) if reached else (None, None)
    return {
        "title": chain.legs[number].encounter.title,
        **{key: tally[key, number] for key in ("reached", "won", "beaten", "undecided")},
        "chances": {
            "reached": rate(reached, tally.seeds).data(),
            "won": rate(won, tally.seeds).data(),
            "won_if_reached": rate(won, reached).data() if reached else None,
        },
        "arrival": dict(zip(("standing", "health"), arrival, strict=True)),
        "lost": {name: rates[number].data() for name, rates in lost.items()},
        "standing": {name: rates[number].data() for name, rates in standing.items()},
    }


def _verdict(chain: Chain, tally: Tally) -> str:
    fights = len(chain.legs)
    through = chance(rate(tally["won", fights - 1], tally.seeds))
    stops = [tally["reached", number] - tally["won", number] for number in range(fights)]
    every = "both fights" if fights == 2 else f"all {fights} fights"
    answer = f"The {chain.side} side wins {every} in {through.text} of runs ({through.spread})."
    if not any(stops):
        return answer
    worst = stops.index(max(stops))
    return (
        f"{answer} It is most often stopped at fight {worst + 1}, "
        f"{chain.legs[worst].encounter.title} ({percent(stops[worst] / tally.seeds)})."
    )


def _label(chain: Chain, number: int) -> str:
    return f"{number + 1}. {chain.legs[number].encounter.title}"


def _how_far(chain: Chain, tally: Tally) -> Section:
    rows: list[list[Cell]] = [
        [_label(chain, n), *(chance(rate(tally[k, n], tally.seeds)) for k in ("won", "reached"))]
        for n in range(len(chain.legs))
    ]
    undecided = sum(tally["undecided", number] for number in range(len(chain.legs)))
    note = "Shares of all runs. A run ends at the first fight that is not won"
    note += (
        f": for {percent(undecided / tally.seeds)}, a draw or a stalemate." if undecided else "."
    )
    rests = [rest_in_words(rest) or "as the system has it" for rest in chain.rests[:-1]]
    sentences = [f"The rest after fight {n}: {rest}." for n, rest in enumerate(rests, 1)]
    if len(set(rests)) == 1:
        sentences = [f"The rest between fights: {rests[0]}."]
    table = DataTable("", ["fight", "won", "reached"], rows, "bars", note)
    return Section("How far they get", sentences, [table])


def _wear(chain: Chain, tally: Tally) -> Section:
    rows: list[list[Cell]] = []
    for number in range(len(chain.legs)):
        if reached := tally["reached", number]:
            standing, health = _arrival(tally, number)
            won = chance(rate(tally["won", number], reached))
            rows.append(
                [_label(chain, number), share(health), Figure(f"{standing:.1f}", standing), won]
            )
    note = "Among the runs that reach each fight. Health is a share of what the party set out with."
    table = DataTable("", ["fight", "health", "standing", "then wins"], rows, "bars", note)
    return Section("How they arrive", tables=[table])


def _losses(chain: Chain, lost: Risks, standing: Risks) -> Section:
    def table(title: str, risks: Risks, note: str) -> DataTable:
        columns = [f"fight {number}" for number in range(1, len(chain.legs) + 1)]
        rows: list[list[Cell]] = [[name, *map(chance, rates)] for name, rates in risks.items()]
        return DataTable(title, ["fighter", *columns], rows, "heat", note)

    gone = "Lost is dead or left behind, after any rest, and not merely beaten. Of all runs."
    upright = "The party has won every fight so far, and this fighter ends the last on its feet."
    tables = [
        table("Lost by the end of", lost, gone),
        table("Still standing after", standing, upright),
    ]
    spared = [name for name, rates in lost.items() if not rates[-1].value]
    if len(spared) == len(lost):
        return Section("Each fighter's risk", ["Nobody was ever lost for good."], tables)
    worst = max(rates[-1].value for rates in lost.values())
    names = [name for name, rates in lost.items() if rates[-1].value == worst][:3]
    sentence = f"The likeliest to be lost: {listed(names)}, in {percent(worst)} of runs."
    return Section("Each fighter's risk", [sentence], tables)
