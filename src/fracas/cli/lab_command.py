"""What every lab command does around its job: workers, progress, Ctrl-C and the report's forms."""

import inspect
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fracas.cli.options import JsonOption, load_encounter, print_json, rules_for
from fracas.engine.errors import FracasError
from fracas.files.writing import write_whole

if TYPE_CHECKING:
    from fracas.engine.history.fight import Encounter
    from fracas.engine.model.system import System
    from fracas.lab.reports.report import Report
    from fracas.lab.running.jobs import How, Progress

_INTERRUPTED = 130
_STANDARD_OUTPUT = "-"
_WIDEST = 100

JobsOption = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes. By default one for each core.")
]
ClusterOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
CsvOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="Write the tables as CSV. With -, print them.")
]
HtmlOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="Write a page with charts. With -, print it.")
]


def lab_command(ask: Callable[..., "Report"]) -> Callable[..., None]:
    """Make a command of a function that takes `how` and its own options, and returns a report."""

    def command(
        *,
        jobs: JobsOption = None,
        cluster: ClusterOption = None,
        as_json: JsonOption = False,
        csv: CsvOption = None,
        html: HtmlOption = None,
        **own: Any,
    ) -> None:
        from fracas.lab.running.jobs import Stopped

        _check_outputs(as_json, csv, html)
        try:
            with _running(jobs, cluster) as how:
                report = ask(how, **own)
        except Stopped as error:
            print(error, file=sys.stderr)
            raise typer.Exit(_INTERRUPTED) from None
        _put_out(report, as_json, csv, html)
        if not report.complete:
            raise typer.Exit(_INTERRUPTED)

    _, *own = inspect.signature(ask).parameters.values()
    *shared, _ = inspect.signature(command).parameters.values()
    parameters = [*own, *shared]
    vars(command)["__signature__"] = inspect.Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    command.__doc__ = ask.__doc__
    return command


def warned_of(source: str, rules: list[str] | None, variant: str | None) -> "Encounter":
    """Load an encounter, and give its warnings before any fight is played."""
    encounter = load_encounter(source, rules, variant)
    for warning in encounter.warnings():
        print(f"Warning: {warning}", file=sys.stderr)
    return encounter


def load_subject(
    source: str, rules: list[str] | None, variant: str | None
) -> "tuple[System | Encounter, dict[str, Any]]":
    """A system and the switches to set in it, or an encounter that has them already."""
    from fracas.lab.setups.setup import system_named

    if system := system_named(source):
        return system, rules_for(system, rules, variant)
    return warned_of(source, rules, variant), {}


def _check_outputs(as_json: bool, *paths: str | None) -> None:
    """A long job must not end in finding that it has nowhere to put its report."""
    if as_json + paths.count(_STANDARD_OUTPUT) > 1 or (paths[0] and paths[0] == paths[1]):
        raise FracasError("--json, --csv and --html each need their own place to write.")
    for flag, path in zip(("--csv", "--html"), paths, strict=True):
        if path is None or path == _STANDARD_OUTPUT:
            continue
        if not path or path.startswith("-") or path.casefold().endswith(".toml"):
            raise FracasError(f"{flag} takes the file to write, or - to print, not {path!r}.")
        try:
            if Path(path).is_dir() or not Path(path).parent.is_dir():
                raise FracasError(f"{flag} {path}: this is not a file in a folder that exists.")
        except OSError as error:
            raise FracasError(f"{flag} {path}: {error.strerror}.") from None


@contextmanager
def _running(jobs: int | None, address: str | None) -> Iterator["How"]:
    from fracas.lab.running.pool import all_cores, cluster

    with ExitStack() as stack:
        executor, workers = stack.enter_context(cluster(address)) if address else (None, 0)
        yield {
            "executor": executor,
            "jobs": workers or all_cores() if jobs is None else jobs,
            "cancel": stack.enter_context(_ctrl_c()),
            "progress": stack.enter_context(_progress_bar()),
        }


@contextmanager
def _ctrl_c() -> Iterator[threading.Event]:
    """The first Ctrl-C asks the job to report what it has. A second does not wait."""
    pressed = threading.Event()

    def press(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, press)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress_bar() -> Iterator[Callable[["Progress"], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = ["{task.description}", bars.BarColumn(24), "{task.percentage:3.0f}% {task.fields[x]}"]
    # With no thread to refresh it, workers can still be forked.
    bar = bars.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)  # type: ignore[arg-type]
    task = bar.add_task("", total=1, x="")

    def show(progress: "Progress") -> None:
        left = progress.seconds_left
        if left is not None:
            bar.start()
            clock = f"{int(left) // 60}:{int(left) % 60:02}"
            words = f"{progress.fights:,} fights, {clock} left"
            bar.update(
                task, description=progress.doing, completed=progress.share, x=words, refresh=True
            )

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()


def _put_out(report: "Report", as_json: bool, csv: str | None, html: str | None) -> None:
    if as_json:
        print_json(report.data())
    elif _STANDARD_OUTPUT not in (csv, html):
        _print_text(report)
    # Excel reads a CSV file as UTF-8 only if it opens with a byte-order mark.
    for path, render, encoding in ((csv, report.csv, "utf-8-sig"), (html, report.html, "utf-8")):
        if path == _STANDARD_OUTPUT:
            typer.echo(render().encode("utf-8"), nl=False)
        elif path:
            write_whole(path, render().encode(encoding))
            print(f"Wrote {path}", file=sys.stderr)


def _print_text(report: "Report") -> None:
    import os
    import shutil

    encoding = sys.stdout.encoding or "ascii"
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    text = report.text(width, plain=not encoding.casefold().startswith("utf"))
    answer, _, rest = text.partition("\n\n")
    typer.echo(answer if os.environ.get("NO_COLOR") else typer.style(answer, bold=True))
    typer.echo(f"\n{rest}")
