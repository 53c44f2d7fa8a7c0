"""`fracas print`."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.lab_command import load_subject
from fracas.cli.lab_options import SubjectArgument
from fracas.cli.options import RuleOption, VariantOption


def print_(
    subject: SubjectArgument,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The HTML file to write.")
    ] = Path("fracas.html"),
    people: Annotated[
        list[str] | None,
        typer.Option("--as", metavar="NAME", help="Who gets a sheet; by default the first side."),
    ] = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
) -> None:
    """Pages to print: a reference, character sheets and the referee's roster."""
    from fracas.cli.terminal.seats import read_seats
    from fracas.engine.model.system import System
    from fracas.files.printing import printed
    from fracas.files.variants import switches_of
    from fracas.files.writing import write_whole

    found, rules = load_subject(subject, rule, variant)
    if isinstance(found, System):
        page = printed(found, switches=switches_of(found, rules))
    else:
        seats = read_seats(found, people or found.sides[:1])
        page = printed(found, [name for seat in seats for name in seat], roster=True)
    write_whole(output, page)
    print(f"Wrote {output}. Open it in a browser, and print.")
