"""`fracas new`: characters by a system's own procedure, in an encounter that runs as it is."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fracas.cli.making import ask, free_name, reply_to, tell, write_new
from fracas.cli.options import JsonOption, SeedOption, print_json
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.engine.model.system import System

_NAMES = (
    "Ansa Bram Corin Dessa Edric Fenna Garrick Hale Iska Joren Kestrel Lio Marit Nye Orla Pell "
    "Quill Rusk Sabe Tamsin"
)


def new(
    system: Annotated[
        str | None, typer.Argument(metavar="SYSTEM", help="One of `fracas systems`.")
    ] = None,
    count: Annotated[
        int, typer.Option("--count", "-n", min=1, max=20, metavar="N", help="How many characters.")
    ] = 1,
    random: Annotated[bool, typer.Option("--random", help="Let chance make the choices.")] = False,
    seed: SeedOption = None,
    foe: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whom they fight, from the bestiary.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where to write it.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema of encounter files instead.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Make characters, and a starter encounter for them.

    It is written to a new file, or to standard output if that is not a terminal.
    """
    import secrets

    from fracas.engine.model.registry import system_ids
    from fracas.files.encounters import loads, system_called
    from fracas.files.schema import encounter_schema
    from fracas.files.starter import starter

    if schema:
        return print_json(encounter_schema())
    if system is None:
        raise FracasError(f"Name a system: {', '.join(system_ids())}.")
    game = system_called(system)
    if output and output.exists() and not force:
        raise FracasError(f"{output} already exists. Name another file, or add --force.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    asking = not random and sys.stdin.isatty()
    named_foe = _named_foe(game, foe) if foe else None
    party = _party(game, count, seed, asking)
    foes = _foes(game, party, seed, asking, named_foe)
    text = starter(game, party, foes, seed)
    encounter = loads(text)
    if output or (sys.stdout.isatty() and not as_json):
        path = output or free_name(game.id)
        write_new(path, text, force)
        names = ", ".join(entry["name"] for entry, _ in party)
        tell(f"\nWrote {path}: {names} against {foes[0]['name']}. Now: fracas play {path}")
    elif not as_json:
        sys.stdout.buffer.write(text.encode("utf-8"))
    if as_json:
        fighters = encounter.data()["fighter"]
        print_json({"system": game.id, "seed": seed, "fighters": fighters, "encounter": text})
    return None


Party = list[tuple[dict[str, Any], list[str]]]


def _party(system: "System", count: int, seed: int, asking: bool) -> Party:
    from fracas.campaign.creation import create
    from fracas.engine.core.stream import SEED_LIMIT, spawn

    party: Party = []
    names = _NAMES.split()
    for number in range(count):
        own_seed, said = spawn(seed & SEED_LIMIT, number), list[str]()
        name = names.pop(own_seed % len(names))
        if asking:
            tell(f"\nCharacter {number + 1} of {count}, for {system.title}")
            name = _ask_name(name, [entry["name"].casefold() for entry, _ in party])
            names = [spare for spare in names if spare.casefold() != name.casefold()] or ["Vesna"]

        def say(text: str, said: list[str] = said) -> None:
            said.append(text)
            if asking:
                tell(text)

        sheet = create(system, own_seed, ask if asking else None, say)
        party.append(({"name": name, "side": "party"} | sheet | {"name": name}, said))
    return party


def _named_foe(system: "System", name: str) -> dict[str, Any]:
    from fracas.campaign.creation import bestiary
    from fracas.engine.errors import nearest
    from fracas.files.spelling import respell

    foes = {entry["name"]: entry for entry in bestiary(system)}
    if (known := respell(name, foes)) not in foes:
        raise FracasError(f"--foe {name[:40]!r} is not in the bestiary. {nearest(name, foes)}")
    return foes[known]


def _foes(
    system: "System", party: Party, seed: int, asking: bool, foe: dict[str, Any] | None
) -> list[dict[str, Any]]:
    """As many as the party, of one kind."""
    from fracas.campaign.creation import bestiary, create

    kinds = bestiary(system) or [{"name": "Rival"} | create(system, seed)]
    if foe is None:
        chosen = ask("Whom do they fight?", [kind["name"] for kind in kinds]) if asking else -1
        # A bestiary starts with its weakest, who suit new characters.
        foe = kinds[chosen if chosen >= 0 else seed % min(len(kinds), 3)]
    taken = any(entry["name"].casefold().startswith(foe["name"].casefold()) for entry, _ in party)
    common = {"name": f"Rival {foe['name']}" if taken else foe["name"], "side": "foes"}
    common |= {"count": len(party)} if len(party) > 1 else {}
    return [common | foe | common]


def _ask_name(usual: str, taken: Sequence[str]) -> str:
    from fracas.engine.limits import NAME_LENGTH
    from fracas.engine.model.forms import one_line

    while True:
        name = reply_to(f"Name [{usual}]: ") or usual
        if not name.isprintable() or len(name) > NAME_LENGTH:
            tell(f"A name is up to {NAME_LENGTH} ordinary characters.")
        elif one_line(name).casefold() in taken:
            tell("Another character has that name.")
        else:
            return one_line(name)
