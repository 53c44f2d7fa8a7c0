"""Gathers the commands, and turns every refusal into a message and exit status 2."""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

import fracas
from fracas.engine.errors import FracasError

PANELS = {
    "Play": ("serve", "play", "replay"),
    "The lab": ("sim", "compare", "sweep", "balance", "odds", "audit"),
    "Encounters": ("new", "import_", "check", "next_"),
    "What there is": ("systems", "examples", "rules"),
}


def _show_version(asked: bool) -> None:
    if asked:
        from fracas.engine import game

        build = "plain Python" if game.__file__.endswith(".py") else "compiled"
        print(f"fracas {fracas.__version__} ({build})")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and build."
        ),
    ] = False,
) -> None:
    """An engine, table and playtest lab for tabletop combat fought with playing cards."""


def make_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for panel, names in PANELS.items():
        for name in names:
            if find_spec(f"fracas.cli.commands.{name}"):
                command = getattr(import_module(f"fracas.cli.commands.{name}"), name)
                app.command(name.rstrip("_"), rich_help_panel=panel)(command)
    return app


def main() -> None:
    try:
        make_app()(prog_name="fracas")
    except FracasError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
