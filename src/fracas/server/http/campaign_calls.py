"""Who is calling about a campaign: its referee, one of its players, or someone about to join."""

from contextlib import AbstractAsyncContextManager
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from fracas.campaign.kept.campaign import Campaign
from fracas.campaign.kept.parts import Player
from fracas.campaign.kept.party import REFEREE
from fracas.server.http.calls import rate_limited, tables_of, token_of
from fracas.server.open_campaigns import player_with
from fracas.server.open_tables import OpenTables
from fracas.session.refusals import Refused
from fracas.session.seating import same_token


class CampaignCall(NamedTuple):
    """`role` is `referee`, `player` or `join`."""

    request: Request
    tables: OpenTables
    id: str
    role: str
    player: Player | None

    @property
    def campaign(self) -> Campaign:
        return self.tables.campaigns.find(self.id)

    @property
    def by(self) -> str:
        return self.player.name if self.player else REFEREE

    def change(self) -> AbstractAsyncContextManager[Campaign]:
        return self.tables.campaigns.change(self.id)


async def _invited(request: Request) -> CampaignCall:
    tables, token = tables_of(request), token_of(request)
    with rate_limited(request, token):
        if not token:
            raise Refused("bad_token", "This needs a token: open the whole of your link.")
        campaign = tables.campaigns.find(request.path_params["campaign_id"])
        heading, player = campaign.heading, player_with(campaign, token)
        roles = [role for role in ("referee", "join") if same_token(token, getattr(heading, role))]
        if not (roles or player):
            raise Refused("bad_token", "This link does not open this campaign. Ask for a new one.")
    return CampaignCall(request, tables, heading.id, roles[0] if roles else "player", player)


async def _member(request: Request) -> CampaignCall:
    call = await _invited(request)
    if call.role == "join":
        raise Refused("forbidden", "This link is for joining. Give your name first.")
    return call


async def _referee(request: Request) -> CampaignCall:
    call = await _invited(request)
    if call.role != "referee":
        raise Refused("forbidden", "Only the referee may do that.")
    return call


Invited = Annotated[CampaignCall, Depends(_invited)]
Member = Annotated[CampaignCall, Depends(_member)]
Referee = Annotated[CampaignCall, Depends(_referee)]
