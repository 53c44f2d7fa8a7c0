"""`fracas serve`: the browser table."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from fracas.cli.folders import data_folder
from fracas.cli.options import DataOption
from fracas.engine.errors import FracasError

if TYPE_CHECKING:
    from fracas.server.open_tables import OpenTables


def serve(
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets in phones on the same network."
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")
    ] = 8000,
    data: DataOption = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address for links, if players come through a proxy."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
) -> None:
    """Open the browser table."""
    import threading
    import webbrowser
    from urllib.parse import quote

    from fracas.server.serving import serve_tables

    folder = data_folder(data)
    given_key = os.environ.get("FRACAS_HOST_KEY", "").strip()
    if not (given_key.isascii() and given_key.isprintable()):
        raise FracasError("FRACAS_HOST_KEY: use only ASCII letters, digits and punctuation.")

    def announce(tables: "OpenTables") -> None:
        page, network = f"{tables.network.local}/", tables.network.described()
        link = f"{page}#{quote(tables.host_key, safe='')}"
        # Whoever set the key knows it, and may be keeping this output in a log.
        print(
            f"Fracas is at {page} (add #, then your host key)"
            if given_key
            else f"Fracas is at {link}"
        )
        if network["reachable"]:
            print(f"Players' links will point to {network['address']}")
        else:
            print("To let in phones on the same network, add --host 0.0.0.0")
        print(f"Tables are kept in {folder}. Ctrl-C stops it, and loses nothing.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    serve_tables(folder, host, port, url, given_key, announce)
