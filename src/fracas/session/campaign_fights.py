"""A campaign's fights as tables: seating the party, and the file that carries it all away."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from pydantic import Field

from fracas.campaign.kept import party
from fracas.campaign.kept.campaign import Campaign
from fracas.campaign.kept.parts import KINDS, PARTY, Character, Heading, Id, Part, new_id
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form, Whole
from fracas.engine.model.registry import find_system
from fracas.files.encounters import resume
from fracas.session.seating import Setup, new_token

FORMAT, VERSION = "fracas-campaign", 1
_TOKENS = {"token", "referee", "join", "spectator"}


def seated(campaign: Campaign, fight: Fight, characters: Sequence[Character]) -> Setup:
    """A seat for each player, with all whom they run tonight. The foes are veiled."""
    veiled = [side for side in fight.encounter.sides if side != PARTY]
    cast = {one.id: fight.id_of(one.name) for one in characters}
    setup = Setup.of(fight, []).but(campaign=campaign.heading.id, cast=cast, veiled=veiled)
    for runner in dict.fromkeys(map(party.runner_of, characters)):
        ids = [cast[one.id] for one in characters if party.runner_of(one) == runner]
        if runner == "referee":
            setup = setup.but(runners=setup.runners | dict.fromkeys(ids, "referee"))
        elif runner != "bot":
            setup = setup.with_seat(ids)
            setup = setup.but(seats=[*setup.seats[:-1], setup.seats[-1].but(player=runner)])
    return setup


def exported(campaign: Campaign, fights: Iterable[tuple[str, Setup, Any]]) -> dict[str, Any]:
    """Each fight is its table's id, its setup and its record. No token goes with them."""
    parts = {
        kind: [part.model_dump(mode="json", exclude=_TOKENS) for part in campaign.all(form)]
        for kind, form in KINDS.items()
    }
    hidden: Any = dict.fromkeys(_TOKENS, True) | {"seats": {"__all__": {"token"}}}
    tables = [
        {"table": table, "setup": setup.model_dump(mode="json", exclude=hidden), "record": record}
        for table, setup, record in fights
    ]
    heading = {"format": FORMAT, "version": VERSION, "heading": parts.pop("heading")[0]}
    return heading | parts | {"fights": tables}


class _Fight(Form):
    table: Id
    setup: dict[str, Any]
    record: dict[str, Any]


class _File(Form):
    format: Literal["fracas-campaign"]
    version: Whole = Field(ge=1)
    heading: dict[str, Any]
    players: list[dict[str, Any]]
    characters: list[dict[str, Any]]
    changes: list[dict[str, Any]]
    encounters: list[dict[str, Any]]
    monsters: list[dict[str, Any]]
    journal: list[dict[str, Any]]
    fights: list[_Fight] = Field(max_length=KINDS["journal"].MOST)


def new_campaign(**heading: Any) -> Campaign:
    campaign = Campaign()
    campaign.put(checked(Heading, heading | {"created": time.time()}, "", error=FracasError))
    _check(campaign)
    return campaign


def _check(campaign: Campaign) -> None:
    find_system(campaign.heading.system)
    campaign.switches  # noqa: B018
    for character in campaign.all(Character):
        if not isinstance(character.sheet.get("name"), str):
            raise FracasError("The campaign file has a character with no name.")


def imported(data: Any) -> tuple[Campaign, list[tuple[str, Setup, Fight]]]:
    """A campaign of its own, with new ids and links, so that it can stand beside the original."""
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise FracasError("This is not a campaign that Fracas exported.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise FracasError(
            f"This campaign is in format version {version}, and this Fracas reads up to "
            f"{VERSION}. Upgrade Fracas to open it."
        )
    file, campaign = checked(_File, data, "The campaign file", error=FracasError), Campaign()
    ids = {fight.table: new_id() for fight in file.fights}
    campaign.put(_part("heading", 1, file.heading | {"id": new_id()}))
    for kind in [kind for kind in KINDS if kind != "heading"]:
        for number, fields in enumerate(getattr(file, kind), 1):
            part = _part(kind, number, fields)
            campaign.put(part.but(id=ids.get(part.id, part.id)) if kind == "journal" else part)
    _check(campaign)
    fights = []
    for number, one in enumerate(file.fights, 1):
        try:
            fights.append((ids[one.table], *_table(campaign, one, ids)))
        except FracasError as error:
            raise FracasError(f"The campaign file, fight {number}: {error}") from None
    return campaign, fights


def _part(kind: str, number: int, fields: Mapping[str, Any]) -> Part:
    fresh = {key: value for key, value in fields.items() if key not in _TOKENS}
    return checked(KINDS[kind], fresh, f"The campaign file, {kind} {number}", error=FracasError)


def _table(campaign: Campaign, one: _Fight, ids: Mapping[str, str]) -> tuple[Setup, Fight]:
    fight, seats = resume(one.record), one.setup.get("seats")
    if isinstance(seats, list):
        seats = [s | {"token": new_token()} if isinstance(s, dict) else s for s in seats]
    fresh = {"referee": new_token(), "spectator": new_token(), "campaign": campaign.heading.id}
    setup = checked(Setup, one.setup | fresh | {"seats": seats}, "its table", error=FracasError)
    named = {*setup.seated(), *setup.runners, *setup.cast.values()}
    if setup.names != fight.encounter.names or not named <= {*range(len(setup.names))}:
        raise FracasError("its table and its record do not have the same fighters.")
    return setup.but(rematch=ids.get(setup.rematch or "")), fight
