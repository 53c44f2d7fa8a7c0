"""What a referee should hear before the fight: sheets beyond the author's limits, and traps."""

from fracas.kit import Encounter
from fracas.kit.cards import JOKER, NO_CARD
from fracas.systems.fantasy_core.classes import POINTS, caps_of, start_of
from fracas.systems.fantasy_core.sheet import FantasySheet
from fracas.systems.fantasy_core.switches import FantasySwitches


def warnings(encounter: Encounter) -> list[str]:
    switches = encounter.switches
    assert isinstance(switches, FantasySwitches)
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
            found += [f"{member.name} {oddity}." for oddity in _oddities(switches, sheet)]
        sources.add(member.source)
    deck = JOKER + switches.deck_jokers
    if (wanted := _cards_wanted(encounter, switches)) > deck:
        found.append(
            f"One Round's Draws and Trumps could take {wanted} cards, and the deck has {deck}. "
            "Once it is empty, those later in the file draw nothing and lose their pairs. "
            "Split the battle into smaller fights."
        )
    return found


def _cards_wanted(encounter: Encounter, switches: FantasySwitches) -> int:
    """If everyone is paired, before any Fate is spent."""
    undead_sides = {member.side for member in encounter.members if member.profile.undead}
    cards = 0
    for member in encounter.members:
        sheet = member.profile
        draws = switches.fighter_draws if sheet.fighter else 0
        if sheet.cleric and undead_sides - {member.side}:
            draws = switches.cleric_draws
        if not member.common.neutral:
            cards += max(draws, switches.round_draws) + (sheet.trump != NO_CARD)
    return cards


def _oddities(switches: FantasySwitches, sheet: FantasySheet) -> list[str]:
    points = sheet.points(switches)
    caps = {}
    if sheet.role == "major":
        # The sheet does not say whether it is large.
        heart = max(switches.major_heart, switches.major_heart_cap, switches.large_heart_cap)
        caps = {"heart": heart, "fate": switches.major_fate_cap}
    if sheet.role == "character" and sheet.calling:
        start, raised = start_of(switches, sheet.calling), caps_of(switches, sheet.calling)
        caps = {s: max(start.get(s, 0), raised.get(s, 0)) for s in POINTS if s != "fate"}
    whose = "Major" if sheet.role == "major" else sheet.calling
    found = [
        f"has {points[stat]} {POINTS[stat]}, above a {whose}'s cap of {cap}"
        for stat, cap in caps.items()
        if points[stat] > cap
    ]
    if sheet.role == "major" and points["heart"] < switches.major_heart:
        found.append(
            f"has {points['heart']} Heart, and a Major has at least {switches.major_heart}"
        )
    if sheet.role == "minor" and points["magic"] and not sheet.calling:
        found.append("has Magic, but a Minor casts no spells: give it a special")
    if sheet.bane and not sheet.rises:
        found.append("has a bane but does not rise, so the bane does nothing")
    return found
