"""The referee's prepared encounters and monsters, and what they would do to the party."""

import asyncio
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field, StrictInt

from fracas.campaign.kept import library
from fracas.campaign.kept.campaign import Campaign
from fracas.campaign.kept.parts import Monster, Prepared
from fracas.engine.errors import FracasError
from fracas.engine.model.forms import Form
from fracas.server.http.calls import body_of, reply, while_wanted
from fracas.server.http.campaign_calls import Referee
from fracas.server.jobs import experiments

router = APIRouter(prefix="/api/campaigns/{campaign_id}")


class Saved(Form):
    """A file's text must be sound. A `draft` is saved as it is edited, faults and all."""

    encounter: str | None = None
    draft: dict[str, Any] | None = None
    builder: dict[str, Any] = Field({})
    version: StrictInt | None = None

    def draft_for(self, campaign: Campaign) -> dict[str, Any]:
        if self.encounter is not None and self.draft is None:
            return library.draft_from(campaign, self.encounter)
        if self.draft is None or self.encounter is not None:
            raise FracasError("Give exactly one of encounter and draft.")
        return self.draft


class Beast(Form):
    sheet: dict[str, Any]
    version: StrictInt | None = None


class Chain(Form):
    rest: dict[str, Any] = Field({})


async def _save(call: Referee, over: str | None) -> Response:
    body = await body_of(call.request, Saved)
    draft = await asyncio.to_thread(body.draft_for, call.campaign)
    async with call.change() as campaign:
        old = None if over is None else campaign.find(Prepared, over)
        saved = library.save_encounter(campaign, draft, body.builder, old, body.version)
    return reply({"id": saved.id, "version": saved.version})


@router.post("/encounters")
async def add_encounter(call: Referee) -> Response:
    return await _save(call, None)


@router.put("/encounters/{encounter}")
async def save_encounter(encounter: str, call: Referee) -> Response:
    return await _save(call, encounter)


@router.get("/encounters/{encounter}")
async def read_encounter(encounter: str, call: Referee) -> Response:
    return reply(call.campaign.find(Prepared, encounter).model_dump())


@router.delete("/encounters/{encounter}")
async def remove_encounter(encounter: str, call: Referee) -> Response:
    async with call.change() as campaign:
        library.remove_encounter(campaign, campaign.find(Prepared, encounter))
    return Response(status_code=204)


@router.get("/encounters/{encounter}/risk")
async def risk(encounter: str, call: Referee) -> Response:
    """Against those who are here tonight, as they stand."""
    draft = call.campaign.find(Prepared, encounter).draft
    fought = await asyncio.to_thread(library.tonight, call.campaign, draft)
    work = call.tables.odds_pool.turn_of(call.id)(experiments.risk, fought.data())
    return reply(await while_wanted(call.request, work))


@router.post("/chain/risk")
async def chain_risk(call: Referee) -> Response:
    rest, campaign = (await body_of(call.request, Chain)).rest, call.campaign
    drafts = [campaign.find(Prepared, one).draft for one in campaign.heading.chain]
    fought = [(await asyncio.to_thread(library.tonight, campaign, one)).data() for one in drafts]
    work = call.tables.odds_pool.turn_of(call.id)(experiments.chain, fought, rest)
    return reply(await while_wanted(call.request, work))


async def _save_monster(call: Referee, over: str | None) -> Response:
    body = await body_of(call.request, Beast)
    async with call.change() as campaign:
        old = None if over is None else campaign.find(Monster, over)
        saved = library.save_monster(campaign, body.sheet, old, body.version)
    return reply({"id": saved.id, "version": saved.version})


@router.post("/monsters")
async def add_monster(call: Referee) -> Response:
    return await _save_monster(call, None)


@router.put("/monsters/{monster}")
async def save_monster(monster: str, call: Referee) -> Response:
    return await _save_monster(call, monster)


@router.delete("/monsters/{monster}")
async def remove_monster(monster: str, call: Referee) -> Response:
    async with call.change() as campaign:
        campaign.drop(campaign.find(Monster, monster))
    return Response(status_code=204)
