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
    read_share,
    read_vary,
)
from fracas.cli.options import EncounterArgument, RuleOption, SeedOption

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def balance(
    how: "How",
    source: EncounterArgument,
    target: Annotated[
        str, typer.Option(metavar="SHARE", help="The chance wanted, as in 20% or 1/5.")
    ] = "50%",
    of: MeasureOption = "win",
    vary: Annotated[
        str,
        typer.Option(
            metavar="THING[=RANGE]",
            help="A count or stat: Orc.count, Mara.dex=2..15. By default, how many foes.",
        ),
    ] = "",
    side: SideOption = None,
    fights: FightsOption = None,
    seed: SeedOption = None,
    bot: BotOption = None,
    rule: RuleOption = None,
) -> "lab.Report":
    """Find the count or stat that gives a chance: how many orcs make a wipe one in five?"""
    thing, values = read_vary(vary)
    return lab.balance(
        warned_of(source, rule),
        read_share(target, "--target"),
        thing,
        values,
        of=of,
        side=side,
        fights=fights,
        seed=seed,
        bots=read_bots(bot),
        **how,
    )
