"""The host's calls: what there is to play, and opening and listing tables."""

import asyncio
import json
import time
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.limits import FIGHTERS
from fracas.engine.model.forms import Name
from fracas.files.encounters import loads, resume
from fracas.files.examples import example_file
from fracas.server import catalogue, limits
from fracas.server.http.calls import Host, body_of, reply, while_wanted
from fracas.server.http.routes.refereeing import Settings, name_in
from fracas.server.seating import Setup, new_token
from fracas.server.table import Table
from fracas.server.wire import read_record

router = APIRouter(prefix="/api")


def _as_text(record: Any) -> Any:
    return record if isinstance(record, str | None) else json.dumps(record)


class Opening(Settings):
    example: Name | None = None
    encounter: str | None = None
    record: Annotated[str | None, BeforeValidator(_as_text)] = None
    people: list[Any] | None = Field(None, max_length=FIGHTERS)
    rules: dict[str, Any] = Field({})
    seed: StrictInt | None = None
    manual: StrictBool = False
    follows: Name | None = None


@router.get("/systems")
def systems(_: Host) -> Response:
    return reply(catalogue.systems())


@router.get("/examples")
def examples(_: Host) -> Response:
    return reply(catalogue.examples())


@router.get("/network")
def network(hall: Host) -> Response:
    return reply(hall.network.described())


@router.get("/tables")
async def tables(hall: Host) -> Response:
    latest_first = sorted(hall.tables.values(), key=lambda table: -table.progress.updated)
    return reply([_listed(table) for table in latest_first])


def _listed(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        **table.setup.model_dump(include={"title", "system", "archived", "created"}),
        **table.progress.model_dump(include={"round", "result", "waiting", "updated"}),
        **table.setup.tokens(),
    }


@router.post("/tables")
async def open_table(request: Request, hall: Host) -> Response:
    opening = await body_of(request, Opening)
    if len(opening.record or "") > limits.SHORT_BYTES:
        await while_wanted(request, hall.workshop.run(_try_laying, opening))
    fight, setup = await asyncio.to_thread(_laid, opening)
    earlier = hall.succession(opening.follows)
    table = await hall.open(fight, setup.with_links_of(earlier[0].setup) if earlier else setup)
    # A player may have started a rematch meanwhile, and everyone must still find their way here.
    for before in earlier:
        async with before.change():
            before.setup = before.setup.but(rematch=table.id)
    await hall.let_bots_answer(table)
    return reply({"id": table.id, **table.setup.tokens(), "warnings": table.setup.warnings})


def _try_laying(opening: Opening) -> None:
    """In a worker, which cannot hand a fight back but can refuse one."""
    _laid(opening)


def _laid(opening: Opening) -> tuple[Fight, Setup]:
    record = None if opening.record is None else read_record(opening.record)
    fight = _fight_of(opening, record)
    people = record.get("people") if record and opening.people is None else opening.people
    encounter = fight.encounter
    setup = Setup(
        title=encounter.title,
        system=encounter.system.id,
        created=time.time(),
        referee=new_token(),
        spectator=new_token(),
        warnings=encounter.warnings(),
    ).but(**opening.chosen())
    for person in people or []:
        names = [
            name_in(fight, name) for name in (person if isinstance(person, list) else [person])
        ]
        if twice := setup.seated().intersection(names):
            raise FracasError(f"The body, people: {min(twice)} is given two seats.")
        setup = setup.with_seat(names)
    return fight, setup


def _fight_of(opening: Opening, record: Any) -> Fight:
    if sum(one is not None for one in (opening.example, opening.encounter, opening.record)) != 1:
        raise FracasError("The body should have one of example, encounter and record.")
    text = opening.encounter
    if opening.record is not None:
        if opening.rules or opening.seed is not None or opening.manual:
            raise FracasError("A record brings its own rules, seed and way of dealing.")
        return resume(record)
    if text is None:
        text = example_file(str(opening.example)).decode("utf-8")
    return loads(text, opening.rules).start(opening.seed, manual=opening.manual)
