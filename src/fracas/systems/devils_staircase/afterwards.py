"""How a fighter is left, and what it brings to the next fight."""

from typing import Any

from pydantic import Field

from fracas.kit import DEAD, FLED, OUT, SURRENDERED, Maker, Rest
from fracas.kit.provisional import Stat, counted
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.sheet import BEST_SCORE, StaircaseSheet

_FATES = {OUT: "is out cold but alive", FLED: "got away", SURRENDERED: "gave up"}


class StaircaseRest(Rest):
    healed: Stat = Field(0, description="The Endurance that each survivor gets back.")


def aftermath(game: StaircaseState, me: Gunslinger) -> str:
    if me.status == DEAD:
        return f"{me.name} is dead."
    if game.veils(me):
        return f"{me.name} {_FATES.get(me.status, 'walks away')}."
    hurt = f"with Endurance {me.endurance} of {me.full}"
    jokers = f", and keeps {counted(me.jokers, 'Joker')}" if me.jokers else ""
    state = hurt if me.endurance < me.full else "without a scratch"
    return f"{me.name} {_FATES.get(me.status, 'walks away')}, {state}{jokers}."


def carry(
    game: StaircaseState, me: Gunslinger, sheet: StaircaseSheet, rest: StaircaseRest, maker: Maker
) -> dict[str, Any] | None:
    """The draft has no healing, so the referee names it. One left at 0 stays behind."""
    full = min(me.full, BEST_SCORE)
    endurance = min(me.endurance + rest.healed, full)
    if me.status == DEAD or endurance == 0:
        return None
    return sheet.model_dump(mode="json", exclude_defaults=True) | {
        "endurance": full,
        "wounds": full - endurance,
        "jokers": 0 if sheet.extra else me.jokers,
    }


def condition(sheet: StaircaseSheet) -> str:
    left = sheet.endurance - sheet.wounds
    state = f"has Endurance {left} of {sheet.endurance}" if sheet.wounds else "is unhurt"
    return state + f" and keeps {counted(sheet.jokers, 'Joker')}" * bool(sheet.jokers)
