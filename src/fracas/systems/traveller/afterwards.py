"""Rules 34 to 36: how long a fighter is out, and what a rest gives back."""

from typing import Any

from pydantic import Field

from fracas.kit import DEAD, OUT, Maker, Rest
from fracas.kit.provisional import Minutes, counted, how_left, listed
from fracas.systems.traveller.rules.state import EitherState
from fracas.systems.traveller.rules.traveller import END, STATS, Traveller
from fracas.systems.traveller.sheet import TravellerSheet

_THREE_DAYS = 3 * 24 * 60
_WITH_A_MEDIC = 30


def minutes_a_point(me: Traveller) -> int:
    return max(15 - me.full[END], 1)


def out_minutes(me: Traveller) -> int:
    if me.status != OUT:
        return 0
    if me.sheet.out_minutes and not me.blooded:
        return me.sheet.out_minutes
    return {0: minutes_a_point(me), 1: 10}.get(me.zeroed_by_wounds(), 180)


def recovery_minutes(me: Traveller) -> int:
    return minutes_a_point(me) * sum(me.stun)


def _span(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    parts = [(hours, "hour"), (minutes, "minute")]
    return " ".join(f"{number} {unit}{'s' * (number != 1)}" for number, unit in parts if number)


def aftermath(game: EitherState, me: Traveller) -> str:
    parts = []
    if sum(me.stun):
        parts.append(f"needs {_span(recovery_minutes(me))} to shake off {sum(me.stun)} Stun")
    if wounds := sum(me.wounds):
        serious = me.zeroed_by_wounds() >= 2
        care = "a medical facility" if serious else "three days (half an hour with a medic)"
        parts.append(f"has {counted(wounds, 'point')} of wounds to mend in {care}")
    return how_left(me, f"is out for {_span(out_minutes(me))}", parts)


class TravellerRest(Rest):
    minutes: Minutes = Field(60, description="How long the rest lasts.")
    medic: bool = Field(False, description="A medic tends the wounded, which takes half an hour.")
    facility: bool = Field(False, description="The wounded are treated in a medical facility.")


def carry(
    game: EitherState, me: Traveller, sheet: TravellerSheet, rest: TravellerRest, maker: Maker
) -> dict[str, Any] | None:
    if me.status == DEAD:
        return None
    serious = (sheet.serious or me.zeroed_by_wounds() >= 2) and not rest.facility
    still_out = max(out_minutes(me) - rest.minutes, 0)
    wounds = _mended(me, sheet, rest, serious, awake=not still_out)
    stun = _worn_off(me, wounds, rest.minutes, awake=not still_out)
    return sheet.model_dump(mode="json", by_alias=True, exclude_defaults=True) | {
        # The referee may have raised a stat.
        **{
            name: now
            for name, now, was in zip(STATS, me.full, sheet.stats(), strict=True)
            if now != was
        },
        "stun": {name: points for name, points in zip(STATS, stun, strict=True) if points},
        "wounds": {name: points for name, points in zip(STATS, wounds, strict=True) if points},
        "out_minutes": still_out,
        "serious": serious,
    }


def condition(sheet: TravellerSheet) -> str:
    stun, wounds = sheet.stun.points(), sheet.wounds.points()
    hurt = [
        f"{name.title()} {full - stunned - wounded} of {full}"
        for name, full, stunned, wounded in zip(STATS, sheet.stats(), stun, wounds, strict=True)
        if stunned or wounded
    ]
    causes = [f"{sum(stun)} Stun"] * any(stun) + [f"wounds of {sum(wounds)}"] * any(wounds)
    parts = [f"has {', '.join(hurt)} ({listed(causes)})"] * bool(hurt)
    parts += ["needs a medical facility"] * sheet.serious
    parts += [f"is out for another {_span(sheet.out_minutes)}"] * bool(sheet.out_minutes)
    return listed(parts) or "is unhurt"


def _mended(
    me: Traveller, sheet: TravellerSheet, rest: TravellerRest, serious: bool, awake: bool
) -> list[int]:
    if serious:
        # Classic Traveller wakes the seriously wounded with each zeroed stat at 1.
        return [min(wounds, full - awake) for wounds, full in zip(me.wounds, me.full, strict=True)]
    tended = rest.facility or (rest.medic and rest.minutes >= _WITH_A_MEDIC)
    if tended or rest.minutes >= _THREE_DAYS:
        return [0, 0, 0]
    # Wounds brought into this fight have gone halfway back already.
    old = map(min, sheet.wounds.points(), me.wounds)
    return [before + (now - before) // 2 for before, now in zip(old, me.wounds, strict=True)]


def _worn_off(me: Traveller, wounds: list[int], minutes: int, awake: bool) -> list[int]:
    stun = list(me.stun)

    def left(stat: int) -> int:
        return me.full[stat] - wounds[stat] - stun[stat]

    for _ in range(min(minutes // minutes_a_point(me), sum(stun))):
        stun[min((stat for stat in range(3) if stun[stat]), key=left)] -= 1
    for stat in range(3):
        if awake and me.stat(stat) == 0:
            waking = (me.full[stat] + 1) // 2 - left(stat)
            stun[stat] -= min(max(waking, 0), stun[stat])
    return stun
