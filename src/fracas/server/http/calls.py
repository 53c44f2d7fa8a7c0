"""What routes are made from: who is calling, what they sent, slow work, and the reply."""

import asyncio
import re
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel
from starlette.requests import ClientDisconnect, HTTPConnection

from fracas.engine.errors import FracasError
from fracas.server import limits
from fracas.server.open_tables import OpenTables
from fracas.server.refusals import Refused
from fracas.server.seating import Visitor, same_token
from fracas.server.table import Table
from fracas.server.views import view_of
from fracas.server.wire import json_text, read_body, read_long_body

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def reply(data: Any) -> Response:
    return Response(json_text(data), media_type="application/json")


def refusing(refusal: Refused) -> Response:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(refusal.status)
    return Response(json_text(refusal.told()), refusal.status, headers, "application/json")


def download(text: str, title: str, ending: str, media_type: str) -> Response:
    stem = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:60] or "fight"
    headers = {"Content-Disposition": f'attachment; filename="{stem}{ending}"'}
    return Response(text, headers=headers, media_type=media_type)


async def body_of(request: Request, form: type[M]) -> M:
    """The JSON body as a `form`. Read here, and not by FastAPI, so that the token comes first."""
    body = await request.body()
    if len(body) <= limits.SHORT_BYTES:
        return read_body(body, form)
    return await while_wanted(request, hall_of(request).workshop.run(read_long_body, body, form))


def flag(request: Request, name: str, default: bool) -> bool:
    text = request.query_params.get(name)
    if text is not None and text.lower() not in _FLAGS:
        raise FracasError(f"The parameter {name} should be true or false.")
    return default if text is None else _FLAGS[text.lower()]


def hall_of(connection: HTTPConnection) -> OpenTables:
    hall: OpenTables = connection.app.state.hall
    return hall


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


@contextmanager
def _rationed(connection: HTTPConnection, token: str) -> Iterator[None]:
    """Count a call against its token if that proves good, or else against where it came from."""
    allowance = hall_of(connection).allowance
    try:
        yield
    except Refused:
        allowance.spend(f"from {connection.client.host if connection.client else ''}")
        raise
    allowance.spend(token)


def admitted(connection: HTTPConnection, token: str, peek: bool) -> tuple[Table, Visitor]:
    with _rationed(connection, token):
        if not token:
            raise Refused(
                "bad_token", "This needs a token: open the whole of the link you were given."
            )
        table = hall_of(connection).find(connection.path_params["table_id"])
        return table, table.setup.admit(token, peek)


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """Await slow work, such as `hall.lab.run(...)`, and cancel it if the caller goes away."""

    async def gone() -> None:
        await request.body()
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(gone())
    try:
        with hall_of(request).allowance.slow_job(token_of(request), request.url.path):
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        leaving.result()
        raise ClientDisconnect
    finally:
        working.cancel()
        leaving.cancel()


class Call(NamedTuple):
    """A call about one table, with one of its tokens."""

    request: Request
    hall: OpenTables
    table: Table
    visitor: Visitor
    log: bool
    story: bool

    async def view(self) -> Response:
        async with self.table.held(self.visitor):
            return await self.table.work(
                lambda: reply(view_of(self.table, self.visitor, self.log, self.story))
            )

    async def new_view(self) -> Response:
        await self.hall.let_bots_answer(self.table)
        return await self.view()


def _call(request: Request, token: str) -> Call:
    table, visitor = admitted(request, token, flag(request, "peek", True))
    log, story = flag(request, "log", True), flag(request, "story", False)
    return Call(request, hall_of(request), table, visitor, log, story)


async def _host(request: Request) -> OpenTables:
    hall, token = hall_of(request), token_of(request)
    with _rationed(request, token):
        if not same_token(token, hall.host_key):
            raise Refused(
                "bad_token", "This needs the host key: open the link that Fracas printed."
            )
    return hall


async def _anyone(request: Request) -> Call:
    return _call(request, token_of(request))


async def _player(request: Request) -> Call:
    call = await _anyone(request)
    if call.visitor.role == "spectator":
        raise Refused("forbidden", "A spectator may only watch.")
    return call


async def _referee(request: Request) -> Call:
    call = await _anyone(request)
    if call.visitor.role != "referee":
        raise Refused("forbidden", "Only the referee may do that.")
    return call


async def _keeper(request: Request) -> Call:
    hall = hall_of(request)
    if same_token(token_of(request), hall.host_key):
        return _call(request, hall.find(request.path_params["table_id"]).setup.spectator)
    return await _referee(request)


# A route's parameter of one of these types is its check of the token.
Host = Annotated[OpenTables, Depends(_host)]
Anyone = Annotated[Call, Depends(_anyone)]
Player = Annotated[Call, Depends(_player)]
Referee = Annotated[Call, Depends(_referee)]
RefereeOrHost = Annotated[Call, Depends(_keeper)]
