"""The switches and the court table, as the rules read them."""

from typing import Any, Final, final

from mypy_extensions import i64

from fracas.kit.cards import ACE, ACES, COURTS, PACK, Card, Cards, only, rank

NUMBERS: Final[Cards] = PACK & ~COURTS


@final
class Effect:
    """A row of the court table. `deals` is 0 where hits are rolled as usual."""

    def __init__(
        self,
        name: str,
        cards: Cards,
        on_foe: bool,
        blows_at: i64,
        own_blows: i64,
        no_parry: bool,
        deals: i64,
        times: i64,
        draws: i64,
        until_recovered: bool,
    ) -> None:
        self.name: Final = name
        self.cards: Final = cards
        self.on_foe: Final = on_foe
        self.blows_at: Final = blows_at
        self.own_blows: Final = own_blows
        self.no_parry: Final = no_parry
        self.deals: Final = deals
        self.times: Final = times
        self.draws: Final = draws
        self.until_recovered: Final = until_recovered
        # A row with nothing but a name lasts too, for the referee to give a meaning.
        self.lasts: Final[bool] = (
            draws == 0 or blows_at != 0 or own_blows != 0 or no_parry or deals > 0 or times != 1
        )


@final
class OdndRules:
    """`numbers` is the number cards that each player brings to the deck."""

    def __init__(self, switches: Any, effects: list[Effect]) -> None:
        self.switches: Final = switches
        self.shared: Final[bool] = switches.monster_hands == "shared"
        self.numbers: Final[Cards] = NUMBERS if switches.aces == "low" else NUMBERS & ~ACES
        self.passing: Final[bool] = switches.passing
        self.referee_pack: Final[bool] = switches.referee_pack
        self.court_packs: Final[i64] = switches.court_packs
        self.packs_per_player: Final[i64] = switches.packs_per_player
        self.jokers_per_player: Final[i64] = switches.jokers_per_player
        self.monsters_per_player: Final[i64] = switches.monsters_per_player
        self.ace_value: Final[i64] = switches.ace_value
        self.shared_cards: Final[i64] = switches.shared_cards
        self.cards_per_sharer: Final[i64] = switches.cards_per_sharer
        self.initiative_sides: Final[i64] = switches.initiative_sides
        self.effect_turns: Final[i64] = switches.effect_turns
        self.flurry_cards: Final[i64] = switches.flurry_cards
        self.flurry_step: Final[i64] = switches.flurry_step
        self.least_damage: Final[i64] = switches.least_damage
        self.turn_cards: Final[i64] = switches.turn_cards
        self.morale_percent: Final[i64] = switches.morale_percent
        self.morale_dice: Final[i64] = switches.morale_dice
        self.morale_sides: Final[i64] = switches.morale_sides
        self.save_sides: Final[i64] = switches.save_sides
        self.effects: Final = effects
        at_foes: Cards = 0
        for effect in effects:
            if effect.on_foe:
                at_foes |= effect.cards
        self.at_foes: Final = at_foes

    def worth(self, card: Card) -> i64:
        return self.ace_value if rank(card) == ACE else rank(card)

    def row_of(self, court: Card) -> i64:
        row: i64 = 0
        while not self.effects[row].cards & only(court):
            row += 1
        return row
