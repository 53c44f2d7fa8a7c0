"""`fracas campaign`."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.folders import data_folder
from fracas.cli.lab_options import FightsOption
from fracas.cli.options import DataOption, JsonOption, SeedOption, print_json

campaign = typer.Typer(help="List, export, import and simulate campaigns.", no_args_is_help=True)

Which = Annotated[
    str,
    typer.Argument(metavar="CAMPAIGN", help="Its title or id, or a file that it was exported to."),
]


@campaign.command("list")
def list_(data: DataOption = None, json: JsonOption = False) -> None:
    """The campaigns that are kept here."""
    from fracas.cli.terminal.screen import Screen
    from fracas.server.offline import headings

    found = [
        one.model_dump(include={"id", "title", "system"}) for one in headings(data_folder(data))
    ]
    if json:
        print_json(found)
    else:
        Screen().pairs([(one["id"], f"{one['title']} ({one['system']})") for one in found])


@campaign.command()
def export(
    which: Which,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE")],
    data: DataOption = None,
) -> None:
    """Write a campaign, with its records, to one file. It is safe while serving."""
    import json

    from fracas.files.writing import write_whole
    from fracas.server.offline import export_of

    write_whole(output, json.dumps(export_of(data_folder(data), which)), private=True)
    print(f"Exported to {output}")


@campaign.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    data: DataOption = None,
    json: JsonOption = False,
) -> None:
    """Add an exported campaign. While serving, use the first page instead."""
    from fracas.server.offline import bring_in

    heading = bring_in(data_folder(data), file)
    if json:
        print_json(heading.model_dump(include={"id", "referee", "join"}))
    else:
        print("Imported. It is on the first page of `fracas serve`, with new links for everyone.")


@campaign.command()
def sim(
    which: Which,
    encounter: Annotated[
        str, typer.Argument(metavar="ENCOUNTER", help="A title in its library, or a file.")
    ],
    fights: FightsOption = None,
    seed: SeedOption = None,
    data: DataOption = None,
    json: JsonOption = False,
) -> None:
    """The party, as it stands today, against an encounter."""
    from fracas import lab
    from fracas.cli.terminal.screen import Screen
    from fracas.server.offline import tonight

    report = lab.sim(tonight(data_folder(data), which, encounter), fights, seed=seed, jobs=None)
    if json:
        print_json(report.data())
    else:
        screen = Screen()
        print(report.text(screen.width, plain=screen.ascii))
