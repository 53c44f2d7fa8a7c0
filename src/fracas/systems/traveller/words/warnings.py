"""What a referee should hear before a fight starts."""

from difflib import get_close_matches

from fracas.kit import Encounter
from fracas.systems.traveller.armoury import SKILLS, spelling
from fracas.systems.traveller.sheet import TravellerSheet
from fracas.systems.traveller.switches import SharedSwitches


def warnings(encounter: Encounter) -> list[str]:
    """Any skill may be listed, so a slip in a fighting skill's name would pass in silence."""
    assert isinstance(encounter.switches, SharedSwitches)
    known = {spelling(name): name for name in SKILLS | encounter.switches.skills}
    slips = []
    for member in encounter.members:
        assert isinstance(member.sheet, TravellerSheet)
        for name in member.sheet.skills:
            close = get_close_matches(spelling(name), known, n=1, cutoff=0.8)
            if close and spelling(name) not in known:
                slips.append(
                    f"{member.common.name}'s skill {name!r} counts for nothing in a fight. "
                    f"Did you mean {known[close[0]]!r}?"
                )
    return list(dict.fromkeys(slips))
