"""The switches, and the tables that a file can replace."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from fracas.kit import HOUSE, READING, BadField, Lineup, Switches, number, switch
from fracas.kit.cards import COURTS, each, only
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
from fracas.systems.odnd.rules import rulebook as book
from fracas.systems.odnd.rules.state import OdndState
from fracas.systems.odnd.rules.tables import Effect, OdndRules
from fracas.systems.odnd.specials import USUAL, SpecialRow, squeezed

Signed = Annotated[Whole, Field(ge=-limits.STAT, le=limits.STAT)]
_HANDS_AND_DECK = (
    *("cards_per_sharer", "shared_cards", "base_cards", "monster_dice"),
    *("fighter_levels", "cleric_levels", "magic_user_levels"),
    *("monsters_per_player", "court_packs", "jokers_per_player"),
)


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
    referee_pack: bool = switch(
        True, HOUSE, "Whether the monsters add cards to the deck, as players do."
    )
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
    specials: dict[Name, SpecialRow] = switch(
        USUAL,
        HOUSE,
        "The specials that a sheet need only name. A row replaces ours of that name, or adds one.",
        validate_default=True,
        max_length=limits.ROSTER_COLUMNS,
    )

    court_packs: Whole = number(1, book.ONE_DECK, "Packs whose court cards are used.", ge=0, le=20)
    packs_per_player: Whole = number(
        1, book.ONE_DECK, "Packs of number cards for each player.", ge=1, le=10
    )
    jokers_per_player: Whole = number(2, book.ONE_DECK, "Jokers for each player.", ge=0, le=20)
    monsters_per_player: Whole = number(
        10, book.PLAYERS, "Monsters that count as one player.", ge=1, le=1000
    )
    ace_value: Whole = number(1, book.LOW_ACES, "What an Ace is worth.", ge=0, le=20)
    base_cards: Whole = number(3, book.HANDS, "A hand, before levels.", ge=1, le=30)
    fighter_levels: Whole = number(3, book.HANDS, "A fighter's levels a card.", ge=1, le=100)
    cleric_levels: Whole = number(4, book.HANDS, "A cleric's levels a card.", ge=1, le=100)
    magic_user_levels: Whole = number(5, book.HANDS, "A magic-user's levels a card.", ge=1, le=100)
    shared_cards: Whole = number(
        2, book.SHARED_HAND, "A shared hand, before its monsters are counted.", ge=0, le=30
    )
    cards_per_sharer: Whole = number(
        1, book.SHARED_HAND, "What each monster adds to a shared hand.", ge=0, le=5
    )
    monster_dice: Whole = number(3, book.MONSTER_HAND, "A monster's hit dice a card.", ge=1, le=100)
    initiative_sides: Whole = number(6, book.INITIATIVE, "The initiative die.", ge=2, le=100)
    effect_turns: Whole = number(
        1, book.EFFECTS, "Its player's further turns that an effect lasts.", ge=1, le=20
    )
    flurry_cards: Whole = number(4, book.FLURRY, "The most cards in a flurry.", ge=1, le=12)
    flurry_step: Whole = number(3, book.FLURRY, "What each later blow adds.", ge=0, le=20)
    least_damage: Whole = number(1, book.DAMAGE, "The least that a hit deals.", ge=0, le=20)
    hit_die_sides: Whole = number(6, book.HIT_DICE, "The sides of a hit die.", ge=2, le=20)
    late_level_points: Whole = number(
        2, book.HIT_DICE, "Hit points for each level past the tenth.", ge=0, le=20
    )
    turn_cards: Whole = number(1, book.DRAWING, "Cards drawn for each play of a turn.", ge=0, le=10)
    morale_percent: Whole = number(50, book.MORALE, "The losses that test morale.", ge=1, le=100)
    morale_dice: Whole = number(2, book.MORALE, "The dice rolled for morale.", ge=1, le=10)
    morale_sides: Whole = number(6, book.MORALE, "The sides of those dice.", ge=2, le=100)
    save_sides: Whole = number(20, book.SAVES, "The saving die.", ge=2, le=100)
    save_base: Whole = number(16, book.SAVES, "What a save must reach at level 0.", ge=1, le=100)
    least_save: Whole = number(5, book.SAVES, "The least that a save must reach.", ge=1, le=100)
    days_per_point: Whole = number(2, book.RESTING, "Days of rest a hit point.", ge=1, le=100)

    @field_validator("specials", mode="before")
    @classmethod
    def _over_the_usual(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        spelt = {squeezed(name): name for name in USUAL}
        return USUAL | {spelt.get(squeezed(str(name)), name): row for name, row in given.items()}

    @field_validator("specials")
    @classmethod
    def _each_does_something(cls, rows: dict[str, SpecialRow]) -> dict[str, SpecialRow]:
        for name in (name for name, row in rows.items() if not row.kinds):
            raise ValueError(f"{name} needs damage, heals or effect")
        return rows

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

    def check_lineup(self, lineup: Lineup) -> None:
        # As written, a hand is dealt what there is, and such files must open.
        if blamed := self.changed(*_HANDS_AND_DECK):
            table = OdndState(lineup)
            table.muster()
            table.stock_deck()
            me = max(table.fighters, key=table.limit)
            hand, deck = table.limit(me), table.deck(me).size
            if hand > deck:
                cause = f"{me.name}'s hand of {hand} is larger than this fight's deck of {deck}."
                raise BadField(blamed, cause)

    def rules(self) -> OdndRules:
        cards: dict[CourtRow, int] = {}
        for card, row in self.court.items():
            cards[row] = cards.get(row, 0) | only(read_card(card))
        return OdndRules(self, [row.played_by(held) for row, held in cards.items()])
