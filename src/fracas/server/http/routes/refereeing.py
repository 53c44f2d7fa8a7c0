"""The referee's calls: rulings, rewinds, settings, seats and links."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt

from fracas.campaign.creation import bestiary
from fracas.campaign.kept.parts import Monster
from fracas.engine.errors import Fault, FracasError
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.history.viewers import hidden_from
from fracas.engine.history.views import REFEREE
from fracas.engine.limits import FIGHTERS
from fracas.engine.model.forms import FighterName, Form, Name, Note
from fracas.engine.model.sayings import counted
from fracas.files.decoding import decode
from fracas.files.encounters import from_data
from fracas.files.toml_text import parse_toml
from fracas.server import limits
from fracas.server.drafts import forms_of
from fracas.server.http.calls import Call, Referee, RefereeOrHost, body_of, reply
from fracas.server.network import qr_code
from fracas.server.wire import read_json
from fracas.session import play, replay
from fracas.session.refusals import Refused
from fracas.session.seating import Role, Runner, Setup
from fracas.session.views import viewer_of

router = APIRouter(prefix="/api/tables/{table_id}")

# Fixed cards belong to the fighter that had them, and may be a player's secret.
_LUCK = ("hand", "draws", "rolls")


class Settings(Form):
    title: Note | None = None
    pace: Annotated[float, Field(ge=0, le=limits.PACE_SECONDS, strict=True)] | None = None
    paused: StrictBool | None = None
    hints: StrictBool | None = None
    veiled: list[Name] | None = Field(None, max_length=FIGHTERS)

    def chosen(self, fight: Fight) -> dict[str, Any]:
        hidden_from(fight.timeline, None, self.veiled or [])
        if self.title == "":
            raise FracasError(Fault("A table needs a name.", path=("title",)))
        return self.model_dump(include=set(Settings.model_fields), exclude_none=True)


class Changes(Settings):
    archived: StrictBool | None = None
    runners: dict[FighterName, Runner] = Field({})


class Rewind(Form):
    moment: StrictInt
    same_luck: StrictBool = False
    pause: StrictBool = False


class Correction(Form):
    moment: StrictInt
    outcome: Name | StrictInt
    at_most_lost: StrictInt | None = None


class Seating(Form):
    fighters: list[FighterName] = Field(max_length=FIGHTERS)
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
        told = table.fight.story(REFEREE, table.fight.moment - 1)
    # A referee who spares the players' hands is sent no secret line, not even their own roll.
    return await call.new_view({"rolled": told[-1]["text"]} if ruling["kind"] == "roll" else {})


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
    entries = [
        {key: value for key, value in entry.items() if key not in _LUCK}
        for entry in encounter.data()["fighter"]
    ]
    if campaign := call.tables.campaigns.by_id.get(call.table.setup.campaign):
        foes = [monster.sheet for monster in campaign.all(Monster)] + foes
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
        if body.pause:
            call.table.setup = call.table.setup.but(paused=True)
    return await call.new_view()


@router.post("/corrections")
async def correct(call: Referee) -> Response:
    body, table = await body_of(call.request, Correction), call.table
    async with table.change(call.visitor) as writing:
        lost = await table.run(play.correct, table, body.moment, body.outcome)
        if body.at_most_lost is not None and lost > body.at_most_lost:
            later = counted(lost, "later move or draw", "later moves or draws")
            raise Refused("conflict", f"{later} would no longer follow, and would be undone.")
        writing.drop("answer")
    return reply({"lost": lost})


@router.get("/sheets/{fighter}")
async def sheet(fighter: int, call: Referee) -> Response:
    """A fighter's entry and its forms, for editing."""
    async with call.table.held(call.visitor) as fight:
        encounter = fight.encounter
    if not 0 <= fighter < len(encounter.members):
        raise Refused("not_found", "There is no such fighter.")
    entry = {key: value for key, value in encounter.entry_of(fighter).items() if key not in _LUCK}
    return reply({"entry": entry, "forms": await asyncio.to_thread(forms_of, encounter.system)})


@router.patch("")
async def change_settings(call: RefereeOrHost) -> Response:
    changes, table = await body_of(call.request, Changes), call.table
    async with table.change(call.visitor):
        setup = table.setup.with_runners(table.fight, changes.runners)
        archived = setup.archived if changes.archived is None else changes.archived
        table.setup = setup.but(**changes.chosen(table.fight), archived=archived)
        # Whoever takes a fighter over takes over its last move too.
        taken = setup.named(map(table.fight.id_of, changes.runners))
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
    await call.tables.reissue(table.setup.token_for(body.role, body.seat))
    return await asyncio.to_thread(_links, call, table.setup)


def _links(call: Call, setup: Setup) -> Response:
    network = call.tables.network.described(call.request.query_params.get("address"))

    def link(role: Role, token: str, seat: int | None, fighters: list[str]) -> dict[str, Any]:
        url = f"{network['address']}/t/{call.table.id}#{token}"
        return {
            "role": role,
            "seat": seat,
            "fighters": fighters,
            "token": token,
            "url": url,
            "qr": qr_code(url),
        }

    seats = [link("seat", seat.token, seat.id, setup.named(seat.fighters)) for seat in setup.seats]
    others = [
        link("spectator", setup.spectator, None, []),
        link("referee", setup.referee, None, []),
    ]
    return reply(network | {"links": seats + others})
