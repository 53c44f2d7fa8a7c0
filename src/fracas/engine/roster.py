"""An encounter's `[[fighter]]` entries, checked and counted out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field

from fracas.engine import limits
from fracas.engine.card_text import read_cards
from fracas.engine.checking import checked, keys_of
from fracas.engine.errors import BadEncounter, FracasError
from fracas.engine.sheets import BadField, Form, Name, Sheet, Switches, Whole
from fracas.engine.system import System

BotName = Literal["tactician", "random", "search"]
BOT_NAMES: tuple[str, ...] = get_args(BotName)


def _cards(text: str) -> str:
    try:
        read_cards(text)
    except FracasError as error:
        raise ValueError(str(error)) from None
    return text


CardList = Annotated[str, Field(max_length=4 * limits.FIXED_OUTCOMES), AfterValidator(_cards)]


class Billing(Form):
    """The fields that a fighter has in every system."""

    name: Name = Field(description="What the fighter is called.")
    side: Name = Field(description="Fighters of the same side are allies.")
    count: Whole = Field(1, ge=1, le=limits.FIGHTERS, description="That many alike, numbered.")
    bot: BotName = Field("tactician", description="Who plays it when no person does.")
    targeting: Literal["focus", "spread", "random"] = Field(
        "focus", description="Whom its tactician attacks: the weakest foe, its own foe, or anyone."
    )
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
    billing: Billing
    sheet: Sheet
    profile: Any

    @property
    def side(self) -> str:
        return self.billing.side


def read_roster(
    system: System, switches: Switches, entries: Sequence[Any], earlier: Sequence[Member] = ()
) -> list[Member]:
    """The `earlier` members, which are not read again, and then those of `entries`."""
    members = list(earlier)
    numbered = Counter(m.billing.name for m in earlier if m.name != m.billing.name)
    taken = {member.name.casefold() for member in earlier}
    for source, entry in enumerate(entries, earlier[-1].source + 1 if earlier else 0):
        place = _place(source, entry)
        billing, sheet, profile = _read_entry(system, switches, entry, place)
        if len(members) + billing.count > limits.FIGHTERS:
            raise BadEncounter(f"{place}: an encounter takes at most {limits.FIGHTERS} fighters.")
        for _ in range(billing.count):
            name = billing.name
            if billing.count > 1 or numbered[name]:
                numbered[name] += 1
                name = f"{name} {numbered[name]}"
            if name.casefold() in taken:
                raise BadEncounter(
                    f"{place}, name: another fighter is called {name!r}. Rename one, or use count."
                )
            taken.add(name.casefold())
            members.append(Member(name, source, billing, sheet, profile))
    return members


def _place(source: int, entry: Any) -> str:
    name = entry.get("name") if isinstance(entry, Mapping) else None
    known = isinstance(name, str) and name.strip() and name.isprintable()
    return f"Fighter {source + 1}" + (f" ({str(name)[: limits.NAME_LENGTH]})" if known else "")


def _read_entry(
    system: System, switches: Switches, entry: Any, place: str
) -> tuple[Billing, Sheet, Any]:
    if not isinstance(entry, Mapping):
        raise BadEncounter(f"{place}: this should be a [[fighter]] table.")
    common = keys_of(Billing)
    # The sheet goes first: a misspelt `name` is better told as that than as a missing one.
    own = {key: value for key, value in entry.items() if key not in common}
    sheet = checked(system.sheet, own, place, also_known=[*common, "line"])
    billing = checked(Billing, {key: entry[key] for key in common if key in entry}, place)
    try:
        return billing, sheet, sheet.profile(switches)
    except BadField as fault:
        raise BadEncounter(f"{place}, {fault.field}: {fault}") from None
