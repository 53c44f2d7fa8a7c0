"""Gathers the commands, and turns every refusal into a message and exit status 2."""

import errno
import os
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

import fracas
from fracas.cli.help_pages import PlainCommand, PlainGroup
from fracas.cli.terminal.streams import CONTROLS, make_safe, printable
from fracas.engine.errors import FracasError

PANELS = {
    "Play": ("learn", "serve", "play", "replay", "print_"),
    "Keeping": ("campaign", "backup", "restore"),
    "The lab": (
        "sim",
        "compare",
        "sweep",
        "balance",
        "odds",
        "audit",
        "mend",
        "builds",
        "tournament",
    ),
    "Encounters": ("new", "import_", "check", "next_"),
    "What there is": ("systems", "examples", "rules"),
}


def _show_version(asked: bool) -> None:
    if asked:
        from fracas.engine.core import game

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
    app = typer.Typer(
        cls=PlainGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    app.callback()(_options)
    for panel, names in PANELS.items():
        for name in names:
            command = getattr(import_module(f"fracas.cli.commands.{name}"), name)
            if isinstance(command, typer.Typer):
                app.add_typer(command, name=name, cls=PlainGroup, rich_help_panel=panel)
                continue
            app.command(
                name.rstrip("_"),
                cls=PlainCommand,
                rich_help_panel=panel,
                context_settings=getattr(command, "context_settings", None),
            )(command)
    return app


def _run() -> None:
    for place, argument in enumerate(sys.argv[1:], 1):
        # Surrogates are let by: they are how Python holds a file name in another encoding.
        if CONTROLS.search(argument.encode("utf-8", "replace").decode("utf-8")):
            raise FracasError(f"Argument {place}, {argument[:60]!r}, holds a control character.")
    try:
        make_app()(prog_name="fracas")
    finally:
        # A full disk or a closed pipe must fail here, not as Python shuts down.
        if sys.stdout is not None:
            sys.stdout.flush()


def _stop(status: int, message: str = "") -> NoReturn:
    if message:
        print(printable(message), file=sys.stderr)
    sys.exit(status)


def _drop_unwritten_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _pipe_was_closed(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def main() -> None:
    make_safe()
    try:
        _run()
    except FracasError as error:
        _stop(2, str(error))
    except KeyboardInterrupt:
        _stop(130)
    except OSError as error:
        _drop_unwritten_output()
        if _pipe_was_closed(error):
            _stop(1)
        place = "Fracas cannot go on" if error.filename is None else error.filename
        _stop(2, f"{place}: {error.strerror or error}.")
