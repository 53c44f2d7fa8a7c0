from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, warned_of
from fracas.cli.lab_options import (
    BotOption,
    FightsOption,
    MeasureOption,
    SecondsOption,
    SideOption,
    read_bots,
    read_seconds,
    read_vary,
)
from fracas.cli.options import EncounterArgument, RuleOption, SeedOption, VariantOption
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def sweep(
    how: "How",
    source: EncounterArgument,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="THING=VALUES",
            help="A count, stat, switch or table cell: Orc.count=1..8. Twice for a heat map.",
        ),
    ],
    of: MeasureOption = "win",
    side: SideOption = None,
    fights: FightsOption = None,
    seed: SeedOption = None,
    bot: BotOption = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
    seconds: SecondsOption = None,
) -> "lab.Report":
    """Vary one or two things, and draw the curve or the heat map."""
    axes = dict(map(read_vary, vary))
    if len(axes) < len(vary):
        raise FracasError("--vary names the same thing twice.")
    encounter, bots = warned_of(source, rule, variant), read_bots(bot)
    return lab.sweep(
        encounter,
        axes,
        of=of,
        side=side,
        fights=fights,
        seed=seed,
        bots=bots,
        seconds=read_seconds(seconds),
        **how,
    )
