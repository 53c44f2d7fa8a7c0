"""What a fight writes on the sheets, and what a rest gives back, by each system's own `carry`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from fracas.campaign.carrying import carry_of, entry_of, read_rest, rest_in_words
from fracas.campaign.creation import Chooser, SeededMaker
from fracas.campaign.kept import party
from fracas.campaign.kept.campaign import Campaign, refusal
from fracas.campaign.kept.parts import PARTY, Character, Fields, Status
from fracas.engine.core.fighter import DEAD, OUT
from fracas.engine.core.game import Game
from fracas.engine.core.stream import spawn
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Rest
from fracas.engine.model.roster import Member
from fracas.engine.model.system import System


class Written(NamedTuple):
    """What was written on one sheet, in words and as the fields `before` and `after`."""

    character: str
    name: str
    status: Status
    text: str
    before: Fields
    after: Fields


def condition_of(campaign: Campaign, character: Character) -> str:
    """What to say after the character's name."""
    if character.status == "active":
        try:
            sheet = party.member_of(campaign, character.sheet).sheet
        except FracasError as error:
            return f"has a sheet that the rules now refuse ({error.faults[0].field})"
        return campaign.system.condition(sheet) or "is ready"
    return {
        "down": "is down, and needs healing to go on",
        "dead": f"died in {character.died_in}" if character.died_in else "is dead",
        "retired": "has retired",
    }[character.status]


def _written(campaign: Campaign, old: Character, new: Character) -> Written:
    raised = ", back from the dead," if old.status == "dead" != new.status else ""
    text = f"{new.name}{raised} {condition_of(campaign, new)}."
    before, after = party.differences(new.sheet, old.sheet), party.differences(old.sheet, new.sheet)
    return Written(new.id, new.name, new.status, text, before, after)


def _no_rest(system: System) -> Rest:
    """The rest in which no time passes and nothing is done."""
    fields = system.rest.model_construct().model_dump(by_alias=True)
    return read_rest(system, {k: type(v)() for k, v in fields.items() if isinstance(v, int)})


def _set_health(system: System, game: Game[Any], me: Any, points: int) -> None:
    meters = [gauge for gauge in system.gauges if gauge.kind == "meter" and gauge.editable]
    if meters and min(system.stats(game, me)[meters[0].key], 1) != points:
        system.set_stat(game, me, meters[0].key, points)


def _as_left(fight: Fight, who: int) -> tuple[Fields, Status]:
    """A fighter's sheet fields and status when the fight is over, before any rest."""
    system, sheet, game = fight.system, fight.encounter.members[who].sheet, fight.game
    status: Status = "dead" if game.fighters[who].status == DEAD else "active"
    unchanged = sheet.model_dump(mode="json", by_alias=True, exclude_unset=True)
    if system.carry is None:
        return unchanged, status
    rest, maker = _no_rest(system), SeededMaker(0, None, len, fight.encounter.switches)
    fields = system.carry(game, game.fighters[who], sheet, rest, maker)
    if fields is None:
        # A system writes no sheet for one who cannot go on. What it spent and lost must still be
        # there if it is healed or raised, so it is written as barely alive.
        status, game = ("down" if status == "active" else status), game.copy()
        game.set_status(game.fighters[who], OUT)
        _set_health(system, game, game.fighters[who], 1)
        fields = system.carry(game, game.fighters[who], sheet, rest, maker)
    return fields or unchanged, status


def _changed(system: System, member: Member, fields: Fields) -> Fields:
    """Those of a new sheet's fields that differ from the member's, with None for any now gone."""
    old, new = (
        sheet.model_dump(mode="json", by_alias=True)
        for sheet in (member.sheet, checked(system.sheet, fields, member.name))
    )
    return {
        key: fields.get(key) for key in new if new[key] != old[key] and key not in system.staging
    }


def settle(campaign: Campaign, fight: Fight, cast: Mapping[str, int], title: str) -> list[Written]:
    """Write a finished fight on the sheets of its `cast`: each character's id, and its fighter's.

    Only what the fight changed is written, so an edit made meanwhile to another field stands.
    """
    if fight.result is None:
        raise refusal("conflict", "The fight is not over yet.")
    written = []
    for character_id, who in cast.items():
        if (old := campaign.get(Character, character_id)) is None:
            continue
        fields, status = _as_left(fight, who)
        first, last = fight.opening.members[who], fight.encounter.members[who]
        fields = _changed(fight.system, first, fields)
        fields |= party.differences(*(entry_of(fight.system, one, {}) for one in (first, last)))
        fields.pop("side", None)
        status = old.status if old.status in ("retired", "dead") else status
        new = _write(campaign, old, fields, status, title)
        if status == "dead" != old.status:
            new = campaign.put(new.but(died_in=title, just_died=True))
        written.append(_written(campaign, old, new))
    return written


def _write(
    campaign: Campaign, old: Character, fields: Fields, status: Status, why: str
) -> Character:
    try:
        return party.rewrite(campaign, old, fields, status, party.REFEREE, why)
    except FracasError as error:
        raise refusal(
            "conflict", f"{old.name}'s sheet cannot take this as it now stands.\n{error}"
        ) from None


def alone(campaign: Campaign, characters: Sequence[Character]) -> Encounter:
    """An encounter of these characters, with the second side that every encounter needs."""
    entries = party.entries_of(characters)
    nobody = entries[0] | {"name": f"Nobody {campaign.heading.id}", "side": f"not {PARTY}"}
    heading = {"system": campaign.heading.system, "rules": campaign.heading.rules}
    return Encounter(heading | {"fighter": [*entries, nobody]})


def resting(campaign: Campaign) -> list[Character]:
    """Who rests unless the referee names some. The absent stay as they were."""
    here = (one for one in campaign.all(Character) if one.tonight != "away")
    return [one for one in here if _can_rest(one)]


def _can_rest(character: Character) -> bool:
    return character.living or (character.status == "dead" and character.just_died)


def rest(
    campaign: Campaign,
    characters: Sequence[Character],
    named: Mapping[str, Any],
    choose: Chooser | None = None,
    say: Callable[[str], object] = len,
    manual: bool = False,
) -> list[Written]:
    """Rest these characters. Those who have just died are there for a system that raises them."""
    system, heading = campaign.system, campaign.heading
    taken, characters = read_rest(system, named), [one for one in characters if _can_rest(one)]
    # One who has died may have left its name to a new character.
    names = {one.name.casefold() for one in campaign.all(Character) if one.living}
    characters = [one for one in characters if one.living or one.name.casefold() not in names]
    if not characters:
        raise refusal("conflict", "There is nobody to rest.")
    encounter = alone(campaign, characters)
    # `carry` reads a game, so the party is made ready for one that is never played.
    game = system.game(encounter.lineup)
    game.muster()
    for character, me in zip(characters, game.fighters, strict=False):
        game.equip(me)
        if character.status != "active":
            _set_health(system, game, me, 0)
            game.set_status(me, OUT if character.living else DEAD)
    maker = SeededMaker(spawn(heading.seed, heading.rests), choose, say, campaign.switches, manual)
    campaign.put(heading.but(rests=heading.rests + 1))
    why, written = f"A rest ({rest_in_words(taken)})".removesuffix(" ()"), []
    for old, member, me in zip(characters, encounter.members, game.fighters, strict=False):
        new = campaign.put(old.but(just_died=False)) if old.just_died else old
        if (fields := carry_of(system)(game, me, member.sheet, taken, maker)) is not None:
            new = _write(campaign, new, _changed(system, member, fields), "active", why)
        written.append(_written(campaign, old, new))
    return written
