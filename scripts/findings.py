"""Audits every system and writes docs/findings.md. Run it on a compiled build, after tuning."""

import sys
import textwrap
from functools import partial
from pathlib import Path

from fracas import lab
from fracas.engine.model.registry import load_systems
from fracas.lab.running.pool import all_cores

PAGE = Path(__file__).resolve().parent.parent / "docs" / "findings.md"
SEED = 1
OPENING = """\
# What the audit finds

`scripts/findings.py` writes this page from `fracas audit`. Each command gives these figures on any
machine, with the tables and intervals behind them. They describe the rules as our `tactician` plays
them, and people may play better. [The lab](lab.md#audit) gives each probe's method.
"""

fill = partial(textwrap.fill, break_on_hyphens=False)


def findings(system_id: str) -> str:
    report = lab.audit(system_id, seed=SEED, jobs=all_cores())
    print(f"{system_id}: {report.figures['seconds']:.0f} s", file=sys.stderr)
    points = [
        fill(f"- **{section.title}.** {' '.join(section.sentences)}", 100, subsequent_indent="  ")
        for section in report.sections
    ]
    command = f"`fracas audit {system_id} --seed {SEED}` ({report.figures['fights']:,} fights)"
    parts = [f"## {report.title}", fill(report.answer, 100), command, "\n".join(points)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    systems, failures = load_systems()
    if failures:
        sys.exit("\n".join(failures))
    pages = [OPENING, *(findings(system.id) for system in systems)]
    PAGE.write_text("\n".join(pages), encoding="utf-8", newline="\n")
