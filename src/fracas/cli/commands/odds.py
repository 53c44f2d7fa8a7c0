from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, load_subject
from fracas.cli.lab_options import BotOption, FightsOption, SubjectArgument, read_bots
from fracas.cli.options import RuleOption, SeedOption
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
) -> "lab.Report":
    """Solve a fight exactly where that can be done, or show a system's tables of odds."""
    from fracas.engine.model.system import System

    found = load_subject(subject, rule)
    if isinstance(found, System) and (rule or bot):
        raise FracasError("A system's tables take no --rule or --bot. Name an encounter for those.")
    return lab.odds(found, states=states, fights=fights, seed=seed, bots=read_bots(bot), **how)
