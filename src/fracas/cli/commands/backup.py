"""`fracas backup`."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.folders import data_folder
from fracas.cli.options import DataOption
from fracas.engine.errors import FracasError


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    data: DataOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file.")] = False,
) -> None:
    """Copy every table and campaign to one file. It is safe while serving."""
    from fracas.server.storage.backups import back_up

    if file.exists() and not force:
        raise FracasError(f"{file} already exists. Name another file, or add --force.")
    back_up(data_folder(data), file)
    print(f"Backed up to {file}. It holds every link and secret, so keep it to yourself.")
