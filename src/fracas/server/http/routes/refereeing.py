"""The referee's calls: rulings, rewinds, settings, seats and links."""

import asyncio
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt

from fracas.campaign.creation import bestiary
from fracas.engine.errors import Fault, FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.limits import FIGHTERS
from fracas.engine.model.forms import Form, Name, Note
from fracas.files.decoding import decode
from fracas.files.encounters import from_data
from fracas.files.toml_text import parse_toml
from fracas.server import limits
from fracas.server.http.calls import Call, Referee, RefereeOrHost, body_of, reply
from fracas.server.wire import read_json
from fracas.session import play, replay
from fracas.session.seating import Role, Runner, Setup
from fracas.session.views import viewer_of

router = APIRouter(prefix="/api/tables/{table_id}")


class Settings(Form):
    title: Note | None = None
    pace: Annotated[float, Field(ge=0, le=limits.PACE_SECONDS, strict=True)] | None = None
    paused: StrictBool | None = None
    hints: StrictBool | None = None

    def chosen(self) -> dict[str, Any]:
        if self.title == "":
            raise FracasError(Fault("A table needs a name.", path=("title",)))
        return self.model_dump(include=set(Settings.model_fields), exclude_none=True)


class Changes(Settings):
    archived: StrictBool | None = None
    runners: dict[Name, Runner] = Field({})


class Rewind(Form):
    moment: StrictInt
    same_luck: StrictBool = False


class Seating(Form):
    fighters: list[Name] = Field(max_length=FIGHTERS)
    seat: StrictInt | None = None


class Reissue(Form):
    role: Role
    seat: StrictInt | None = None


@router.post("/rulings")
async def overrule(call: Referee) -> Response:
    ruling, table = read_json(await call.request.body(), "The ruling"), call.table
    async with table.change(call.visitor):
        if isinstance(ruling, dict) and ruling.get("kind") == "join" and ruling.get("fighters"):
            encounter = table.fight.encounter
            ruling["fighters"] = await asyncio.to_thread(_entries, encounter, ruling["fighters"])
        await table.run(play.overrule, table, ruling)
    return await call.new_view()


def _entries(encounter: Encounter, fighters: Any) -> list[Any]:
    """Reinforcements as a record holds them, with any stat lines read."""
    if isinstance(fighters, str):
        fighters = parse_toml(decode(fighters)[0]).get("fighter")
    if not isinstance(fighters, list):
        raise FracasError("The ruling, fighters: this should hold [[fighter]] entries.")
    data = encounter.data()
    joined = from_data(data | {"fighter": [*data["fighter"], *fighters]})
    return list(joined.data()["fighter"][len(data["fighter"]) :])


@router.get("/reinforcements")
async def reinforcements(call: Referee) -> Response:
    async with call.table.held(call.visitor) as fight:
        encounter = fight.encounter
    foes = await asyncio.to_thread(bestiary, encounter.system)
    # Fixed cards belong to the fighter that had them, and may be a player's secret.
    entries = [
        {key: value for key, value in entry.items() if key not in ("hand", "draws", "rolls")}
        for entry in encounter.data()["fighter"]
    ]
    return reply({"encounter": entries, "bestiary": foes})


@router.get("/moments")
async def moments(call: Referee) -> Response:
    async with call.table.held(call.visitor) as fight:
        viewer = viewer_of(call.table, call.visitor)
        return await asyncio.to_thread(lambda: reply(replay.moments(fight, viewer)))


@router.post("/rewind")
async def rewind(call: Referee) -> Response:
    body = await body_of(call.request, Rewind)
    async with call.table.change(call.visitor) as writing:
        await call.table.run(play.rewind, call.table, body.moment, body.same_luck)
        writing.drop("answer")
    return await call.new_view()


@router.patch("")
async def change_settings(call: RefereeOrHost) -> Response:
    changes, table = await body_of(call.request, Changes), call.table
    async with table.change(call.visitor):
        setup = table.setup
        runners = {table.fight.id_of(name): by for name, by in changes.runners.items()}
        for who, runner in runners.items():
            if runner == "player" and who not in setup.seated():
                name = setup.names[who]
                raise FracasError(f"{name} has no seat to be handed back to. Make one first.")
        archived = setup.archived if changes.archived is None else changes.archived
        table.setup = setup.but(
            **changes.chosen(), archived=archived, runners=setup.runners | runners
        )
        # Whoever takes a fighter over takes over its last move too.
        taken = setup.named(runners)
        undos = {key: u for key, u in table.progress.undos.items() if u.fighter not in taken}
        table.progress = table.progress.but(undos=undos)
    return await call.new_view()


@router.delete("")
async def delete(call: RefereeOrHost) -> Response:
    await call.tables.delete(call.table)
    return Response(status_code=204)


@router.get("/links")
async def links(call: Referee) -> Response:
    async with call.table.held(call.visitor):
        setup = call.table.setup
    return await asyncio.to_thread(_links, call, setup)


@router.post("/seats")
async def seat(call: Referee) -> Response:
    body, table = await body_of(call.request, Seating), call.table
    async with table.change(call.visitor):
        ids = [table.fight.id_of(name) for name in body.fighters]
        table.setup = setup = table.setup.with_seat(ids, body.seat)
    return await asyncio.to_thread(_links, call, setup)


@router.post("/tokens")
async def reissue(call: Referee) -> Response:
    body, table = await body_of(call.request, Reissue), call.table
    async with table.change(call.visitor):
        table.setup = setup = table.setup.reissued(body.role, body.seat)
    return await asyncio.to_thread(_links, call, setup)


def _links(call: Call, setup: Setup) -> Response:
    network = call.tables.network.described()

    def link(role: Role, token: str, seat: int | None, fighters: list[str]) -> dict[str, Any]:
        url = f"{network['address']}/t/{call.table.id}#{token}"
        qr = segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)
        return {
            "role": role,
            "seat": seat,
            "fighters": fighters,
            "token": token,
            "url": url,
            "qr": qr,
        }

    seats = [link("seat", seat.token, seat.id, setup.named(seat.fighters)) for seat in setup.seats]
    others = [
        link("spectator", setup.spectator, None, []),
        link("referee", setup.referee, None, []),
    ]
    return reply(network | {"links": seats + others})
