from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, load_subject
from fracas.cli.lab_options import SubjectArgument
from fracas.cli.options import RuleOption, SeedOption, read_rules

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def audit(
    how: "How",
    subject: SubjectArgument,
    fights: Annotated[
        int | None,
        typer.Option("-n", "--fights", metavar="N", help="The most fights behind each figure."),
    ] = None,
    seed: SeedOption = None,
    rule: RuleOption = None,
) -> "lab.Report":
    """Playtest a system or an encounter: stalls, idle rules, bad moves, what things are worth."""
    found = load_subject(subject, rule)
    return lab.audit(found, rules=read_rules(rule), fights=fights, seed=seed, **how)
