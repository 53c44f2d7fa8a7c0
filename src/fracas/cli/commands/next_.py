"""`fracas next`: the survivors of a fight, rested, in the encounter that follows."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.making import ask, free_name, tell, write_new
from fracas.cli.options import JsonOption, RuleOption, SeedOption, print_json, read_rules
from fracas.cli.rests import ReplaceOption, read_rest
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.campaign.carrying import Sequel, Survivors
    from fracas.engine.history.fight import Fight


def next_(
    record: Annotated[str, typer.Argument(metavar="RECORD", help="A saved fight that is over.")],
    source: Annotated[
        str | None,
        typer.Argument(metavar="ENCOUNTER", help="A file or an example. It may list only foes."),
    ] = None,
    rest: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Name the rest. Repeatable.")
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(metavar="SIDE", help="Who goes on. By default the winner, or the first side."),
    ] = None,
    replace: ReplaceOption = None,
    random: Annotated[
        bool, typer.Option("--random", help="Let chance make any choices that the rest brings.")
    ] = False,
    seed: SeedOption = None,
    rule: RuleOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where to write it.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Rest the survivors of a fight, and carry them into the next encounter.

    Without ENCOUNTER it only shows who would come, and what a rest can be in this system.
    """
    from fracas.campaign.carrying import next_for, sequel_for, survivors_of
    from fracas.cli.terminal.saving import SaveFile, open_fight

    fight, _ = open_fight(record)
    if source is None:
        if output or replace or rule:
            raise FracasError("Name the next encounter: fracas next RECORD ENCOUNTER.")
        survivors = survivors_of(fight, read_rest(rest), side, seed)
        return _preview(fight, survivors, str(SaveFile(Path(record))), as_json)
    if output and output.exists() and (not force or output.samefile(record)):
        advice = " Name another file" + ("." if force else ", or add --force.")
        raise FracasError(f"{output} already exists.{advice}")
    # A fault in the file must come before anyone is asked anything.
    following = next_for(fight, source, side, replace, read_rules(rule))
    if sys.stdin.isatty() and not random:
        survivors = survivors_of(fight, read_rest(rest), side, seed, ask, lambda s: tell(f"\n{s}"))
    else:
        survivors = survivors_of(fight, read_rest(rest), side, seed)
    sequel = sequel_for(survivors, following)
    text = _file_text(fight, sequel)
    path = output or (free_name("next") if sys.stdout.isatty() and not as_json else None)
    if path:
        write_new(path, text, force)
    if as_json:
        written = {"encounter": text, "file": path and str(path)}
        print_json(survivors.data() | {"notes": sequel.notes} | written)
    elif path:
        _account(fight, survivors, [*sequel.notes, *sequel.encounter.warnings()])
        print(f"\nWrote {path}. Now: fracas play {SaveFile(path)}")
    else:
        tell("\n".join([_opening(fight, survivors), *sequel.account]))
        sys.stdout.buffer.write(text.encode("utf-8"))
    return None


def _opening(fight: "Fight", survivors: "Survivors") -> str:
    from fracas.campaign.carrying import rest_in_words

    rest = rest_in_words(survivors.rest)
    return f"{survivors.side}, after {fight.encounter.title} and a rest" + f" ({rest})" * bool(rest)


def _file_text(fight: "Fight", sequel: "Sequel") -> str:
    from fracas.files.starter import comment
    from fracas.files.toml_text import dumps

    lines = [f"{_opening(fight, sequel.survivors)}:", *sequel.account]
    return "\n".join(
        [*(part for line in lines for part in comment(line)), "", dumps(sequel.encounter)]
    )


def _account(fight: "Fight", survivors: "Survivors", notes: list[str]) -> None:
    from fracas.cli.terminal.screen import Screen

    screen = Screen()
    screen.say(_opening(fight, survivors), "bold")
    for comes, heading in ((True, "Going on"), (False, "Not coming")):
        if lots := [lot for lot in survivors.lots if lot.comes == comes]:
            screen.say()
            screen.say(heading, "green" if comes else "red")
        for lot in lots:
            screen.say(lot.text, lead="  ")
            if lot.said:
                screen.say(" ".join(lot.said), "dim", lead="    ")
    for place, note in enumerate(notes):
        if not place:
            screen.say()
        screen.say(note, lead=screen.text("Note: ", "yellow"))


def _preview(fight: "Fight", survivors: "Survivors", record: str, as_json: bool) -> None:
    from fracas.campaign.carrying import rest_fields
    from fracas.cli.terminal.screen import Screen

    system = fight.system
    if as_json:
        print_json(survivors.data() | {"rest_schema": system.rest.model_json_schema()})
        return
    _account(fight, survivors, [])
    screen = Screen()
    if fields := rest_fields(system):
        screen.say()
        screen.say("Name the rest with --rest KEY=VALUE. By default:", "bold")
        screen.pairs(fields)
    screen.say()
    advice = f"To write the next encounter: fracas next {record} ENCOUNTER"
    screen.draw([screen.text(advice, "dim")])
