from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, warned_of
from fracas.cli.lab_options import (
    BotOption,
    FightsOption,
    MeasureOption,
    SideOption,
    read_bots,
    read_vary,
)
from fracas.cli.options import EncounterArgument, RuleOption, SeedOption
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
            help="A count, stat or switch: Orc.count=1..8, Mara.dex=6,9,12. Twice for a heat map.",
        ),
    ],
    of: MeasureOption = "win",
    side: SideOption = None,
    fights: FightsOption = None,
    seed: SeedOption = None,
    bot: BotOption = None,
    rule: RuleOption = None,
) -> "lab.Report":
    """Vary one or two things, and draw the curve or the heat map."""
    axes = dict(map(read_vary, vary))
    if len(axes) < len(vary):
        raise FracasError("--vary names the same thing twice.")
    encounter, bots = warned_of(source, rule), read_bots(bot)
    return lab.sweep(encounter, axes, of=of, side=side, fights=fights, seed=seed, bots=bots, **how)
