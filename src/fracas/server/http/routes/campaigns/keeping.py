"""Making, reading, setting up, exporting and deleting a campaign."""

import asyncio
import json
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictBool

from fracas.campaign.kept import library, party
from fracas.campaign.kept.parts import Character, Id, Monster, Player, Prepared, new_token
from fracas.campaign.kept.recovery import alone
from fracas.engine.errors import FracasError
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form, Name
from fracas.files.encounters import system_called
from fracas.files.printing import printed
from fracas.files.variants import find_variant
from fracas.server import campaign_views, catalogue, drafts
from fracas.server.http.calls import Host, body_of, download, reply
from fracas.server.http.campaign_calls import Invited, Member, Referee
from fracas.server.network import qr_code
from fracas.session.campaign_fights import imported, new_campaign
from fracas.session.refusals import Refused

router = APIRouter(prefix="/api/campaigns")


class Founding(Form):
    system: Name
    title: Name
    variant: Name | None = None
    rules: dict[str, Any] = Field({})


class Settings(Form):
    title: Name | None = None
    joining: StrictBool | None = None
    locked: StrictBool | None = None
    rules: dict[str, Any] | None = None
    variant: str | None = Field(None, max_length=200)
    chain: list[Id] | None = Field(None, max_length=50)


class Reissue(Form):
    role: Literal["referee", "join", "player"]
    player: Id = "none"


def _founded(body: bytes) -> Any:
    try:
        # Not `body_of`, since an export may hold far more than any other body.
        data = json.loads(body or b"{}", object_hook=lambda table: table)
        if isinstance(data, dict) and "file" in data:
            file = data["file"]
            return imported(json.loads(file.lstrip("\ufeff")) if isinstance(file, str) else file)
    except (ValueError, RecursionError) as error:
        if isinstance(error, FracasError):
            raise
        raise FracasError("That is cut short or damaged: it is not valid JSON.") from None
    asked = checked(Founding, data, "", error=FracasError)
    system = system_called(asked.system)
    variant = find_variant(asked.variant, system) if asked.variant else None
    rules, called = (variant.rules, variant.title) if variant else ({}, "")
    heading = {"system": system.id, "title": asked.title, "variant": called}
    return new_campaign(**heading, rules=rules | asked.rules), []


@router.post("")
async def found(request: Request, tables: Host) -> Response:
    campaign, fights = await asyncio.to_thread(_founded, await request.body())
    await tables.open_campaign(campaign, fights)
    return reply(campaign.heading.model_dump(include={"id", "referee", "join"}))


@router.get("")
async def list_campaigns(tables: Host) -> Response:
    listed = []
    for campaign_id, campaign in tables.campaigns.by_id.items():
        fights = tables.campaigns.fights_of(campaign_id).values()
        listed.append(
            campaign.heading.model_dump(include={"id", "title", "system", "referee", "join"})
            | {
                "party": [one.name for one in campaign.all(Character) if one.living],
                "fights": len(fights),
                "updated": max([campaign.heading.created, *(t.progress.updated for t in fights)]),
            }
        )
    return reply(sorted(listed, key=lambda one: -one["updated"]))


def _view(call: Invited) -> Response:
    fights = call.tables.campaigns.in_order(call.id)
    return reply(campaign_views.view_of(call.campaign, call.player, fights))


@router.get("/{campaign_id}")
async def view(call: Member) -> Response:
    return _view(call)


@router.get("/{campaign_id}/system")
def system(call: Invited) -> Response:
    """What does not change: whose link this is, the system, and its forms."""
    campaign = call.campaign
    forms = drafts.forms_of(campaign.system)
    own = [one.sheet for one in campaign.all(Monster)] if call.role == "referee" else []
    return reply(
        campaign.heading.model_dump(include={"title", "joining"})
        | {
            "role": call.role,
            "system": catalogue.described(campaign.system),
            "forms": forms | {"bestiary": own + forms["bestiary"]},
            "rest": campaign.system.rest.model_json_schema(),
        }
    )


@router.patch("/{campaign_id}")
async def change_settings(call: Referee) -> Response:
    changes = (await body_of(call.request, Settings)).model_dump(exclude_none=True)
    async with call.change() as campaign:
        for one in changes.get("chain", []):
            campaign.find(Prepared, one)
        campaign.put(campaign.heading.but(**changes))
        if "rules" in changes:
            campaign.switches  # noqa: B018
            for character in campaign.all(Character):
                if character.living:
                    party.member_of(campaign, character.sheet)
    return _view(call)


@router.delete("/{campaign_id}")
async def delete(call: Referee) -> Response:
    for table in reversed(call.tables.campaigns.in_order(call.id)):
        await call.tables.delete(table)
    await call.tables.campaigns.delete(call.id)
    return Response(status_code=204)


@router.get("/{campaign_id}/links")
def links(call: Referee) -> Response:
    campaign = call.campaign
    network = call.tables.network.described(call.request.query_params.get("address"))

    def link(role: str, token: str, player: Player | None = None) -> dict[str, Any]:
        url = f"{network['address']}/c/{call.id}#{token}"
        whose = {"player": player.id, "name": player.name} if player else {}
        return {"role": role, "token": token, "url": url, "qr": qr_code(url), **whose}

    players = [link("player", one.token, one) for one in campaign.all(Player)]
    join, referee = (link(role, getattr(campaign.heading, role)) for role in ("join", "referee"))
    return reply(network | {"links": [join, *players, referee]})


@router.post("/{campaign_id}/tokens")
async def reissue(call: Referee) -> Response:
    body, token = await body_of(call.request, Reissue), new_token()
    async with call.change() as campaign:
        if body.role == "player":
            campaign.put(campaign.find(Player, body.player).but(token=token))
        else:
            campaign.put(campaign.heading.but(**{body.role: token}))
    return reply({"token": token})


@router.get("/{campaign_id}/export")
async def export(call: Referee) -> Response:
    data = await call.tables.campaigns.export(call.id)
    text = await asyncio.to_thread(lambda: "".join(json.JSONEncoder().iterencode(data)))
    return download(text, call.campaign.heading.title, ".campaign.json", "application/json")


@router.get("/{campaign_id}/print")
def pages(call: Member, encounter: str | None = None) -> Response:
    """The party's sheets, or a player's own. With an `encounter`, the referee's roster too."""
    campaign, living = call.campaign, [one for one in call.campaign.all(Character) if one.living]
    mine = [one for one in living if call.player is None or one.player == call.player.id]
    if encounter is None:
        subject = alone(campaign, mine) if mine else campaign.system
    elif call.player is not None:
        raise Refused("forbidden", "Only the referee may do that.")
    else:
        mine = party.present(campaign)
        subject = library.with_party(campaign, campaign.find(Prepared, encounter).draft, mine)
    names, roster = [one.name for one in mine], encounter is not None
    text = printed(subject, names, roster=roster, switches=campaign.switches)
    return download(text, campaign.heading.title, ".html", "text/html")
