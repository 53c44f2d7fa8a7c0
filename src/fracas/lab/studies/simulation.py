"""`sim`: many fights of one encounter, summed up."""

from functools import partial
from math import ceil
from typing import Unpack

from fracas.engine.core.stream import spawn
from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Fight
from fracas.engine.model.sayings import listed
from fracas.lab.reports.contents import DataTable, Section, chance, count
from fracas.lab.reports.estimates import Z95, quantile, rate
from fracas.lab.reports.report import Report
from fracas.lab.reports.wording import counted, percent
from fracas.lab.running.bulk import DRAWN, STALLED, play_in_full
from fracas.lab.running.jobs import How, Job, Stopped, Work
from fracas.lab.running.measures import Seconds, pace_of
from fracas.lab.running.tally import Tally
from fracas.lab.running.trials import Trial
from fracas.lab.setups.setup import (
    DEFAULT_FIGHTS,
    MOST_FIGHTS,
    Bots,
    Setup,
    Source,
    basis_of,
    checked_fights,
    checked_share,
    run_seed,
)
from fracas.lab.studies import sim_sections
from fracas.lab.studies.sim_sections import endings_of

_FIRST_LOOK = 100
_FEWEST_PAIRS, _MOST_PAIRS = 50, 2_000
_SHARE_FIGHTING = 0.85


def sim(
    encounter: Source,
    fights: int | None = None,
    *,
    seed: int | None = None,
    bots: Bots = None,
    precision: float | None = None,
    keep: bool = False,
    seconds: Seconds = None,
    **how: Unpack[How],
) -> Report:
    """Play an encounter many times.

    With `precision` it plays until each side's chance is known to within that, or up to `fights`.
    With `keep`, the report's `fights` holds a typical fight and an upset. `seconds` gives the time
    that a `decision`, a `draw` and a `roll` take at a real table.
    """
    setup, seed, pace = Setup(encounter, bots), run_seed(seed), pace_of(seconds)
    most = checked_fights(fights, DEFAULT_FIGHTS if precision is None else MOST_FIGHTS)
    with Job(**how) as job:
        job.stage("Fighting", _SHARE_FIGHTING)
        if precision is None:
            tally = job.run(in_full(setup, seed), most)
        else:
            tally = _until(checked_share(precision, "precision"), job, in_full(setup, seed), most)
        fought = job.seconds
        given = _first_move_given(job, setup, seed, tally)
        if not job.cut_short:
            job.reach("Fighting", 1)
    sides, endings = setup.encounter.sides, endings_of(tally)
    parts = [summed(setup.encounter, tally) for summed in sim_sections.PARTS]
    parts += [
        sim_sections.going_first(setup.encounter, tally, given),
        sim_sections.minutes(tally, pace),
    ]
    notable = {kind: spawn(seed, number) for kind, number in _notable(tally).items()}
    figures = {
        "fights": tally.seeds,
        "wins": {side: endings[place] for place, side in enumerate(sides)},
        "draws": endings[DRAWN],
        "stalemates": endings[STALLED],
        "intervals": {side: rate(endings[n], tally.seeds).interval for n, side in enumerate(sides)},
        "wipes": {side: tally["wipes", n] / tally.seeds for n, side in enumerate(sides)},
        "decisions": tally["decisions"],
        "seconds": fought,
        "seed": seed,
        "bots": setup.bot_names(),
        **{key: value for _, found in parts for key, value in found.items()},
        "notable_seeds": notable,
    }
    basis = basis_of(setup.players(), counted(tally.seeds, "fight"), seed)
    if precision is not None and _margin(tally) > precision:
        basis += f" That is too few for a precision of {100 * precision:g} points."
    return Report(
        "sim",
        setup.encounter.title,
        verdict(sides, tally),
        basis,
        [who_wins(sides, tally), *(section for section, _ in parts)],
        figures,
        setup.encounter.warnings(),
        not job.cut_short,
        {kind: _played(setup, own_seed) for kind, own_seed in notable.items() if keep},
        setup.encounter.left_out(),
    )


