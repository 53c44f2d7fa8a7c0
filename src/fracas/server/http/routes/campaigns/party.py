"""Players joining, and characters being made, changed and rested."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt

from fracas.campaign.creation import Chooser, answered, make
from fracas.campaign.kept import party, recovery
from fracas.campaign.kept.campaign import Campaign, check_version
from fracas.campaign.kept.parts import Change, Character, Id, Player
from fracas.engine.errors import FracasError
from fracas.engine.model.forms import Form, Name
from fracas.importing.rosters import read_roster
from fracas.server.campaign_views import character_of
from fracas.server.http.calls import body_of, reply, while_wanted
from fracas.server.http.campaign_calls import CampaignCall, Invited, Member, Referee
from fracas.session.refusals import Refused

router = APIRouter(prefix="/api/campaigns/{campaign_id}")


class Newcomer(Form):
    name: Name


class NewCharacter(Form):
    sheet: dict[str, Any]
    player: Id | None = None


class Changes(Form):
    sheet: dict[str, Any] = Field({})
    version: StrictInt | None = None
    player: Id | None = None
    status: Literal["active", "dead", "retired"] | None = None
    tonight: Id | None = None


class Answers(Form):
    answers: list[StrictInt] = Field([], max_length=2_000)
    at_random: StrictBool = False


class Making(Answers):
    seed: StrictInt


class Pasted(Form):
    text: str = Field(max_length=20_000)


class Resting(Answers):
    rest: dict[str, Any] = Field({})
    characters: list[Id] | None = Field(None, max_length=Character.MOST)
    at_random: StrictBool = True
    manual: StrictBool = False
    preview: StrictBool = False
    # The campaign's `rests` when this one was set out, so that it is not taken twice.
    after: StrictInt | None = None


@router.post("/players")
async def join(call: Invited) -> Response:
    if call.role == "player":
        raise Refused("forbidden", "You have joined already.")
    name = (await body_of(call.request, Newcomer)).name
    async with call.change() as campaign:
        if call.role == "join":
            if not campaign.heading.joining:
                raise Refused("forbidden", "The referee has closed joining.")
            call.tables.rate_limit.join(call.id)
        player = party.join(campaign, name)
    return reply({"id": player.id, "token": player.token})


@router.delete("/players/{player}")
async def remove_player(player: str, call: Referee) -> Response:
    async with call.change() as campaign:
        party.remove_player(campaign, campaign.find(Player, player))
    return Response(status_code=204)


@router.post("/making")
async def making(call: Member) -> Response:
    so_far, campaign = await body_of(call.request, Making), call.campaign
    work = partial(make, campaign.system, so_far.seed, so_far.answers, at_random=so_far.at_random)
    return reply((await asyncio.to_thread(work, switches=campaign.switches))._asdict())


@router.post("/reading")
async def reading(call: Member) -> Response:
    text, system = (await body_of(call.request, Pasted)).text, call.campaign.heading.system
    work = call.tables.quick_pool.turn_of(call.id)(_read, text, system, call.campaign.heading.rules)
    return reply(await while_wanted(call.request, work))


def _read(text: str, system: str, rules: dict[str, Any]) -> dict[str, Any]:
    found = read_roster(text, system, rules=rules)
    return found.data() | {"fighters": found.fighters}


@router.post("/characters")
async def add_character(call: Member) -> Response:
    body = await body_of(call.request, NewCharacter)
    async with call.change() as campaign:
        if call.player is not None:
            _check_has_room(campaign, call.player, body.player or call.player.id)
            # A lock must not be got round by retiring a character and making it anew.
            if party.characters_of(campaign, call.player):
                _check_unlocked(campaign)
        owner = call.player.id if call.player else body.player
        character = party.add_character(campaign, body.sheet, owner)
    return reply({"id": character.id})


def _check_has_room(campaign: Campaign, player: Player, owner: str | None) -> None:
    if owner != player.id:
        raise Refused("forbidden", "Only the referee may give a character to someone else.")
    if len(party.characters_of(campaign, player)) >= party.CHARACTERS_A_PLAYER:
        raise Refused("conflict", f"A player has at most {party.CHARACTERS_A_PLAYER} characters.")


def _check_unlocked(campaign: Campaign) -> None:
    if campaign.heading.locked:
        raise Refused("forbidden", "The referee has locked the sheets.")


def _check_own(call: CampaignCall, character: Character) -> None:
    if call.player is not None and character.player != call.player.id:
        raise Refused("forbidden", f"{character.name} is not yours.")


def _check_allowed(campaign: Campaign, player: Player, one: Character, changes: Changes) -> None:
    """A player may take a character that is nobody's, and change or retire their own."""
    taking = "player" in changes.model_fields_set and changes.player != one.player
    if one.player != player.id and not (taking and one.player is None):
        raise Refused("forbidden", f"{one.name} is not yours.")
    if taking:
        _check_has_room(campaign, player, changes.player)
    if changes.sheet or changes.status:
        _check_unlocked(campaign)
    if changes.status and {changes.status, one.status} - {"active", "retired"}:
        raise Refused("forbidden", "That is for the referee to say.")


