"""Rules 34 to 36: how long a fighter is out, and what a rest gives back."""

from typing import Any

from pydantic import Field

from fracas.kit import DEAD, OUT, Maker, Rest
from fracas.kit.provisional import Minutes, counted, how_left, listed
from fracas.systems.traveller.rules.state import EitherState
from fracas.systems.traveller.rules.traveller import END, STATS, Traveller
from fracas.systems.traveller.sheet import TravellerSheet


def minutes_a_point(game: EitherState, me: Traveller) -> int:
    switches = game.rules.switches
    return int(max(switches.recovery_base - me.full[END], switches.least_minutes))


def out_minutes(game: EitherState, me: Traveller) -> int:
    if me.status != OUT:
        return 0
    if me.sheet.out_minutes and not me.blooded:
        return me.sheet.out_minutes
    switches = game.rules.switches
    by_wounds = {0: minutes_a_point(game, me), 1: switches.wounded_minutes}
    return int(by_wounds.get(me.zeroed_by_wounds(), switches.serious_minutes))


def recovery_minutes(game: EitherState, me: Traveller) -> int:
    return minutes_a_point(game, me) * sum(me.stun)


def _span(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    parts = [(hours, "hour"), (minutes, "minute")]
    return " ".join(f"{number} {unit}{'s' * (number != 1)}" for number, unit in parts if number)


def aftermath(game: EitherState, me: Traveller) -> str:
    if game.veils(me):
        return how_left(me, "is out", ["is hurt"] * (any(me.stun) or any(me.wounds)))
    parts, switches = [], game.rules.switches
    if sum(me.stun):
        parts.append(f"needs {_span(recovery_minutes(game, me))} to shake off {sum(me.stun)} Stun")
    if wounds := sum(me.wounds):
        serious = me.zeroed_by_wounds() >= 2
        medic = "half an hour" if switches.medic_minutes == 30 else _span(switches.medic_minutes)
        days = f"{counted(switches.mending_days, 'day')} ({medic or 'no time'} with a medic)"
        care = "a medical facility" if serious else days
        parts.append(f"has {counted(wounds, 'point')} of wounds to mend in {care}")
    return how_left(me, f"is out for {_span(out_minutes(game, me))}", parts)


class TravellerRest(Rest):
    minutes: Minutes = Field(60, description="How long the rest lasts.")
    medic: bool = Field(False, description="A medic tends the wounded.")
    facility: bool = Field(False, description="The wounded are treated in a medical facility.")


def carry(
    game: EitherState, me: Traveller, sheet: TravellerSheet, rest: TravellerRest, maker: Maker
) -> dict[str, Any] | None:
    if me.status == DEAD:
        return None
    serious = (sheet.serious or me.zeroed_by_wounds() >= 2) and not rest.facility
    still_out = max(out_minutes(game, me) - rest.minutes, 0)
    wounds = _mended(game.rules.switches, me, sheet, rest, serious, awake=not still_out)
    stun = _worn_off(game, me, wounds, rest.minutes, awake=not still_out)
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
    switches: Any,
    me: Traveller,
    sheet: TravellerSheet,
    rest: TravellerRest,
    serious: bool,
    awake: bool,
) -> list[int]:
    if serious:
        # Classic Traveller wakes the seriously wounded with each zeroed stat at 1.
        return [min(wounds, full - awake) for wounds, full in zip(me.wounds, me.full, strict=True)]
    tended = rest.facility or (rest.medic and rest.minutes >= switches.medic_minutes)
    if tended or rest.minutes >= switches.mending_days * 24 * 60:
        return [0, 0, 0]
    # Wounds brought into this fight have gone part of the way back already.
    old = map(min, sheet.wounds.points(), me.wounds)
    stays = 100 - switches.mending_percent
    return [
        before + (now - before) * stays // 100 for before, now in zip(old, me.wounds, strict=True)
    ]


def _worn_off(
    game: EitherState, me: Traveller, wounds: list[int], minutes: int, awake: bool
) -> list[int]:
    stun = list(me.stun)

    def left(stat: int) -> int:
        return me.full[stat] - wounds[stat] - stun[stat]

    for _ in range(min(minutes // minutes_a_point(game, me), sum(stun))):
        stun[min((stat for stat in range(3) if stun[stat]), key=left)] -= 1
    for stat in range(3):
        if awake and me.stat(stat) == 0:
            waking = (me.full[stat] * game.rules.switches.waking_percent + 99) // 100 - left(stat)
            stun[stat] -= min(max(waking, 0), stun[stat])
    return stun
