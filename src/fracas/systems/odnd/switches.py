"""The switches, and the three tables that a file can replace."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from fracas.kit import HOUSE, READING, Switches, switch
from fracas.kit.cards import ACES, COURTS, each, only
from fracas.kit.provisional import (
    Form,
    Name,
    Stat,
    Whole,
    card_from,
    card_text,
    limits,
    nearest,
    read_card,
)
from fracas.systems.odnd.rules.tables import NUMBERS, Effect, OdndRules

Signed = Annotated[Whole, Field(ge=-limits.STAT, le=limits.STAT)]


def _halved_d20(armor_class: int) -> int:
    return (20 - armor_class) // 2


def _ladder(steps: dict[int, int], who: str, by: str = "level", **alias: Any) -> Any:
    return Field(steps, description=f"A {who}'s bonus, by the {by} at which it starts.", **alias)


class Bonuses(Form):
    fighter: dict[Stat, Signed] = _ladder({4: 1, 7: 2, 10: 3, 13: 4, 16: 6}, "fighter")
    cleric: dict[Stat, Signed] = _ladder({5: 1, 9: 2, 13: 3, 17: 4, 21: 6}, "cleric")
    magic_user: dict[Stat, Signed] = _ladder(
        {6: 1, 11: 2, 16: 3, 21: 4, 26: 6}, "magic-user", alias="magic-user"
    )
    monster: dict[Stat, Signed] = _ladder({2: 1, 4: 2, 7: 3, 9: 4, 11: 5}, "monster", "hit dice")

    def at(self, row: str, level: int) -> int:
        ladder: dict[int, int] = getattr(self, row.replace("-", "_"))
        reached = [start for start in ladder if start <= level]
        return ladder[max(reached)] if reached else 0


_STOCK: dict[str, dict[str, Any]] = {
    "prone": {"target": "foe", "blows_at": 2, "own_blows": -2},
    "feinted": {"target": "foe", "no_parry": True},
    "disarmed": {"target": "foe", "deals": 1, "until": "recover"},
    "guarded": {"blows_at": -2},
    "mighty": {"times": 2},
    "rally": {"draws": 2},
}
_PAIRS = ("JS JC", "JH JD", "QS QC", "QH QD", "KS KC", "KH KD")
_COURT = {card: name for pair, name in zip(_PAIRS, _STOCK, strict=True) for card in pair.split()}


class CourtRow(Form):
    effect: Name = Field(description="What the effect is called.")
    target: Literal["self", "foe"] = Field("self", description="Who bears it.")
    blows_at: Signed = Field(0, description="Added to blows at the bearer.")
    own_blows: Signed = Field(0, description="Added to the bearer's own blows.")
    no_parry: bool = Field(False, description="The bearer cannot parry this player's blows.")
    deals: Stat = Field(0, description="If not 0, the bearer's hits deal this, with no roll.")
    times: Whole = Field(1, ge=1, le=limits.DICE, description="Multiplies the bearer's damage.")
    draws: Whole = Field(0, ge=0, le=limits.DICE, description="The player draws this many at once.")
    until: Literal["next-turn", "recover"] = Field(
        "next-turn", description="It ends with its player's next turn, or when the bearer recovers."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_stock(cls, given: Any) -> Any:
        """One of our own effects needs only its name, and whatever is to differ."""
        if isinstance(given, str):
            if given.casefold() not in _STOCK:
                raise ValueError(f"there is no effect {given[:40]!r}. {nearest(given, _STOCK)}")
            given = {"effect": given.casefold()}
        if not isinstance(given, dict):
            return given
        return _STOCK.get(str(given.get("effect")).casefold(), {}) | given

    def played_by(self, cards: int) -> Effect:
        return Effect(
            self.effect,
            cards,
            on_foe=self.target == "foe",
            blows_at=self.blows_at,
            own_blows=self.own_blows,
            no_parry=self.no_parry,
            deals=self.deals,
            times=self.times,
            draws=self.draws,
            until_recovered=self.until == "recover",
        )


class OdndSwitches(Switches):
    monster_hands: Literal["shared", "each"] = switch(
        "shared",
        READING,
        "A side's monsters play from one hand, as the author guesses, or each holds its own.",
    )
    aces: Literal["low", "out"] = switch(
        "low", READING, "Aces are number cards worth 1, or are left out of the deck."
    )
    passing: bool = switch(True, READING, "Whether a fighter who holds a card may pass.")
    to_hit: dict[Signed, Signed] = switch(
        {armor_class: _halved_d20(armor_class) for armor_class in range(9, 1, -1)},
        HOUSE,
        "The number to reach, by armor class. For one not listed it is (19 - AC) / 2, rounded up.",
    )
    bonuses: Bonuses = switch(
        {},
        HOUSE,
        "The bonus to hit, for each class and for monsters, by the level at which it starts.",
        validate_default=True,
    )
    court: dict[str, CourtRow] = switch(
        _COURT,
        HOUSE,
        "What each of the twelve court cards does. A card not listed keeps our effect.",
        validate_default=True,
    )

    @field_validator("court", mode="before")
    @classmethod
    def _row_for_each_card(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        rows: dict[str, Any] = {}
        for key, row in given.items():
            for word in str(key).replace(",", " ").split() or [""]:
                card = card_from(word)
                if card is None or card not in each(COURTS):
                    raise ValueError(f"{word[:20]!r} is not a court card, such as JS, QH or KD")
                if card_text(card) in rows:
                    raise ValueError(f"{card_text(card)} has two rows")
                rows[card_text(card)] = row
        return _COURT | rows

    @field_validator("court")
    @classmethod
    def _one_meaning_a_name(cls, rows: dict[str, CourtRow]) -> dict[str, CourtRow]:
        first: dict[str, str] = {}
        for card, row in rows.items():
            if rows[other := first.setdefault(row.effect, card)] != row:
                raise ValueError(
                    f"{other} and {card} are both {row.effect!r} but differ. Rename one, or give "
                    f'them one row: "{other} {card}" = {{ ... }}'
                )
        return rows

    def number_for(self, armor_class: int) -> int:
        return self.to_hit.get(armor_class, _halved_d20(armor_class))

    def rules(self) -> OdndRules:
        cards: dict[CourtRow, int] = {}
        for card, row in self.court.items():
            cards[row] = cards.get(row, 0) | only(read_card(card))
        return OdndRules(
            shared=self.monster_hands == "shared",
            numbers=NUMBERS if self.aces == "low" else NUMBERS & ~ACES,
            passing=self.passing,
            effects=[row.played_by(held) for row, held in cards.items()],
        )
