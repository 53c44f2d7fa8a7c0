"""What a campaign's referee and players are shown. Players see nothing of the library."""

from collections.abc import Sequence
from typing import Any

from fracas.campaign.kept.campaign import Campaign
from fracas.campaign.kept.parts import Character, Entry, Monster, Player, Prepared
from fracas.campaign.kept.recovery import condition_of
from fracas.session.stored_table import StoredTable


def view_of(
    campaign: Campaign, player: Player | None, fights: Sequence[StoredTable]
) -> dict[str, Any]:
    """For a player, or with none, the referee."""
    heading = campaign.heading
    settled = {entry.id for entry in campaign.all(Entry) if entry.settled}
    view = {
        **heading.model_dump(include={"id", "title", "system", "rules", "variant"}),
        **heading.model_dump(include={"joining", "locked", "rests"}),
        "you": {"role": "player" if player else "referee", "player": player and player.id},
        "players": [{"id": one.id, "name": one.name} for one in campaign.all(Player)],
        "characters": [character_of(campaign, one, player) for one in campaign.all(Character)],
        "fights": [{"table": table.id, "settled": table.id in settled} for table in fights],
        "latest": fight_of(campaign, fights[-1], False) if fights else None,
    }
    if player is not None:
        return view
    return view | {
        "encounters": [_prepared(one) for one in campaign.all(Prepared)],
        "monsters": [one.model_dump() for one in campaign.all(Monster)],
        "chain": heading.chain,
    }


def _prepared(one: Prepared) -> dict[str, Any]:
    entries = one.draft.get("fighter")
    named = [e for e in entries if isinstance(e, dict)] if isinstance(entries, list) else []
    foes = [{"name": e.get("name"), "count": e.get("count", 1)} for e in named[:12]]
    return {"id": one.id, "title": one.title, "version": one.version, "foes": foes}


def character_of(campaign: Campaign, one: Character, player: Player | None) -> dict[str, Any]:
    """Its notes are for its own player and the referee."""
    told = one.model_dump(include={"id", "player", "sheet", "version", "status", "tonight"})
    if player is not None and one.player != player.id:
        told["sheet"].pop("notes", None)
    return told | {"condition": condition_of(campaign, one)}


def fight_of(campaign: Campaign, table: StoredTable, notes: bool) -> dict[str, Any]:
    entry = campaign.get(Entry, table.id) or Entry()
    return {
        "table": table.id,
        **table.setup.model_dump(include={"title", "created", "archived"}),
        **table.progress.model_dump(include={"round", "result"}),
        **entry.model_dump(include={"settled", "account", *(["notes", "version"] * notes)}),
    }
