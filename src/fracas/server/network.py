"""Where the server can be reached, and which names it answers to."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any
from urllib.parse import urlsplit

import psutil
import segno

from fracas.engine.errors import FracasError

# Containers and virtual machines have networks of their own, which no phone is on.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "utun",
    "tun",
    "vmware",
    "bridge",
    "wg",
    "tailscale",
)
# An address kept for documentation, which only the default route leads to.
_NOWHERE = "192.0.2.1"


def _as_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _split(url: str) -> tuple[str, str, int | None] | None:
    try:
        parts = urlsplit(url)
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        return (parts.scheme, parts.hostname, parts.port) if parts.hostname and bare else None
    except ValueError:
        return None


def checked_url(url: str) -> str:
    parts = _split(url)
    if parts is None or parts[0] not in ("http", "https") or not url.isascii():
        raise FracasError(f"--url {url[:80]!r}: write it as https://NAME or http://NAME:PORT.")
    return url.rstrip("/")


def _default_route() -> str:
    """The address that this machine would send from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE, 9))
        return str(probe.getsockname()[0])
    return ""


def own_addresses() -> list[str]:
    """This machine's addresses, the one most likely to be on the home network first."""
    states = psutil.net_if_stats()
    interfaces = psutil.net_if_addrs()
    up = {name for name, state in states.items() if state.isup}
    usual = _default_route()
    found = [
        (
            name.lower().startswith(_VIRTUAL) or "virtual" in name.lower() or "vpn" in name.lower(),
            one.address != usual,
            not one.address.startswith("192.168."),
            one.address,
        )
        for name, addresses in interfaces.items()
        for one in addresses
        if name in up and one.family == socket.AF_INET
    ]
    return [
        address for *_, address in sorted(found) if not address.startswith(("127.", "169.254."))
    ]


class Network:
    """`bound` is the address listened on. `url` is where others reach it through a proxy."""

    def __init__(self, bound: str, port: int, url: str | None = None, name: str = "") -> None:
        self._bound = ip_address(bound)
        self._port = port
        self._url = url
        self._public = _split(url or "")
        self._names = {"localhost", name.lower(), self._public[1] if self._public else ""}
        if not self._bound.is_loopback:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine.partition('.')[0]}.local"}

    def _at(self, address: object) -> str:
        return f"http://{f'[{address}]' if ':' in str(address) else address}:{self._port}"

    @property
    def local(self) -> str:
        """The address for a browser on this machine."""
        loopback = "127.0.0.1" if self._bound.version == 4 else "::1"
        return self._at(loopback if self._bound.is_unspecified else self._bound)

    def described(self, chosen: str | None = None) -> dict[str, Any]:
        """Looked up each time, since a laptop moves. `chosen` may be one of the `others`."""
        if self._url:
            return _told(self._url, True, f"Anyone who can reach {self._url} can open these links.")
        if self._bound.is_loopback:
            advice = (
                "Only this computer can open these links. To let in phones on the same network, "
                "stop Fracas and start it again with: fracas serve --host 0.0.0.0"
            )
            return _told(self.local, False, advice)
        addresses = own_addresses() if self._bound.is_unspecified else [str(self._bound)]
        if not addresses:
            return _told(
                self.local, False, "This computer is on no network. Join the phones' Wi-Fi."
            )
        advice = (
            "Phones on the same network can open these links. If one cannot, check that it is not "
            f"on a guest network, and that this computer's firewall lets in port {self._port}."
        )
        first, *others = sorted(map(self._at, addresses), key=lambda address: address != chosen)
        return _told(first, True, advice) | {"others": others}

    def answers_to(self, host: str) -> bool:
        """A name could be another site's, pointed here to fool a browser. A number cannot."""
        parts = _split(f"//{host}")
        if parts is None:
            return False
        address = _as_address(parts[1])
        if address is None or parts[1] in self._names:
            return parts[1] in self._names
        return address.is_loopback or not self._bound.is_loopback

    def is_own_page(self, origin: str, host: str) -> bool:
        parts = _split(origin)
        return parts is not None and parts in (
            self._public,
            _split(f"http://{host}"),
            _split(f"https://{host}"),
        )


def qr_code(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)


def _told(address: str, reachable: bool, advice: str) -> dict[str, Any]:
    return {"address": address, "reachable": reachable, "advice": advice, "others": []}
