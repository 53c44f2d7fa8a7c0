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
from fracas.server.wire import json_text, read_body, read_long_body
from fracas.session.refusals import Refused
from fracas.session.seating import Visitor, same_token
from fracas.session.stored_table import StoredTable
from fracas.session.views import view_of

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

STATUSES = {
    "bad_host": 400,
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "bad_method": 405,
    "too_slow": 408,
    "stale": 409,
    "conflict": 409,
    "too_large": 413,
    "illegal": 422,
    "invalid": 422,
    "too_fast": 429,
    "damaged": 500,
    "fault": 500,
    "not_saved": 507,
}
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def reply(data: Any) -> Response:
    return Response(json_text(data), media_type="application/json")


def refusing(refusal: Refused) -> Response:
    status = STATUSES[refusal.code]
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return Response(json_text(refusal.told()), status, headers, "application/json")


def download(text: str, title: str, ending: str, media_type: str) -> Response:
    stem = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:60] or "fight"
    headers = {"Content-Disposition": f'attachment; filename="{stem}{ending}"'}
    return Response(text, headers=headers, media_type=media_type)


async def body_of(request: Request, form: type[M]) -> M:
    """The JSON body as a `form`. Read here, and not by FastAPI, so that the token comes first."""
    body = await request.body()
    if len(body) <= limits.SHORT_BYTES:
        return read_body(body, form)
    return await while_wanted(
        request, tables_of(request).quick_pool.run(read_long_body, body, form)
    )


def flag(request: Request, name: str, default: bool) -> bool:
    text = request.query_params.get(name)
    if text is not None and text.lower() not in _FLAGS:
        raise FracasError(f"The parameter {name} should be true or false.")
    return default if text is None else _FLAGS[text.lower()]


def tables_of(connection: HTTPConnection) -> OpenTables:
    tables: OpenTables = connection.app.state.tables
    return tables


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


@contextmanager
def rate_limited(connection: HTTPConnection, token: str) -> Iterator[None]:
    """Count a call against its token if that proves good, or else against where it came from."""
    rate_limit = tables_of(connection).rate_limit
    try:
        yield
    except Refused:
        rate_limit.spend(f"from {connection.client.host if connection.client else ''}")
        raise
    rate_limit.spend(token)


def admitted(connection: HTTPConnection, token: str, peek: bool) -> tuple[StoredTable, Visitor]:
    with rate_limited(connection, token):
        if not token:
            raise Refused(
                "bad_token", "This needs a token: open the whole of the link you were given."
            )
        table = tables_of(connection).find(connection.path_params["table_id"])
        return table, table.admit(token, peek)


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """Await slow work, and cancel it if the caller goes away."""

    async def gone() -> None:
        await request.body()
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(gone())
    try:
        with tables_of(request).rate_limit.slow_job(token_of(request), request.url.path):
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
    tables: OpenTables
    table: StoredTable
    visitor: Visitor
    log: bool
    story: bool
    brief: bool

    async def view(self, more: dict[str, Any] | None = None) -> Response:
        async with self.table.held(self.visitor):
            return await self.table.work(
                lambda: reply(
                    view_of(self.table, self.visitor, self.log, self.story, self.brief)
                    | (more or {})
                )
            )

    async def new_view(self, more: dict[str, Any] | None = None) -> Response:
        await self.tables.let_bots_answer(self.table)
        return await self.view(more)


def _call(request: Request, token: str) -> Call:
    table, visitor = admitted(request, token, flag(request, "peek", True))
    log, story = flag(request, "log", True), flag(request, "story", False)
    return Call(
        request, tables_of(request), table, visitor, log, story, flag(request, "brief", False)
    )


async def _host(request: Request) -> OpenTables:
    tables, token = tables_of(request), token_of(request)
    with rate_limited(request, token):
        if not same_token(token, tables.host_key):
            raise Refused(
                "bad_token", "This needs the host key: open the link that Fracas printed."
            )
    return tables


async def _preparer(request: Request) -> OpenTables:
    tables, token = tables_of(request), token_of(request)
    if any(same_token(token, one.heading.referee) for one in tables.campaigns.by_id.values()):
        tables.rate_limit.spend(token)
        return tables
    return await _host(request)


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
    tables = tables_of(request)
    if same_token(token_of(request), tables.host_key):
        return _call(request, tables.find(request.path_params["table_id"]).setup.spectator)
    return await _referee(request)


# A route's parameter of one of these types is its check of the token.
Host = Annotated[OpenTables, Depends(_host)]
# The host or a campaign's referee, for work that stores nothing.
Preparer = Annotated[OpenTables, Depends(_preparer)]
Anyone = Annotated[Call, Depends(_anyone)]
Player = Annotated[Call, Depends(_player)]
Referee = Annotated[Call, Depends(_referee)]
RefereeOrHost = Annotated[Call, Depends(_keeper)]
