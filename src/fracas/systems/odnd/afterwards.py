"""Between fights: lost hit points come back slowly, or as the referee says."""

from typing import Any

from pydantic import Field

from fracas.kit import DEAD, Maker, Rest
from fracas.kit.provisional import Stat, how_left
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.sheet import OdndSheet

_DAYS_A_POINT = 2


def aftermath(game: OdndState, me: Combatant) -> str:
    left = f"has {me.hp} of {me.max_hp} hit points left"
    return how_left(me, "is out of the fight", [left] * (me.hp < me.max_hp))


class OdndRest(Rest):
    days: Stat = Field(0, description="Days of full rest. Every second one heals a hit point.")
    hp: Stat = Field(0, description="Hit points that each fighter gets back besides, as by magic.")
    full: bool = Field(False, description="Everyone alive is healed in full.")


def carry(
    game: OdndState, me: Combatant, sheet: OdndSheet, rest: OdndRest, maker: Maker
) -> dict[str, Any] | None:
    if me.status == DEAD:
        return None
    fields = sheet.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    fields["damage"] = sheet.damage
    if me.max_hp == 0:
        # The fight was called off before its hit points were rolled.
        return fields
    healed = me.max_hp if rest.full else me.hp + rest.hp + rest.days // _DAYS_A_POINT
    # One whom the referee spared at 0 hit points needs healing to go on.
    return fields | {"hp": min(healed, me.max_hp), "max_hp": me.max_hp} if healed else None


def condition(sheet: OdndSheet) -> str:
    if sheet.hp is None or sheet.max_hp is None:
        return "is unhurt"
    return f"has {sheet.hp} of {sheet.max_hp} hit points"
