"""Looking back on a fight, taking it away, and fighting it again."""

import asyncio
import time

from fastapi import APIRouter, Response

from fracas.files.toml_text import dumps
from fracas.server import catalogue
from fracas.server.http.calls import Anyone, Player, Referee, download, reply, while_wanted
from fracas.server.wire import json_of
from fracas.session import replay
from fracas.session.refusals import Refused
from fracas.session.views import viewer_of

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/system")
async def system(call: Anyone) -> Response:
    async with call.table.held(call.visitor) as fight:
        encounter = fight.encounter
    described = await asyncio.to_thread(catalogue.described, encounter.system)
    return reply(described | {"rules": encounter.data()["rules"]})


@router.get("/replay")
async def frames(call: Anyone) -> Response:
    async with call.table.held(call.visitor) as fight:
        record, viewer = fight.snapshot(), viewer_of(call.table, call.visitor)
    work = call.tables.quick_pool.run(json_of, replay.replay, record, viewer)
    return Response(await while_wanted(call.request, work), media_type="application/json")


@router.get("/chances")
async def chances(call: Anyone) -> Response:
    async with call.table.held(call.visitor) as fight:
        # Before then they would be a hint, and their spacing would count sealed moves.
        if fight.result is None and call.visitor.role != "referee":
            raise Refused("conflict", "The chances are shown once the fight is over.")
        record, viewer, memo = (
            fight.snapshot(),
            viewer_of(call.table, call.visitor),
            call.table.memo,
        )
    if ("chances", viewer) not in memo:
        work = call.tables.odds_pool.run(replay.chances, record, viewer)
        memo["chances", viewer] = await while_wanted(call.request, work)
    return reply(memo["chances", viewer])


@router.get("/log")
async def log(call: Anyone) -> Response:
    title = call.table.setup.title
    async with call.table.held(call.visitor) as fight:
        view = await asyncio.to_thread(fight.view, viewer_of(call.table, call.visitor))
        lines = [title, "", *view["log"], *fight.aftermath(), ""]
    return download("\n".join(lines), title, "-log.txt", "text/plain")


@router.get("/record")
async def record(call: Referee) -> Response:
    async with call.table.held(call.visitor) as fight:
        text = await call.table.run(lambda: fight.record_text(people=call.table.setup.people()))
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
        if setup.rematch not in tables.by_id:
            fight = await asyncio.to_thread(opening.start, manual=table.fight.manual)
            fresh = setup.but(created=time.time(), archived=False, paused=False, rematch=None)
            again = await tables.open(fight, fresh.among(opening.names))
            table.setup = setup.but(rematch=again.id)
    return reply({"id": table.setup.rematch})
