from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, load_subject
from fracas.cli.lab_options import (
    FightsOption,
    SubjectArgument,
    read_bot,
)
from fracas.cli.options import RuleOption, SeedOption, VariantOption

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def tournament(
    how: "How",
    subject: SubjectArgument,
    bot: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="BOT", help="One of ours, or FILE.py:NAME. Repeatable."),
    ] = None,
    fights: FightsOption = None,
    seed: SeedOption = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
) -> "lab.Report":
    """Set strategy against strategy, from both seats."""
    found, rules = load_subject(subject, rule, variant)
    bots = [read_bot(text) for text in bot or []]
    return lab.tournament(found, bots, rules=rules, fights=fights, seed=seed, **how)
