from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, load_subject
from fracas.cli.lab_options import (
    BotOption,
    FightsOption,
    SubjectArgument,
    read_bots,
)
from fracas.cli.options import RuleOption, SeedOption, VariantOption
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def odds(
    how: "How",
    subject: SubjectArgument,
    states: Annotated[
        int | None,
        typer.Option(metavar="N", help="The most states to solve. Past them, it estimates."),
    ] = None,
    fights: FightsOption = None,
    seed: SeedOption = None,
    bot: BotOption = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
) -> "lab.Report":
    """Solve a fight exactly where that can be done, or show a system's tables of odds."""
    from fracas.engine.model.system import System

    found, rules = load_subject(subject, rule, variant)
    if isinstance(found, System) and bot:
        raise FracasError("A system's tables take no --bot. Name an encounter for that.")
    return lab.odds(
        found, rules=rules, states=states, fights=fights, seed=seed, bots=read_bots(bot), **how
    )
