"""The players and their characters: joining, making, changing, and taking a change back."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from fracas.campaign.kept.campaign import Campaign, refusal
from fracas.campaign.kept.parts import PARTY, Change, Character, Fields, Player, Status
from fracas.engine.errors import BadEncounter, FracasError
from fracas.engine.model.plain_data import plain_copy
from fracas.engine.model.roster import Member, read_roster
from fracas.files.encounters import respell_entries
from fracas.files.stat_lines import resolve_lines

REFEREE = "The referee"
CHARACTERS_A_PLAYER = 10
CHANGES_A_CHARACTER = 50
_SHEET_LENGTH = 20_000
# A player who could set these would choose their own side, or their own luck.
_SET_BY_THE_FIGHT = ("side", "count", "neutral", "hand", "draws", "rolls")


def read_sheet(campaign: Campaign, typed: Mapping[str, Any]) -> Fields:
    """Fields as a person typed them, in the forms' spelling and with any stat line read."""
    system = campaign.system
    if len(repr(typed)) > _SHEET_LENGTH:
        raise FracasError(f"A sheet holds at most {_SHEET_LENGTH:,} characters.")
    entries = respell_entries(system, [plain_copy(dict(typed), "The sheet", BadEncounter)])
    entries = resolve_lines(system, entries, campaign.heading.rules)[0]
    if len(entries) != 1:
        raise FracasError("That stat line is of several fighters. A sheet is for one.")
    return dict(entries[0])


def read_fields(campaign: Campaign, typed: Mapping[str, Any]) -> Fields:
    """As `read_sheet`, for a change, in which None removes a field."""
    given = {key: value for key, value in typed.items() if value is not None}
    return dict.fromkeys(typed.keys() - given.keys()) | (given and read_sheet(campaign, given))


def member_of(campaign: Campaign, sheet: Fields) -> Member:
    """The sheet, checked. Its faults name the character, and their paths start at the sheet."""
    try:
        return read_roster(campaign.system, campaign.switches, [sheet | {"side": PARTY}])[0]
    except BadEncounter as error:
        name = sheet.get("name")
        place = name[:80] if isinstance(name, str) and name.isprintable() else "The sheet"
        faults = (fault._replace(place=place, path=fault.path[2:]) for fault in error.faults)
        raise BadEncounter(*faults) from None


def checked_sheet(campaign: Campaign, sheet: Fields) -> Fields:
    sheet = {key: value for key, value in sheet.items() if value is not None}
    if refused := [key for key in _SET_BY_THE_FIGHT if key in sheet]:
        raise FracasError(f"The sheet, {refused[0]}: this belongs to a fight. Leave it out.")
    return {"name": ""} | sheet | {"name": member_of(campaign, sheet).name}


def _check_name_is_free(campaign: Campaign, character: Character) -> None:
    for other in campaign.all(Character) if character.living else []:
        same = other.name.casefold() == character.name.casefold()
        if same and other.living and other.id != character.id:
            raise refusal("conflict", f"The party already has someone called {other.name}.")


def join(campaign: Campaign, name: str) -> Player:
    if name.casefold() == REFEREE.casefold():
        raise refusal("conflict", "That name is the referee's. Choose another.")
    if any(player.name.casefold() == name.casefold() for player in campaign.all(Player)):
        raise refusal(
            "conflict",
            f"{name} has already joined. If that is you, ask the referee for your link. "
            "If not, choose another name.",
        )
    return campaign.put(Player(name=name))


def remove_player(campaign: Campaign, player: Player) -> None:
    """Their characters stay, for another player to take."""
    campaign.drop(player)
    for character in campaign.all(Character):
        if character.player == player.id:
            campaign.put(character.but(player=None, tonight="away"))
        elif character.tonight == player.id:
            campaign.put(character.but(tonight="bot"))


def characters_of(campaign: Campaign, player: Player) -> list[Character]:
    """Those that have not died, retired ones included."""
    owned = (one for one in campaign.all(Character) if one.player == player.id)
    return [one for one in owned if one.status != "dead"]


def add_character(campaign: Campaign, typed: Mapping[str, Any], player: str | None) -> Character:
    sheet = checked_sheet(campaign, read_sheet(campaign, typed))
    character = Character(player=player and campaign.find(Player, player).id, sheet=sheet)
    _check_name_is_free(campaign, character)
    return campaign.put(character)


def remove_character(campaign: Campaign, character: Character) -> None:
    campaign.drop(character)
    for change in changes_to(campaign, character):
        campaign.drop(change)


def changes_to(campaign: Campaign, character: Character) -> list[Change]:
    return [change for change in campaign.all(Change) if change.character == character.id]


def differences(before: Fields, after: Fields) -> Fields:
    """The fields of `after` that differ, with None for each that it lacks."""
    return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}


def rewrite(
    campaign: Campaign, character: Character, fields: Fields, status: Status, by: str, why: str
) -> Character:
    """Change these fields and the status, and list the change. A field of None is removed."""
    sheet = checked_sheet(campaign, character.sheet | fields)
    if (sheet, status) == (character.sheet, character.status):
        return character
    changed = character.but(sheet=sheet, status=status, version=character.version + 1)
    _check_name_is_free(campaign, changed)
    for old in changes_to(campaign, character)[: 1 - CHANGES_A_CHARACTER]:
        campaign.drop(old)
    change = Change(
        character=character.id,
        at=time.time(),
        by=by,
        why=why,
        before=differences(sheet, character.sheet),
        after=differences(character.sheet, sheet),
        statuses=None if status == character.status else (character.status, status),
    )
    campaign.put(change)
    return campaign.put(changed)


def take_back(campaign: Campaign, change: Change, by: str) -> None:
    """Put back only what this change altered, so that later changes to other fields stand."""
    if change.taken_back:
        return
    character = campaign.find(Character, change.character)
    was, became = change.statuses or (character.status, character.status)
    moved = [key for key, value in change.after.items() if character.sheet.get(key) != value]
    if moved or character.status != became:
        raise refusal(
            "conflict",
            f"{character.name}'s {moved[0] if moved else 'status'} has changed again since. "
            "Take the later change back first.",
        )
    campaign.put(change.but(taken_back=True))
    rewrite(campaign, character, change.before, was, by, f"Took back: {change.why}"[:200])


def present(campaign: Campaign) -> list[Character]:
    """Who fights tonight."""
    able = (one for one in campaign.all(Character) if one.status == "active")
    return [one for one in able if one.tonight != "away"]


def chosen(campaign: Campaign, ids: Sequence[str]) -> list[Character]:
    return [campaign.find(Character, one) for one in dict.fromkeys(ids)]


def runner_of(character: Character) -> str:
    """Who plays it tonight: `bot`, `referee` or a player's id."""
    own = character.tonight in ("here", "away")
    return (character.player or "bot") if own else character.tonight


def entries_of(characters: Sequence[Character]) -> list[Fields]:
    return [{"name": one.name, "side": PARTY} | one.sheet for one in characters]
