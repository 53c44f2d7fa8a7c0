"""Between fights: lost hit points come back slowly, or as the referee says."""

from typing import Any

from pydantic import Field

from fracas.kit import DEAD, Maker, Rest
from fracas.kit.provisional import Stat, how_left, listed
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.sheet import OdndSheet


def aftermath(game: OdndState, me: Combatant) -> str:
    left = "is hurt" if game.veils(me) else f"has {me.hp} of {me.max_hp} hit points left"
    return how_left(me, "is out of the fight", [left] * (me.hp < me.max_hp))


class OdndRest(Rest):
    days: Stat = Field(0, description="Days of full rest, which heal slowly and bring back spells.")
    hp: Stat = Field(0, description="Hit points that each fighter gets back besides, as by magic.")
    full: bool = Field(False, description="Everyone alive is healed in full, with spells back.")


def carry(
    game: OdndState, me: Combatant, sheet: OdndSheet, rest: OdndRest, maker: Maker
) -> dict[str, Any] | None:
    if me.status == DEAD:
        return None
    fields = sheet.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    fields["damage"] = sheet.damage
    if sheet.specials:
        fields["specials"] = _specials_left(game, me, sheet, rest)
    if me.max_hp == 0:
        # The fight was called off before its hit points were rolled.
        return fields
    slowly = rest.days // game.rules.switches.days_per_point
    healed = me.max_hp if rest.full else me.hp + rest.hp + slowly
    # One whom the referee spared at 0 hit points needs healing to go on.
    return fields | {"hp": min(healed, me.max_hp), "max_hp": me.max_hp} if healed else None


def _specials_left(
    game: OdndState, me: Combatant, sheet: OdndSheet, rest: OdndRest
) -> list[dict[str, Any]]:
    rows = []
    for row, left in zip(sheet.specials, me.uses, strict=True):
        filled = row.filled(game.rules.switches.specials)
        restored = (rest.full or rest.days > 0) and not filled.potion
        spent = 0 if restored or filled.uses is None else filled.uses - left
        rows.append(row.model_dump(exclude_none=True, exclude={"spent"}))
        rows[-1] |= {"spent": spent} if spent else {}
    return rows


def condition(sheet: OdndSheet) -> str:
    known = sheet.hp is not None and sheet.max_hp is not None
    health = f"has {sheet.hp} of {sheet.max_hp} hit points" if known else "is unhurt"
    spent = listed(row.name for row in sheet.specials if row.spent)
    return f"{health}, and has used {spent}" if spent else health