def _first_move_given(job: Job, setup: Setup, seed: int, tally: Tally) -> Trial | None:
    """Whoever is seen to move first has often had other luck, so the first move is given."""
    pairs = min(tally.seeds // 10, _MOST_PAIRS)
    if pairs < _FEWEST_PAIRS or sim_sections.is_sealed(tally) or job.cut_short:
        return None
    job.stage("Giving each side the first move", 1)
    try:
        return Trial([setup.led_by(1), setup.led_by(0)], setup.sides[0], seed).play(job, pairs)
    except (Stopped, BadEncounter):
        # Fixed draws may not bear another order.
        return None


def in_full(setup: Setup, seed: int) -> Work:
    return partial(_play, setup, seed)


def _play(setup: Setup, seed: int, start: int, stop: int) -> Tally:
    return play_in_full(setup, seed, start, stop)


def _margin(tally: Tally) -> float:
    """The furthest that any ending's interval reaches from its rate."""
    rates = [rate(hits, tally.seeds) for hits in endings_of(tally).values()]
    return max(max(value - low, high - value) for value, low, high in rates)


def _until(precision: float, job: Job, work: Work, most: int) -> Tally:
    """Each look is placed by the results so far and never by the clock, so it is repeatable."""
    tally, look, needed = Tally(), _FIRST_LOOK, (Z95 / 2 / max(precision, 1e-9)) ** 2
    while True:
        job.stage("Fighting", _SHARE_FIGHTING * min(look / min(needed, most), 1))
        job.run(work, min(look, most), tally)
        if job.cut_short or tally.seeds == most or _margin(tally) <= precision:
            return tally
        needed = 1.02 * tally.seeds * (_margin(tally) / max(precision, 1e-9)) ** 2
        look = ceil(min(needed, 4 * tally.seeds))


def verdict(sides: list[str], tally: Tally) -> str:
    endings, fights = endings_of(tally), tally.seeds
    best, *others = sorted(range(len(sides)), key=lambda place: -endings[place])
    undecided = [
        f"{percent(endings[ending] / fights)} {verb}"
        for ending, verb in ((DRAWN, "are drawn"), (STALLED, "stall"))
        if endings[ending]
    ]
    if not endings[best]:
        return f"Nobody wins: of {counted(fights, 'fight')}, {listed(undecided)}."
    lead = chance(rate(endings[best], fights))
    rivals = listed(f"{sides[place]} {percent(endings[place] / fights)}" for place in others[:3])
    rest = f"; {listed(undecided)}" if undecided else ""
    return f"The {sides[best]} side wins {lead.text} of fights ({lead.spread}), {rivals}{rest}."


def who_wins(sides: list[str], tally: Tally) -> Section:
    endings = endings_of(tally)
    named = [*enumerate(sides), (DRAWN, "(draw)"), (STALLED, "(stalemate)")]
    rows = [(name, chance(rate(endings[n], tally.seeds)), count(endings[n])) for n, name in named]
    return Section("Who wins", tables=[DataTable("", ["side", "chance", "fights"], rows, "bars")])


def _notable(tally: Tally) -> dict[str, int]:
    """The first fight with the likeliest ending at its median length, and with the rarest win."""
    endings = endings_of(tally)
    ranked = sorted(endings, key=lambda ending: (-endings[ending], ending))
    upsets = [side for side in ranked if side >= 0 and endings[side] < endings[ranked[0]]]
    chosen = {"typical": ranked[0], **({"upset": upsets[-1]} if upsets else {})}
    return {
        kind: tally.firsts[ending, quantile(tally.under("length", ending), 0.5)]
        for kind, ending in chosen.items()
    }


def _played(setup: Setup, fight_seed: int) -> Fight:
    fight = setup.encounter.start(fight_seed)
    while fight.result is None:
        name = fight.waiting[0]
        fight.play(name, fight.ask(name, setup.bots[fight.id_of(name)]))
    return fight
