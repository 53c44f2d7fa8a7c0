"""A fighter's sheet."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fracas.kit import BadField, Sheet
from fracas.kit.provisional import Name, Stat, Whole, limits
from fracas.systems.broken_hearts.rules.fighters import Build

ABILITIES = ("swords", "shields", "coins", "hearts")
CLASSES = ("square", "pure", "semi")
UNARMED = ("", "-", "none", "unarmed", "fists", "no weapon")
_STACKED = re.compile(r"\s*([0-9]{1,9})\s*\(\s*([0-9]{1,9})\s*\)\s*")


def stacked(hearts: int, shields: int) -> str:
    """The author writes Hearts with Shields on top, as `2 (4)`."""
    return f"{hearts} ({hearts + shields})"


def _weapon(given: object) -> object:
    unarmed = given is False or (isinstance(given, str) and given.strip().casefold() in UNARMED)
    return None if unarmed else given


def _ability(text: str) -> Any:
    return Field(2, ge=1, le=limits.STAT, description=text)


class HeartsSheet(Sheet):
    swords: Whole = _ability("Fighting: the attacks a turn, and the base of the number to hit.")
    shields: Whole = _ability("Defences: each takes one hit before a Heart does.")
    coins: Whole = _ability("Resources. The author gives them no use in a fight.")
    hearts: Whole = _ability("Life. With none left a fighter is out.")
    class_: Literal["square", "pure", "semi"] = Field(
        "square", alias="class", description="The author gives Pures and Semis no combat rules."
    )
    weapon: Annotated[Name | None, BeforeValidator(_weapon)] = Field(
        None, description="Any weapon adds to the number to hit."
    )
    ranks: Stat = Field(0, description="Skill with the weapon, or unarmed. At most Swords.")
    hearts_lost: Stat = Field(0, description="Hearts lost before this fight.")

    @model_validator(mode="before")
    @classmethod
    def _unstack(cls, given: Any) -> Any:
        hearts = given.get("hearts") if isinstance(given, dict) else None
        found = _STACKED.fullmatch(hearts) if isinstance(hearts, str) else None
        if found is None:
            return given
        shields = int(found[2]) - int(found[1])
        if str(given.get("shields", shields)).strip() != str(shields) or shields < 1:
            raise BadField(
                "hearts",
                f"in {found[0].strip()!r}, the second number should be Hearts plus Shields",
            )
        return given | {"hearts": int(found[1]), "shields": shields}

    @model_validator(mode="after")
    def _within_abilities(self) -> Self:
        if self.ranks > self.swords:
            raise BadField("ranks", f"{self.ranks} is more than the fighter's {self.swords} Swords")
        if self.hearts_lost > self.hearts:
            raise BadField("hearts_lost", f"the fighter has only {self.hearts} to lose")
        return self

    def profile(self, switches: Any) -> Build:
        return Build(self, switches)
