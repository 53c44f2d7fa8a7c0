"""Audits every system and writes docs/findings.md. Run it on a compiled build, after tuning."""

import sys
import textwrap
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from fracas import lab
from fracas.engine.model.registry import load_systems
from fracas.engine.model.system import System
from fracas.files.variants import Variant, variants_of
from fracas.lab.running.pool import all_cores
from fracas.lab.studies.mending import settings

PAGE = Path(__file__).resolve().parent.parent / "docs" / "findings.md"
SEED = 1
OPENING = """\
# What we would tell each author

`scripts/findings.py` writes this page from `fracas audit`. Each command gives these figures on any
machine, with the tables and intervals behind them. A flaw is confirmed if it holds for our
`tactician` and also, on fresh seeds, for `headlong`, a bot that always attacks. Both are bots, and
people may play better. [The lab](lab.md#audit) gives each method.
"""
HEADLINES = ("Confirmed flaws", "Where the styles disagree")
ALSO = ("Stalemates", "Going first", "Skill against luck")

fill = partial(textwrap.fill, width=100, break_on_hyphens=False)


def bullets(sentences: Iterable[str]) -> str:
    return "\n".join(fill(f"- {sentence}", subsequent_indent="  ") for sentence in sentences)


def audit_of(variant: Variant) -> str:
    flaws = lab.audit(variant.system, rules=variant.rules, seed=SEED, jobs=all_cores()).figures[
        "flaws"
    ]
    left = f"The same audit then finds: {'; '.join(flaw['text'] for flaw in flaws)}."
    clean = "The same audit then confirms no flaw."
    return f"It sets {settings(variant.rules)}. {variant.description} {left if flaws else clean}"


def findings(system: System) -> str:
    report = lab.audit(system.id, seed=SEED, jobs=all_cores())
    print(f"{system.id}: {report.figures['seconds']:.0f} s", file=sys.stderr)
    said = {section.title: section.sentences for section in report.sections}
    command = f"`fracas audit {system.id} --seed {SEED}` ({report.figures['fights']:,} fights)"
    parts = [f"## {report.title}", command]
    if not report.figures["flaws"]:
        parts.append("No flaw was confirmed.")
    for title in filter(said.__contains__, HEADLINES):
        parts += [f"**{title}**", bullets(said[title])]
    for variant in variants_of(system):
        parts += [f"**The variant `{variant.name}`**", fill(audit_of(variant))]
    also = [f"{title}: {' '.join(said[title])}" for title in ALSO]
    return "\n\n".join([*parts, "**Also measured**", bullets(also)]) + "\n"


if __name__ == "__main__":
    systems, failures = load_systems()
    if failures:
        sys.exit("\n".join(failures))
    pages = [OPENING, *(findings(system) for system in systems)]
    PAGE.write_text("\n".join(pages), encoding="utf-8", newline="\n")
