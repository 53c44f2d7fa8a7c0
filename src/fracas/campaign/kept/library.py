"""The referee's prepared encounters and monsters, and the party's place in an encounter."""

import json
from collections.abc import Sequence

from fracas.campaign.kept import party
from fracas.campaign.kept.campaign import Campaign, check_version, refusal
from fracas.campaign.kept.parts import PARTY, Character, Fields, Monster, Prepared
from fracas.campaign.kept.recovery import alone
from fracas.campaign.next_encounter import NextEncounter, rules_of
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.model.checking import checked
from fracas.engine.model.encounter import Heading
from fracas.engine.model.roster import read_roster
from fracas.files.encounters import tidied
from fracas.files.toml_text import parse_toml

DRAFT_LENGTH = 200_000


def draft_from(campaign: Campaign, text: str) -> Fields:
    """An encounter file as a draft. Unlike one that is still being edited, it must be sound."""
    data = dict(tidied(parse_toml(text.removeprefix("\ufeff")))[0])
    heading = checked(Heading, _under_its_rules(campaign, data), "The encounter")
    _check_system(campaign, heading.system)
    switches = checked(campaign.system.switches, rules_of(heading), "[rules]")
    members = read_roster(campaign.system, switches, heading.fighter)
    if all(member.side.casefold() == PARTY for member in members):
        raise FracasError("The encounter has nobody for the party to fight.")
    return data


def _under_its_rules(campaign: Campaign, draft: Fields) -> Fields:
    """The campaign's switches stand as the variant of an encounter that names none."""
    heading = campaign.heading
    if draft.get("variant") or not (heading.rules or heading.variant):
        return draft
    return draft | {"variant": {"title": heading.variant, "rules": heading.rules}}


def _check_system(campaign: Campaign, system: object) -> None:
    if system != campaign.heading.system:
        raise FracasError(
            f"This encounter is for {str(system)[:40]}, "
            f"and the campaign is played by {campaign.heading.system}."
        )


def save_encounter(
    campaign: Campaign,
    draft: Fields,
    builder: Fields,
    over: Prepared | None = None,
    seen: int | None = None,
) -> Prepared:
    """Add an encounter, or save it `over` the stored one, if that is still the version `seen`."""
    draft = {"system": campaign.heading.system} | draft
    _check_system(campaign, draft["system"])
    if len(json.dumps([draft, builder], ensure_ascii=False)) > DRAFT_LENGTH:
        raise FracasError(f"A prepared encounter holds at most {DRAFT_LENGTH:,} characters.")
    if over is None:
        return campaign.put(Prepared(draft=draft, builder=builder))
    # A save whose reply was lost may be sent again.
    if (draft, builder) == (over.draft, over.builder):
        return over
    check_version(seen, over.version, "This encounter")
    return campaign.put(over.but(draft=draft, builder=builder, version=over.version + 1))


def remove_encounter(campaign: Campaign, prepared: Prepared) -> None:
    campaign.drop(prepared)
    heading = campaign.heading
    campaign.put(heading.but(chain=[one for one in heading.chain if one != prepared.id]))


def save_monster(
    campaign: Campaign, typed: Fields, over: Monster | None = None, seen: int | None = None
) -> Monster:
    read = party.read_sheet(campaign, typed)
    sheet = {key: value for key, value in read.items() if key != "side" and value is not None}
    party.member_of(campaign, sheet)
    if over is None:
        return campaign.put(Monster(sheet=sheet))
    if sheet == over.sheet:
        return over
    check_version(seen, over.version, "This monster")
    return campaign.put(over.but(sheet=sheet, version=over.version + 1))


def with_party(campaign: Campaign, draft: Fields, characters: Sequence[Character]) -> Encounter:
    """The encounter under the campaign's switches, with these characters as the side `party`."""
    if not characters:
        raise refusal("conflict", "Nobody in the party is here and able to fight.")
    for character in characters:
        if character.status != "active":
            raise refusal("conflict", f"{character.name} is {character.status}, and cannot fight.")
        party.member_of(campaign, character.sheet)
    before = alone(campaign, characters)
    following = NextEncounter(_under_its_rules(campaign, draft), before, PARTY)
    return following.encounter(party.entries_of(characters))


def tonight(campaign: Campaign, draft: Fields) -> Encounter:
    return with_party(campaign, draft, party.present(campaign))
