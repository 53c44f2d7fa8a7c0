"""Fights that never end, and the switches that end them."""

from fracas.engine.model.sayings import listed
from fracas.lab.reports.contents import DataTable, Section, chance, change, count, share
from fracas.lab.reports.estimates import z_for
from fracas.lab.reports.wording import counted, percent
from fracas.lab.setups import matchups
from fracas.lab.studies.auditing.playtest import Finding, Playtest

_TOO_MANY = 0.05


def stalemates(test: Playtest) -> Finding:
    subjects = test.subjects()
    trials = {
        name: test.trial([arm], len(subjects) + 1 - place)
        for place, (name, arm) in enumerate(subjects.items())
    }
    rates = {name: trial.rate(0, "stalemate") for name, trial in trials.items()}
    rows = [(name, chance(rates[name]), count(trial.tally.seeds)) for name, trial in trials.items()]
    some = any(rate.value for rate in rates.values())
    tables = [DataTable("", ["fights", "stall", "played"], rows, "bars" if some else None)]
    figures = {"rates": {name: rate.data() for name, rate in rates.items()}, "mended_by": []}
    # An example may be there to show a stall. What comes of ordinary characters says more.
    stalling = [name for name in rates if rates[name].low > _TOO_MANY]
    ordinary = [name for name in stalling if name not in test.examples or name in test.main]
    worst = max(ordinary or stalling or rates, key=lambda name: rates[name].value)
    limit = counted(test.first.switches.max_rounds, "round")
    if not stalling:
        sentence = f"Stalemates are rare: at worst {percent(rates[worst].value)}, for {worst}."
        if not rates[worst].value:
            sentence = f"No fight was still going after {limit}."
        return Finding(Section("Stalemates", [sentence], tables), figures)

    flaw = f"{percent(rates[worst].value)} of fights stall ({worst})"
    sentences = [f"{flaw}: they are still going after {limit}."]
    if switches := matchups.other_switches(test.first):
        arms = [test.subjects(rules=rules)[worst] for rules in switches.values()]
        trial, z = test.trial([subjects[worst], *arms]), z_for(len(arms))
        moved = {name: trial.change(n, "stalemate", z=z) for n, name in enumerate(switches, 1)}
        after = {name: trial.rate(n, "stalemate").value for n, name in enumerate(switches, 1)}
        menders = figures["mended_by"] = [name for name in moved if moved[name].high < 0]
        helps = listed(f"{name} brings that to {percent(after[name])}" for name in menders)
        sentences.append(f"Setting {helps}." if menders else "No switch detectably mends that.")
        if changed := [
            (n, change(moved[n]), share(after[n])) for n in moved if moved[n].detectable
        ]:
            tables.append(DataTable("Under other switches", ["switch", "change", "stall"], changed))
    return Finding(Section("Stalemates", sentences, tables), figures, [flaw])
