"""Looking back on a fight, taking it away, and fighting it again."""

import asyncio
import json
import time

from fastapi import APIRouter, Response

from fracas.files.toml_text import dumps
from fracas.server import catalogue
from fracas.server.http.calls import Anyone, Player, Referee, download, reply, while_wanted
from fracas.server.jobs import replay
from fracas.server.refusals import Refused
from fracas.server.table import snapshot
from fracas.server.views import viewer_of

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
        record, viewer = snapshot(fight), viewer_of(call.table, call.visitor)
    work = call.hall.workshop.run(replay.replay_text, record, viewer)
    return Response(await while_wanted(call.request, work), media_type="application/json")


@router.get("/chances")
async def chances(call: Anyone) -> Response:
    async with call.table.held(call.visitor) as fight:
        # Before then they would be a hint, and their spacing would count sealed moves.
        if fight.result is None and call.visitor.role != "referee":
            raise Refused("conflict", "The chances are shown once the fight is over.")
        record, viewer, memo = snapshot(fight), viewer_of(call.table, call.visitor), call.table.memo
    if ("chances", viewer) not in memo:
        work = call.hall.oddsmaker.run(replay.chances, record, viewer)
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
        people = [seat.fighters for seat in call.table.setup.seats]
        text = await asyncio.to_thread(lambda: json.dumps(fight.record() | {"people": people}))
    return download(text, call.table.setup.title, ".json", "application/json")


@router.get("/encounter")
async def encounter(call: Referee) -> Response:
    async with call.table.held(call.visitor) as fight:
        opening = fight.opening
    text = await asyncio.to_thread(dumps, opening)
    return download(text, call.table.setup.title, ".toml", "application/toml")


@router.post("/rematch")
async def rematch(call: Player) -> Response:
    table, hall = call.table, call.hall
    async with table.change(call.visitor):
        setup, timeline = table.setup, table.fight.timeline
        if table.fight.result is None and call.visitor.role != "referee":
            raise Refused("conflict", "The fight is not over yet.")
        if setup.rematch not in hall.tables:
            fight = await asyncio.to_thread(
                table.fight.opening.start, manual=timeline.dealer.manual
            )
            fresh = setup.but(created=time.time(), archived=False, paused=False, rematch=None)
            again = await hall.open(fight, fresh.only(table.fight.opening.names))
            table.setup = setup.but(rematch=again.id)
    return reply({"id": table.setup.rematch})
