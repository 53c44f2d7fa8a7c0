from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, warned_of
from fracas.cli.lab_options import (
    BotOption,
    FightsOption,
    SideOption,
    read_bots,
)
from fracas.cli.options import EncounterArgument, SeedOption, VariantOption, rules_for
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def compare(
    how: "How",
    source: EncounterArgument,
    other: Annotated[
        str | None, typer.Argument(metavar="OTHER", help="A second encounter to set beside it.")
    ] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE", help="The switch to try. With two encounters, set it in both."
        ),
    ] = None,
    variant: VariantOption = None,
    side: SideOption = None,
    fights: FightsOption = None,
    seed: SeedOption = None,
    bot: BotOption = None,
) -> "lab.Report":
    """Measure what a switch changes, or how two encounters differ, on the same luck."""
    if other is None and not (rule or variant):
        raise FracasError("Say what to compare it with: --rule, --variant or a second encounter.")
    first = warned_of(source, None, None) if other is None else warned_of(source, rule, variant)
    return lab.compare(
        first,
        None if other is None else warned_of(other, rule, variant),
        rules=rules_for(first.system, rule, variant) if other is None else None,
        side=side,
        fights=fights,
        seed=seed,
        bots=read_bots(bot),
        **how,
    )
