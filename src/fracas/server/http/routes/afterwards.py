"""Looking back on a fight, taking it away, and fighting it again."""

import asyncio
import time

from fastapi import APIRouter, Response
from pydantic import StrictInt

from fracas.engine.model.forms import Form
from fracas.files.printing import printed
from fracas.files.toml_text import dumps
from fracas.server import catalogue
from fracas.server.http.calls import (
    Anyone,
    Call,
    Player,
    Referee,
    body_of,
    download,
    reply,
    while_wanted,
)
from fracas.server.wire import json_of
from fracas.session import replay
from fracas.session.needs import Run
from fracas.session.refusals import Refused
from fracas.session.seating import Setup
from fracas.session.views import viewer_of

router = APIRouter(prefix="/api/tables/{table_id}")


def _slowly(call: Call) -> Run:
    return call.tables.replay_pool.turn_of(call.table.id)


@router.get("/system")
async def system(call: Anyone) -> Response:
    async with call.table.held(call.visitor) as fight:
        encounter = fight.encounter
    described = await asyncio.to_thread(catalogue.described, encounter.system)
    return reply(described | catalogue.in_force(encounter))


@router.get("/replay")
async def frames(call: Anyone) -> Response:
    async with call.table.held(call.visitor) as fight:
        record, viewer = fight.snapshot(), viewer_of(call.table, call.visitor)
        veiled = call.table.veiled_from(call.visitor)
    work = _slowly(call)(json_of, replay.replay, record, viewer, veiled)
    return Response(await while_wanted(call.request, work), media_type="application/json")


@router.get("/chances")
async def chances(call: Anyone) -> Response:
    async with call.table.held(call.visitor) as fight:
        # Before then they would be a hint, and their spacing would count sealed moves.
        if fight.result is None and call.visitor.role != "referee":
            raise Refused("conflict", "The chances are shown once the fight is over.")
        if call.table.veiled_from(call.visitor):
            raise Refused("forbidden", "The chances would give away what the referee has veiled.")
        record, viewer, memo = (
            fight.snapshot(),
            viewer_of(call.table, call.visitor),
            call.table.memo,
        )
    if ("chances", viewer) not in memo:
        work = _slowly(call)(replay.chances, record, viewer)
        memo["chances", viewer] = await while_wanted(call.request, work)
    return reply(memo["chances", viewer])


@router.get("/review")
async def review(call: Player) -> Response:
    table = call.table
    async with table.held(call.visitor) as fight:
        if fight.result is None:
            raise Refused("conflict", "A fight is reviewed once it is over.")
        names, veiled = table.setup.fighters_of(call.visitor), table.veiled_from(call.visitor)
        record, memo, key = fight.snapshot(), table.memo, ("review", call.visitor.key)
    if key not in memo:
        work = _slowly(call)(replay.mistakes, record, names, veiled)
        memo[key] = await while_wanted(call.request, work)
    return reply(memo[key] | {"retry": _may_retry(call)})


def _may_retry(call: Call) -> bool:
    """Playing on against other people's old hands would show what those were."""
    setup = call.table.setup
    return call.visitor.role == "referee" or (len(setup.people()) == 1 and not setup.campaign)


class Retry(Form):
    moment: StrictInt


@router.post("/retry")
async def retry(call: Player) -> Response:
    """A table of the caller's own, from that moment, with bots for the rest and other luck."""
    body, table = await body_of(call.request, Retry), call.table
    async with table.held(call.visitor) as fight:
        if fight.result is None or not _may_retry(call):
            raise Refused("forbidden", "Only a finished fight with one player can be tried again.")
        ids = [fight.id_of(name) for name in table.setup.fighters_of(call.visitor)]
        earlier = await asyncio.to_thread(fight.rewound, body.moment, same_luck=False)
    if not (ids := [who for who in ids if who < len(earlier.encounter.names)]):
        raise Refused("conflict", "You had no fighter at that moment.")
    kept = table.setup.model_dump(include={"title", "pace", "hints", "veiled"})
    again = await call.tables.open(earlier, Setup.of(earlier, []).with_seat(ids).but(**kept))
    return reply({"id": again.id, "token": again.setup.seats[0].token})


@router.get("/print")
async def pages(call: Anyone) -> Response:
    """The referee gets every sheet and the roster. A seat gets only its own sheets."""
    async with call.table.held(call.visitor) as fight:
        setup, encounter = call.table.setup, fight.encounter
    referee = call.visitor.role == "referee"
    own = setup.named(sorted(setup.seated())) if referee else setup.fighters_of(call.visitor)
    text = await asyncio.to_thread(printed, encounter, own, roster=referee)
    return download(text, setup.title, ".html", "text/html")


@router.get("/log")
async def log(call: Anyone) -> Response:
    title = call.table.setup.title
    async with call.table.held(call.visitor) as fight:
        viewer, veiled = viewer_of(call.table, call.visitor), call.table.veiled_from(call.visitor)
        view = await asyncio.to_thread(fight.view, viewer, veiled=veiled)
        lines = [title, "", *view["log"], *fight.aftermath(viewer, veiled=veiled), ""]
    return download("\n".join(lines), title, "-log.txt", "text/plain")


@router.get("/record")
async def record(call: Referee) -> Response:
    async with call.table.held(call.visitor) as fight:
        text = await call.table.run(lambda: fight.record_text(**call.table.setup.for_record()))
    return download(text, call.table.setup.title, ".json", "application/json")


@router.get("/encounter")
async def encounter(call: Referee) -> Response:
    async with call.table.held(call.visitor) as fight:
        opening = fight.opening
    text = await asyncio.to_thread(dumps, opening)
    return download(text, call.table.setup.title, ".toml", "application/toml")


@router.post("/rematch")
async def rematch(call: Player) -> Response:
    table, tables = call.table, call.tables
    async with table.change(call.visitor):
        setup, opening = table.setup, table.fight.opening
        if table.fight.result is None and call.visitor.role != "referee":
            raise Refused("conflict", "The fight is not over yet.")
        if setup.campaign and call.visitor.role != "referee":
            raise Refused("forbidden", "In a campaign, the referee starts each fight.")
        if setup.rematch not in tables.by_id:
            fight = await asyncio.to_thread(opening.start, manual=table.fight.manual)
            fresh = setup.but(created=time.time(), archived=False, paused=False, rematch=None)
            again = await tables.open(fight, fresh.among(opening.names))
            table.setup = setup.but(rematch=again.id)
    return reply({"id": table.setup.rematch})
