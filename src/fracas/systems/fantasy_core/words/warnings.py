"""What a referee should hear before the fight: sheets beyond the author's limits, and traps."""

from fracas.kit import Encounter
from fracas.kit.cards import NO_CARD
from fracas.systems.fantasy_core.classes import CLASSES, MAJOR_CAPS, POINTS
from fracas.systems.fantasy_core.rules.deck import DECK
from fracas.systems.fantasy_core.sheet import FantasySheet


def warnings(encounter: Encounter) -> list[str]:
    found: list[str] = []
    holders: dict[str, str] = {}
    sources = set()
    for member in encounter.members:
        sheet = member.sheet
        assert isinstance(sheet, FantasySheet)
        if sheet.trump and holders.setdefault(sheet.trump, member.name) != member.name:
            found.append(
                f"{holders[sheet.trump]} and {member.name} both bring {sheet.trump}, and the deck "
                "has only one, so the fight cannot start."
            )
        if member.source not in sources:
            found += [f"{member.name} {oddity}." for oddity in _oddities(sheet)]
        sources.add(member.source)
    if (wanted := _cards_wanted(encounter)) > DECK:
        found.append(
            f"One Round's Draws and Trumps could take {wanted} cards, and the deck has {DECK}. "
            "Once it is empty, those later in the file draw nothing and lose their pairs. "
            "Split the battle into smaller fights."
        )
    return found


def _cards_wanted(encounter: Encounter) -> int:
    """If everyone is paired, before any Fate is spent."""
    undead_sides = {member.side for member in encounter.members if member.profile.undead}
    cards = 0
    for member in encounter.members:
        sheet = member.profile
        two_draws = sheet.fighter or (sheet.cleric and bool(undead_sides - {member.side}))
        cards += 1 + two_draws + (sheet.trump != NO_CARD)
    return cards


def _oddities(sheet: FantasySheet) -> list[str]:
    points = sheet.points()
    caps = MAJOR_CAPS if sheet.role == "major" else {}
    if sheet.role == "character" and sheet.calling:
        calling = CLASSES[sheet.calling]
        caps = {stat: 0 for stat in POINTS if stat != "fate"} | calling.start | calling.caps
    whose = "Major" if sheet.role == "major" else sheet.calling
    found = [
        f"has {points[stat]} {POINTS[stat]}, above a {whose}'s cap of {cap}"
        for stat, cap in caps.items()
        if points[stat] > cap
    ]
    if sheet.role == "major" and points["heart"] < 2:
        found.append("has 1 Heart, and a Major has at least 2")
    if sheet.role == "minor" and points["magic"] and not sheet.calling:
        found.append("has Magic, but a Minor casts no spells: give it a special")
    if sheet.bane and not sheet.rises:
        found.append("has a bane but does not rise, so the bane does nothing")
    return found
