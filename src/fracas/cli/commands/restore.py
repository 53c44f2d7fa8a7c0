"""`fracas restore`."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.folders import data_folder
from fracas.cli.options import DataOption


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `fracas backup` wrote.")],
    data: DataOption = None,
) -> None:
    """Put a backup in the place of every table and campaign. Stop the server first."""
    from fracas.server.storage.backups import restore_from

    aside = restore_from(data_folder(data), file)
    print("Restored." + (f" What was there before is kept in {aside}" if aside else ""))
