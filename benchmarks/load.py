"""Many live tables at once: how long a move takes to reach every screen, and in how much memory.

    python benchmarks/load.py [--tables 200] [--seconds 30] [--example traveller/duel]

It starts its own server on loopback, with its data in a temporary folder, and stops by itself.
Each table has four seats with a socket each, and makes one random move a second. The clock runs
from sending a move until it is acknowledged and the last of the four sockets has it. A table whose
fight ends is replaced.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from typing import Any, Self

import psutil
import tomli_w
from websockets.asyncio.client import ClientConnection, connect

import fracas
from fracas.server.serving import allow_many_sockets

HOST = "127.0.0.1"
MOST_TABLES, MOST_SECONDS, SPARE_SECONDS = 500, 300, 120


class Line:
    """One kept-alive connection. A full HTTP client would use more of the CPU than the server."""

    async def open(self, port: int) -> Self:
        self.reader, self.writer = await asyncio.open_connection(HOST, port)
        return self

    async def call(self, method: str, path: str, token: str, body: object = None) -> bytes:
        data = json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {token}\r\n"
        self.writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", answer)
        reply = await self.reader.readexactly(int(length[1]) if length else 0)
        if not answer.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path}: {reply.decode()}")
        return reply


class Screen:
    def __init__(self, socket: ClientConnection, token: str) -> None:
        self.socket, self.token = socket, token
        self.view: dict[str, Any] = {}

    async def show_next(self) -> None:
        self.view = json.loads(await self.socket.recv())

    async def wait_for_everyone(self) -> None:
        while not (self.view and all(seat["online"] for seat in self.view["table"]["seats"])):
            await self.show_next()


class Evening:
    def __init__(self, port: int, key: str, options: argparse.Namespace) -> None:
        self.port, self.key, self.options = port, key, options
        data = fracas.load(options.example).data()
        data["fighter"] = [entry | {"count": 2} for entry in data["fighter"][:2]]
        text = tomli_w.dumps(data)
        self.opening = {"encounter": text, "people": fracas.loads(text).names}
        self.seated = asyncio.Barrier(options.tables + 1)
        self.delays: list[float] = []
        self.fights = 0

    async def keep_table(self, number: int) -> None:
        rng, line = random.Random(number), await Line().open(self.port)
        due = None
        moves = self.options.seconds
        while moves:
            opening = self.opening | {"seed": rng.getrandbits(32)}
            table = json.loads(await line.call("POST", "/api/tables", self.key, opening))
            path = f"/api/tables/{table['id']}"
            async with AsyncExitStack() as stack:
                screens = [await self.sit(stack, path, token) for token in table["seats"].values()]
                for screen in screens:
                    await screen.wait_for_everyone()
                if due is None:
                    await self.seated.wait()
                    due = time.perf_counter() + rng.random()
                while moves and screens[0].view["result"] is None:
                    await asyncio.sleep(due - time.perf_counter())
                    await self.move(line, path, screens, rng)
                    due, moves = due + 1, moves - 1
                if not moves:
                    await self.seated.wait()
            await line.call("DELETE", path, self.key)
            self.fights += 1
        line.writer.close()

    async def sit(self, stack: AsyncExitStack, path: str, token: str) -> Screen:
        url = f"ws://{HOST}:{self.port}{path}/live"
        socket = await stack.enter_async_context(
            connect(url, proxy=None, ping_interval=None, open_timeout=60)
        )
        await socket.send(json.dumps({"token": token, "story": True}))
        return Screen(socket, token)

    async def move(self, line: Line, path: str, screens: list[Screen], rng: random.Random) -> None:
        mover = next(screen for screen in screens if screen.view["questions"])
        question, before = mover.view["questions"][0], public_part(mover.view)
        body = {"question": question["id"], "move": rng.choice(question["moves"])}
        sent = time.perf_counter()
        await line.call("POST", f"{path}/moves?log=false", mover.token, body)
        await mover.show_next()
        # The first piece of a sealed choice is rightly shown to nobody else.
        if mover.view["story"] or public_part(mover.view) != before:
            for screen in screens:
                if screen is not mover:
                    await screen.show_next()
        self.delays.append(time.perf_counter() - sent)


def public_part(view: dict[str, Any]) -> dict[str, Any]:
    fighters = [
        {key: value for key, value in fighter.items() if key not in ("hand", "sealed")}
        for fighter in view["fighters"].values()
    ]
    own = ("questions", "you", "story", "since")
    return {key: value for key, value in view.items() if key not in own} | {"fighters": fighters}


async def measure(pid: int, port: int, key: str, options: argparse.Namespace) -> None:
    evening, process, most_bytes = Evening(port, key, options), psutil.Process(pid), 0
    async with asyncio.timeout(options.seconds + SPARE_SECONDS), asyncio.TaskGroup() as group:
        for number in range(options.tables):
            group.create_task(evening.keep_table(number))
        await evening.seated.wait()
        # The client's own pauses would be charged to the server.
        gc.disable()
        began, worked = time.perf_counter(), sum(process.cpu_times()[:2])
        over = group.create_task(evening.seated.wait())
        while not over.done():
            most_bytes = max(most_bytes, process.memory_info().rss)
            await asyncio.wait([over], timeout=0.5)
        seconds, worked = time.perf_counter() - began, sum(process.cpu_times()[:2]) - worked
    delays = sorted(1000 * delay for delay in evening.delays)
    middle, late = (delays[int(share * len(delays))] for share in (0.5, 0.99))
    print(f"{options.tables} tables of four seats, {evening.fights} fights of {options.example}")
    print(f"{len(delays)} moves in {seconds:.1f} s, {len(delays) / seconds:.0f} a second")
    print(
        f"on every screen in: median {middle:.1f} ms, 99% {late:.1f} ms, most {delays[-1]:.1f} ms"
    )
    print(f"server: {most_bytes / 1e6:.0f} MB at most, {worked / seconds:.0%} of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--example", default="traveller/duel", help="a duel; each side is doubled")
    options = parser.parse_args()
    if not (0 < options.tables <= MOST_TABLES and 0 < options.seconds <= MOST_SECONDS):
        parser.error(f"use 1 to {MOST_TABLES} tables, and 1 to {MOST_SECONDS} seconds")
    allow_many_sockets()
    key = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as folder:
        serve = ["serve", "--no-browser", "--host", HOST, "--port", "0", "--data", folder]
        with subprocess.Popen(
            [sys.executable, "-m", "fracas", *serve],
            env=os.environ | {"FRACAS_HOST_KEY": key},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as server:
            try:
                assert server.stdout is not None
                [port] = re.findall(r":(\d+)/", server.stdout.readline())
                asyncio.run(measure(server.pid, int(port), key, options))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
