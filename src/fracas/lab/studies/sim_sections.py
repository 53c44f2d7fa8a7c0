"""The parts of `sim`'s report. Each gives its section, and its figures for the JSON."""

from collections import Counter
from math import ceil
from typing import Any

from fracas.engine.core.fighter import DEAD, FLED, OUT, STATUSES, SURRENDERED
from fracas.engine.history.fight import Encounter
from fracas.engine.model.sayings import listed
from fracas.lab.reports.contents import Cell, DataTable, Section, chance, change, share
from fracas.lab.reports.estimates import quantile, rate
from fracas.lab.reports.wording import counted
from fracas.lab.running.bulk import DRAWN, STALLED, TOGETHER
from fracas.lab.running.measures import Pace
from fracas.lab.running.tally import Tally
from fracas.lab.running.trials import Trial

Part = tuple[Section, dict[str, Any]]

_MOST_BARS = 12
_MOST_FIGHTERS_SHOWN = 16
_FATES = {OUT: "put out", DEAD: "killed", FLED: "fled", SURRENDERED: "surrendered"}


def _summed(pairs: dict[tuple[int, int], int], keep: int) -> Counter[int]:
    sums: Counter[int] = Counter()
    for key, fights in pairs.items():
        sums[key[keep]] += fights
    return sums


def endings_of(tally: Tally) -> Counter[int]:
    return _summed(tally.under("length"), 0)


def risks(encounter: Encounter, tally: Tally) -> Part:
    figures: dict[str, dict[str, Any]] = {}
    alike: dict[str, list[dict[str, Any]]] = {}
    crowded = len(encounter.members) > _MOST_FIGHTERS_SHOWN
    for who, member in enumerate(encounter.members):
        ended = {name: tally["status", who, status] for status, name in enumerate(STATUSES)}
        down = rate(ended["out"] + ended["dead"], tally.seeds)
        figures[member.name] = {
            "side": member.side,
            "down": down.value,
            **{name: fights / tally.seeds for name, fights in ended.items()},
            "intervals": {"down": down.interval, "dead": rate(ended["dead"], tally.seeds).interval},
        }
        many = crowded and member.common.count > 1
        label = f"each {member.common.name} ({member.side})" if many else member.name
        alike.setdefault(label, []).append(figures[member.name])
    rare = [key for key in ("fled", "surrendered") if any(own[key] for own in figures.values())]
    keys = ["down", "dead", *rare]
    rows: list[list[Cell]] = [
        [label, *(share(sum(own[key] for own in group) / len(group)) for key in keys)]
        for label, group in alike.items()
    ]
    table = DataTable(
        "", ["fighter", *keys], rows, "bars", "Down is out or dead when the fight ends."
    )
    return Section("Each fighter's risk", tables=[table]), {"fighters": figures}


def length(encounter: Encounter, tally: Tally) -> Part:
    rounds = _summed(tally.under("length"), 1)
    median, most, longest = quantile(rounds, 0.5), quantile(rounds, 0.9), max(rounds)
    shortest, top = min(rounds), quantile(rounds, 0.98)
    step = ceil((top - shortest + 1) / _MOST_BARS)
    rows: list[list[Cell]] = []
    for low in range(shortest, top + step + 1, step):
        high = longest if low > top else min(low + step - 1, longest)
        if low <= longest:
            within = sum(fights for value, fights in rounds.items() if low <= value <= high)
            rows.append([f"{low}-{high}" if high > low else str(low), share(within / tally.seeds)])
    sentence = (
        f"Half are over within {counted(median, 'round')}, and nine in ten within {most:,}. "
        f"The longest took {longest:,}."
    )
    figures = {
        "median": median,
        "p90": most,
        "mean": sum(value * fights for value, fights in rounds.items()) / tally.seeds,
        "longest": longest,
        "histogram": {str(value): rounds[value] for value in sorted(rounds)},
    }
    table = DataTable("", ["rounds", "fights"], rows, "histogram")
    return Section("How long it lasts", [sentence], [table]), {"rounds": figures}


