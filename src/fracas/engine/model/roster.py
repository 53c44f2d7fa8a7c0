"""An encounter's `[[fighter]]` entries, checked and counted out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NoReturn, get_args

from pydantic import AfterValidator, Field

from fracas.engine import limits
from fracas.engine.core.card_text import read_cards
from fracas.engine.errors import BadEncounter, Fault, FracasError
from fracas.engine.model.checking import checked, keys_of
from fracas.engine.model.forms import (
    BadField,
    FighterName,
    Form,
    Name,
    Notes,
    Sheet,
    Switches,
    Whole,
)
from fracas.engine.model.system import System

BotName = Literal["tactician", "random", "search"]
BOT_NAMES: tuple[str, ...] = get_args(BotName)


def _cards(text: str) -> str:
    try:
        read_cards(text)
    except FracasError as error:
        raise ValueError(str(error)) from None
    return text


CardList = Annotated[str, Field(max_length=4 * limits.FIXED_OUTCOMES), AfterValidator(_cards)]


class CommonFields(Form):
    """The fields that a fighter has in every system."""

    name: FighterName = Field(description="What the fighter is called.")
    side: Name = Field(description="Fighters of the same side are allies.")
    count: Whole = Field(1, ge=1, le=limits.FIGHTERS, description="That many alike, numbered.")
    bot: BotName = Field("tactician", description="Who plays it when no person does.")
    targeting: Literal["focus", "spread", "random"] = Field(
        "focus", description="Whom its tactician attacks: the weakest foe, its own foe, or anyone."
    )
    neutral: bool = Field(False, description="In the scene, but not in the fight.")
    notes: Notes = Field("", description="Anything else about it. The rules do not read this.")
    hand: CardList | None = Field(None, description="Its opening hand, in place of a deal.")
    draws: CardList = Field("", description="The next cards that it draws, in order.")
    rolls: list[Annotated[Whole, Field(ge=1, le=limits.DIE_SIDES)]] = Field(
        [], max_length=limits.FIXED_OUTCOMES, description="The next dice that it rolls, in order."
    )


@dataclass(frozen=True)
class Member:
    """One fighter. `source` is the place of its entry, which a `count` shares among several."""

    name: str
    source: int
    common: CommonFields
    sheet: Sheet
    profile: Any
    # As it was before a referee edited it.
    unedited: "Member | None" = None

    @property
    def side(self) -> str:
        return self.common.side


def read_roster(
    system: System, switches: Switches, entries: Sequence[Any], earlier: Sequence[Member] = ()
) -> list[Member]:
    """The `earlier` members, which are not read again, and then those of `entries`."""
    members = list(earlier)
    numbered = Counter(m.common.name for m in earlier if m.name != m.common.name)
    taken = {member.name.casefold() for member in earlier}
    for source, entry in enumerate(entries, earlier[-1].source + 1 if earlier else 0):
        place, at = place_of(source, entry), ("fighter", source)
        common, sheet, profile = read_entry(system, switches, entry, place, at)
        if len(members) + common.count > limits.FIGHTERS:
            cause = f"an encounter takes at most {limits.FIGHTERS} fighters."
            raise BadEncounter(Fault(cause, place, "", at))
        for _ in range(common.count):
            name = common.name
            if common.count > 1 or numbered[name]:
                numbered[name] += 1
                # A referee may have renamed one of those who came first.
                while earlier and f"{name} {numbered[name]}".casefold() in taken:
                    numbered[name] += 1
                name = f"{name} {numbered[name]}"
            if name.casefold() in taken:
                cause = f"another fighter is called {name!r}. Rename one, or use count."
                raise BadEncounter(Fault(cause, place, "name", (*at, "name")))
            taken.add(name.casefold())
            members.append(Member(name, source, common, sheet, profile))
    return members


def edited(
    system: System,
    switches: Switches,
    members: Sequence[Member],
    who: int,
    entry: dict[str, Any],
    fields: Mapping[str, Any],
) -> tuple[dict[str, Any], Member]:
    """A fighter's entry with these fields changed, and the member that it now makes."""
    before = members[who]

    def refuse(key: str, cause: str) -> NoReturn:
        raise BadEncounter(Fault(cause, before.name, key, ("sheet", key)))

    for key in fields.keys() & {"count", "hand", "draws", "rolls", "line"}:
        refuse(key, "this cannot be changed once the fight has begun.")
    displaced = {other for key in fields for other in system.rosters.displaces.get(key, ())}
    entry = {key: value for key, value in entry.items() if key not in displaced} | dict(fields)
    known = {*keys_of(system.sheet), *keys_of(CommonFields)}
    entry = {key: value for key, value in entry.items() if value is not None or key not in known}
    for other in members:
        if other.side.casefold() == str(entry.get("side")).strip().casefold():
            entry["side"] = other.side
    common, sheet, profile = read_entry(system, switches, entry, before.name, ("sheet",))
    name = common.name
    if any(one is not before and one.name.casefold() == name.casefold() for one in members):
        refuse("name", f"another fighter is called {name!r}.")
    if name == before.name:
        # It is still one of its kind, as far as numbering later ones goes.
        common = common.model_copy(update={"name": before.common.name})
    return entry, Member(name, before.source, common, sheet, profile, before.unedited or before)


def place_of(source: int, entry: Any) -> str:
    name = entry.get("name") if isinstance(entry, Mapping) else None
    known = isinstance(name, str) and name.strip() and name.isprintable()
    return f"Fighter {source + 1}" + (f" ({str(name)[: limits.NAME_LENGTH]})" if known else "")


def read_entry(
    system: System, switches: Switches, entry: Any, place: str, at: tuple[str | int, ...]
) -> tuple[CommonFields, Sheet, Any]:
    if not isinstance(entry, Mapping):
        raise BadEncounter(Fault("this should be a [[fighter]] table.", place, "", at))
    # A system may have had a field of its own before it became a common one.
    keys = [key for key in keys_of(CommonFields) if key not in system.sheet.model_fields]
    # The sheet goes first: a misspelt `name` is better told as that than as a missing one.
    own = {key: value for key, value in entry.items() if key not in keys}
    sheet = checked(system.sheet, own, place, [*keys, "line"], at=at)
    common = checked(CommonFields, {key: entry[key] for key in keys if key in entry}, place, at=at)
    try:
        return common, sheet, sheet.profile(switches)
    except BadField as fault:
        raise BadEncounter(Fault(str(fault), place, fault.field, (*at, fault.field))) from None
