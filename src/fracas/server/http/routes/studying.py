"""The lab's own calls. A reply is a line of JSON for each piece of news."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictInt
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from fracas.engine.errors import FracasError
from fracas.engine.model.forms import Form, Name, Note
from fracas.server.http.calls import Preparer, body_of, while_wanted
from fracas.server.http.routes.building import Drafted
from fracas.server.jobs import experiments
from fracas.server.jobs.experiments import News
from fracas.server.open_tables import OpenTables
from fracas.server.wire import json_text
from fracas.session.refusals import refusal_for

router = APIRouter(prefix="/api/lab")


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
    """Of a draft, or of a whole system under some switches."""

    draft: dict[str, Any] | None = None
    system: Name | None = None
    rules: dict[str, Any] = Field({})


class Mend(Audit):
    wants: list[Name] = Field(min_length=1, max_length=5)


class Measured(Sim):
    of: Name = "win"
    side: Name | None = None


class Sweep(Measured):
    vary: dict[Note, Annotated[list[Any], Field(max_length=100)] | None] = Field(max_length=2)


class Balance(Measured):
    target: float
    vary: Note | None = None


class NewsStream(Response):
    """Streams a job's news, and ends the job if the page goes away."""

    def __init__(self, request: Request, news: AsyncGenerator[News, None]) -> None:
        super().__init__()
        self._request, self._news = request, news

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def tell(news: News) -> None:
            nonlocal begun
            if not begun:
                begun, headers = True, [(b"content-type", b"application/x-ndjson")]
                await send({"type": "http.response.start", "status": 200, "headers": headers})
            line = f"{json_text(news)}\n".encode()
            await send({"type": "http.response.body", "body": line, "more_body": True})

        async def tell_all() -> None:
            async with aclosing(self._news):
                async for news in self._news:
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


async def _studied(
    tables: OpenTables, job: Callable[..., Iterator[News]], *given: Any
) -> AsyncGenerator[News, None]:
    """Each piece of news names its study, so that the page can stop it."""
    study = secrets.token_hex(6)
    tables.studies[study] = enough = asyncio.Event()
    try:
        async with aclosing(tables.lab_pool.stream(job, *given, enough=enough)) as stream:
            async for news in stream:
                yield news | {"study": study}
    finally:
        del tables.studies[study]


@router.post("/chances")
async def chances(request: Request, tables: Preparer) -> Response:
    draft = (await body_of(request, Drafted)).draft
    return NewsStream(request, tables.odds_pool.stream(experiments.chances, draft))


@router.post("/compare")
async def compare(request: Request, tables: Preparer) -> Response:
    study = await body_of(request, Comparison)
    given = study.draft, study.other, study.rules, study.how()
    return NewsStream(request, _studied(tables, experiments.compare, *given))


def _route(name: str, form: type[Study]) -> None:
    """The body's fields are the arguments of the lab's function of that name."""

    @router.post(f"/{name}")
    async def run(request: Request, tables: Preparer) -> Response:
        given = (await body_of(request, form)).model_dump()
        draft, system = given.pop("draft"), given.pop("system", None)
        if (draft is None) == (system is None):
            raise FracasError("Give either a draft or a system.")
        news = _studied(tables, experiments.study, name, system or draft, given)
        return NewsStream(request, news)


_FORMS: dict[str, type[Study]] = {"sim": Sim, "sweep": Sweep, "balance": Balance, "mend": Mend}
for _name, _form in (_FORMS | dict.fromkeys(("audit", "odds", "builds"), Audit)).items():
    _route(_name, _form)


@router.post("/studies/{study}/stop")
async def stop(study: str, tables: Preparer) -> Response:
    """The study then reports what it has. One that has just ended has done so already."""
    if study in tables.studies:
        tables.studies[study].set()
    return Response(status_code=204)
