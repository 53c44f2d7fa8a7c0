"""Between fights. The author gives no way to regain Hearts, so the referee says how many."""

from typing import Any

from pydantic import Field

from fracas.kit import DEAD, Maker, Rest
from fracas.kit.provisional import Stat, how_left
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.sheet import HeartsSheet


def aftermath(game: BrokenHeartsState, me: Combatant) -> str:
    hurt = 0 < me.hearts < me.build.hearts
    left = "is hurt" if game.veils(me) else f"has {me.hearts} of {me.build.hearts} Hearts left"
    return how_left(me, "is down but not dead", [left] * hurt)


class HeartsRest(Rest):
    hearts: Stat = Field(0, description="How many lost Hearts each fighter gets back.")
    full: bool = Field(False, description="Everyone gets every Heart back.")


def carry(
    game: BrokenHeartsState, me: Combatant, sheet: HeartsSheet, rest: HeartsRest, maker: Maker
) -> dict[str, Any] | None:
    if me.status == DEAD:
        return None
    lost = 0 if rest.full else max(sheet.hearts - me.hearts - rest.hearts, 0)
    return sheet.model_dump(mode="json", by_alias=True, exclude_none=True) | {"hearts_lost": lost}


def condition(sheet: HeartsSheet) -> str:
    left = sheet.hearts - sheet.hearts_lost
    return f"has {left} of {sheet.hearts} Hearts" + ", and so starts out" * (not left)
