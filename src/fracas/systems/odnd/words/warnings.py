"""What a referee should hear before a fight starts."""

from difflib import get_close_matches

from fracas.kit import Encounter
from fracas.systems.odnd.classes import (
    CLERIC,
    FIGHTER,
    MAGIC_USER,
    SPELLINGS,
    class_named,
    spelling,
)
from fracas.systems.odnd.sheet import OdndSheet

_LOOK_ALIKES = SPELLINGS | {"mage": MAGIC_USER, "wizard": MAGIC_USER, "priest": CLERIC}


def warnings(encounter: Encounter) -> list[str]:
    return list(dict.fromkeys([*_mistaken_classes(encounter), *_unused_hands(encounter)]))


def _mistaken_classes(encounter: Encounter) -> list[str]:
    """Any class may be named, so a slip would make a fighter of a cleric in silence."""
    said = []
    for member in encounter.members:
        assert isinstance(member.sheet, OdndSheet)
        name = member.sheet.class_
        if name is None or class_named(name) is not FIGHTER:
            continue
        close = get_close_matches(spelling(name), _LOOK_ALIKES, n=1, cutoff=0.75)
        if close and _LOOK_ALIKES[close[0]] is not FIGHTER:
            said.append(
                f"{member.common.name}'s class {name!r} counts as a fighter. "
                f"Did you mean {_LOOK_ALIKES[close[0]].name!r}?"
            )
    return said


def _unused_hands(encounter: Encounter) -> list[str]:
    given = [m for m in encounter.members if m.profile.monster and m.common.hand is not None]
    first = {member.side: member for member in reversed(given)}
    return [
        f"{member.common.name}'s hand is not used: its side's monsters share "
        f'{first[member.side].name}\'s. Set monster_hands = "each" to keep them apart.'
        for member in given
        if encounter.lineup.rules.shared and member.source != first[member.side].source
    ]
