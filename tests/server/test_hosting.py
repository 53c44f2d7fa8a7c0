"""What a host's machine does to a server: odd adapters, odd folders and a dropped listener."""

import socket
from types import SimpleNamespace

import httpx
import psutil
import pytest
from server.club import Club, start_serving

from fracas.server import network

# What asyncio does on Windows after one failed accept, here when a file appears.
DROPS_ITS_LISTENER = """
import pathlib, uvicorn
tick = uvicorn.Server.on_tick
async def on_tick(self, counter):
    if (signal := pathlib.Path({signal!r})).exists():
        self.servers[0].close()
        signal.unlink()
        print("dropped", flush=True)
    return await tick(self, counter)
uvicorn.Server.on_tick = on_tick
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"


def test_links_name_the_default_routes_address_and_offer_the_others(monkeypatch):
    adapters = {"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7", "wg0": "10.8.0.2"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in adapters.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    up = dict.fromkeys(adapters, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_stats", lambda: up)
    monkeypatch.setattr(network, "_default_route", lambda: "10.0.0.7")
    assert network.own_addresses() == ["10.0.0.7", "192.168.56.1", "10.8.0.2"]
    monkeypatch.setattr(network, "_default_route", lambda: "10.8.0.2")
    assert network.own_addresses()[-1] == "10.8.0.2"


def test_the_server_listens_again_when_its_socket_is_closed(own_club, tmp_path):
    signal = tmp_path / "drop"
    club = own_club(prelude=DROPS_ITS_LISTENER.format(signal=str(signal)))
    assert club.call("GET", "/api/tables").status_code == 200
    signal.touch()
    assert "dropped\n" in iter(club.process.stdout.readline, "")
    with httpx.Client(transport=httpx.HTTPTransport(retries=6), trust_env=False) as newcomer:
        assert newcomer.get(club.address).status_code == 200


def test_a_full_disk_is_not_called_damage(own_club):
    pytest.importorskip("resource")
    club = own_club()
    club.open(example="odnd/duel")
    club.stop()
    said = start_serving(club.folder, prelude=FULL_DISK).communicate(timeout=60)[0]
    assert "disk" in said and "damaged" not in said and "move it away" not in said
    club.start()
    assert len(club.call("GET", "/api/tables").json()) == 1


def test_a_folder_may_have_any_name_and_begin_like_a_network_share(tmp_path):
    club = Club(f"/{tmp_path / 'club #2?'}")
    try:
        club.open(example="odnd/duel")
        club.crash_and_restart()
        assert len(club.call("GET", "/api/tables").json()) == 1
    finally:
        club.stop()
