"""Starting a campaign's fight, writing it on the sheets, and the journal."""

import asyncio

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt

from fracas.campaign.kept import library, party, recovery
from fracas.campaign.kept.campaign import Campaign, check_version
from fracas.campaign.kept.parts import Character, Entry, Id, Notes, Prepared
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form
from fracas.server import limits
from fracas.server.campaign_views import fight_of
from fracas.server.http.calls import body_of, reply
from fracas.server.http.campaign_calls import CampaignCall, Member, Referee
from fracas.server.http.routes.refereeing import Settings
from fracas.session.campaign_fights import seated
from fracas.session.refusals import Refused
from fracas.session.seating import Setup
from fracas.session.stored_table import StoredTable

router = APIRouter(prefix="/api/campaigns/{campaign_id}")

_A_PAGE = 20


class Start(Settings):
    encounter: Id
    characters: list[Id] | None = Field(None, max_length=Character.MOST)
    seed: StrictInt | None = None
    manual: StrictBool | None = None
    # How many fights the campaign had when this was asked for, so that it is not started twice.
    after: StrictInt | None = None


class _Table(Form):
    manual: bool = False
    hints: bool = True
    veiled: bool = True
    pace: float = Field(0, ge=0, le=limits.PACE_SECONDS)
    seed: str = Field("", pattern="^[0-9]{0,15}$")


class _Saved(Form):
    table: _Table = _Table()
    runners: dict[str, str] = Field({})


class Settling(Form):
    preview: StrictBool = False


class Noted(Form):
    notes: Notes
    version: StrictInt | None = None


def _begun(campaign: Campaign, start: Start) -> tuple[Fight, Setup]:
    """What the call leaves out is as the builder saved it with the encounter."""
    ids, prepared = start.characters, campaign.find(Prepared, start.encounter)
    saved = checked(_Saved, prepared.builder, "The encounter's table", error=FracasError)
    characters = party.present(campaign) if ids is None else party.chosen(campaign, ids)
    seed = (
        start.seed
        if start.seed is not None
        else int(saved.table.seed)
        if saved.table.seed
        else None
    )
    manual = saved.table.manual if start.manual is None else start.manual
    fight = library.with_party(campaign, prepared.draft, characters).start(seed, manual=manual)
    setup = seated(campaign, fight, characters)
    own = [m.name for m in fight.encounter.members if saved.runners.get(m.common.name) == "referee"]
    usual = {
        "pace": saved.table.pace,
        "hints": saved.table.hints,
        "veiled": setup.veiled * saved.table.veiled,
    }
    setup = setup.with_runners(fight, dict.fromkeys(own, "referee"))
    return fight, setup.but(**usual | start.chosen(fight))


@router.post("/fights")
async def start_fight(call: Referee) -> Response:
    start = await body_of(call.request, Start)
    async with call.change() as campaign:
        if start.after not in (None, len(call.tables.campaigns.fights_of(call.id))):
            raise Refused("stale", "Another fight has just been started.")
        table = await call.tables.open(*await asyncio.to_thread(_begun, campaign, start))
        if campaign.heading.chain[:1] == [start.encounter]:
            campaign.put(campaign.heading.but(chain=campaign.heading.chain[1:]))
    await call.tables.let_bots_answer(table)
    return reply({"table": table.id})


def _table(call: CampaignCall, table_id: str) -> StoredTable:
    if (table := call.tables.campaigns.fights_of(call.id).get(table_id)) is None:
        raise Refused("not_found", "This campaign has no such fight.")
    return table


@router.post("/fights/{table_id}/settle")
async def settle(table_id: str, call: Referee) -> Response:
    preview, table = (await body_of(call.request, Settling)).preview, _table(call, table_id)
    async with call.change() as campaign, table.held() as fight:
        entry, written = campaign.get(Entry, table_id) or Entry(id=table_id), []
        if not entry.settled:
            on = campaign.copy() if preview else campaign
            written = recovery.settle(on, fight, table.setup.cast, table.setup.title)
            entry = on.put(entry.but(settled=True, account=[one.text for one in written]))
    return reply({"account": entry.account, "written": [one._asdict() for one in written]})


@router.get("/journal")
async def journal(call: Member, skip: int = 0) -> Response:
    """The latest fights first, a page at a time."""
    fights = call.tables.campaigns.in_order(call.id)[::-1]
    page = fights[max(skip, 0) :][:_A_PAGE]
    told = [fight_of(call.campaign, table, call.player is None) for table in page]
    return reply({"fights": told, "total": len(fights)})


@router.patch("/fights/{table_id}")
async def write_notes(table_id: str, call: Referee) -> Response:
    body, table = await body_of(call.request, Noted), _table(call, table_id)
    async with call.change() as campaign:
        entry = campaign.get(Entry, table_id) or Entry(id=table_id)
        if body.notes != entry.notes:
            check_version(body.version, entry.version, "This note")
            campaign.put(entry.but(notes=body.notes, version=entry.version + 1))
    return reply(fight_of(campaign, table, True))
