"""The web application: the routers, behind the guard."""

import mimetypes
import os
import re

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from fracas.engine.errors import Fault
from fracas.server.http.calls import refusing
from fracas.server.http.guard import Guard
from fracas.server.http.routes import (
    afterwards,
    building,
    hosting,
    learning,
    live,
    next_fight,
    pages,
    playing,
    refereeing,
    studying,
)
from fracas.server.http.routes.campaigns import fights, keeping, library, party
from fracas.server.open_tables import OpenTables
from fracas.session.refusals import Refused

# Tried in order, so the busiest comes first. `calls.py` has what a new one needs.
ROUTERS = [
    playing.router,
    live.router,
    refereeing.router,
    afterwards.router,
    next_fight.router,
    hosting.router,
    keeping.router,
    party.router,
    library.router,
    fights.router,
    learning.router,
    building.router,
    studying.router,
    pages.router,
]


class _Static(StaticFiles):
    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        # Windows raises an error for a name that it cannot spell, in place of finding nothing.
        return super().lookup_path(path) if re.fullmatch(r"[a-z0-9./\\_-]+", path) else ("", None)


def make_app(tables: OpenTables) -> FastAPI:
    app = FastAPI(
        openapi_url=None,
        lifespan=lambda _: tables.running(),
        # Nothing about a table leaves this machine, whatever the environment asks for.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.tables = tables
    for router in ROUTERS:
        app.include_router(router)
    # Windows takes these from its registry, where they are often wrong.
    for ending, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, ending)
    app.mount("/static", _Static(packages=[("fracas.server", "static")]))
    app.add_exception_handler(HTTPException, _no_route)
    app.add_exception_handler(RequestValidationError, _unreadable)
    app.add_middleware(Guard, network=tables.network)
    return app


async def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 405:
        return refusing(Refused("bad_method", f"This address does not take {request.method}."))
    if error.status_code == 404:
        return refusing(Refused("not_found", "There is nothing at this address."))
    return refusing(Refused("invalid", error.detail))


async def _unreadable(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    faults = [Fault(f"{one['msg']}.", field=str(one["loc"][-1])) for one in error.errors()]
    return refusing(Refused("invalid", *faults[:5]))
