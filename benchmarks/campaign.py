"""How long a campaign takes to open after a restart, with few fights behind it and with many.

.venv-run/bin/python benchmarks/campaign.py
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from json import dumps, load
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

KEY = "the-host-key-of-this-benchmark"
RATS = 'system = "odnd"\n[[fighter]]\nname = "Rat"\nside = "vermin"\nhd = "1"'
HERO = {"name": "Aldith", "class": "fighter", "level": 9, "ac": 2, "hp": 900}


@contextmanager
def serving(folder: str) -> Iterator[Callable[..., Any]]:
    command = [sys.executable, "-m", "fracas", "serve", "--no-browser", "--port", "0", "--data"]
    environment = os.environ | {"FRACAS_HOST_KEY": KEY}
    with subprocess.Popen([*command, folder], env=environment, stdout=subprocess.PIPE) as server:
        assert server.stdout is not None
        [address] = re.findall(r"http://[0-9.:]+", server.stdout.readline().decode())

        def call(path: str, token: str = KEY, body: object = None) -> Any:
            data = None if body is None else dumps(body).encode()
            request = Request(f"{address}/api/{path}", data, {"Authorization": f"Bearer {token}"})
            return load(build_opener(ProxyHandler({})).open(request))

        try:
            yield call
        finally:
            server.terminate()


def milliseconds_to_open(fights: int) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        with serving(folder) as call:
            made = call("campaigns", body={"system": "odnd", "title": "Fen"})
            path, token = f"campaigns/{made['id']}", made["referee"]
            call(f"{path}/characters", token, {"sheet": HERO})
            rats = call(f"{path}/encounters", token, {"encounter": RATS})["id"]
            for _ in range(fights):
                table = call(f"{path}/fights", token, {"encounter": rats, "paused": True})["table"]
                call(f"tables/{table}/rulings", token, {"kind": "end", "winner": "party"})
                call(f"{path}/fights/{table}/settle", token, {})
                time.sleep(0.02)  # under the rate limit
        with serving(folder) as call:
            call("systems")
            times = []
            for _ in range(2):
                started = time.perf_counter()
                call(path, token)
                times.append(1e3 * (time.perf_counter() - started))
    return times


if __name__ == "__main__":
    print("| fights | first opening | again |\n| --- | --- | --- |")
    for count in (5, 500):
        first, again = milliseconds_to_open(count)
        print(f"| {count} | {first:.0f} ms | {again:.0f} ms |")
