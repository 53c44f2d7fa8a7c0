"""What each other reading is worth."""

from typing import Any

from fracas.lab.reports.contents import Cell, DataTable, Section, change
from fracas.lab.reports.estimates import z_for
from fracas.lab.reports.wording import counted, percent
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import Setup
from fracas.lab.studies.auditing.playtest import Finding, Playtest
from fracas.lab.studies.auditing.stats import TOGETHER, shifts


def switches(test: Playtest) -> Finding:
    sentences, tables, flaws = [], [], []
    figures: dict[str, Any] = {}
    for place, (name, base) in enumerate(test.subject.main.items()):
        if not (others := matchups.switched(base)):
            continue
        setups = [Setup(each, test.usual) for each in (base, *others.values())]
        trial, z = test.trial(setups, len(test.subject.main) - place), z_for(2 * len(others))
        rows: list[list[Cell]] = []
        figures[name], swing, quiet = {}, {}, 0
        for arm, switch in enumerate(others, 1):
            wins, longer = trial.change(arm, z=z), trial.rounds_change(arm, z)
            stall = trial.rate(arm, "stalemate")
            figures[name][switch] = {
                "wins": wins.data(),
                "rounds": longer.data(),
                "stalemate": stall.data(),
            }
            rounds = change(longer, 1)._replace(spread="")
            rows.append([switch, change(wins), rounds if longer.detectable else "-"])
            swing[switch] = wins.value if wins.detectable else 0
            quiet += not (wins.detectable or longer.detectable)
            if stall.low > 0.25 > trial.rate(0, "stalemate").high:
                flaws.append(f"{switch} stalls {percent(stall.value)} of fights ({name})")
        most = max(swing, key=lambda switch: abs(swing[switch]))
        whose = f"the {trial.side} side's"
        moved = f"{most} matters most: it {shifts(whose, swing[most])}"
        moved = moved if swing[most] else "no switch detectably changes who wins"
        idle = (
            f". Of {counted(len(others), 'setting')} tried, {quiet} made no detectable difference "
            "to odds or length"
        )
        sentences.append(f"In {name}, {moved}{idle if quiet else ''}.")
        note = (
            f"From {counted(trial.tally.seeds, 'pair')} each. As it stands, the {trial.side} "
            "side wins "
            f"{percent(trial.rate(0).value)}, in {trial.rounds(0):.1f} rounds on average. "
            f"A dash is no detectable change. {TOGETHER}"
        )
        tables.append(
            DataTable(f"In {name}", ["switch", "change in wins", "rounds"], rows, "changes", note)
        )
    sentences += [f"Setting {flaw}." for flaw in flaws]
    section = Section("What each switch is worth", sentences or ["There are no switches."], tables)
    return Finding(section, figures)
