"""Starting and stopping the server."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn

from fracas.engine.errors import FracasError
from fracas.server import limits
from fracas.server.http.app import make_app
from fracas.server.network import Network, checked_url
from fracas.server.open_tables import OpenTables
from fracas.server.storage.data_directory import claimed, kept_host_key
from fracas.server.storage.store import Store


def serve_tables(
    folder: Path,
    host: str,
    port: int,
    url: str | None,
    host_key: str | None,
    ready: Callable[[OpenTables], None],
) -> None:
    """Serve until stopped. `ready` is called once connections are being taken."""
    url = url and checked_url(url)
    logging.basicConfig(format="%(message)s")
    with claimed(folder), closing(Store(folder)) as store, _listening(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        tables = OpenTables(
            store, host_key or kept_host_key(folder), Network(bound, port, url, host)
        )
        config = uvicorn.Config(
            make_app(tables),
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
            ws_max_size=limits.SOCKET_MESSAGE_BYTES,
            ws_ping_interval=15,
            ws_ping_timeout=15,
            # Compression costs memory for every socket, and saves nothing on a home network.
            ws_per_message_deflate=False,
        )
        allow_many_sockets()
        # Most of the heap lasts, and each full collection stalls every table to find that out.
        gc.freeze()
        gc.set_threshold(10_000, 10, 100)
        ready(tables)
        with suppress(KeyboardInterrupt):
            # uvicorn raises the signal again when it is done, which would skip closing the store.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
                signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
            _Server(config, listener).run([listener])


class _Server(uvicorn.Server):
    """Listens again when its socket is closed, as Windows does after one failed accept."""

    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(config)
        self._listener, self._address = listener, listener.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        if self._listener.fileno() < 0:
            with suppress(FracasError):
                self._listener = _listening(*self._address)
                protocol: Any = self.config.http_protocol_class
                state = {"server_state": self.server_state, "app_state": self.lifespan.state}
                serve = partial(protocol, config=self.config, **state)
                loop = asyncio.get_running_loop()
                self.servers.append(await loop.create_server(serve, sock=self._listener))
        return await super().on_tick(counter)


def _listening(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, kind, protocol, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise FracasError(
                f"Port {port} is already in use. Stop what is using it, or choose another with "
                "--port."
            ) from None
        cause = getattr(error, "strerror", None) or error
        raise FracasError(f"Fracas cannot listen on {host[:80]!r}, port {port}: {cause}.") from None
    # asyncio sends small messages without delay only on a socket that names its protocol.
    return socket.socket(family, kind, protocol, listener.detach())


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
                )
