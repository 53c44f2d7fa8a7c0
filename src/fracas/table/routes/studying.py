"""The lab's page and its own calls. A reply is a line of JSON for each piece of news."""

from collections.abc import Callable, Iterator
from contextlib import aclosing
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import Field, StrictInt
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from fracas.engine.errors import FracasError
from fracas.engine.sheets import Form, Name
from fracas.table import experiments
from fracas.table.calls import Host, body_of, hall_of, while_wanted
from fracas.table.refusals import refusal_for
from fracas.table.routes.building import Drafted
from fracas.table.routes.pages import page
from fracas.table.wire import json_text

router = APIRouter()


class Study(Form):
    fights: StrictInt | None = None
    seed: StrictInt | None = None

    def how(self) -> dict[str, Any]:
        return {"fights": self.fights, "seed": self.seed}


class Sim(Study, Drafted):
    pass


class Comparison(Sim):
    other: dict[str, Any] | None = None
    rules: dict[str, Any] = Field({})


class Audit(Study):
    draft: dict[str, Any] | None = None
    system: Name | None = None


class Bulletins(Response):
    """Streams a job's news from the lab's workers, and stops the job if the page goes away."""

    def __init__(self, request: Request, job: Callable[..., Iterator[Any]], *given: Any) -> None:
        super().__init__()
        self._request, self._job, self._given = request, job, given

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def tell(news: Any) -> None:
            nonlocal begun
            if not begun:
                begun, headers = True, [(b"content-type", b"application/x-ndjson")]
                await send({"type": "http.response.start", "status": 200, "headers": headers})
            line = f"{json_text(news)}\n".encode()
            await send({"type": "http.response.body", "body": line, "more_body": True})

        async def tell_all() -> None:
            async with aclosing(hall_of(self._request).lab.stream(self._job, *self._given)) as job:
                async for news in job:
                    await tell(news)

        try:
            await while_wanted(self._request, tell_all())
        except ClientDisconnect:
            raise
        except Exception as error:
            if not begun:
                raise
            await tell(refusal_for(error).told())
        await send({"type": "http.response.body"})


@router.get("/lab")
def lab() -> HTMLResponse:
    return page("lab.html")


@router.post("/api/lab/chances")
async def chances(request: Request, _: Host) -> Response:
    return Bulletins(request, experiments.chances, (await body_of(request, Drafted)).draft)


@router.post("/api/lab/sim")
async def sim(request: Request, _: Host) -> Response:
    study = await body_of(request, Sim)
    return Bulletins(request, experiments.sim, study.draft, study.how())


@router.post("/api/lab/compare")
async def compare(request: Request, _: Host) -> Response:
    study = await body_of(request, Comparison)
    given = study.draft, study.other, study.rules, study.how()
    return Bulletins(request, experiments.compare, *given)


@router.post("/api/lab/audit")
async def audit(request: Request, _: Host) -> Response:
    study = await body_of(request, Audit)
    if (study.draft is None) == (study.system is None):
        raise FracasError("The body should have one of draft and system.")
    return Bulletins(request, experiments.audit, study.system or study.draft, study.how())
