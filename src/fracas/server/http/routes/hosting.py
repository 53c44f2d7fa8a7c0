"""The host's calls: what there is to play, and opening and listing tables."""

import asyncio
import json
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from fracas.engine.errors import BadRecord, FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.limits import FIGHTERS
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import FighterName, Name
from fracas.files.encounters import loads, resume
from fracas.files.examples import example_file
from fracas.server import catalogue, limits
from fracas.server.http.calls import Host, Preparer, body_of, reply, while_wanted
from fracas.server.http.routes.refereeing import Changes, Settings
from fracas.server.wire import read_record
from fracas.session.seating import Runner, Setup
from fracas.session.stored_table import StoredTable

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
    variant: Name | None = None
    runners: dict[FighterName, Runner] = Field({})


@router.get("/systems")
def systems(_: Preparer) -> Response:
    return reply(catalogue.systems())


@router.get("/examples")
def examples(_: Preparer) -> Response:
    return reply(catalogue.examples())


@router.get("/network")
def network(tables: Host) -> Response:
    return reply(tables.network.described())


@router.get("/tables")
async def list_tables(tables: Host) -> Response:
    latest_first = sorted(tables.one_offs(), key=lambda table: -table.progress.updated)
    return reply([_listed(table) for table in latest_first])


def _listed(table: StoredTable) -> dict[str, Any]:
    return {
        "id": table.id,
        **table.setup.model_dump(include={"title", "system", "archived", "created"}),
        **table.progress.model_dump(include={"round", "result", "waiting", "updated"}),
        **table.setup.tokens(),
    }


@router.post("/tables")
async def open_table(request: Request, tables: Host) -> Response:
    opening = await body_of(request, Opening)
    if len(opening.record or "") > limits.SHORT_BYTES:
        await while_wanted(request, tables.quick_pool.run(_try_opening, opening))
    fight, setup = await asyncio.to_thread(_opened, opening)
    earlier = tables.succession(opening.follows)
    if earlier and earlier[0].setup.campaign:
        raise FracasError("That table is a campaign's. Start its next fight from the campaign.")
    table = await tables.open(fight, setup.with_links_of(earlier[-1].setup) if earlier else setup)
    # A player may have started a rematch meanwhile, and everyone must still find their way here.
    for before in earlier:
        async with before.change():
            before.setup = before.setup.but(rematch=table.id)
    await tables.let_bots_answer(table)
    return reply({"id": table.id, **table.setup.tokens(), "warnings": table.setup.warnings})


def _try_opening(opening: Opening) -> None:
    """In a worker, which cannot hand a fight back but can refuse one."""
    _opened(opening)


def _opened(opening: Opening) -> tuple[Fight, Setup]:
    record = None if opening.record is None else read_record(opening.record)
    fight = _fight_of(opening, record)
    people = record.get("people") if record and opening.people is None else opening.people
    seats = [person if isinstance(person, list) else [person] for person in people or []]
    setup = Setup.of(fight, seats)
    if record and record.get("table"):
        kept = checked(Changes, record["table"], "The record's table", error=BadRecord)
        setup = setup.but(**kept.chosen(fight))
        if opening.people is None or seats == record.get("people"):
            setup = setup.with_runners(fight, kept.runners)
    return fight, setup.with_runners(fight, opening.runners).but(**opening.chosen(fight))


def _fight_of(opening: Opening, record: Any) -> Fight:
    if sum(one is not None for one in (opening.example, opening.encounter, opening.record)) != 1:
        raise FracasError("Give exactly one of example, encounter and record.")
    text = opening.encounter
    if opening.record is not None:
        if opening.rules or opening.variant or opening.seed is not None or opening.manual:
            raise FracasError("A record brings its own rules, seed and way of dealing.")
        return resume(record)
    if text is None:
        text = example_file(str(opening.example)).decode("utf-8")
    return loads(text, opening.rules, variant=opening.variant).start(
        opening.seed, manual=opening.manual
    )
