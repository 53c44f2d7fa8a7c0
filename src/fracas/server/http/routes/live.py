"""The live socket, which pushes a token's view whenever that view changes, and only then."""

import asyncio
import re
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import AliasChoices, Field, StrictBool

from fracas.engine.errors import FracasError
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form
from fracas.server import limits
from fracas.server.http.calls import STATUSES, admitted, tables_of
from fracas.server.wire import json_text, read_json
from fracas.session.refusals import Refused, refusal_for
from fracas.session.stored_table import StoredTable
from fracas.session.views import Feed

router = APIRouter()


class Greeting(Form):
    token: str = Field(validation_alias=AliasChoices("token", "Authorization", "authorization"))
    peek: StrictBool = True
    story: StrictBool = False
    brief: StrictBool = False
    type: str = ""


class Remark(Form):
    type: Literal["ping", "peek"]
    peek: StrictBool = True


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket) -> None:
    tables = tables_of(socket)
    await socket.accept()
    tables.sockets += 1
    try:
        if tables.sockets > limits.SOCKETS:
            raise Refused("too_fast", f"A server holds at most {limits.SOCKETS:,} sockets.")
        await _attend(socket)
    except WebSocketDisconnect:
        pass
    except Exception as error:
        refusal = refusal_for(error)
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_text(json_text({"type": "error", **refusal.told()}))
            await socket.close(4000 + STATUSES[refusal.code])
    finally:
        tables.sockets -= 1


async def _attend(socket: WebSocket) -> None:
    try:
        text = await asyncio.wait_for(_next_text(socket), limits.GREETING_SECONDS)
    except TimeoutError:
        raise Refused("too_slow", "Send the token as the first message.") from None
    data = read_json(text, "The message") if text.startswith("{") else {"token": text.strip('"')}
    greeting = checked(Greeting, data, "The message", error=FracasError)
    # People send it as they would write the header.
    token = re.sub(r"(?i)^(authorization: *)?bearer +", "", greeting.token)
    table, visitor = admitted(socket, token, greeting.peek)
    if (
        sum(other.token == visitor.token for other in table.watchers.values())
        >= limits.SOCKETS_A_TOKEN
    ):
        raise Refused(
            "too_fast", f"A link may be open on {limits.SOCKETS_A_TOKEN} screens at most."
        )
    feed, woken = Feed(table, not greeting.story, greeting.brief), asyncio.Event()
    table.watchers[woken] = visitor
    table.stir()
    both = _push(socket, table, feed, woken), _listen(socket, table, woken)
    tasks = [asyncio.create_task(one) for one in both]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        del table.watchers[woken]
        table.stir()
        endings = await asyncio.gather(*tasks, return_exceptions=True)
    raise next(ending for ending in endings if isinstance(ending, Exception))


async def _next_text(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str = message.get("text") or (message.get("bytes") or b"").decode(errors="replace")
    return text.strip()


async def _push(socket: WebSocket, table: StoredTable, feed: Feed, woken: asyncio.Event) -> None:
    while await woken.wait():
        async with table.held(table.watchers[woken]):
            woken.clear()
            # In a campaign, a link may have been given a seat since.
            table.watchers[woken] = table.admit(
                table.watchers[woken].token, table.watchers[woken].peek
            )
            news = await table.work(feed.news, table.watchers[woken])
        # Sent with the table let go, so that a slow phone holds up nobody else.
        if news is not None:
            await _send(socket, json_text(news))


async def _listen(socket: WebSocket, table: StoredTable, woken: asyncio.Event) -> None:
    watchers = table.watchers
    while True:
        text = await _next_text(socket)
        data = {"type": "ping"} if text == "ping" else read_json(text, "The message")
        tables_of(socket).rate_limit.spend(watchers[woken].token)
        remark = checked(Remark, data, "The message", error=FracasError)
        if remark.type == "ping":
            await _send(socket, '{"type":"pong"}')
        else:
            watchers[woken] = watchers[woken]._replace(peek=remark.peek)
            woken.set()


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:
        # How a send is refused when the other end has just closed.
        raise WebSocketDisconnect from None
