import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, warned_of
from fracas.cli.lab_options import (
    BotOption,
    FightsOption,
    SecondsOption,
    read_bots,
    read_seconds,
    read_share,
)
from fracas.cli.options import RuleOption, SeedOption, VariantOption, load_encounter, rules_for
from fracas.cli.rests import ReplaceOption, read_rests
from fracas.cli.terminal.streams import printable
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def sim(
    how: "How",
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="ENCOUNTER...",
            help="A file or an example. Several are fought one after another.",
        ),
    ],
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
    variant: VariantOption = None,
    seconds: SecondsOption = None,
    rest: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[N:]KEY=VALUE", help="The rest between a chain's fights, or after fight N."
        ),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(
            metavar="SIDE", help="The side that goes through a chain. By default the first."
        ),
    ] = None,
    replace: ReplaceOption = None,
) -> "lab.Report":
    """Play many fights and sum them up: who wins, who falls, how long it takes."""
    if len(sources) > 1:
        if precision or save:
            raise FracasError("--precision and --save are for one encounter. A chain takes -n.")
        rules = rules_for(load_encounter(sources[0]).system, rule, variant)
        party = {"rest": read_rests(rest, len(sources) - 1), "side": side, "replace": replace}
        return _chain(how, sources, fights, seed=seed, bots=read_bots(bot), rules=rules, **party)
    if rest or side or replace:
        raise FracasError("--rest, --side and --replace are for a chain of two encounters or more.")
    encounter = warned_of(sources[0], rule, variant)
    within = None if precision is None else read_share(precision, "--precision")
    if save is not None:
        try:
            save.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FracasError(f"--save {save}: cannot make the folder: {error.strerror}.") from None
    bots = read_bots(bot)
    report = lab.sim(
        encounter,
        fights,
        seed=seed,
        bots=bots,
        precision=within,
        keep=bool(save),
        seconds=read_seconds(seconds),
        **how,
    )
    if save is not None:
        _save(report, save)
    return report


def _chain(how: "How", sources: list[str], runs: int | None, **asked: Any) -> "lab.Report":
    report = lab.campaign(sources, runs, **asked, **how)
    for note in report.warnings:
        print(printable(note), file=sys.stderr)
    return report


def _save(report: "lab.Report", folder: Path) -> None:
    from fracas.files.records import write_record

    for kind, fight in report.fights.items():
        path = folder / f"{kind}.json"
        write_record(path, fight.record_text())
        print(f"Saved {path}", file=sys.stderr)
    if "upset" not in report.fights:
        print("No fight was an upset.", file=sys.stderr)
