"""Every campaign that one server holds. Nobody sees a change to one until it is stored."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from fracas.campaign.kept.campaign import Campaign
from fracas.campaign.kept.parts import KINDS, Entry, Player
from fracas.server import limits
from fracas.server.storage.store import Store, Writing
from fracas.session.campaign_fights import exported
from fracas.session.refusals import Refused, log
from fracas.session.seating import Setup, same_token
from fracas.session.stored_table import StoredTable


def player_with(campaign: Campaign, token: str) -> Player | None:
    return next((one for one in campaign.all(Player) if same_token(token, one.token)), None)


class OpenCampaigns:
    def __init__(self, store: Store) -> None:
        self.by_id: dict[str, Campaign] = {}
        self._store = store
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._fights: defaultdict[str, dict[str, StoredTable]] = defaultdict(dict)
        self._unreadable: set[str] = set()
        for campaign_id in store.campaign_ids():
            try:
                parts = store.campaign_parts(campaign_id)
                campaign = Campaign(KINDS[kind](**data) for kind, data in parts)
                self.by_id[campaign.heading.id] = campaign
            except (ValueError, LookupError, sqlite3.Error) as error:
                log.error(
                    "Campaign %s cannot be read, and is left as it is: %s", campaign_id, error
                )
                self._unreadable.add(campaign_id)

    def find(self, campaign_id: str) -> Campaign:
        if campaign_id in self._unreadable:
            raise Refused("damaged", "This campaign is damaged. The host's terminal says more.")
        if campaign_id not in self.by_id:
            raise Refused("not_found", "There is no such campaign. It may have been deleted.")
        return self.by_id[campaign_id]

    def fights_of(self, campaign_id: str) -> dict[str, StoredTable]:
        return self._fights[campaign_id]

    def in_order(self, campaign_id: str) -> list[StoredTable]:
        return sorted(self._fights[campaign_id].values(), key=lambda table: table.setup.created)

    def check_room_for_a_fight(self, campaign_id: str) -> None:
        if len(self._fights[campaign_id]) >= Entry.MOST:
            raise Refused("conflict", f"A campaign holds at most {Entry.MOST:,} fights.")

    def table_token(self, setup: Setup, token: str) -> str:
        """The table's own token, if `token` is one of its campaign's."""
        if (campaign := self.by_id.get(setup.campaign)) is None:
            return token
        if same_token(token, campaign.heading.referee):
            return setup.referee
        if (player := player_with(campaign, token)) is None:
            return token
        return next((s.token for s in setup.seats if s.player == player.id), setup.spectator)

    async def add(self, campaign: Campaign, tables: Sequence[Any]) -> None:
        if len(self.by_id) >= limits.CAMPAIGNS:
            raise Refused("conflict", f"A server holds at most {limits.CAMPAIGNS} campaigns.")
        writing = self._writing(campaign.heading.id, campaign)
        for table in tables:
            writing.include(table)
        await self._store.write(writing)
        self.by_id[campaign.heading.id] = campaign

    @asynccontextmanager
    async def change(self, campaign_id: str) -> AsyncIterator[Campaign]:
        """A copy to change. It is stored, and takes the campaign's place, unless that fails."""
        async with self._locks[campaign_id]:
            campaign = self.find(campaign_id).copy()
            yield campaign
            if campaign.touched:
                await self._store.write(self._writing(campaign_id, campaign))
                self.by_id[campaign_id] = campaign
        # A link may have been reissued, and its screens must find that out.
        for table in self._fights[campaign_id].values():
            table.stir()

    async def export(self, campaign_id: str) -> dict[str, Any]:
        campaign, fights = self.find(campaign_id), []
        for table in self.in_order(campaign_id):
            setup, progress, record = await self._store.read(table.id)
            record |= {"chance_place": progress["chance_place"]}
            fights.append((table.id, Setup.stored(setup), record))
        return exported(campaign, fights)

    async def delete(self, campaign_id: str) -> None:
        async with self._locks[campaign_id]:
            writing = self._store.writing(campaign_id)
            writing.drop("campaign")
            await self._store.write(writing)
            self.by_id.pop(campaign_id, None)

    def _writing(self, campaign_id: str, campaign: Campaign) -> Writing:
        writing = self._store.writing(campaign_id)
        for (kind, part_id), part in campaign.touched.items():
            if part is None:
                writing.drop_part(kind, part_id)
            else:
                writing.put_part(kind, part_id, part.model_dump())
        return writing
