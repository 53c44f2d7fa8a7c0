from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, load_subject
from fracas.cli.lab_options import (
    BotOption,
    SubjectArgument,
    read_bots,
)
from fracas.cli.options import RuleOption, SeedOption, VariantOption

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
    bot: BotOption = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
) -> "lab.Report":
    """Playtest a system or an encounter: stalls, idle rules, bad moves, what things are worth."""
    found, rules = load_subject(subject, rule, variant)
    return lab.audit(found, rules=rules, fights=fights, seed=seed, bots=read_bots(bot), **how)
