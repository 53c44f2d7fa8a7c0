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
    read_share,
    read_vary,
)
from fracas.cli.options import (
    EncounterArgument,
    RuleOption,
    SeedOption,
    VariantOption,
    read_value,
)

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def balance(
    how: "How",
    source: EncounterArgument,
    target: Annotated[
        str, typer.Option(metavar="AMOUNT", help="What is wanted: 20%, 1/5, or so many rounds.")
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
    variant: VariantOption = None,
    seconds: SecondsOption = None,
) -> "lab.Report":
    """Find the count or stat that gives a chance: how many orcs make a wipe one in five?"""
    from fracas.lab.running.measures import is_share

    thing, values = read_vary(vary)
    return lab.balance(
        warned_of(source, rule, variant),
        read_share(target, "--target") if is_share(of) else read_value(target),
        thing,
        values,
        of=of,
        side=side,
        fights=fights,
        seed=seed,
        bots=read_bots(bot),
        seconds=read_seconds(seconds),
        **how,
    )
