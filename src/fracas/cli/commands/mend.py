import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas import lab
from fracas.cli.lab_command import lab_command, load_subject
from fracas.cli.lab_options import (
    BotOption,
    FightsOption,
    SecondsOption,
    SideOption,
    SubjectArgument,
    read_bots,
    read_seconds,
)
from fracas.cli.options import RuleOption, SeedOption, VariantOption
from fracas.files.writing import write_whole

if TYPE_CHECKING:
    from fracas.lab.running.jobs import How


@lab_command
def mend(
    how: "How",
    subject: SubjectArgument,
    want: Annotated[
        list[str],
        typer.Option(
            metavar="WISH", help='In quotes: "stalemate<5%", "rounds<8", "first_move<55%".'
        ),
    ],
    more: Annotated[list[str] | None, typer.Argument(metavar="WISH", hidden=True)] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Save it as a variant.")
    ] = None,
    side: SideOption = None,
    fights: FightsOption = None,
    seed: SeedOption = None,
    bot: BotOption = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
    seconds: SecondsOption = None,
) -> "lab.Report":
    """Find the smallest change of switches that gives what you want."""
    from fracas.engine.errors import FracasError

    found, rules = load_subject(subject, rule, variant)
    if output is not None and (output.is_dir() or not output.parent.is_dir()):
        raise FracasError(f"-o {output}: this is not a file in a folder that exists.")
    if output is not None and output.exists() and b"[[fighter]]" in output.read_bytes():
        raise FracasError(f"-o {output}: that is an encounter. Give the variant a file of its own.")
    report = lab.mend(
        found,
        [*want, *(more or [])],
        rules=rules,
        side=side,
        fights=fights,
        seed=seed,
        bots=read_bots(bot),
        seconds=read_seconds(seconds),
        **how,
    )
    if output is not None and report.figures["found"]:
        write_whole(output, report.figures["variant"])
        print(f"Wrote {output}. Play it with --variant {output}", file=sys.stderr)
    elif output is not None:
        print(f"No mend was found, so {output} was not written.", file=sys.stderr)
    return report