def how_it_ends(encounter: Encounter, tally: Tally) -> Part:
    ways: Counter[str] = Counter()
    for (_, fates), fights in tally.under("losers").items():
        befell = listed((text for status, text in _FATES.items() if fates >> status & 1), "or")
        ways[f"losers {befell or 'still standing'}"] += fights
    endings = endings_of(tally)
    ways += Counter({"draw": endings[DRAWN], "stalemate": endings[STALLED]})
    rules = Counter({f"{name} (rule {n})": k for (n, name), k in tally.under("decider").items()})
    heard = rules.total()
    by_way = [(way, share(fights / tally.seeds)) for way, fights in ways.most_common()]
    by_rule = [(rule, share(fights / heard)) for rule, fights in rules.most_common(6)]
    tables = [
        DataTable("", ["ending", "fights"], by_way, "bars"),
        DataTable(
            f"The deciding rule, in the first {heard:,}", ["rule", "fights"], by_rule, "bars"
        ),
    ]
    figures = {"endings": dict(ways.most_common()), "deciding_rules": dict(rules.most_common())}
    return Section("How it ends", tables=tables), figures


def cost(encounter: Encounter, tally: Tally) -> Part:
    figures, rows = {}, []
    for place, side in enumerate(encounter.sides):
        fallen = tally.under("fallen", place)
        if wins := sum(fallen.values()):
            own = figures[side] = {
                "health_lost": tally["health lost", place] / (tally["health had", place] or 1),
                "someone_down": 1 - fallen.get(0, 0) / wins,
                "mean_down": sum(down * fights for down, fights in fallen.items()) / wins,
            }
            mean_down = share(own["mean_down"])._replace(text=f"{own['mean_down']:.1f}")
            rows.append((side, share(own["health_lost"]), share(own["someone_down"]), mean_down))
    if not rows:
        return Section("What winning costs", ["Nobody won."]), {"cost": figures}
    table = DataTable("", ["winner", "health lost", "someone down", "mean down"], rows)
    return Section("What winning costs", tables=[table]), {"cost": figures}


def minutes(tally: Tally, pace: Pace) -> Part:
    each = {
        "decisions": (tally["decisions"] / tally.seeds, pace.decision),
        "cards drawn": (tally["draws"] / tally.seeds, pace.draw),
        "rolls": (tally["rolls"] / tally.seeds, pace.roll),
    }
    total = sum(number * seconds for number, seconds in each.values()) / 60
    counts = listed(f"{number:,.0f} {what}" for what, (number, _) in each.items())
    sentence = f"About {total:,.0f} minutes on average: {counts}, at {pace}."
    return Section("At a real table", [sentence]), {"minutes": total, "pace": pace._asdict()}


def is_sealed(tally: Tally) -> bool:
    """Whether the opening moves are chosen at the same time."""
    return _summed(tally.under("opener"), 0)[TOGETHER] * 2 > tally.seeds


def going_first(encounter: Encounter, tally: Tally, given: Trial | None) -> Part:
    """`given` has the first move given to the second side, and then to the first."""
    side, openers = encounter.sides[0], _summed(tally.under("opener"), 0)
    figures: dict[str, Any] = {
        "side": side,
        "first": {name: openers[place] for place, name in enumerate(encounter.sides)},
        "together": openers[TOGETHER],
        "worth": None,
    }
    tables, sentence = [], "There are too few fights to tell what going first is worth."
    if given is not None:
        worth = given.change(1)
        figures["worth"], shown = worth.data(), change(worth)
        size = f"is worth {shown.text} points" if worth.detectable else "has no detectable worth"
        sentence = f"Going first {size} to the {side} side ({shown.spread})."
        rows = [("going first", chance(given.rate(1))), ("going later", chance(given.rate(0)))]
        note = f"From {counted(given.tally.seeds, 'more pair')}, with the first move given to each."
        tables.append(DataTable("", [side, "wins"], rows, "bars", note))
    elif is_sealed(tally):
        sentence = "Nobody goes first: the opening moves are chosen at the same time."
    return Section("Going first", [sentence], tables), {"going_first": figures}


PARTS = (risks, length, how_it_ends, cost)
