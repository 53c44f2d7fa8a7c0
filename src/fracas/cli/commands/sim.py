import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, warned_of
from fracas.cli.lab_options import BotOption, FightsOption, read_bots, read_share
from fracas.cli.options import EncounterArgument, RuleOption, SeedOption
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.lab.jobs import How


@lab_command
def sim(
    how: "How",
    source: EncounterArgument,
    fights: FightsOption = None,
    precision: Annotated[
        str | None,
        typer.Option(metavar="SHARE", help="Play until the chances are this sure, as in 0.5%."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Save a typical fight and an upset there, to replay."),
    ] = None,
    seed: SeedOption = None,
    bot: BotOption = None,
    rule: RuleOption = None,
) -> "lab.Report":
    """Play many fights and sum them up: who wins, who falls, how long it takes."""
    encounter = warned_of(source, rule)
    within = None if precision is None else read_share(precision, "--precision")
    if save is not None:
        try:
            save.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FracasError(f"--save {save}: cannot make the folder: {error.strerror}.") from None
    bots = read_bots(bot)
    report = lab.sim(
        encounter, fights, seed=seed, bots=bots, precision=within, keep=bool(save), **how
    )
    if save is not None:
        _save(report, save)
    return report


def _save(report: "lab.Report", folder: Path) -> None:
    from fracas.encounters.record_files import write_record

    for kind, fight in report.fights.items():
        path = folder / f"{kind}.json"
        write_record(path, fight.record())
        print(f"Saved {path}", file=sys.stderr)
    if "upset" not in report.fights:
        print("No fight was an upset.", file=sys.stderr)
