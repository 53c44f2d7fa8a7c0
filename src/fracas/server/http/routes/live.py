"""The live socket, which pushes a token's view whenever that view changes, and only then."""

import asyncio
import re
from contextlib import suppress
from typing import Any, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import AliasChoices, Field, StrictBool

from fracas.engine.errors import FracasError
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form
from fracas.server import limits
from fracas.server.http.calls import admitted, hall_of
from fracas.server.refusals import Refused, refusal_for
from fracas.server.seating import Visitor
from fracas.server.table import Table
from fracas.server.views import view_of, viewer_of
from fracas.server.wire import json_text, read_json

router = APIRouter()


class Greeting(Form):
    token: str = Field(validation_alias=AliasChoices("token", "Authorization", "authorization"))
    peek: StrictBool = True
    story: StrictBool = False
    type: str = ""


class Remark(Form):
    type: Literal["ping", "peek"]
    peek: StrictBool = True


class Feed:
    """What one socket has been sent so far. A `whole` feed repeats the log in every push."""

    def __init__(self, table: Table, whole: bool) -> None:
        self.table = table
        self.woken = asyncio.Event()
        self._whole = whole
        self._view: dict[str, Any] = {}
        self._telling: object = None
        self._moment: int | None = None
        self._lines = 0

    def news(self, visitor: Visitor) -> str | None:
        table = self.table
        view, viewer = view_of(table, visitor, log=self._whole), viewer_of(table, visitor)
        afresh = self._telling != (table.edition, viewer)
        if afresh:
            self._telling, self._moment, self._lines = (table.edition, viewer), None, 0
        story = [] if self._whole else table.fight.story(viewer, self._moment)
        if view == self._view and not story and not afresh:
            return None
        told = {} if self._whole else {"story": story, "since": self._lines}
        lines = table.fight.timeline.story.lines
        self._view, self._moment = view, lines[-1]["moment"] if lines else None
        self._lines += len(story)
        return json_text({"type": "view", **view, **told})


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket) -> None:
    hall = hall_of(socket)
    await socket.accept()
    hall.sockets += 1
    try:
        if hall.sockets > limits.SOCKETS:
            raise Refused("too_fast", f"A server holds at most {limits.SOCKETS:,} sockets.")
        await _attend(socket)
    except WebSocketDisconnect:
        pass
    except Exception as error:
        refusal = refusal_for(error)
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_text(json_text({"type": "error", **refusal.told()}))
            await socket.close(4000 + refusal.status)
    finally:
        hall.sockets -= 1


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
    feed = Feed(table, whole=not greeting.story)
    table.watchers[feed.woken] = visitor
    table.stir()
    tasks = [asyncio.create_task(_push(socket, feed)), asyncio.create_task(_listen(socket, feed))]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        del table.watchers[feed.woken]
        table.stir()
        endings = await asyncio.gather(*tasks, return_exceptions=True)
    raise next(ending for ending in endings if isinstance(ending, Exception))


async def _next_text(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str = message.get("text") or (message.get("bytes") or b"").decode(errors="replace")
    return text.strip()


async def _push(socket: WebSocket, feed: Feed) -> None:
    table = feed.table
    while await feed.woken.wait():
        async with table.held(table.watchers[feed.woken]):
            feed.woken.clear()
            news = await table.work(feed.news, table.watchers[feed.woken])
        # Sent with the table let go, so that a slow phone holds up nobody else.
        if news is not None:
            await _send(socket, news)


async def _listen(socket: WebSocket, feed: Feed) -> None:
    watchers = feed.table.watchers
    while True:
        text = await _next_text(socket)
        data = {"type": "ping"} if text == "ping" else read_json(text, "The message")
        hall_of(socket).allowance.spend(watchers[feed.woken].token)
        remark = checked(Remark, data, "The message", error=FracasError)
        if remark.type == "ping":
            await _send(socket, '{"type":"pong"}')
        else:
            watchers[feed.woken] = watchers[feed.woken]._replace(peek=remark.peek)
            feed.woken.set()


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:
        # How a send is refused when the other end has just closed.
        raise WebSocketDisconnect from None