@router.patch("/characters/{character}")
async def change_character(character: str, call: Member) -> Response:
    changes = await body_of(call.request, Changes)
    async with call.change() as campaign:
        one = campaign.find(Character, character)
        if call.player is not None:
            _check_allowed(campaign, call.player, one, changes)
        check_version(changes.version, one.version, f"{one.name}'s sheet")
        if "player" in changes.model_fields_set:
            owner = changes.player and campaign.find(Player, changes.player).id
            one = campaign.put(one.but(player=owner, tonight="here"))
        if changes.tonight is not None:
            if changes.tonight not in ("here", "away", "bot", "referee"):
                campaign.find(Player, changes.tonight)
            one = campaign.put(one.but(tonight=changes.tonight))
        fields = party.read_fields(campaign, changes.sheet)
        why = "An edit" if fields else f"Marked {changes.status}"
        one = party.rewrite(campaign, one, fields, changes.status or one.status, call.by, why)
    return reply(character_of(campaign, one, call.player))


@router.delete("/characters/{character}")
async def remove_character(character: str, call: Referee) -> Response:
    async with call.change() as campaign:
        party.remove_character(campaign, campaign.find(Character, character))
    return Response(status_code=204)


@router.get("/characters/{character}/changes")
async def list_changes(character: str, call: Member) -> Response:
    _check_own(call, one := call.campaign.find(Character, character))
    return reply([change.model_dump() for change in party.changes_to(call.campaign, one)][::-1])


@router.post("/changes/{change}/undo")
async def take_back(change: str, call: Member) -> Response:
    async with call.change() as campaign:
        made = campaign.find(Change, change)
        _check_own(call, campaign.find(Character, made.character))
        if call.player is not None:
            _check_unlocked(campaign)
            if made.by == party.REFEREE:
                raise Refused("forbidden", "Only the referee may take back the referee's change.")
        party.take_back(campaign, made, call.by)
    return Response(status_code=204)


@router.post("/rest")
async def rest(call: Referee) -> Response:
    asked = await body_of(call.request, Resting)
    async with call.change() as campaign:
        if asked.after not in (None, campaign.heading.rests):
            raise Refused("stale", "The party has rested since you set this rest out.")
        if campaign.system.carry is None:
            raise FracasError(f"{campaign.system.title} has no rules for resting.")
        some = asked.characters
        resting = recovery.resting(campaign) if some is None else party.chosen(campaign, some)

        def taken(on: Campaign, choose: Chooser, say: Callable[[str], object]) -> dict[str, Any]:
            written = recovery.rest(on, resting, asked.rest, choose, say, asked.manual)
            return {"written": [one._asdict() for one in written]}

        # On a copy first, since it may stop at a question.
        making = answered(partial(taken, campaign.copy()), asked.answers, asked.at_random)
        if making.sheet is not None and not asked.preview:
            answered(partial(taken, campaign), asked.answers, asked.at_random)
    asking = {"said": making.said, "question": making.question, "options": making.options}
    return reply(asking | (making.sheet or {}))
