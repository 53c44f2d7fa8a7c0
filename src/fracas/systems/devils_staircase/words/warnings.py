"""What a referee should hear before a fight starts."""

from fracas.kit import Encounter
from fracas.systems.devils_staircase.sheet import StaircaseSheet


def warnings(encounter: Encounter) -> list[str]:
    found = []
    for member in encounter.members:
        assert isinstance(member.sheet, StaircaseSheet)
        if member.sheet.extra and member.sheet.jokers:
            found.append(f"{member.common.name} is an extra, so its Jokers do not count.")
    return list(dict.fromkeys(found))
