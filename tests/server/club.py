"""A real `fracas serve` on loopback, and the calls that the tests make to it."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

KEY = "the-host-key-of-these-tests"


def start_serving(folder, *more, key=KEY, prelude=""):
    """`prelude` is Python to run in the server first, such as to lower a limit."""
    program = f"{prelude}\nfrom fracas.cli import main\nmain()"
    options = ["--no-browser", "--data", str(folder), "--port", "0", *more]
    return subprocess.Popen(
        [sys.executable, "-c", program, "serve", *options],
        env=os.environ | {"FRACAS_HOST_KEY": key},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


class Club:
    def __init__(self, folder, *more, **how):
        self.folder, self._more, self._how = folder, more, how
        self.start()

    def start(self, *more):
        self.process = start_serving(self.folder, *self._more, *more, **self._how)
        self.greeting = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, self.greeting + self.stop()
        self.address, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.address, timeout=60, trust_env=False, verify=False)

    def stop(self, kill=False):
        """Returns all that the server printed."""
        self.process.kill() if kill else self.process.terminate()
        if hasattr(self, "http"):
            self.http.close()
        return self.greeting + self.process.communicate(timeout=30)[0]

    def crash_and_restart(self):
        self.stop(kill=True)
        self.start()

    def call(self, method, path, token=KEY, body=None, headers=None, **query):
        headers = {"Authorization": f"Bearer {token}"} | (headers or {})
        return self.http.request(method, path, json=body, headers=headers, params=query)

    def open(self, **body):
        reply = self.call("POST", "/api/tables", body=body)
        assert reply.status_code == 200, reply.text
        return Opened(self, reply.json())


class Opened:
    """A table. `table["Mara"]` is that fighter's seat."""

    def __init__(self, club, opened):
        self.club, self.id, self.opened = club, opened["id"], opened
        self.referee, self.spectator = (Guest(self, opened[k]) for k in ("referee", "spectator"))

    def __getitem__(self, name):
        return Guest(self, self.opened["seats"][name])

    def step(self):
        """The first awaited person makes their first move. False once the fight is over."""
        questions = self.referee.view()["questions"]
        if questions:
            seat = self[questions[0]["fighter"]]
            seat.post("moves", question=questions[0]["id"], move=questions[0]["moves"][0])
        return bool(questions)


class Guest:
    def __init__(self, table, token):
        self.table, self.token = table, token

    def call(self, method, path="", body=None, **query):
        path = f"/api/tables/{self.table.id}{'/' if path else ''}{path}"
        return self.table.club.call(method, path, self.token, body, **query)

    def ok(self, *arguments, **query):
        reply = self.call(*arguments, **query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def refusal(self, path, **body):
        reply = self.call("POST", path, body)
        return reply.status_code, reply.json().get("error")

    def view(self, **query):
        return self.ok("GET", **query)

    def post(self, path, **body):
        return self.ok("POST", path, body)

    def set(self, **settings):
        return self.ok("PATCH", "", settings)

    def question(self):
        return self.view()["questions"][0]

    def play(self, move):
        return self.post("moves", question=self.question()["id"], move=move)

    @contextmanager
    def live(self, greeting=None, **options):
        url = f"ws://127.0.0.1:{self.table.club.port}/api/tables/{self.table.id}/live"
        with connect(url, proxy=None, **options) as socket:
            socket.send(greeting or json.dumps({"token": self.token, "story": True}))
            yield Live(socket)


class Live:
    """A socket, with the story put together as a page would."""

    def __init__(self, socket):
        self.socket, self.story, self.heard = socket, [], []

    def next(self):
        message = json.loads(self.socket.recv(timeout=30))
        self.heard.append(message)
        if "since" in message:
            assert message["since"] <= len(self.story)
            self.story[message["since"] :] = message["story"]
        return message

    def until(self, wanted):
        while not wanted(message := self.next()):
            pass
        return message

    def catch_up(self):
        """All that was pushed before now."""
        start = len(self.heard)
        self.socket.send('{"type": "ping"}')
        self.until(lambda message: message["type"] == "pong")
        return self.heard[start:-1]
