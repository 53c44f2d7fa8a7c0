"""Lessons, each taken at a table of its own."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import StrictInt

from fracas.engine.model.forms import Form, Name
from fracas.engine.model.system import System
from fracas.files.encounters import system_called
from fracas.files.lessons import find_lesson
from fracas.server.http.calls import Host, Player, body_of, reply, tables_of
from fracas.server.http.campaign_calls import Member
from fracas.session.lesson_table import LessonTable
from fracas.session.refusals import Refused

router = APIRouter(prefix="/api")


class Wanted(Form):
    lesson: Name


class WantedOf(Wanted):
    system: Name


class Seen(Form):
    seen: StrictInt


async def _opened(request: Request, system: System, name: str) -> Response:
    table = tables_of(request).open_lesson(await asyncio.to_thread(find_lesson, system, name))
    return reply({"id": table.id, "token": table.setup.seats[0].token})


@router.post("/lessons")
async def begin(request: Request, _: Host) -> Response:
    wanted = await body_of(request, WantedOf)
    return await _opened(request, system_called(wanted.system), wanted.lesson)


@router.post("/campaigns/{campaign_id}/lessons")
async def begin_while_waiting(call: Member) -> Response:
    wanted = await body_of(call.request, Wanted)
    return await _opened(call.request, call.campaign.system, wanted.lesson)


@router.post("/tables/{table_id}/lesson")
async def go_on(call: Player) -> Response:
    if not isinstance(call.table, LessonTable):
        raise Refused("not_found", "This table is no lesson.")
    await call.table.go_on((await body_of(call.request, Seen)).seen)
    return await call.view()
