"""The builder's own calls. The page keeps the draft; nothing is stored here."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, Field, StrictBool, StrictInt

from fracas.campaign.creation import make
from fracas.engine.errors import FracasError
from fracas.engine.model.forms import Form, Name
from fracas.files.encounters import from_data, system_called
from fracas.files.examples import example_file
from fracas.files.variants import switches_of, variant_toml
from fracas.importing.export import to_csv
from fracas.server import drafts
from fracas.server.http.calls import Preparer, body_of, reply, token_of, while_wanted

router = APIRouter(prefix="/api/builder")

_MOST_ANSWERS = 500


class Drafted(Form):
    draft: dict[str, Any]


class Brought(Form):
    example: Name | None = None
    text: str | None = None
    file: Base64Bytes | None = None
    system: Name | None = None
    as_roster: StrictBool = False
    side: Name | None = None
    options: dict[Name, Name] = Field({}, max_length=20)
    encoding: Name | None = None
    rules: dict[str, Any] = Field({})


class Answers(Form):
    system: Name
    seed: StrictInt
    answers: list[StrictInt] = Field([], max_length=_MOST_ANSWERS)
    at_random: StrictBool = False
    rules: dict[str, Any] = Field({})


class Named(Form):
    system: Name
    title: Name
    rules: dict[str, Any]


@router.get("/forms/{system}")
def forms(system: str, _: Preparer) -> Response:
    return reply(drafts.forms_of(system_called(system)))


@router.post("/check")
async def check(request: Request, _: Preparer) -> Response:
    draft = (await body_of(request, Drafted)).draft
    return await asyncio.to_thread(lambda: reply(drafts.check(draft)))


@router.post("/read")
async def read(request: Request, tables: Preparer) -> Response:
    brought = await body_of(request, Brought)
    given = [one for one in (brought.example, brought.text, brought.file) if one is not None]
    if len(given) != 1:
        raise FracasError("Send one of example, text and file.")
    if (name := brought.example) is not None:
        return await asyncio.to_thread(lambda: reply(drafts.read(example_file(name), None)))
    how = brought.model_dump(include={"as_roster", "side", "options", "encoding", "rules"})
    reading = partial(drafts.read, given[0], brought.system, **how)
    return reply(await while_wanted(request, tables.quick_pool.turn_of(token_of(request))(reading)))


@router.post("/character")
async def character(request: Request, _: Preparer) -> Response:
    so_far = await body_of(request, Answers)
    system = system_called(so_far.system)
    making = partial(make, system, so_far.seed, so_far.answers, at_random=so_far.at_random)
    switches = switches_of(system, so_far.rules)
    return reply((await asyncio.to_thread(making, switches=switches))._asdict())


@router.post("/variant")
async def variant(request: Request, _: Preparer) -> Response:
    named = await body_of(request, Named)
    return reply({"text": variant_toml(system_called(named.system).id, named.title, named.rules)})


@router.post("/sheets")
async def sheets(request: Request, _: Preparer) -> Response:
    draft = (await body_of(request, Drafted)).draft

    def written() -> Response:
        encounter = from_data(draft)
        return reply({"csv": to_csv(encounter.system, encounter.data()["fighter"])})

    return await asyncio.to_thread(written)
