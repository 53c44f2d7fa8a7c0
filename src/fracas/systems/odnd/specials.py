"""Spells, Turns, potions, breath and venom: how one is written, and the usual ones."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fracas.kit import DEAD, FLED, OUT, STANDING, BadField
from fracas.kit.provisional import Form, Name, Stat, Whole, limits, nearest
from fracas.systems.odnd.dice import Damage, read_damage
from fracas.systems.odnd.rules.fighters import Special

_KINDS = ("damage", "heals", "effect")

# OD&D's numbers. Where it rolls for how many are caught, `targets` is the average.
USUAL: dict[str, dict[str, Any]] = {
    "Sleep": {"effect": "out", "uses": 1, "targets": 7, "most_hd": 2, "living_only": True},
    "Magic Missile": {"damage": "1d6+1", "uses": 1},
    "Hold Person": {
        "effect": "out", "uses": 1, "targets": 3, "save": "negates", "most_hd": 4,
        "living_only": True,
    },
    "Fire Ball": {"damage": "5d6", "uses": 1, "targets": 6, "save": "half"},
    "Cure Light Wounds": {"heals": "1d6+1", "uses": 1},
    "Turn Undead": {
        "effect": "fled", "uses": 1, "targets": 7, "save": "negates", "most_hd": 4,
        "undead_only": True,
    },
    "Healing Potion": {"heals": "1d6+1", "uses": 1, "potion": True},
    "Poison": {"effect": "dead", "save": "negates", "living_only": True, "on_hit": True},
    "Paralysis": {"effect": "out", "save": "negates", "living_only": True, "on_hit": True},
    "Breath": {"damage": "8d6", "uses": 3, "targets": 4, "save": "half"},
}  # fmt: skip


class SpecialRow(Form):
    """What a special does. A field that is left out is None, so that a usual one can fill it."""

    damage: Damage | None = Field(None, description="The dice that it deals to each target.")
    heals: Damage | None = Field(None, description="The dice that it heals each target by.")
    effect: Literal["out", "dead", "fled"] | None = Field(
        None, description="What becomes of each target."
    )
    uses: Stat | None = Field(None, description="How often it can be used. Left out, no limit.")
    targets: Whole | None = Field(
        None, ge=1, le=limits.FIGHTERS, description="The most that it names. Left out, one."
    )
    save: Literal["none", "negates", "half"] | None = Field(
        None, description="What a saving throw does. Left out, there is none."
    )
    most_hd: Stat | None = Field(
        None, description="It takes no target of more whole hit dice or levels."
    )
    undead_only: bool | None = Field(None, description="It takes only the undead.")
    living_only: bool | None = Field(None, description="It takes none of the undead.")
    on_hit: bool | None = Field(None, description="It is no move, but follows each unparried hit.")
    potion: bool | None = Field(
        None, description="No rest brings it back. Left out, true if its name says potion."
    )

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in _KINDS if getattr(self, kind) is not None]

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if len(self.kinds) > 1:
            raise ValueError(f"give {' or '.join(self.kinds[:2])}, not both")
        if self.on_hit and self.heals is not None:
            raise ValueError("an on_hit special falls on a foe, so it cannot heal")
        if self.undead_only and self.living_only:
            raise ValueError("give undead_only or living_only, not both")
        return self


class _Named(Form):
    name: Name = Field(description=f"Your own, or one of the usual ones: {', '.join(USUAL)}.")


class SheetSpecial(SpecialRow, _Named):
    """One of a fighter's specials."""

    spent: Stat | None = Field(None, description="Uses spent before this fight.")

    def filled(self, usual: Mapping[str, SpecialRow]) -> "SheetSpecial":
        """One that does not say what it does is the usual one of its name, but for what it says."""
        fields = self.model_dump(exclude_none=True)
        if not self.kinds:
            known = {squeezed(name): row for name, row in usual.items()}
            if squeezed(self.name) not in known:
                raise BadField(
                    "specials",
                    f"{self.name!r} needs damage, heals or effect, as it is none of the usual "
                    f"ones. {nearest(self.name, usual)}",
                )
            fields = known[squeezed(self.name)].model_dump(exclude_none=True) | fields
        if fields.get("on_hit") and "heals" in fields:
            raise BadField("specials", f"{self.name} heals, so it cannot be on_hit")
        fields.setdefault("potion", "potion" in self.name.casefold())
        return SheetSpecial.model_construct(**fields)

    def special(self) -> Special:
        status = {"out": OUT, "dead": DEAD, "fled": FLED}.get(self.effect or "", STANDING)
        return Special(self, read_damage(self.damage or self.heals or "0"), status)


def squeezed(name: str) -> str:
    """`Fire Ball` and `fireball` are one spell."""
    return "".join(name.casefold().split())


def _named(given: object) -> object:
    return {"name": given} if isinstance(given, str) else given


Specials = Annotated[list[Annotated[SheetSpecial, BeforeValidator(_named)]], Field(max_length=50)]
