"""Says before a fight who will never, or hardly ever, lose a Heart, and what would mend it."""

from collections import Counter

from fracas.kit import Encounter, Member
from fracas.kit.provisional import counted, listed
from fracas.systems.broken_hearts.pace import turns_to_beat
from fracas.systems.broken_hearts.rules.fighters import Build
from fracas.systems.broken_hearts.rules.state import BrokenHeartsRules

_MOST_NAMED = 4
# A referee who sets `max_rounds` below this means to cut the fight short.
_LONG = 200
_AGES = 100_000


def most_hits(rules: BrokenHeartsRules, build: Build) -> int:
    """In one turn. A swing on more dice than the number to hit cannot roll low enough."""
    dice = [rules.first_dice + rules.tiring_dice * earlier for earlier in range(build.attacks)]
    return sum(count <= build.number for count in dice)


def warnings(encounter: Encounter) -> list[str]:
    able = [m for m in encounter.members if m.profile.hearts > m.profile.hearts_lost]
    able = [member for member in able if not member.common.neutral]
    sides = {side: [m for m in able if m.side == side] for side in encounter.sides}
    sides = {side: members for side, members in sides.items() if members}
    if len(sides) < 2:
        return []
    hits: Counter[str] = Counter()
    for member in able:
        hits[member.side] += most_hits(encounter.lineup.rules, member.profile)
    restored = encounter.lineup.rules.restored
    safe, reasons = {}, {}
    for side, members in sides.items():
        faced = hits.total() - hits[side]
        safe[side] = [m for m in members if faced <= min(restored, m.profile.shields)]
        if safe[side]:
            reasons[side] = _reason([m for m in able if m.side != side], safe[side], faced)
    if not reasons:
        return _too_slow(encounter, able) if restored else []
    if len(reasons) < len(sides):
        return [
            f"{_names(safe[side])} cannot lose a Heart without defending, so the side {side!r} "
            f"cannot be beaten. {why} {_mending(encounter, {side: safe[side]}, hits)}"
            for side, why in reasons.items()
        ]
    if safe == sides:
        verdict = "neither side can take a Heart unless the other defends"
        verdict = verdict if len(sides) == 2 else "no side can take a Heart unless another defends"
    else:
        verdict = "every side has a fighter who cannot lose a Heart without defending"
    why = " ".join(reasons.values())
    return [f"Expect a stalemate: {verdict}. {why} {_mending(encounter, safe, hits)}"]


def _too_slow(encounter: Encounter, able: list[Member]) -> list[str]:
    """Everyone can be beaten, but two sides are likely to outlast the clock."""
    limit = int(encounter.lineup.max_rounds)
    slow = []
    for side in encounter.sides:
        foes = [member.profile for member in able if member.side != side]
        own = [member.profile for member in able if member.side == side]
        turns = turns_to_beat(encounter.lineup.rules, own, foes)
        if turns > max(limit, _LONG):
            slow.append((turns, side))
    if len(slow) < 2:
        return []
    turns, side = min(slow, key=lambda found: found[0])
    needed = f"about {round(turns, -1):,.0f}" if turns < _AGES else f"over {_AGES:,}"
    return [
        "Expect time to run out: Shields are restored every turn, and so few hits get past them "
        f"that beating the side {side!r} would take {needed} turns if it never defended. "
        f'`max_rounds` is {limit}. To mend it, set shields = "fight" under [rules], or bring more '
        "Swords, ranks or allies."
    ]


def _names(members: list[Member]) -> str:
    names = [member.name for member in members]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return listed(names)


def _reason(foes: list[Member], safe: list[Member], faced: int) -> str:
    if not faced:
        return f"{_names(foes)} cannot roll low enough, and so can never hit."
    shields = counted(min(member.profile.shields for member in safe), "Shield")
    has = f"has {shields}" if len(safe) == 1 else f"each have at least {shields}"
    return (
        f"{_names(foes)} can land at most {counted(faced, 'hit')} a turn, and {_names(safe)} "
        f"{has}, restored every turn."
    )


def _mending(encounter: Encounter, safe: dict[str, list[Member]], hits: Counter[str]) -> str:
    faced = {side: hits.total() - hits[side] for side in safe}
    if not any(faced.values()):
        switch = ', and set shields = "fight" under [rules]'
        return "No switch alone mends it: give the attackers a weapon or a rank" + (
            f"{switch}." if encounter.lineup.rules.restored else "."
        )
    # One side that can be beaten is enough to end the fight, so name the easiest.
    needed, side = min(
        (max(member.profile.shields for member in members) + 1, side)
        for side, members in safe.items()
        if faced[side]
    )
    alone = sum(member.side != side for member in encounter.members) == 1
    means = "allies" if alone and needed > encounter.lineup.rules.steps else "more Swords or allies"
    return (
        'To mend it, set shields = "fight" under [rules], or bring enough against '
        f"{_names(safe[side])} to land {counted(needed, 'hit')} a turn ({means})."
    )
