"""Installs Fracas into a clean environment outside the checkout, and uses it as a stranger would.

    scripts/python scripts/check_install.py [WHEEL, SOURCE ARCHIVE OR GIT URL]

It takes the checkout's own wheel by default. The tutorial's game is installed and played too.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

import environments as setup

HOST_KEY = "a-key-for-checking-the-install"
_LOOPBACK_ONLY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fracas(environment: Path, *arguments: str) -> str:
    command = [str(setup.program(environment, "fracas")), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", input="")
    assert done.returncode == 0, f"fracas {' '.join(arguments)} failed:\n{done.stderr}"
    return done.stdout


def call(url: str, token: str = "", body: Any = None) -> bytes:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    with _LOOPBACK_ONLY.open(urllib.request.Request(url, data, headers), timeout=30) as reply:
        return bytes(reply.read())


def check_table(environment: Path, examples: list[str]) -> None:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    site = f"http://127.0.0.1:{port}"
    command = [str(setup.program(environment, "fracas")), "serve", "--no-browser"]
    command += ["--port", str(port), "--data", "data"]
    keyed = os.environ | {"FRACAS_HOST_KEY": HOST_KEY}
    with subprocess.Popen(command, env=keyed, stdout=subprocess.DEVNULL) as server:
        try:
            wait_for(site)
            for example in examples:
                asked = {"example": example, "people": []}
                table = json.loads(call(f"{site}/api/tables", HOST_KEY, asked))
                assert json.loads(call(f"{site}/api/tables/{table['id']}", table["referee"]))
            static = setup.ROOT / "src" / "fracas" / "server" / "static"
            # Type declarations are for `tsc`, and are not shipped.
            for file in (p for p in static.rglob("*") if p.is_file() and p.suffix != ".ts"):
                assert call(f"{site}/static/{file.relative_to(static).as_posix()}")
        finally:
            server.terminate()


def wait_for(site: str) -> None:
    for _ in range(150):
        try:
            assert b"Fracas" in call(site)
            return
        except OSError:
            time.sleep(0.2)
    sys.exit("The table did not start.")


def main() -> None:
    given = sys.argv[1] if sys.argv[1:] else str(setup.wheel(setup.development()))
    source = str(Path(given).resolve()) if Path(given).exists() else given
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        environment = Path(folder, "environment")
        setup.make_environment(environment)
        setup.say(f"Installing {Path(source).name} and the tutorial's game ...")
        shutil.copytree(setup.ROOT / "tutorial", "tutorial")
        setup.pip_install(environment, source, "pytest", "hypothesis")
        setup.pip_install(environment, "--no-deps", "./tutorial")
        listed = json.loads(fracas(environment, "systems", "--json"))
        duels = [f"{system['id']}/duel" for system in listed]
        assert "joust/duel" in duels
        for duel in duels:
            fracas(environment, "play", duel, "--watch", "--save", f"{duel.split('/')[0]}.json")
            report = json.loads(fracas(environment, "sim", duel, "-n", "200", "--json"))
            assert sum(report["wins"].values()) + report["draws"] + report["stalemates"] == 200
        check_table(environment, duels)
        setup.run(setup.program(environment), "-m", "pytest", "tutorial")
        setup.say(f"{fracas(environment, '--version').strip()}: play, sim and serve all work.")
        os.chdir(setup.ROOT)


if __name__ == "__main__":
    main()
