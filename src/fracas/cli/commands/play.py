"""`fracas play`."""

from pathlib import Path
from typing import Annotated

import typer

from fracas.cli.options import RuleOption, SeedOption, VariantOption, load_encounter
from fracas.engine.errors import FracasError

_WATCHING_PACE = 0.4


def play(
    source: Annotated[
        str,
        typer.Argument(
            metavar="ENCOUNTER", help="An encounter file, an example's name, or a saved fight."
        ),
    ],
    people: Annotated[
        list[str] | None,
        typer.Option(
            "--as",
            metavar="NAME",
            help="The fighter or side that a person plays; by default the first fighter. "
            "Repeat it to share the keyboard.",
        ),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Let bots play everyone.")] = False,
    manual: Annotated[
        bool, typer.Option("--manual", help="Use real cards and dice, and type what came up.")
    ] = False,
    seed: SeedOption = None,
    rule: RuleOption = None,
    variant: VariantOption = None,
    moment: Annotated[
        int | None,
        typer.Option("--from", metavar="N", help="Try a saved fight again from a reviewed moment."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save; by default, your data folder."),
    ] = None,
    no_hints: Annotated[bool, typer.Option("--no-hints", help="Switch `hint` off.")] = False,
    pace: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="The pause after each blow that a bot lands."),
    ] = None,
) -> None:
    """Fight in the terminal, or go on with a saved fight."""
    from fracas.cli.terminal.playing import play_through
    from fracas.cli.terminal.saving import SaveFile, is_record, open_fight
    from fracas.cli.terminal.seats import read_seats
    from fracas.cli.terminal.shell import Shell
    from fracas.session.progress import Progress
    from fracas.session.seating import Setup
    from fracas.session.table import Table

    if watch and people:
        raise FracasError("--watch lets bots play everyone, so it cannot go with --as.")
    if pace is not None and not 0 <= pace <= 60:
        raise FracasError("--pace: give from 0 to 60 seconds.")
    resumed, stored = Path(source) if is_record(source) else None, None
    if resumed:
        fight, record = open_fight(source)
        stored = record.get("people")
        if seed is not None or rule or variant or (manual and not record["manual"]):
            raise FracasError(
                f"{source} has already begun, so --seed, --rule, --variant and --manual cannot "
                "change it."
            )
        if moment is not None:
            fight = fight.rewound(moment, same_luck=False)
    elif moment is not None:
        raise FracasError("--from is for a saved fight.")
    else:
        fight = load_encounter(source, rule, variant).start(seed, manual=manual)

    if watch or people:
        seats = read_seats(fight.encounter, people or [])
    else:
        seats = [[fight.name_of(0)]] if stored is None else stored
    setup = Setup.of(fight, seats, "--as" if people else source).but(hints=not no_hints)
    # Trying again leaves the first record as it is.
    going_on = resumed if moment is None else None
    path = save or going_on
    file = SaveFile.at(path, going_on) if path else SaveFile.fresh(fight.encounter.title)
    shell = Shell(Table(setup, Progress(), fight), file)
    usual_pace = 0 if seats else _WATCHING_PACE
    play_through(shell, resumed is not None, usual_pace if pace is None else pace)
